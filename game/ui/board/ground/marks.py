"""Terrain drawn by the game: doors, and the pieces that a map's art does not show."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise, product

import numpy as np
import pygame
import shapely

from game.core.board import Board
from game.core.grid.geometry import Point, advance, bearing
from game.core.terrain import Piece
from game.ui.kit.vector_batch import VectorBatch, faded

# Colour, how solid an area of it is, and a line's thickness in inches.
_LOOKS = {
    "wall": ("#59565e", 1.0, 0.2),
    "window": ("#9bd7ee", 0.9, 0.12),
    "slit": ("#8d8fa6", 1.0, 0.14),
    "low_wall": ("#b08a56", 0.95, 0.16),
    "brush": ("#2f6b33", 0.7, 0.35),
    "difficult": ("#7a5a36", 0.55, 0.3),
    "water": ("#3b86b8", 0.8, 0.35),
    "climb": ("#a39478", 0.65, 0.25),
    "pit": ("#0d0b10", 0.95, 0.3),
}
# Colour, and strokes in inches within a half-inch square: areas differ by more than their hue.
_MOTIFS: dict[str, tuple[str, tuple[tuple[Point, ...], ...]]] = {
    "wall": (
        "#2e2c33",
        (
            ((0, 0), (0.5, 0)),
            ((0, 0.25), (0.5, 0.25)),
            ((0.12, 0), (0.12, 0.25)),
            ((0.37, 0.25), (0.37, 0.5)),
        ),
    ),
    "window": ("#f2fbff", (((0.15, 0.35), (0.35, 0.15)),)),
    "slit": ("#23222b", (((0.25, 0.12), (0.25, 0.38)),)),
    "low_wall": ("#6b4f2c", (((0.08, 0.25), (0.42, 0.25)),)),
    "brush": ("#86bd68", (((0.13, 0.2), (0.25, 0.38), (0.37, 0.2)), ((0.25, 0.38), (0.25, 0.12)))),
    "difficult": ("#c4ab86", (((0.1, 0.24), (0.17, 0.14), (0.26, 0.22)), ((0.3, 0.38), (0.38, 0.35)))),
    "water": ("#b5e0f7", (((0.08, 0.28), (0.17, 0.22), (0.25, 0.28), (0.33, 0.22), (0.42, 0.28)),)),
    "climb": ("#463c2c", (((0.12, 0.33), (0.25, 0.17), (0.38, 0.33)),)),
}
_SMALLEST_MOTIF_PPI = 16
_MOTIF_SPAN = 400  # pixels from the origin that are patterned: enough for a patch of the mat
_OUTLINE = "#17120f"
_LEAF = 0.14


def draw_piece(
    batch: VectorBatch, piece: Piece, pixel: Callable[[Point], Point], ppi: float, tracing: bool = False
) -> None:
    """`tracing` leaves the art beneath it visible."""
    if piece.kind not in _LOOKS:
        return
    colour, solid, thickness = _LOOKS[piece.kind]
    if piece.area:
        rings = [[pixel(point) for point in ring] for ring in (piece.area, *piece.holes)]
        edge = faded(_OUTLINE, 0.9 if piece.traits.hides >= 0.5 else 0.35)
        batch.shapes(rings, faded(colour, solid * (0.6 if tracing else 1)), edge, max(1, ppi * 0.04))
        if piece.kind in _MOTIFS and ppi >= _SMALLEST_MOTIF_PPI and not tracing:
            _draw_motifs(batch, piece, pixel, ppi)
        return
    points = [pixel(point) for point in piece.line]
    batch.line(points, faded(_OUTLINE, 0.85), thickness * ppi + 2.5)
    batch.line(points, colour, thickness * ppi, dash=0.3 * ppi * (piece.kind in ("low_wall", "slit")))


def _draw_motifs(batch: VectorBatch, piece: Piece, pixel: Callable[[Point], Point], ppi: float) -> None:
    colour, strokes = _MOTIFS[piece.kind]
    area, (left, top) = shapely.Polygon(piece.area, piece.holes), pixel((0, 0))
    span = max(_MOTIF_SPAN, 3 * ppi)
    near = (-left / ppi - 1, -top / ppi - 1, (span - left) / ppi, (span - top) / ppi)
    low, high = np.maximum(area.bounds[:2], near[:2]), np.minimum(area.bounds[2:], near[2:])
    squares = np.array(
        list(product(*(np.arange(a * 2 // 1, b * 2) / 2 for a, b in zip(low, high, strict=True))))
    )
    if not len(squares):
        return
    shapely.prepare(area)
    for stroke in strokes:
        lines = squares[:, None] + np.array(stroke)
        inside = shapely.intersects_xy(area, lines[..., 0], lines[..., 1]).all(axis=1)
        pixels = (lines[inside] * ppi + (left, top)).tolist()
        batch.shapes(pixels, None, faded(colour, 0.7), max(1, ppi * 0.035), closed=False)


def door_leaves(door: Piece, is_open: bool) -> list[tuple[Point, Point]]:
    """Two leaves that meet in the middle, and swing back from their hinges."""
    a, b = (door.line[0], door.line[-1]) if door.line else _across(door.area)
    half, swing = math.dist(a, b) / 2, math.radians(80) * is_open
    length = min(half, 0.6) if is_open else half
    return [(a, advance(a, bearing(a, b) - swing, length)), (b, advance(b, bearing(b, a) + swing, length))]


def _across(area: tuple[Point, ...]) -> tuple[Point, Point]:
    """The long way through a door that was drawn as a box."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(shapely.Polygon(area))).tolist()
    middles = [((p[0] + q[0]) / 2, (p[1] + q[1]) / 2) for p, q in pairwise(corners)]
    return max(((middles[0], middles[2]), (middles[1], middles[3])), key=lambda ends: math.dist(*ends))


