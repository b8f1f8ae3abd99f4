"""Lays out and draws the battle scene."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.grid.geometry import Point
from game.rules.tactics.systems.position import base_of
from game.ui.battle.bar import draw_bar
from game.ui.battle.lesson import draw_lesson
from game.ui.board.effects import along
from game.ui.board.miniatures import figure_at
from game.ui.board.view import Overlay
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.panels import objectives, track
from game.ui.table import table_layout
from game.ui.table.aiming import Aim, Aiming
from game.ui.table.table_layout import box_around, figure_box, figure_boxes
from game.ui.tools.template import TemplateTool

if TYPE_CHECKING:
    from game.ui.battle.scene import BattleScene


def draw(canvas: Canvas, scene: BattleScene) -> None:
    places, aiming, point = table_layout.regions(canvas), scene.aiming, table_layout.pointed_at(canvas, scene)
    aim = (
        aiming.at(point) if aiming else Aim(figure=figure_at(scene.animator.shown, point) if point else None)
    )
    canvas.fill(places.top, palette.PANEL)
    on_track = track.draw_track(
        canvas, FRect(0, 0, places.top.width - 90, track.HEIGHT), scene.animator, scene.inspect
    )
    menu = FRect(places.top.right - 82, 10, 72, 36)
    canvas.button(menu, "Menu", scene.pause, say("Menu", "Save, load, settings, help."))
    advice = next(tool.advice for tool in scene.toolbar.tools if isinstance(tool, TemplateTool))
    advice.show(over := _overlay(scene, aim, on_track), aiming)
    table_layout.draw_map(canvas, scene, over, point)
    pointed = aim.figure or next(iter(on_track), None)
    knobs = _draw_sidebar(canvas, scene, pointed, scene.knobs.height(aiming))
    advised = advice.draw(canvas, places.sidebar.move_to(height=knobs.top - places.sidebar.top), aiming, aim)
    if aiming and knobs.height:
        scene.knobs.draw(canvas, knobs, aiming)
    draw_bar(canvas, places.bar, scene, aiming)
    table_layout.finish(canvas, scene, point)
    if aiming:
        scene.bar.draw_menu(canvas, aiming)
        scene.knobs.draw_list(canvas, aiming)
    lesson = draw_lesson(canvas, scene)
    if aiming and aim.preview and point and not advised:
        _draw_aim(canvas, places.map, scene, aiming, aim, point, lesson)


def _draw_sidebar(canvas: Canvas, scene: BattleScene, pointed: str | None, knobs: float) -> FRect:
    """The objectives go at its foot, unless a tool's panel needs the room. Returns the knobs' place."""
    room, tool = table_layout.regions(canvas).sidebar.height, scene.toolbar.in_hand
    height = objectives.height(scene.animator.knowledge)
    height *= not tool or tool.panel_height(room) + height <= room
    foot = table_layout.draw_sidebar(canvas, scene, pointed, knobs + height)
    if height:
        box = FRect(foot.left, foot.bottom - height, foot.width, height)
        objectives.draw_objectives(canvas, box, scene.animator.knowledge, scene.brief)
    return foot.move_to(height=knobs)


def _overlay(scene: BattleScene, aim: Aim, on_track: tuple[str, ...]) -> Overlay:
    animator, aiming, pending = scene.animator, scene.aiming, scene.battle.pending
    ringed = dict.fromkeys(on_track, palette.TEXT)
    if aim.figure:
        foe = aiming is not None and animator.shown.side(aim.figure) != animator.shown.side(aiming.who)
        ringed[aim.figure] = palette.TEXT if aim.action is None else palette.HARM if foe else palette.GOOD
    if acting := animator.shown.clock.acting:
        ringed[acting] = palette.GOLD
    if scene.listening and pending and pending.who not in animator.knowledge.unseen:
        ringed[pending.who] = palette.GOLD
    over = replace(table_layout.plain_overlay(scene), ringed=ringed)
    if aiming is None:
        return over
    if animator.effects.progress("dice linger") >= 1:
        over.beneath = None
    weapon = aiming.active if aiming.active and not aiming.active.refusal else None
    ringed.update(dict.fromkeys(aiming.picked, palette.HARM))
    attacking = aiming.intent or (aim.preview and (aim.preview.sight or aim.preview.template))
    over = replace(
        over, who=aiming.who, move=None if attacking else aiming.move, weapon=weapon, reach=aiming.reach
    )
    return replace(over, preview=aim.preview, chances=aim.chances, door=aim.door)


def _draw_aim(
    canvas: Canvas,
    area: FRect,
    scene: BattleScene,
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
