"""Lays out and draws the GM's table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.ui.board.miniatures import figure_at
from game.ui.dialogs.settings import SettingsBox
from game.ui.dialogs.simulator import PURPOSE, SimulatorBox
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas, say
from game.ui.kit.layout import columns
from game.ui.table import table_layout

if TYPE_CHECKING:
    from game.ui.editor.scene import GmTable


def draw(canvas: Canvas, scene: GmTable) -> None:
    places, point = table_layout.regions(canvas), table_layout.pointed_at(canvas, scene)
    over = table_layout.plain_overlay(scene)
    if (
        not (scene.animator.busy or scene.battle.pending)
        and scene.animator.effects.progress("dice linger") >= 1
    ):
        over.beneath = None
    _draw_top(canvas, places.top, scene)
    table_layout.draw_map(canvas, scene, over, point)
    table_layout.draw_sidebar(canvas, scene, figure_at(scene.animator.shown, point) if point else None)
    _draw_bar(canvas, places.bar, scene)
    table_layout.finish(canvas, scene, point)
    if scene.complaint:
        box = FRect(0, 0, min(canvas.width(scene.complaint, 14, True) + 36, places.map.width - 40), 36)
        box.midtop = (places.map.centerx, places.map.top + 30)
        canvas.plate(box, palette.PANEL, palette.BAD)
        canvas.text(scene.complaint, box.center, 14, palette.BAD, True, "center", box.width - 20)


def _draw_top(canvas: Canvas, box: FRect, scene: GmTable) -> None:
    scenario = scene.sandbox.draft.scenario
    canvas.fill(box, palette.PANEL)
    canvas.text("GM'S TABLE", (16, 16), 10, palette.MUTED, True)
    title = canvas.text(scenario.setup.name, (16, 36), 18, palette.GOLD, True, room=box.width - 930)
    extent, count = scene.battle.table.rules.words.extent(scenario.setup.size), len(scenario.recruits)
    facts = f"{extent} · {count} figure{'s' * (count != 1)}" + " · not saved" * scene.sandbox.unsaved
    canvas.text(facts, (title.right + 14, 38), 12, palette.MUTED)
    host, spot = scene.host, FRect(box.right - 634, 10, 180, 36)
    tip = say("Rules", "The rule set that this scene is played by. Each has a library of its own.")
    canvas.button(spot, f"Rules: {scene.battle.table.rules.name}", scene.choose_rules, tip)
    commands: tuple[tuple[str, Callable[[], object], str], ...] = (
        ("Start from…", scene.start_anew, "A blank mat, a map or a scenario."),
        ("Save…", scene.save, "As a scenario in your folder. Ctrl+S"),
        ("Settings", lambda: host.open(SettingsBox(host)), ""),
        ("Main menu", partial(scene.before_leaving, host.show_menu), ""),
    )
    for spot, (label, click, hint) in zip(
        columns(FRect(box.right - 450, 10, 440, 36), 4), commands, strict=True
    ):
        canvas.button(spot, label, click, say(label, hint) if hint else None)


def _simulate(scene: GmTable) -> None:
    scene.host.open(SimulatorBox(scene.host, scene.sandbox.draft.scenario, {}))


def _draw_bar(canvas: Canvas, box: FRect, scene: GmTable) -> None:
    sandbox, tool = scene.sandbox, scene.toolbar.in_hand
    canvas.fill(box, palette.PANEL)
    hint = "Answer the prompt." if scene.listening else tool.hint() if tool else ""
    room = box.width - 544
    lines = min(2, len(canvas.wrap(hint, room, 13)))
    canvas.paragraph(hint, (16, box.centery - lines * 13 * LEADING / 2), room, 13, palette.MUTED, 2)
    cleared = "Takes what was rolled here off the table. It is never saved, nor taken into the fight."
    steps = (
        (
            "Clear results",
            510,
            116,
            scene.clear_results,
            cleared,
            sandbox.has_results,
            "Nothing has been rolled.",
        ),
        ("Undo", 390, 64, scene.undo, "Ctrl+Z", sandbox.can_undo, "Nothing to undo."),
        ("Redo", 322, 64, scene.redo, "Ctrl+Y", sandbox.can_redo, "Nothing has been undone."),
    )
    for label, back, width, click, tip, able, why_not in steps:
        spot = FRect(box.right - back, box.top + 8, width, 36)
        canvas.button(spot, label, click if able else None, say(label, tip, "" if able else why_not))
    why = scene.why_no_fight
    spot = FRect(box.right - 248, box.top + 8, 90, 36)
    canvas.button(spot, "Simulate", None if why else partial(_simulate, scene), say("Simulate", PURPOSE, why))
    about = say("Start the fight", "Begins round 1. Who plays each side is set under Sides.", why)
    spot = FRect(box.right - 152, box.top + 8, 142, 36)
    canvas.button(spot, "Start the fight", None if why else scene.start_fight, about, "primary")
