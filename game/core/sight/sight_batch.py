"""How much of a base is hidden, for many pairs at once. It agrees exactly with `sight_lines.look`."""

import numpy as np
from numpy.typing import ArrayLike

from game.core.board import Board
from game.core.grid.geometry import EPSILON
from game.core.sight.fans import ALL_LINES, LINES, OWN_COVER, TINY, Fans, clamp
from game.core.sight.segments import Edges, Floats, Ints

_BATCH, _MOST_TESTS = 512, 250_000  # the most fans, and fans times edges, at once; they bound the memory
_INSIDE = -1  # the edge number used when a fan starts inside an area
_HALF = LINES // 2
_BITS_IN = np.array([n.bit_count() for n in range(1 << _HALF)])


def shares_hidden(
    board: Board,
    starts: ArrayLike,
    centres: ArrayLike,
    radius: ArrayLike = 0.5,
    own: ArrayLike | None = None,
    solid_only: bool = False,
    among: Ints | None = None,
) -> Floats:
    """The share hidden of a base at each centre, seen from each start.

    Points are (..., 2), and the four array arguments broadcast.
    `own` is the radius of an attacker's base on the start; low cover beside that base hides nothing.
    `solid_only` ignores partial cover, which is quicker and leaves every share of 1 unchanged.
    `among` lists the only edges that can matter, if the caller knows them.
    """
    start, centre = _points(starts), _points(centres)
    owns = np.asarray(-np.inf if own is None else own, dtype=float)
    given = (start[..., 0], start[..., 1], centre[..., 0], centre[..., 1], radius, owns)
    columns = np.empty((len(given), *np.broadcast(*given).shape))
    for number, column in enumerate(given):
        columns[number] = column
    x, y, cx, cy, radii, owns = columns.reshape(len(given), -1)
    dx, dy = cx - x, cy - y
    length = np.sqrt(dx * dx + dy * dy)
    shares = np.zeros(len(x))
    if board.screens:
        fans = Fans(x, y, dx / np.maximum(length, TINY), dy / np.maximum(length, TINY), length, radii)
        apart = np.flatnonzero(length >= radii - EPSILON)
        for first in range(0, len(apart), _BATCH):
            batch = apart[first : first + _BATCH]
            shares[batch] = _shares(board, fans.only(batch), owns[batch], solid_only, among)
    return shares.reshape(columns.shape[1:])


def _points(given: ArrayLike) -> Floats:
    points = np.asarray(given, dtype=float)
    return points.reshape(0, 2) if points.shape == (0,) else points


def _near(edges: Edges, fans: Fans) -> Ints:
    xs = np.concatenate((fans.x, fans.x + fans.dx * fans.length))
    ys = np.concatenate((fans.y, fans.y + fans.dy * fans.length))
    wide = fans.radius.max()
    return np.array(edges.boxes.near(xs.min() - wide, ys.min() - wide, xs.max() + wide, ys.max() + wide), int)


def _shares(board: Board, fans: Fans, own: Floats, solid_only: bool, among: Ints | None) -> Floats:
    edges, hides = board.screens.edges, board.hiding
    near = _near(edges, fans) if among is None else among
    near = near[hides[edges.part[near]] >= 1 if solid_only else hides[edges.part[near]] > 0]
    if len(own) > 1 and len(own) * len(near) > _MOST_TESTS:
        halves = np.array_split(np.arange(len(own)), 2)
        return np.concatenate(
            [_shares(board, fans.only(half), own[half], solid_only, among) for half in halves]
        )
    fan, edge = fans.passing(edges.ends[near])
    lines = fans.only(fan).touching(edges.ends[near[edge]])
    fan, edge, lines = fan[lines > 0], near[edge[lines > 0]], lines[lines > 0]
    part = edges.part[edge]
    within, area = edges.around_each(fans.x, fans.y)
    if len(within):
        fan, part = np.concatenate((fan, within)), np.concatenate((part, area))
        edge = np.concatenate((edge, np.full(len(within), _INSIDE)))
        lines = np.concatenate((lines, np.full(len(within), ALL_LINES)))
    blocked, solid = np.zeros(len(own), int), hides[part] >= 1
    np.bitwise_or.at(blocked, fan[solid], lines[solid])
    low = (~solid & (own[fan] >= 0) & (blocked[fan] != ALL_LINES)).nonzero()[0]
    if len(low):
        lines[low] &= ~_spared(edges, fans, own, fan[low], part[low], edge[low])
    return _mean(len(own), fan, lines, hides[part])


def _spared(edges: Edges, fans: Fans, own: Floats, fan: Ints, part: Ints, edge: Ints) -> Ints:
    """For each edge in a fan's way, the lines left clear because the part is the attacker's own cover."""
    gaps = _gaps(fans.x[fan], fans.y[fan], edges.ends[edge]) * (edge != _INSIDE)
    close, spared = gaps <= own[fan] + OWN_COVER + 2 * EPSILON, np.zeros(len(fan), int)
    if not close.any():
        return spared
    pair = fan * len(edges.parts) + part
    order = pair.argsort(kind="stable")
    wanted = np.sort(pair[close])
    rows = order[wanted.take(wanted.searchsorted(pair[order]), mode="clip") == pair[order]]
    is_area = edges.is_area[part[rows]]
    for alike in (rows[is_area], rows[~is_area]):
        if len(alike):
            begins = np.concatenate(([True], pair[alike[1:]] != pair[alike[:-1]]))
            first, number = begins.nonzero()[0], begins.cumsum() - 1
            column = np.arange(len(alike)) - first[number]
            ends = np.full((len(first), column.max() + 1, 4), np.nan)
            ends[number, column] = np.where(edge[alike, None] == _INSIDE, np.nan, edges.ends[edge[alike]])
            behind = fan[alike[first]]
            spared[alike] = fans.only(behind).spared(edges, part[alike[first]], ends, own[behind])[number]
    return spared


def _gaps(x: Floats, y: Floats, ends: Floats) -> Floats:
    """The distance from each point to the edge paired with it."""
    x, y = x - ends[:, 0], y - ends[:, 1]
    dx, dy = ends[:, 2] - ends[:, 0], ends[:, 3] - ends[:, 1]
    along = clamp((x * dx + y * dy) / np.maximum(dx * dx + dy * dy, TINY), 0, 1)
    return np.asarray(np.hypot(x - along * dx, y - along * dy))


def _mean(count: int, fan: Ints, lines: Ints, hides: Floats) -> Floats:
    """Each fan's share hidden: the mean over its lines, each counting only the part that hides it most."""
    total, taken = np.zeros(count), np.zeros(count, int)
    for level in sorted(set(hides.tolist()), reverse=True):
        before = taken.copy()
        np.bitwise_or.at(taken, fan[hides == level], lines[hides == level])
        new = taken ^ before
        total += level * (_BITS_IN[new >> _HALF] + _BITS_IN[new & (1 << _HALF) - 1])
    return np.round(total / LINES, 9)
