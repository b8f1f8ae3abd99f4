"""Twenty sight lines to a base, and how much of it they find hidden."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from game.core.board import Board
from game.core.geometry import EPSILON, Base, Point
from game.core.shapes import lines

LINES = 20
_OFFSETS = (np.arange(LINES) + 0.5) * 2 / LINES - 1
_OWN_COVER = 1.0  # inches from the attacker's base


class SightLine(NamedTuple):
    end: Point
    hidden: float = 0.0
    piece: int | None = None  # the one that hides most


class Sight(NamedTuple):
    start: Point
    lines: tuple[SightLine, ...] = ()
    armor: int = 0  # the highest among the pieces touched

    @property
    def hidden(self) -> float:
        return round(sum(line.hidden for line in self.lines) / LINES, 9)


# An attack is checked, previewed and then made along the same lines.
@lru_cache(maxsize=256)
def look(board: Board, start: Point, target: Base, own: Base | None = None) -> Sight:
    """The view from a point. `own` is the attacker's base, whose barricade does not spoil it."""
    (cx, cy), length = target.centre, math.dist(start, target.centre)
    if length < target.radius - EPSILON:
        return Sight(start)
    across = np.array((start[1] - cy, cx - start[0])) * target.radius / length
    ends = np.array((cx, cy)) + _OFFSETS[:, None] * across
    found = [SightLine((x, y)) for x, y in ends.tolist()]
    armor = 0
    if board.screens:
        rays = lines(np.stack((np.broadcast_to(start, ends.shape), ends), axis=1))
        for ray, part in board.screens.touching(rays):
            piece = board.screens.piece_of[part]
            kind = board.traits[piece]
            if piece in board.open_doors or (kind.hides <= found[ray].hidden and kind.armor <= armor):
                continue
            if own and kind.hides < 1 and _is_own(board.screens.parts[part], rays[ray], own, target):
                continue
            armor = max(armor, kind.armor)
            if kind.hides > found[ray].hidden:
                found[ray] = SightLine(found[ray].end, kind.hides, piece)
    return Sight(start, tuple(found), armor)


def hidden_from(board: Board, sight: Sight, line: SightLine) -> Point:
    """Where a sight line last runs clear, for drawing it."""
    if line.piece is None:
        return line.end
    ray = shapely.LineString([sight.start, line.end])
    parts = [part for _, part in board.screens.touching([ray]) if board.screens.piece_of[part] == line.piece]
    met = shapely.get_coordinates(shapely.intersection(board.screens.parts[parts], ray)).tolist()
    return min(((x, y) for x, y in met), key=lambda point: math.dist(sight.start, point), default=line.end)


def _is_own(shape: shapely.Geometry, ray: shapely.Geometry, own: Base, target: Base) -> bool:
    """Whether every stretch of the line in this shape lies by the attacker rather than the target."""
    if shapely.distance(shape, shapely.Point(own.centre)) > own.radius + _OWN_COVER + EPSILON:
        return False
    stretches = shapely.get_parts(shapely.intersection(shape, ray))
    near = np.maximum(0, shapely.distance(stretches, shapely.Point(own.centre)) - own.radius)
    far = np.maximum(0, shapely.distance(stretches, shapely.Point(target.centre)) - target.radius)
    return bool(np.all((near <= _OWN_COVER + EPSILON) & (near < far - EPSILON)))
