"""Lays out and draws the battle scene."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.core.grid.geometry import Point
from game.rules.tactics.systems.position import base_of
from game.ui.battle.bar import draw_bar, draw_result_buttons
from game.ui.battle.lesson import Lesson
from game.ui.board.effect_drawing import overlay_of
from game.ui.board.effects import along
from game.ui.board.miniatures import figure_at
from game.ui.board.view import Overlay
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.panels import objectives, track
from game.ui.panels.action_bar import ActionBar
from game.ui.panels.action_options import ActionOptionsPanel
from game.ui.table import table_layout
from game.ui.table.aiming import Aim, Aiming
from game.ui.table.regions import box_around, figure_box, figure_boxes, regions
from game.ui.table.scene import TableScene
from game.ui.tools.template import TemplateTool


class Parts(NamedTuple):
    """What a battle's screen has beyond any table's."""

    aiming: Aiming | None
    bar: ActionBar
    options_panel: ActionOptionsPanel
    lesson: Lesson | None
    show_briefing: Callable[[], None]
    show_result: Callable[[], None]
    replay: Callable[[], None]


def draw(canvas: Canvas, scene: TableScene, parts: Parts) -> None:
    places, aiming, point = regions(canvas), parts.aiming, table_layout.pointed_at(canvas, scene)
    aim = (
        aiming.at(point) if aiming else Aim(figure=figure_at(scene.animator.shown, point) if point else None)
    )
    canvas.fill(places.top, palette.PANEL)
    menu = FRect(places.top.right - 82, 10, 72, 36)
    on_track = track.draw_track(
        canvas, places.top.move_to(width=menu.left - 8), scene.animator, scene.inspect
    )
    canvas.button(menu, "Menu", scene.pause, say("Menu", "Save, load, settings, help."), id="menu")
    advice = next(tool.held.advice for tool in scene.toolbar.tools if isinstance(tool, TemplateTool))
    advice.show(over := _overlay(scene, aiming, aim, on_track), aiming)
    table_layout.draw_map(canvas, scene, over, point)
    pointed = aim.figure or next(iter(on_track), None)
    options = _draw_sidebar(canvas, scene, parts, pointed)
    advised = advice.draw(
        canvas, places.sidebar.move_to(height=options.top - places.sidebar.top), aiming, aim
    )
    if aiming and options.height:
        parts.options_panel.draw(canvas, options, aiming)
    draw_bar(canvas, places.bar, scene, parts.bar, aiming)
    if not (scene.battle.pending or scene.animator.busy):
        draw_result_buttons(canvas, places.bar, parts.show_result, parts.replay)
    table_layout.draw_top_layer(canvas, scene, point)
    if aiming:
        parts.bar.draw_menu(canvas, aiming)
        parts.options_panel.draw_list(canvas, aiming)
    lesson = parts.lesson.draw(canvas) if parts.lesson else None
    if aiming and aim.preview and point and not advised:
        _draw_aim(canvas, places.map, scene, aiming, aim, point, lesson)


def _draw_sidebar(canvas: Canvas, scene: TableScene, parts: Parts, pointed: str | None) -> FRect:
    """Puts the objectives at the foot, if there is room. Returns the box for the action's options."""
    room, tool = regions(canvas).sidebar.height, scene.toolbar.in_hand
    height, options = objectives.height(scene.animator.knowledge), parts.options_panel.height(parts.aiming)
    height *= not tool or tool.panel_height(room) + height <= room
    foot = table_layout.draw_sidebar(canvas, scene, pointed, options + height)
    if height:
        box = FRect(foot.left, foot.bottom - height, foot.width, height)
        objectives.draw_objectives(canvas, box, scene.animator.knowledge, parts.show_briefing)
    return foot.move_to(height=options)


def _overlay(scene: TableScene, aiming: Aiming | None, aim: Aim, on_track: tuple[str, ...]) -> Overlay:
    animator, pending = scene.animator, scene.battle.pending
    ringed = dict.fromkeys(on_track, palette.TEXT)
    if aim.figure:
        foe = aiming is not None and animator.shown.side(aim.figure) != animator.shown.side(aiming.who)
        ringed[aim.figure] = palette.TEXT if aim.action is None else palette.HARM if foe else palette.GOOD
    if acting := animator.shown.clock.acting:
        ringed[acting] = palette.GOLD
    if scene.listening and pending and pending.who not in animator.knowledge.unseen:
        ringed[pending.who] = palette.GOLD
    over = replace(overlay_of(animator, scene.camera), ringed=ringed)
    if aiming is None:
        return over
    if animator.effects.progress("dice linger") >= 1:
        over.beneath = None
    weapon = aiming.active if aiming.active and not aiming.active.refusal else None
    ringed.update(dict.fromkeys(aiming.picked, palette.HARM))
    attacking = aiming.is_targeting or (aim.preview and (aim.preview.sight or aim.preview.template))
    over = replace(
        over, who=aiming.who, move=None if attacking else aiming.move, weapon=weapon, reach=aiming.reach
    )
    return replace(over, preview=aim.preview, chances=aim.chances, door=aim.door)


def _draw_aim(
    canvas: Canvas,
    area: FRect,
    scene: TableScene,
    aiming: Aiming,
    aim: Aim,
    point: Point,
    lesson: FRect | None,
) -> None:
    """The card keeps clear of the figures, and of the line from the actor to the pointer."""
    assert aim.preview
    camera, table, preview = scene.camera, scene.known.table, aim.preview
    if preview.route and not (preview.warnings or preview.chances):
        return  # the path's own label says it all

    subject = box_around(canvas, camera, [point], 24)
    if preview.template:
        subject = box_around(canvas, camera, preview.template.outline(), 8)
    elif aim.figure:
        subject = figure_box(canvas, camera, base_of(table, aim.figure))
    way = (base_of(table, aiming.who).centre, point)
    spare = figure_boxes(canvas, camera, table)
    spare += [box_around(canvas, camera, [along(way, step / 12)], 22) for step in range(12)]
    spare += [box_around(canvas, camera, piece.line or piece.area, 16) for piece in preview.pieces]
    path = preview.route.cells if preview.route else ()
    spare += [figure_box(canvas, camera, base_of(table, aiming.who).at(cell)) for cell in path]
    spare += [figure_box(canvas, camera, place) for place in preview.places]
    odds_card.draw_clear_of(canvas, preview, subject, area, [*spare, lesson] if lesson else spare)
