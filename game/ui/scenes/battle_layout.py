"""Lays out and draws the battle scene."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.core.geometry import Base, Point, cell_at
from game.model.components import Figure
from game.rules.tactics.position import base_of, fighters
from game.ui.aiming import Aim, Aiming
from game.ui.board import fireworks, rulers
from game.ui.board.camera import Camera
from game.ui.board.effects import along
from game.ui.board.miniatures import figure_at
from game.ui.board.view import Overlay, draw_board
from game.ui.kit import art, odds_card, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.lettering import outlined
from game.ui.panels import action_bar, figure, track
from game.ui.panels.dice import draw_dice
from game.ui.panels.prompt import draw_prompt
from game.ui.panels.terrain_note import describe_cell
from game.ui.scenes.backdrop import tabletop
from game.ui.scenes.battle_bar import draw_bar

if TYPE_CHECKING:
    from game.ui.scenes.battle import BattleScene

MAP = "map"  # the label of the hotspot whose events the scene handles itself
_SIDEBAR = 300


def _table_area(canvas: Canvas) -> FRect:
    return FRect(
        0, track.HEIGHT, canvas.rect.width - _SIDEBAR, canvas.rect.height - track.HEIGHT - action_bar.HEIGHT
    )


def map_view(canvas: Canvas) -> pygame.Rect:
    area, ruler = _table_area(canvas), rulers.THICKNESS
    return canvas.pixels(FRect(area.left + ruler, area.top + ruler, area.width - ruler, area.height - ruler))


def draw(canvas: Canvas, scene: BattleScene) -> None:
    area, whole, aiming = _table_area(canvas), canvas.rect, scene.aiming
    scene.camera.reframe(map_view(canvas))
    under = scene.host.canvas.at(canvas.pointer)
    on_map = under is not None and under.label == MAP and not scene.steering.dragging
    point = scene.camera.point(canvas.pointer) if on_map and canvas.pointer else None
    aim = (
        aiming.at(point) if aiming else Aim(figure=figure_at(scene.director.shown, point) if point else None)
    )

    canvas.fill(FRect(0, 0, whole.width, track.HEIGHT), palette.PANEL)
    on_track = track.draw_track(
        canvas, FRect(0, 0, whole.width - 90, track.HEIGHT), scene.director, scene.inspect
    )
    canvas.button(
        FRect(whole.right - 82, 10, 72, 36), "Menu", scene.pause, say("Menu", "Save, load, settings, help.")
    )
    with canvas.clipped(area):
        _draw_map(canvas, area, scene, aim, on_track, point)
    _draw_sidebar(
        canvas,
        FRect(area.right, area.top, _SIDEBAR, area.height),
        scene,
        aim.figure or next(iter(on_track), None),
    )
    draw_bar(canvas, FRect(0, area.bottom, whole.width, action_bar.HEIGHT), scene, aiming)
    for edge in (
        FRect(0, area.top - 1, whole.width, 1),
        FRect(0, area.bottom, whole.width, 1),
        FRect(area.topright, (1, area.height)),
    ):
        canvas.fill(edge, palette.EDGE)
    if aiming:
        scene.bar.draw_menu(canvas, aiming)
        scene.knobs.draw_list(canvas, aiming)
        if aim.preview and point:
            _draw_aim(canvas, area, scene, aiming, aim, point)
    elif scene.listening and scene.battle.pending:
        # The figure that is asked counts thrice, so that it is the last to be hidden.
        table, asked = scene.battle.table, [scene.battle.pending.who] * 2
        spare = [_figure_box(canvas, scene.camera, base_of(table, who)) for who in fighters(table) + asked]
        draw_prompt(canvas, area, scene.battle, spare, scene.answer, scene.stop_asking)


def _draw_map(
    canvas: Canvas, area: FRect, scene: BattleScene, aim: Aim, on_track: tuple[str, ...], point: Point | None
) -> None:
    director, camera, surface, box = scene.director, scene.camera, canvas.surface, canvas.pixels(area)
    surface.blit(tabletop(*box.size), box)
    canvas.hotspot(area, MAP)
    draw_board(surface, camera, scene.mat, director.shown, _overlay(scene, aim, on_track), canvas.px(13))
    surface.blit(art.lamp(*box.size, 70), box)
    cell = cell_at(point) if point and camera.mat.collidepoint(camera.pixel(point)) else None
    rulers.draw_rulers(surface, camera, canvas.px(rulers.THICKNESS), cell)
    fireworks.draw_flights(surface, camera, director, canvas.px(16))
    near = scene.mat.pieces_near(point, 0.12) if point else []
    prompted = scene.listening and not scene.aiming
    if cell and not prompted and (note := describe_cell(director.shown, cell, near)):
        width = min(canvas.width(note, 12) + 16, area.width - 80)
        strip = FRect(area.right - width - 8, area.bottom - 27, width, 21)
        if not canvas.hovering(strip.inflate(40, 40)):
            canvas.plate(strip, "#181411d9")
            canvas.text(note, (strip.left + 8, strip.centery), 12, room=strip.width - 12)
    if director.roll and (prompted or director.busy or director.effects.progress("dice linger") < 1):
        roller = camera.pixel(base_of(director.shown, director.roll.who).centre)
        low = roller[1] < camera.view.top + canvas.px(130)
        draw_dice(canvas, area, director.shown, director.roll, director.effects.progress("dice"), low)
    if (done := director.effects.progress("round")) < 1:
        banner = outlined(f"Round {director.shown.clock.round}", canvas.px(44), palette.GOLD).copy()
        banner.set_alpha(round(255 * min(1, 6 * done, 3 - 3 * done)))
        canvas.image(banner, area.center)


def _overlay(scene: BattleScene, aim: Aim, on_track: tuple[str, ...]) -> Overlay:
    director, aiming, pending = scene.director, scene.aiming, scene.battle.pending
    ringed = dict.fromkeys(on_track, palette.TEXT)
    if aim.figure:
        foe = aiming is not None and director.shown.side(aim.figure) != director.shown.side(aiming.who)
        ringed[aim.figure] = palette.TEXT if aim.action is None else palette.HARM if foe else palette.GOOD
    if acting := director.shown.clock.acting:
        ringed[acting] = palette.GOLD
    if scene.listening and pending:
        ringed[pending.who] = palette.GOLD
    over = Overlay(ringed=ringed, poses=director.poses())
    if not aiming or director.effects.progress("dice linger") < 1:
        over.beneath = partial(fireworks.draw_area, camera=scene.camera, director=director)
    if aiming is None:
        return over
    weapon = aiming.active if aiming.active and not aiming.active.refusal else None
    ringed.update(dict.fromkeys(aiming.picked, palette.HARM))
    attacking = aiming.intent or (aim.preview and (aim.preview.sight or aim.preview.template))
    over = replace(
        over, who=aiming.who, move=None if attacking else aiming.move, weapon=weapon, reach=aiming.reach
    )
    return replace(over, preview=aim.preview, chances=aim.chances, door=aim.door)


def _draw_aim(
    canvas: Canvas, area: FRect, scene: BattleScene, aiming: Aiming, aim: Aim, point: Point
) -> None:
    """The card keeps clear of the figures, and of the line from the actor to the pointer."""
    assert aim.preview
    camera, table, preview = scene.camera, scene.battle.table, aim.preview
    if preview.route and not (preview.warnings or preview.chances):
        return  # the path's own label says it all

    subject = _box(canvas, camera, [point], 24)
    if preview.template:
        subject = _box(canvas, camera, preview.template.outline(), 8)
    elif aim.figure:
        subject = _figure_box(canvas, camera, base_of(table, aim.figure))
    way = (base_of(table, aiming.who).centre, point)
    spare = [_figure_box(canvas, camera, base_of(table, who)) for who in fighters(table)]
    spare += [_box(canvas, camera, [along(way, step / 12)], 22) for step in range(12)]
    odds_card.draw_clear_of(canvas, preview, subject, area, spare)


def _box(canvas: Canvas, camera: Camera, points: Sequence[Point], margin: float) -> FRect:
    xs, ys = zip(*map(camera.pixel, points), strict=True)
    box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return canvas.points(box).inflate(2 * margin, 2 * margin)


def _figure_box(canvas: Canvas, camera: Camera, base: Base) -> FRect:
    (x, y), footprint = base
    return _box(canvas, camera, [(x, y - 0.4), (x + footprint, y + footprint)], 2)


def _draw_sidebar(canvas: Canvas, box: FRect, scene: BattleScene, pointed: str | None) -> None:
    shown, pending = scene.director.shown, scene.battle.pending
    canvas.fill(box, palette.PANEL)
    asked = pending.who if pending and scene.listening else shown.clock.acting
    who = pointed or scene.inspected or asked or shown.world.each(Figure)[0][0]
    figure.draw_figure(canvas, FRect(box.topleft, (box.width, figure.HEIGHT)), shown, who)
    knobs = scene.knobs.height(scene.aiming)
    log = FRect(box.left, box.top + figure.HEIGHT, box.width, box.height - figure.HEIGHT - knobs)
    if knobs and scene.aiming:
        scene.knobs.draw(canvas, FRect(log.bottomleft, (box.width, knobs)), scene.aiming)
    scene.log.draw(canvas, log, scene.director.log, shown)
    canvas.fill(FRect(log.topleft, (log.width, 1)), palette.EDGE)
