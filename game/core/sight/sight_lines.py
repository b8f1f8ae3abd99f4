"""How much of a base is hidden from a point, measured with twenty sight lines."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from game.core.board import Board
from game.core.grid.geometry import EPSILON, Base, Point
from game.core.sight.fans import ALL_LINES, LINES, OFFSETS, OWN_COVER, TINY, Fans
from game.core.sight.segments import Edges

_OFFSETS = OFFSETS.tolist()
_MIDDLE = (LINES - 1) / 2


class SightLine(NamedTuple):
    end: Point
    hidden: float = 0.0
    piece: int | None = None  # the piece that hides most


class Sight(NamedTuple):
    start: Point
    hidden: float = 0.0
    armor: int = 0  # the highest among the pieces touched
    target: Base | None = None  # None if the start is inside the target's base
    screens: tuple[tuple[int, float, int], ...] = ()  # (lines as bits, how hidden, by which piece)

    @property
    def lines(self) -> tuple[SightLine, ...]:
        if self.target is None:
            return ()
        (x, y), (cx, cy) = self.start, self.target.centre
        scale = self.target.radius / math.dist(self.start, self.target.centre)
        return tuple(
            SightLine(
                (cx + offset * (y - cy) * scale, cy + offset * (cx - x) * scale),
                *next(((hides, piece) for bits, hides, piece in self.screens if bits >> n & 1), (0.0, None)),
            )
            for n, offset in enumerate(_OFFSETS)
        )


# The same few figures look at one another again and again.
@lru_cache(maxsize=4096)
def look(board: Board, start: Point, target: Base, own: Base | None = None) -> Sight:
    """The view of a base from a point. Low cover beside `own`, the attacker's base, hides nothing."""
    (x, y), (cx, cy), radius = start, target.centre, target.radius
    length = math.sqrt((cx - x) * (cx - x) + (cy - y) * (cy - y))
    if length < radius - EPSILON:
        return Sight(start)
    edges, fan = board.screens.edges, (x, y, (cx - x) / length, (cy - y) / length, length, radius)
    box = (min(x, cx - radius), min(y, cy - radius), max(x, cx + radius), max(y, cy + radius))
    touched, in_the_way = _touching(edges, edges.boxes.near(*box), *fan)
    around = edges.around(start)
    touched.update(dict.fromkeys(around, ALL_LINES))
    found, armor = [], 0
    for part, bits in touched.items():
        piece = board.screens.piece_of[part]
        kind = board.traits[piece]
        if piece in board.open_doors:
            continue
        if own and kind.hides < 1:
            mine = [edge for edge in in_the_way if edges.rows[edge][4] == part]
            reach = own.radius + OWN_COVER + 2 * EPSILON
            if part in around or any(_gap(*own.centre, *edges.rows[edge][:4]) <= reach for edge in mine):
                fans, ends = Fans(*np.array(fan)[:, None]), edges.ends[mine][None]
                centre = None if own.centre == start else own.centre
                bits &= ~int(fans.spared(edges, np.array([part]), ends, np.array([own.radius]), centre)[0])
        if bits:
            found.append((bits, kind.hides, piece))
            armor = max(armor, kind.armor)
    found.sort(key=lambda screen: -screen[1])
    total, taken = 0.0, 0
    for bits, hides, _ in found:
        total += hides * (bits & ~taken).bit_count()
        taken |= bits
    return Sight(start, round(total / LINES, 9), armor, target, tuple(found))


def hidden_from(board: Board, sight: Sight, line: SightLine) -> Point:
    """The point at which a sight line first meets the piece that hides it, for drawing."""
    if line.piece is None:
        return line.end
    ray = shapely.LineString([sight.start, line.end])
    parts = [part for _, part in board.screens.touching([ray]) if board.screens.piece_of[part] == line.piece]
    met = shapely.get_coordinates(shapely.intersection(board.screens.parts[parts], ray)).tolist()
    return min(((x, y) for x, y in met), key=lambda point: math.dist(sight.start, point), default=line.end)


def _touching(
    edges: Edges, near: list[int], x: float, y: float, dx: float, dy: float, length: float, radius: float
) -> tuple[dict[int, int], list[int]]:
    """The lines that touch each part, and the edges touched. This is `Fans.touching` for a single fan."""
    touched: dict[int, int] = {}
    in_the_way = []
    far, wide, scale = length + EPSILON, radius + EPSILON, length / radius * (LINES / 2)
    for edge in near:
        ax, ay, bx, by, part = edges.rows[edge]
        va, vb = (ay - y) * dx - (ax - x) * dy, (by - y) * dx - (bx - x) * dy
        if (va > wide and vb > wide) or (va < -wide and vb < -wide):
            continue
        ua, ub = (ax - x) * dx + (ay - y) * dy, (bx - x) * dx + (by - y) * dy
        if (ua > far and ub > far) or (ua < -EPSILON and ub < -EPSILON):
            continue
        slope = (vb - va) / (ub - ua or TINY)
        low, high = math.inf, -math.inf
        for u, v in ((ua, va), (ub, vb)):
            cut = -EPSILON if u < -EPSILON else far if u > far else u
            aside, ahead = v + (cut - u) * slope, cut if cut > TINY else TINY
            low, high = min(low, (aside - EPSILON) / ahead), max(high, (aside + EPSILON) / ahead)
        first = math.ceil(max(low * scale + _MIDDLE, 0))
        last = math.floor(min(high * scale + _MIDDLE, LINES - 1))
        if first <= last:
            touched[part] = touched.get(part, 0) | (1 << (last + 1)) - (1 << first)
            in_the_way.append(edge)
    return touched, in_the_way


def _gap(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    dx, dy = bx - ax, by - ay
    along = min(max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or TINY), 0), 1)
    return math.hypot(x - ax - along * dx, y - ay - along * dy)
