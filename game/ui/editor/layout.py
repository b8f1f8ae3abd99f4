"""Lays out and draws the GM's table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.play.battle.sandbox import Sandbox
from game.ui.board.effect_drawing import overlay_of
from game.ui.board.miniatures import figure_at
from game.ui.dialogs.settings import SettingsBox
from game.ui.dialogs.simulator import PURPOSE, SimulatorBox
from game.ui.kit import palette, widgets
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.kit.layout import Columns, columns
from game.ui.table import table_layout
from game.ui.table.regions import regions
from game.ui.table.scene import TableScene

_button = partial(widgets.button, size=14)


class Commands(NamedTuple):
    """The buttons that the GM's table has beyond any table's."""

    choose_rules: Callable[[], None]
    start_anew: Callable[[], None]
    clear_results: Callable[[], None]
    start_fight: Callable[[], None]


def draw(canvas: Canvas, scene: TableScene, sandbox: Sandbox, commands: Commands, complaint: str) -> None:
    places, point = regions(canvas), table_layout.pointed_at(canvas, scene)
    over = overlay_of(scene.animator, scene.camera)
    if (
        not (scene.animator.busy or scene.battle.pending)
        and scene.animator.effects.progress("dice linger") >= 1
    ):
        over.beneath = None
    _draw_top(canvas, places.top, scene, sandbox, commands)
    table_layout.draw_map(canvas, scene, over, point)
    table_layout.draw_sidebar(canvas, scene, figure_at(scene.animator.shown, point) if point else None)
    _draw_bar(canvas, places.bar, scene, sandbox, commands)
    table_layout.draw_top_layer(canvas, scene, point)
    if complaint:
        box = FRect(0, 0, min(canvas.width(complaint, 14, True) + 36, places.map.width - 40), 36)
        box.midtop = (places.map.centerx, places.map.top + 30)
        canvas.plate(box, palette.PANEL, palette.BAD)
        canvas.text(complaint, box.center, 14, palette.BAD, True, "center", box.width - 20)


def _draw_top(canvas: Canvas, box: FRect, scene: TableScene, sandbox: Sandbox, commands: Commands) -> None:
    scenario = sandbox.draft.scenario
    canvas.fill(box, palette.PANEL)
    canvas.text("GM'S TABLE", (16, 16), 10, palette.MUTED, True)
    title = canvas.text(scenario.setup.name, (16, 36), 18, palette.GOLD, True, room=box.width - 930)
    extent, count = scene.battle.table.rules.words.extent(scenario.setup.size), len(scenario.recruits)
    facts = f"{extent} · {count} figure{'s' * (count != 1)}" + " · not saved" * sandbox.unsaved
    canvas.text(facts, (title.right + 14, 38), 12, palette.MUTED)
    host, name = scene.host, scene.battle.table.rules.name
    _, rules, start, save, settings, leave = columns(box.inflate(-20, -20), [None, 180, 107, 107, 107, 107])
    tip = say("Rules", "The rule set that this scene is played by. Each has a library of its own.")
    canvas.button(rules, f"Rules: {name}", commands.choose_rules, tip, id="rules")
    _button(
        canvas,
        start,
        "Start from…",
        commands.start_anew,
        "A blank mat, a map or a scenario.",
        id="start_from",
    )
    _button(canvas, save, "Save…", scene.save, "As a scenario in your folder. Ctrl+S", id="save")
    _button(canvas, settings, "Settings", lambda: host.open(SettingsBox(host)), id="settings")
    _button(canvas, leave, "Main menu", partial(scene.before_leaving, host.show_menu), id="main_menu")


def _draw_bar(canvas: Canvas, box: FRect, scene: TableScene, sandbox: Sandbox, commands: Commands) -> None:
    tool = scene.toolbar.in_hand
    canvas.fill(box, palette.PANEL)
    hint = "Answer the prompt." if scene.listening else tool.hint() if tool else ""
    room = box.width - 544
    lines = min(2, len(canvas.wrap(hint, room, 13)))
    canvas.paragraph(hint, (16, box.centery - lines * 13 * LEADING / 2), room, 13, palette.MUTED, 2)
    row, host, scenario = Columns(box.inflate(-20, -16), 4), scene.host, sandbox.draft.scenario
    fight, simulate, redo = row.take_last(142, 6), row.take_last(90, 10), row.take_last(64)
    undo, clear = row.take_last(64), row.take_last(116)
    hint = "Takes what was rolled here off the table. It is never saved, nor taken into the fight."
    why_not = "" if sandbox.has_results else "Nothing has been rolled."
    _button(canvas, clear, "Clear results", commands.clear_results, hint, why_not, id="clear_results")
    _button(
        canvas, undo, "Undo", scene.undo, "Ctrl+Z", "" if sandbox.can_undo else "Nothing to undo.", id="undo"
    )
    why_not = "" if sandbox.can_redo else "Nothing has been undone."
    _button(canvas, redo, "Redo", scene.redo, "Ctrl+Y", why_not, id="redo")
    sides = {recruit.side for recruit in scenario.recruits}
    why_not = "A fight needs figures on at least two sides." if len(sides) < 2 else ""
    _button(
        canvas,
        simulate,
        "Simulate",
        lambda: host.open(SimulatorBox(host, scenario, {})),
        PURPOSE,
        why_not,
        id="simulate",
    )
    hint = "Begins round 1. Who plays each side is set under Sides."
    _button(
        canvas,
        fight,
        "Start the fight",
        commands.start_fight,
        hint,
        why_not,
        style="primary",
        id="start_fight",
    )
