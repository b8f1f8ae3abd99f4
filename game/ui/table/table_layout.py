"""The parts that every table draws alike: the toolbar, the map, the sidebar and a prompt."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import FRect

from game.core.grid.geometry import Base, Point, cell_at
from game.engine.decisions import TURN
from game.engine.table import Table
from game.model.components import Figure
from game.rules.tactics.systems.position import base_of, in_fight
from game.ui.board import effect_drawing
from game.ui.board.camera import Camera
from game.ui.board.miniatures import figures_within
from game.ui.board.overlays import objectives, rulers
from game.ui.board.overlays.fog import draw_fog
from game.ui.board.view import Overlay, draw_board
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.lettering import outlined
from game.ui.menus.backdrop import tabletop
from game.ui.panels import action_bar, figure, track
from game.ui.panels.dice import draw_dice
from game.ui.panels.prompt import draw_prompt
from game.ui.panels.terrain_note import describe_cell
from game.ui.screen import MAP
from game.ui.table import toolbar
from game.ui.table.animator import Animator
from game.ui.table.reloading import draw_trouble

if TYPE_CHECKING:
    from game.ui.table.scene import TableScene

_SIDEBAR, _LEAST_LOG = 300, 60


class Regions(NamedTuple):
    top: FRect
    toolbar: FRect
    map: FRect
    sidebar: FRect
    bar: FRect


def regions(canvas: Canvas) -> Regions:
    width, height = canvas.rect.width, canvas.rect.height - track.HEIGHT - action_bar.HEIGHT
    return Regions(
        FRect(0, 0, width, track.HEIGHT),
        FRect(0, track.HEIGHT, toolbar.WIDTH, height),
        FRect(toolbar.WIDTH, track.HEIGHT, width - toolbar.WIDTH - _SIDEBAR, height),
        FRect(width - _SIDEBAR, track.HEIGHT, _SIDEBAR, height),
        FRect(0, track.HEIGHT + height, width, action_bar.HEIGHT),
    )


def map_view(canvas: Canvas) -> pygame.Rect:
    area, ruler = regions(canvas).map, rulers.THICKNESS
    return canvas.pixels(FRect(area.left + ruler, area.top + ruler, area.width - ruler, area.height - ruler))


def pointed_at(canvas: Canvas, scene: TableScene) -> Point | None:
    """The point on the map that is under the pointer, unless a panel is in the way."""
    scene.camera.reframe(map_view(canvas))
    under = scene.host.canvas.at(canvas.pointer)
    if canvas.pointer is None:
        scene.pan_zoom.release()
    elif under is not None and under.id == MAP and not scene.pan_zoom.dragging:
        return scene.camera.point(canvas.pointer)
    return None


def is_prompted(scene: TableScene) -> bool:
    return scene.listening and scene.battle.pending is not None and scene.battle.pending.kind != TURN


def plain_overlay(scene: TableScene) -> Overlay:
    return overlay_of(scene.animator, scene.camera)


def overlay_of(animator: Animator, camera: Camera) -> Overlay:
    """The figures in their poses, any template in flight, the fog and the objectives."""
    over = Overlay(
        poses=animator.poses(), beneath=partial(effect_drawing.draw_area, camera=camera, animator=animator)
    )
    if animator.knowledge.in_sight is not None and animator.explored is not None:
        over.fog = partial(draw_fog, animator.knowledge.in_sight, animator.explored)
    if animator.shown.setup.objectives:
        over.zones = partial(objectives.draw_places, animator.knowledge)
        over.marks.append(partial(objectives.draw_marks, animator.knowledge, over.poses))
    return over


def draw_map(canvas: Canvas, scene: TableScene, over: Overlay, point: Point | None) -> None:
    for tool in scene.toolbar.tools:
        tool.leave_on_map(over)
    if scene.toolbar.in_hand:
        scene.toolbar.in_hand.show(over, point)
    places = regions(canvas)
    with canvas.clipped(places.map):
        _draw_board(canvas, places.map, scene, over, point)
        _draw_passing(canvas, places.map, scene)
    scene.toolbar.draw(canvas, places.toolbar)


def _draw_board(canvas: Canvas, area: FRect, scene: TableScene, over: Overlay, point: Point | None) -> None:
    animator, camera, surface, box = scene.animator, scene.camera, canvas.surface, canvas.pixels(area)
    for bare in _around(box, camera.mat.clip(camera.view)):
        surface.blit(tabletop(*box.size), bare, bare.move(-box.left, -box.top))
    canvas.hotspot(area, MAP)
    draw_board(surface, camera, scene.mat, animator.shown, over, canvas.px(13), scene.prerenderer)
    surface.blit(art.lamp(*box.size, 70), box)
    cell = cell_at(point) if point and camera.mat.collidepoint(camera.pixel(point)) else None
    rulers.draw_rulers(surface, camera, canvas.px(rulers.THICKNESS), cell)
    effect_drawing.draw_flights(surface, camera, animator, canvas.px(16))
    near = scene.mat.pieces_near(point, 0.12) if point else []
    charted = cell and (animator.explored is None or animator.explored[cell])
    if cell and charted and not is_prompted(scene) and (note := describe_cell(animator.shown, cell, near)):
        width = min(canvas.width(note, 12) + 16, area.width - 80)
        strip = FRect(area.right - width - 8, area.bottom - 27, width, 21)
        if not canvas.hovering(strip.inflate(40, 40)):
            canvas.plate(strip, "#181411d9")
            canvas.text(note, (strip.left + 8, strip.centery), 12, room=strip.width - 12)


def _around(box: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    return [
        pygame.Rect(box.left, box.top, box.width, hole.top - box.top),
        pygame.Rect(box.left, hole.bottom, box.width, box.bottom - hole.bottom),
        pygame.Rect(box.left, hole.top, hole.left - box.left, hole.height),
        pygame.Rect(hole.right, hole.top, box.right - hole.right, hole.height),
    ]


def _draw_passing(canvas: Canvas, area: FRect, scene: TableScene) -> None:
    animator, camera = scene.animator, scene.camera
    if animator.roll and (scene.holds_dice or animator.busy or animator.effects.progress("dice linger") < 1):
        who = animator.roll.who
        low = bool(who) and camera.pixel(base_of(animator.shown, who).centre)[
            1
        ] < camera.view.top + canvas.px(130)
        draw_dice(canvas, area, animator.shown, animator.roll, animator.effects.progress("dice"), low)
    if (done := animator.effects.progress("round")) < 1:
        banner = outlined(f"Round {animator.shown.clock.round}", canvas.px(44), palette.GOLD).copy()
        banner.set_alpha(round(255 * min(1, 6 * done, 3 - 3 * done)))
        canvas.image(banner, area.center)


def draw_sidebar(canvas: Canvas, scene: TableScene, pointed: str | None, reserved: float = 0) -> FRect:
    """The tool's panel or a figure's, over the log. Returns the strip at its foot that was reserved."""
    box, tool = regions(canvas).sidebar, scene.toolbar.in_hand
    shown, pending = scene.animator.shown, scene.battle.pending
    canvas.fill(box, palette.PANEL)
    if tool and (height := min(box.height, tool.panel_height(box.height))):
        tool.draw_panel(canvas, FRect(box.topleft, (box.width, height)))
    else:
        asked = pending.who if pending and scene.listening else shown.clock.acting
        first = next((who for who, _ in shown.world.each(Figure)), None)
        who = next(
            (one for one in (pointed, scene.inspected, asked) if one and shown.world.find(one, Figure)), first
        )
        if height := figure.HEIGHT if who else 0:
            assert who
            figure.draw_figure(canvas, FRect(box.topleft, (box.width, height)), shown, who)
    log = FRect(box.left, box.top + height, box.width, box.height - height - reserved)
    if log.height >= _LEAST_LOG:
        # A line keeps its side's colour after its figure has gone out of sight.
        scene.log.draw(canvas, log, scene.animator.log, scene.animator.truth)
        canvas.fill(FRect(log.topleft, (log.width, 1)), palette.EDGE)
    return FRect(log.bottomleft, (box.width, reserved))


def finish(canvas: Canvas, scene: TableScene, point: Point | None) -> None:
    """The lines between the regions, then the tool's cards and any prompt."""
    top, _, area, sidebar, bar = regions(canvas)
    for edge in (
        FRect(0, top.bottom - 1, top.width, 1),
        FRect(bar.topleft, (bar.width, 1)),
        FRect(sidebar.topleft, (1, sidebar.height)),
    ):
        canvas.fill(edge, palette.EDGE)
    draw_trouble(canvas, area, scene.watch.trouble)
    if scene.toolbar.in_hand:
        scene.toolbar.in_hand.draw_over(canvas, area, point)
    if is_prompted(scene) and scene.battle.entry:
        table = scene.animator.shown
        spare = figure_boxes(canvas, scene.camera, table)
        spare += [
            box_around(canvas, scene.camera, [at], 60)
            for tool in scene.toolbar.tools
            if (at := tool.subject())
        ]
        scene.entry_card.draw(canvas, area, scene.known, spare)
    elif is_prompted(scene) and scene.battle.pending:
        # The figure that is asked counts thrice, so that it is the last to be hidden.
        table = scene.animator.shown
        spare = figure_boxes(canvas, scene.camera, table)
        spare += [figure_box(canvas, scene.camera, base_of(table, scene.battle.pending.who))] * 2
        draw_prompt(canvas, area, scene.known, spare, scene.answer, scene.stop_asking)


def box_around(canvas: Canvas, camera: Camera, points: Sequence[Point], margin: float) -> FRect:
    xs, ys = zip(*points, strict=True)
    (left, top), (right, bottom) = camera.pixel((min(xs), min(ys))), camera.pixel((max(xs), max(ys)))
    box = FRect(left, top, right - left, bottom - top)
    return canvas.points(box).inflate(2 * margin, 2 * margin)


def figure_box(canvas: Canvas, camera: Camera, base: Base) -> FRect:
    (x, y), footprint = base
    (left, top), side, scale = camera.pixel((x, y - 0.4)), footprint * camera.ppi, canvas.scale
    return FRect(left / scale - 2, top / scale - 2, side / scale + 4, (side + 0.4 * camera.ppi) / scale + 4)


def figure_boxes(canvas: Canvas, camera: Camera, table: Table) -> list[FRect]:
    """Of those in the fight that are in view."""
    near = (
        who for who in figures_within(table, camera.cells_in_view().inflate(4, 4)) if in_fight(table, who)
    )
    return [figure_box(canvas, camera, base_of(table, who)) for who in near]
