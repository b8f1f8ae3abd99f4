"""The ground as arrays: steps, distances and cover for every cell at once.

The caches here depend only on the board, so every battle on that board shares them.
"""

from collections.abc import Generator, Iterable
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.board import Board
from game.core.grid.geometry import EPSILON, Base, Cell
from game.core.grid.ground import DIRECTIONS
from game.core.grid.measure import Diagonals, diagonal_price, spans
from game.core.grid.paths import Walker
from game.core.sight.segments import Floats, Ints
from game.core.sight.shapes import shape_of
from game.core.sight.sight_batch import shares_hidden
from game.engine.table import Table
from game.rules.tactics.gm.survey import Flags, Patch
from game.rules.tactics.systems.cover import LEVELS, level_of
from game.rules.tactics.systems.reach import cells_in_reach

T = TypeVar("T")
Work = Generator[None, None, T]  # pauses often, so that a window can go on drawing
Levels = NDArray[np.int8]

NO_FIRE = len(LEVELS)
_SIDE, _SNAP = 64, 16  # the side of the patch searched on a larger map, and the step that it moves by
_BLOCK = 2  # cover is computed in square blocks of this side, since each call has an overhead
_FEW, _AT_ONCE = 32, 192
_KEPT = 4_000_000  # the most numbers in each cache


