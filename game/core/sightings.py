"""The share hidden for many pairs at once, exactly as `sight.look` finds it for one."""

import numpy as np
import shapely
from numpy.typing import ArrayLike

from game.core.board import Board
from game.core.edges import Floats, Ints
from game.core.fans import ALL_LINES, LINES, OWN_COVER, TINY, Fans
from game.core.geometry import EPSILON

_BATCH, _MOST_TESTS = 512, 250_000  # fans, and fans times edges, at a time: these bound the memory
_HALF = LINES // 2
_BITS_IN = np.array([n.bit_count() for n in range(1 << _HALF)])


def shares_hidden(
    board: Board, starts: ArrayLike, centres: ArrayLike, radius: ArrayLike = 0.5, own: ArrayLike | None = None
) -> Floats:
    """From each start to a base at each centre. Points are (..., 2), and all four arguments broadcast.

    `own` is the radius of an attacker's base centred on the start, whose barricade does not spoil the view.
    """
    start, centre = _points(starts), _points(centres)
    owns = np.asarray(-np.inf if own is None else own, dtype=float)
    columns = np.broadcast_arrays(*np.moveaxis(start, -1, 0), *np.moveaxis(centre, -1, 0), radius, owns)
    x, y, cx, cy, radii, owns = (np.ravel(column) for column in columns)
    dx, dy = cx - x, cy - y
    length = np.sqrt(dx * dx + dy * dy)
    shares = np.zeros(len(x))
    if board.screens:
        fans = Fans(x, y, dx / np.maximum(length, TINY), dy / np.maximum(length, TINY), length, radii)
        apart = np.flatnonzero(length >= radii - EPSILON)
        for first in range(0, len(apart), _BATCH):
            batch = apart[first : first + _BATCH]
            shares[batch] = _shares(board, fans.only(batch), owns[batch])
    return shares.reshape(columns[0].shape)


def _points(given: ArrayLike) -> Floats:
    points = np.asarray(given, dtype=float)
    return points.reshape(0, 2) if points.shape == (0,) else points


def _shares(board: Board, fans: Fans, own: Floats) -> Floats:
    edges, hides = board.screens.edges, board.hiding
    xs = np.concatenate((fans.x, fans.x + fans.dx * fans.length))
    ys = np.concatenate((fans.y, fans.y + fans.dy * fans.length))
    wide = fans.radius.max()
    near = np.array(edges.boxes.near(xs.min() - wide, ys.min() - wide, xs.max() + wide, ys.max() + wide), int)
    near = near[hides[edges.part[near]] > 0]
    if len(own) > 1 and len(own) * len(near) > _MOST_TESTS:
        halves = np.array_split(np.arange(len(own)), 2)
        return np.concatenate([_shares(board, fans.only(half), own[half]) for half in halves])
    fan, edge = fans.passing(edges.ends[near])
    lines = fans.only(fan).touching(edges.ends[near[edge]])
    fan, edge, lines = fan[lines > 0], near[edge[lines > 0]], lines[lines > 0]
    part = edges.part[edge]
    for area in edges.areas_near(fans.x.min(), fans.y.min(), fans.x.max(), fans.y.max()):
        within = np.flatnonzero(shapely.intersects_xy(edges.parts[area], fans.x, fans.y))
        fan = np.concatenate((fan, within))
        edge, part, lines = (
            np.concatenate((column, np.full(len(within), value)))
            for column, value in ((edge, -1), (part, area), (lines, ALL_LINES))
        )
    low = np.flatnonzero((hides[part] < 1) & (own[fan] >= 0))
    gaps = _gaps(fans.only(fan[low]), edges.ends[edge[low]]) * (edge[low] >= 0)
    close = low[gaps <= own[fan[low]] + OWN_COVER + 2 * EPSILON]
    for barricade in np.unique(part[close]).tolist():
        behind = np.unique(fan[close[part[close] == barricade]])
        is_behind = np.zeros(len(own), bool)
        is_behind[behind] = True
        rows = np.flatnonzero((part == barricade) & is_behind[fan])
        ends = edges.ends[sorted(set(edge[rows].tolist()) - {-1})]
        spared = fans.only(behind).spared(edges, barricade, ends, own[behind])
        lines[rows] &= ~spared[np.searchsorted(behind, fan[rows])]
    return _mean(len(own), fan, lines, hides[part])


def _gaps(fans: Fans, ends: Floats) -> Floats:
    """From each fan's start to the edge paired with it."""
    x, y = fans.x - ends[:, 0], fans.y - ends[:, 1]
    dx, dy = ends[:, 2] - ends[:, 0], ends[:, 3] - ends[:, 1]
    along = np.clip((x * dx + y * dy) / np.maximum(dx * dx + dy * dy, TINY), 0, 1)
    return np.asarray(np.hypot(x - along * dx, y - along * dy))


def _mean(count: int, fan: Ints, lines: Ints, hides: Floats) -> Floats:
    """Each line counts for the most that hides it."""
    total, taken = np.zeros(count), np.zeros(count, int)
    for level in np.unique(hides)[::-1]:
        before = taken.copy()
        np.bitwise_or.at(taken, fan[hides == level], lines[hides == level])
        new = taken ^ before
        total += level * (_BITS_IN[new >> _HALF] + _BITS_IN[new & (1 << _HALF) - 1])
    return np.round(total / LINES, 9)
