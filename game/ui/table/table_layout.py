"""Draws the parts that every table screen has: the toolbar, the map, the sidebar and a prompt."""

import pygame
from pygame import FRect

from game.core.grid.geometry import Point, cell_at
from game.model.components import Figure
from game.rules.tactics.systems.position import base_of
from game.ui.board import effect_drawing
from game.ui.board.overlays import rulers
from game.ui.board.view import Overlay, draw_board
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import outlined
from game.ui.menus.backdrop import tabletop
from game.ui.panels import figure
from game.ui.panels.dice import draw_dice
from game.ui.panels.prompt import draw_prompt
from game.ui.panels.terrain_note import describe_cell
from game.ui.screen import MAP
from game.ui.table.regions import box_around, figure_box, figure_boxes, map_view, regions
from game.ui.table.reloading import draw_trouble
from game.ui.table.scene import TableScene

_LEAST_LOG = 60


def pointed_at(canvas: Canvas, scene: TableScene) -> Point | None:
    """The point on the map that is under the pointer, unless a panel is in the way."""
    scene.camera.reframe(map_view(canvas))
    under = scene.host.canvas.at(canvas.pointer)
    if canvas.pointer is None:
        scene.pan_zoom.release()
    elif under is not None and under.id == MAP and not scene.pan_zoom.dragging:
        return scene.camera.point(canvas.pointer)
    return None


def draw_map(canvas: Canvas, scene: TableScene, over: Overlay, point: Point | None) -> None:
    for tool in scene.toolbar.tools:
        tool.leave_on_map(over)
    if scene.toolbar.in_hand:
        scene.toolbar.in_hand.show(over, point)
    places = regions(canvas)
    with canvas.clipped(places.map):
        _draw_board(canvas, places.map, scene, over, point)
        _draw_dice_and_banner(canvas, places.map, scene)
    scene.toolbar.draw(canvas, places.toolbar, scene.take_tool)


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
    if cell and charted and not scene.is_prompted and (note := describe_cell(animator.shown, cell, near)):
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


def _draw_dice_and_banner(canvas: Canvas, area: FRect, scene: TableScene) -> None:
    animator, camera = scene.animator, scene.camera
    if animator.roll and (scene.holds_dice or animator.busy or animator.effects.progress("dice linger") < 1):
        who = animator.roll.who
        top = camera.view.top + canvas.px(130)
        low = bool(who) and camera.pixel(base_of(animator.shown, who).centre)[1] < top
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


def draw_top_layer(canvas: Canvas, scene: TableScene, point: Point | None) -> None:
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
    if scene.is_prompted and scene.battle.entry:
        table = scene.animator.shown
        spare = figure_boxes(canvas, scene.camera, table)
        spare += [
            box_around(canvas, scene.camera, [at], 60)
            for tool in scene.toolbar.tools
            if (at := tool.subject())
        ]
        scene.entry_card.draw(canvas, area, scene.known, spare)
    elif scene.is_prompted and scene.battle.pending:
        # The figure that is asked counts thrice, so that it is the last to be hidden.
        table = scene.animator.shown
        spare = figure_boxes(canvas, scene.camera, table)
        spare += [figure_box(canvas, scene.camera, base_of(table, scene.battle.pending.who))] * 2
        draw_prompt(canvas, area, scene.known, spare, scene.answer, scene.stop_asking)
