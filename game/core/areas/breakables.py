"""The doors and other breakable terrain that a template reaches."""

import math
from collections.abc import Iterable

import shapely

from game.core.areas.templates import Template
from game.core.board import Board
from game.core.grid.geometry import EPSILON, advance, bearing
from game.core.sight.shapes import polygon, shape_of

_SPACING = 0.25  # inches between the points of a piece that are tried for a clear line
_SHORT = 0.005  # inches: a line ends just short of the piece, or the piece would block it


def pieces_under(board: Board, template: Template, among: Iterable[int]) -> list[int]:
    """The pieces that the template overlaps at a point that no other wall or shut door shields."""
    origin, reach = shapely.Point(template.origin), template.length or template.spread
    shapes = {piece: shape_of(board.terrain[piece]) for piece in among}
    if not (near := [piece for piece, shape in shapes.items() if shape.distance(origin) < reach - EPSILON]):
        return []
    outline = polygon(template.outline(), ())
    return [piece for piece in near if _is_exposed(board, template, outline, shapes[piece])]


def _is_exposed(board: Board, template: Template, outline: shapely.Polygon, shape: shapely.Geometry) -> bool:
    start, covered = template.origin, shapely.intersection(shapely.make_valid(shape), outline)
    if covered.length < EPSILON:
        return False
    points = [(x, y) for x, y in shapely.get_coordinates(shapely.segmentize(covered, _SPACING)).tolist()]
    ends = (advance(start, bearing(start, at), max(0.0, math.dist(start, at) - _SHORT)) for at in points)
    return any(not board.wall_between(start, end) for end in ends)