def draw_door(
    batch: VectorBatch, piece: Piece, is_open: bool, pixel: Callable[[Point], Point], ppi: float, lit: bool
) -> None:
    if piece.area and not is_open:
        batch.shapes([[pixel(point) for point in piece.area]], "#7b4f27", _OUTLINE, 1.5)
    for hinge, edge in door_leaves(piece, is_open):
        ends = [pixel(hinge), pixel(advance(edge, bearing(edge, hinge), _LEAF / 2))]
        batch.line(ends, "#fff3cf" if lit else _OUTLINE, _LEAF * ppi + (5 if lit else 3))
        batch.line(ends, "#b06f30", _LEAF * ppi)
        batch.line(ends, "#d99a55", _LEAF * ppi * 0.3)
        batch.circle(ends[0], _LEAF * ppi * 0.62, "#e9bb55", _OUTLINE)


@lru_cache(maxsize=4)
def door_boxes(board: Board) -> tuple[list[int], list[pygame.Rect]]:
    """Each door, and its cells with one to spare all round for the leaves to swing into."""
    boxes = []
    for piece in (board.terrain[door] for door in board.doors):
        xs, ys = zip(*(piece.line or piece.area), strict=True)
        left, top = math.floor(min(xs)) - 1, math.floor(min(ys)) - 1
        boxes.append(pygame.Rect(left, top, max(xs) - left + 2, max(ys) - top + 2))
    return list(board.doors), boxes


def door_at(board: Board, point: Point) -> int | None:
    """An open door is taken by its leaves, so that the doorway can still be clicked to walk into."""
    spot, (numbers, boxes) = shapely.Point(point), door_boxes(board)
    for door in (numbers[place] for place in pygame.Rect(point, (1, 1)).inflate(2, 2).collidelistall(boxes)):
        piece, is_open = board.terrain[door], door in board.open_doors
        if min(math.dist(point, corner) for corner in piece.line or piece.area) > 4:
            continue
        if piece.area and not is_open and shapely.Polygon(piece.area).covers(spot):
            return door
        if shapely.MultiLineString(door_leaves(piece, is_open)).distance(spot) < (0.16 if is_open else 0.26):
            return door
    return None
