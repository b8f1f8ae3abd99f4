"""Which cells a figure could strike or shoot on its next turn, if nobody else moved and no door opened."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import product

import numpy as np

from game.core.grid.geometry import Base
from game.core.grid.measure import whole_inches
from game.core.grid.paths import Routes, Stride
from game.core.sight.segments import Ints
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.rules.tactics.gm.survey import Patch, cover_between, distances, lights, sight_limits
from game.rules.tactics.systems.position import base_of, crowded_cells
from game.rules.tactics.systems.reach import within_reach

_PAIRS = 1500  # of a place to stand and a cell, between pauses


class Gait(IntEnum):
    """The least movement that an attack needs."""

    STANDING = 0
    WALKING = 1
    RUNNING = 2
    NEVER = 3


class Danger:
    """One figure's threat to each cell of a patch. `strikes` and `shoots` hold Gaits once `work` ends."""

    def __init__(self, table: Table, who: str, patch: Patch) -> None:
        self.who, self._table, self._patch = who, table, patch
        self._base = base_of(table, who)
        self.strikes, self.shoots = np.full((2, patch.width * patch.height), Gait.NEVER)

    def work(self, shots: bool = True) -> Iterator[None]:
        """Fills in the arrays, yielding often so that a window can go on drawing."""
        self._outlook = rules_of(self._table).outlook(self._table, self.who)
        for gait, stands in self._stands().items():
            yield from self._strike(gait, stands)
            if shots and not (gait == Gait.RUNNING and self._outlook.charges):
                yield from self._shoot(gait, stands)

    def _stands(self) -> dict[Gait, list[Base]]:
        table, base, outlook = self._table, self._base, self._outlook
        stands = {Gait.STANDING: [base], Gait.WALKING: [], Gait.RUNNING: []}
        crowded = crowded_cells(table, self.who) | {base.cell}
        for cell, spent in Routes(outlook.walker, Stride(base.cell), outlook.run).costs.items():
            if cell not in crowded and table.board.fits(base.at(cell)):
                walked = whole_inches(spent) <= outlook.walk
                stands[Gait.WALKING if walked else Gait.RUNNING].append(base.at(cell))
        return stands

    def _strike(self, gait: Gait, stands: list[Base]) -> Iterator[None]:
        reaches = [arm.reach for arm in self._outlook.arms if not arm.bands]
        for stand in stands if reaches else ():
            reach, (x, y) = max(reaches), stand.cell
            for dx, dy in product(range(-1 - reach, stand.footprint + reach + 1), repeat=2):
                at = self._patch.place(cell := (x + dx, y + dy))
                wanted = at is not None and self.strikes[at] > int(gait) and cell not in stand.cells
                if wanted and within_reach(self._table, stand, Base(cell), reach):
                    self.strikes[at] = gait
            yield

    def _shoot(self, gait: Gait, stands: list[Base]) -> Iterator[None]:
        bands = [band for arm in self._outlook.arms if arm.ready for band in arm.bands]
        longest = max((band.inches for band in bands if band.at_once), default=0)
        if not longest or not stands:
            return
        board, base, cells = self._table.board, self._base, self._patch.cells
        limit = np.minimum(longest, sight_limits(self._outlook.eyes, lights(board, cells)))
        corners: Ints = np.array([stand.cell for stand in reversed(stands)])  # the farthest see most anew
        while len(corners) and len(safe := np.flatnonzero(self.shoots == Gait.NEVER)):
            some, corners = np.split(corners, [max(1, _PAIRS // len(safe))])
            inches = distances(some[:, None], base.footprint, cells[safe], self._table.options.diagonals)
            stand, target = np.nonzero((inches > 0) & (inches <= limit[safe]))
            _, fire = cover_between(board, some[stand] + base.radius, base.radius, cells[safe[target]] + 0.5)
            self.shoots[safe[target[fire]]] = gait
            yield
