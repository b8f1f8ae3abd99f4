"""How far a point can see in each direction. This settles most of a large map without sight lines."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.core.board import Board
from game.core.grid.geometry import Point
from game.core.sight.fans import LINES, OFFSETS
from game.core.sight.segments import Floats, Ints
from game.core.sight.sight_batch import shares_hidden

_SECTORS = 2048
_WIDTH = math.tau / _SECTORS
_MARGIN = 0.01  # inches, and sectors: closer calls than this are left to the sight lines
_MIDDLE_LINE = float(OFFSETS[LINES // 2])
_BORDERS = np.exp(1j * _WIDTH * np.arange(_SECTORS + 1))


class Horizon:
    """The view from a point, by sector: nothing solid is nearer than `_clear`; no line passes `_shut`."""

    def __init__(self, board: Board, eye: Point) -> None:
        self.board, self._eye = board, eye
        self._clear, self._shut = np.full(_SECTORS, np.inf), np.full(_SECTORS, np.inf)
        self._in_view = np.zeros(0, int)  # the solid edges that no other surely hides
        if board.screens:
            edges = board.screens.edges
            solid = np.flatnonzero(board.hiding[edges.part] >= 1)
            self._in_view = solid[self._shade(edges.ends[solid])]
            if any(board.hiding[part] >= 1 for part in edges.around(eye)):
                self._clear[:] = 0

    def _shade(self, ends: Floats) -> Ints:
        """Records the edges in `_clear` and `_shut`, and returns the edges that may be in view."""
        a, b = (ends[:, n] + 1j * ends[:, n + 1] - complex(*self._eye) for n in (0, 2))
        area = (a.conj() * b).imag
        a, b, area = np.where(area < 0, b, a), np.where(area < 0, a, b), np.abs(area)
        along = b - a
        if ((area <= _MARGIN * np.abs(along)) & ((a.conj() * b).real <= _MARGIN)).any():
            self._clear[:] = 0  # the eye is on an edge, which then has no bearing
            return np.arange(len(a))
        low = np.angle(a) / _WIDTH
        high = low + np.abs(np.angle(b / a)) / _WIDTH
        first = np.floor(low - _MARGIN).astype(int)
        counts = np.floor(high + _MARGIN).astype(int) - first + 1
        edge = np.repeat(np.arange(len(a)), counts)
        sector = np.arange(len(edge)) - np.repeat(counts.cumsum() - counts - first, counts)
        spanned = (sector >= low[edge] + _MARGIN) & (sector + 1 <= high[edge] - _MARGIN)
        sector %= _SECTORS
        # Where each border of the sector meets the edge's line; one that points away never does.
        slants = [(_BORDERS[sector + side].conj() * along[edge]).imag for side in (0, 1)]
        near = area[edge] / np.maximum(np.maximum(*slants), 1e-12) * math.cos(_WIDTH)
        near = np.minimum(near, np.maximum(np.abs(a), np.abs(b))[edge]) - _MARGIN
        np.minimum.at(self._clear, sector, near)
        far = area[edge][spanned] / np.maximum(np.minimum(*slants)[spanned], 1e-12)
        np.minimum.at(self._shut, sector[spanned], far + _MARGIN)
        return np.unique(edge[near <= self._shut[sector]])

    def surely_hides(self, centre: Point, radius: float) -> bool:
        x, y = centre[0] - self._eye[0], centre[1] - self._eye[1]
        if (length := math.hypot(x, y)) <= radius:
            return False
        middle, spread = math.atan2(y, x) / _WIDTH, math.asin(radius / length) / _WIDTH
        sectors = range(math.floor(middle - spread), math.floor(middle + spread) + 1)
        return all(self._shut[sector % _SECTORS] < length - radius for sector in sectors)

    def holds_for(self, board: Board) -> bool:
        """Whether the view is the same on that board, because only doors out of sight differ."""
        swung = (board.terrain[door] for door in board.open_doors ^ self.board.open_doors)
        return board.screens is self.board.screens and all(
            self.surely_hides(*_circle_round((*door.line, *door.area))) for door in swung
        )

    def cells(self, radius: float) -> NDArray[np.bool_]:
        """Whether any sight line reaches a spot of that radius in the middle of each cell, by [x, y]."""
        seen, furthest = np.zeros(self.board.size, bool), self._shut.max()
        x, y = (np.arange(count) + 0.5 - at for count, at in zip(self.board.size, self._eye, strict=True))
        column, row = (x[:, None] ** 2 + y**2 <= furthest**2).nonzero()
        x, y = x[column], y[row]
        length = np.sqrt(x * x + y * y)
        middle, slope = np.arctan2(y, x) / _WIDTH, radius / np.maximum(length, radius) / _WIDTH
        low, high = np.floor(middle - slope).astype(int), np.floor(middle + slope).astype(int)
        maybe = ((self._furthest(low, high) >= length) | (length <= radius)).nonzero()[0]
        line = np.floor(middle[maybe] + np.arctan2(_MIDDLE_LINE * radius, length[maybe]) / _WIDTH).astype(int)
        sure = self._clear[line % _SECTORS] > length[maybe] + radius
        seen[column[maybe[sure]], row[maybe[sure]]] = True
        doubtful = maybe[~sure]
        spots = np.stack((column[doubtful], row[doubtful]), axis=-1) + 0.5
        shares = shares_hidden(self.board, self._eye, spots, radius, among=self._in_view)
        seen[column[doubtful], row[doubtful]] = shares < 1
        return seen

    def _furthest(self, low: Ints, high: Ints) -> Floats:
        """The greatest `_shut` in each range of sectors from `low` to `high`, by a sparse table."""
        runs = [self._shut]
        while 1 << len(runs) <= _SECTORS:
            runs.append(np.maximum(runs[-1], np.roll(runs[-1], -(1 << len(runs) - 1))))
        table, level = np.array(runs), np.frexp(high - low + 1)[1] - 1
        return np.asarray(
            np.maximum(table[level, low % _SECTORS], table[level, (high + 1 - (1 << level)) % _SECTORS])
        )


def _circle_round(points: Sequence[Point]) -> tuple[Point, float]:
    x, y = np.mean(points, axis=0).tolist()
    return (x, y), max(math.dist((x, y), point) for point in points) + _MARGIN