def finished(work: Work[T]) -> T:
    """Runs work to its end without pausing, and returns the result. For work known to be short."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result


def flood(before: Ints, cost: Floats, start: Floats, limit: float = np.inf) -> Floats:
    """The cheapest way to each cell. `before` and `cost` give the steps into it: [direction, cell]."""
    best = start
    while True:
        better = np.minimum(best, (best.take(before) + cost).min(axis=0))
        better[better > limit] = np.inf
        if not (better < best).any():
            return best
        best = better


@lru_cache(maxsize=1024)
def _level(hidden: float) -> int:
    return NO_FIRE if hidden >= 1 else LEVELS.index(level_of(hidden))


def _levels(hidden: Floats) -> list[int]:
    return list(map(_level, hidden.tolist()))


class GroundArrays:
    """Step costs, distances and cover over a patch's cells, for one kind of walker with all doors open."""

    def __init__(self, board: Board, patch: Patch, footprint: int, mode: Diagonals, flying: bool) -> None:
        self.patch, self.footprint, self._mode = patch, footprint, mode
        self._board = board.with_doors(frozenset(board.doors))
        self._ground = board.air if flying else board.ground
        self.cells, self.size = patch.cells, patch.width * patch.height
        self.before = np.tile(np.arange(self.size), (len(DIRECTIONS), 1))
        self.cost = np.full(self.before.shape, np.inf)
        self.slow = np.zeros(self.before.shape, bool)
        self.room = np.zeros(self.size, bool)
        self.hazard = np.zeros(self.size, bool)
        self._surveyed = 0
        self._blocks = ((self.cells - patch[:2]) // _BLOCK) @ (_SIDE // _BLOCK, 1)
        self._doors = {door: shape_of(board.terrain[door]).bounds for door in board.doors}
        self._store: dict[object, Floats] = {}
        self._cover: dict[object, Levels] = {}
        self._reach: dict[object, Ints] = {}
        # Cover between figures of this size, by [from, to]; it serves for shots both in and out.
        self._pairs = np.full((self.size, self.size), -1, np.int8)

    def survey(self) -> Work[None]:
        diagonal = (diagonal_price(self._mode, 0) + diagonal_price(self._mode, 1)) / 2
        while (here := self._surveyed) < self.size:
            base = Base(self.cell(here), self.footprint)
            self.room[here] = self._board.fits(base)
            self.hazard[here] = any(piece.hazardous for piece in self._ground.footing(base))
            for step in self._ground.exits(base):
                if (there := self.patch.place(step.to)) is not None:
                    way = DIRECTIONS.index((step.to[0] - base.cell[0], step.to[1] - base.cell[1]))
                    self.before[way, there], self.slow[way, there] = here, step.slow
                    self.cost[way, there] = (diagonal if step.diagonal else 1) * (1 + step.slow)
            self._surveyed += 1
            if not here % _SNAP:
                yield

    def cell(self, place: int | np.integer) -> Cell:
        x, y = divmod(int(place), self.patch.height)
        return self.patch.left + x, self.patch.top + y

    def places(self, cells: Iterable[Cell]) -> Ints:
        return np.array([at for cell in cells if (at := self.patch.place(cell)) is not None], int)

    def mask(self, places: Ints) -> Flags:
        flags = np.zeros(self.size, bool)
        flags[places] = True
        return flags

    def linked(self, cell: Cell) -> Flags:
        """The cells that a walker could ever reach from that cell."""
        return np.isfinite(flood(self.before, self.cost, np.where(self.mask(self.places([cell])), 0, np.inf)))

    def _keep(self, store: dict[object, T], key: object, value: T) -> T:
        if len(store) * self.size > _KEPT:
            store.clear()
        store[key] = value
        return value

    def inches(self, base: Base) -> Ints:
        """The range from the base to a walker on each cell."""
        if (known := self._reach.get(base)) is None:
            offset = self.cells - base.cell
            gaps = np.maximum(0, np.maximum(offset - base.footprint + 1, -offset - self.footprint + 1))
            known = self._keep(self._reach, base, spans(gaps[:, 0], gaps[:, 1], self._mode))
        return known

    def reach(self, table: Table, base: Base, reach: int = 0) -> Ints:
        """The places within Reach of the base."""
        key = (base, reach, table.board.open_doors)
        if (known := self._reach.get(key)) is None:
            cells = cells_in_reach(table, base, reach, self.footprint)
            known = self._keep(self._reach, key, self.places(cells))
        return known

    def ways(self, cells: frozenset[Cell]) -> Floats:
        """Each cell's walk to the nearest of these, ignoring figures; a straight line if cut off."""
        if (known := self._store.get(cells)) is None:
            start = np.full(self.size, np.inf)
            start[self.places(cells)] = 0
            known = flood(self.before, self.cost, start)
            if len(lost := np.flatnonzero(np.isinf(known))):
                some = np.array(sorted(cells))[:: 1 + len(cells) // _SIDE]
                straight = np.linalg.norm(self.cells[lost, None] - some, axis=-1).min(axis=1)
                known[lost] = straight + _SIDE * (len(lost) < self.size)
            self._keep(self._store, cells, known)
        return known

    def ways_to(self, base: Base) -> Floats:
        """Like `ways`, to any cell where a walker would overlap the base."""
        back = range(self.footprint)
        return self.ways(frozenset((x - dx, y - dy) for x, y in base.cells for dx in back for dy in back))

    def cover(self, board: Board, base: Base, outward: bool, places: Ints) -> Work[Levels]:
        """The cover of a walker on each place against the base if `outward`, or else the reverse."""
        levels = (yield from self._surveyed_cover(self._board, base, outward, places, ()))[places]
        if shut := [bounds for door, bounds in self._doors.items() if door not in board.open_doors]:
            doubt = (levels < NO_FIRE) & self._passes(base, places, np.array(shut))
            if doubt.any():
                row = yield from self._surveyed_cover(board, base, outward, places[doubt], board.open_doors)
                levels[doubt] = row[places[doubt]]
        return levels

    def survey_between(self, starts: Ints, ends: Ints) -> None:
        """Precomputes `cover` for every shot from `starts` to `ends`, in one batch."""
        start, end = np.nonzero(self._pairs[np.ix_(starts, ends)] < 0)
        if len(start):
            radius, pairs = self.footprint / 2, (starts[start], ends[end])
            here, there = (self.cells[places] + radius for places in pairs)
            self._pairs[pairs] = _levels(shares_hidden(self._board, here, there, radius, radius))

    def _passes(self, base: Base, places: Ints, boxes: Floats) -> Flags:
        """Whether the line from the base to each place comes near any of the boxes."""
        middles = (boxes[:, :2] + boxes[:, 2:]) / 2 - base.centre
        near = np.linalg.norm(boxes[:, 2:] - boxes[:, :2], axis=1) / 2 + max(base.radius, self.footprint / 2)
        lines = self.cells[places] + self.footprint / 2 - base.centre
        along = np.clip(lines @ middles.T / ((lines**2).sum(axis=1, keepdims=True) + EPSILON), 0, 1)
        gaps = np.hypot(along * lines[:, :1] - middles[:, 0], along * lines[:, 1:] - middles[:, 1])
        return np.asarray((gaps <= near + EPSILON).any(axis=1))

    def _surveyed_cover(
        self, board: Board, base: Base, outward: bool, places: Ints, doors: object
    ) -> Work[Levels]:
        place = self.patch.place(base.cell)
        if board is self._board and base.footprint == self.footprint and place is not None:
            row: Levels | None = self._pairs[place] if outward else self._pairs[:, place]
        elif (row := self._cover.get(key := (base, outward, doors))) is None:
            row = self._keep(self._cover, key, np.full(self.size, -1, np.int8))
        assert row is not None
        if len(missing := places[row[places] < 0]):
            if board is self._board and len(places) > _FEW:
                wanted = np.zeros(self._blocks.max() + 1, bool)
                wanted[self._blocks[missing]] = True
                missing = np.flatnonzero(wanted[self._blocks] & (row < 0) & self.room | self.mask(missing))
            for some in np.array_split(missing, 1 + len(missing) // _AT_ONCE):
                mine, theirs = (self.cells[some] + self.footprint / 2, self.footprint / 2), base
                (start, own), (end, radius) = ((theirs.centre, theirs.radius), mine)[:: 1 if outward else -1]
                row[some] = _levels(shares_hidden(board, start, end, radius, own))
                yield
        return row


class _TerrainKey:
    """A board as a cache key, which ignores which doors are open."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def __hash__(self) -> int:
        return hash((self.board.size, len(self.board.terrain)))

    def __eq__(self, other: object) -> bool:
        ours = self.board
        if not isinstance(other, _TerrainKey):
            return False
        return ours.ground is other.board.ground or (ours.size, ours.terrain) == (
            other.board.size,
            other.board.terrain,
        )


@lru_cache(maxsize=16)
def _arrays(
    terrain: _TerrainKey, patch: Patch, footprint: int, mode: Diagonals, flying: bool
) -> GroundArrays:
    return GroundArrays(terrain.board, patch, footprint, mode, flying)


def ground_for(walker: Walker, at: Cell) -> Work[GroundArrays]:
    sizes = [min(_SIDE, extent) for extent in walker.board.size]
    corner = [
        min(max(0, (middle + (_SNAP - _SIDE) // 2) // _SNAP * _SNAP), extent - size)
        for middle, extent, size in zip(at, walker.board.size, sizes, strict=True)
    ]
    patch = Patch(*corner, *sizes)
    ground = _arrays(_TerrainKey(walker.board), patch, walker.footprint, walker.mode, walker.flying)
    yield from ground.survey()
    return ground
