"""Where the parts of a table screen lie, and where things on the map appear in the window."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.grid.geometry import Base, Point
from game.engine.table import Table
from game.rules.tactics.systems.position import base_of, in_fight
from game.ui.board.camera import Camera
from game.ui.board.miniatures import figures_within
from game.ui.board.overlays import rulers
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.panels import action_bar, track
from game.ui.table import toolbar

_SIDEBAR = 300


class Regions(NamedTuple):
    top: FRect
    toolbar: FRect
    map: FRect
    sidebar: FRect
    bar: FRect


def regions(canvas: Canvas) -> Regions:
    rows = Rows(canvas.rect)
    top, bar = rows.take(track.HEIGHT), rows.take_last(action_bar.HEIGHT)
    tools, area, sidebar = columns(rows.rest, [toolbar.WIDTH, None, _SIDEBAR], 0)
    return Regions(top, tools, area, sidebar, bar)


def map_view(canvas: Canvas) -> pygame.Rect:
    area, ruler = regions(canvas).map, rulers.THICKNESS
    return canvas.pixels(FRect(area.left + ruler, area.top + ruler, area.width - ruler, area.height - ruler))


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
    """The boxes of the figures that are in view and in the fight."""
    near = (
        who for who in figures_within(table, camera.cells_in_view().inflate(4, 4)) if in_fight(table, who)
    )
    return [figure_box(canvas, camera, base_of(table, who)) for who in near]
