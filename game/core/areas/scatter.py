"""Every place that a template may land, and the figures and cells under each."""

import cmath
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.core.areas.deviation import Deviation, strays
from game.core.areas.templates import Points, Template
from game.core.board import Board
from game.core.grid.geometry import EPSILON, Base, Cell
from game.core.sight.segments import Floats, Ints
from game.core.sight.sight_batch import shares_hidden

_CELL = 0.5  # the radius of a base that fills one cell
_AT_ONCE = 20_000  # cells looked at together, which bounds the memory for a huge Blast


class Catches(NamedTuple):
    """Parallel arrays, with one entry for each landing and each base that the landing catches."""

    landing: Ints
    base: Ints
    hidden: Floats


@dataclass(frozen=True, eq=False)
class Scatter:
    """A template's landings, the aimed one first. Their chances add up to 1 less the chance of a fizzle."""

    board: Board
    aimed: Template
    miss: Deviation | None
    landings: tuple[Template, ...]
    chances: Floats

    @cached_property
    def _origins(self) -> Points:
        return np.array([complex(*landing.origin) for landing in self.landings])

    @cached_property
    def _headings(self) -> Points:
        return np.array([cmath.rect(1, landing.angle) for landing in self.landings])

    @property
    def furthest(self) -> float:
        """The furthest that the template's origin may land from the aimed point."""
        return float(abs(self._origins - self._origins[0]).max())

    def catches(self, bases: list[Base]) -> Catches:
        centres = np.array([complex(*base.centre) for base in bases], dtype=complex)
        radii = np.array([base.radius for base in bases])
        reach = self.furthest + self.aimed.length + 2 * self.aimed.spread
        near = np.flatnonzero(abs(centres - self._origins[0]) - radii <= reach)
        landing, base = np.nonzero(self._gaps(centres[near], slice(None)) < radii[near] - EPSILON)
        base = near[base]
        hidden = self._hidden(self._origins[landing], centres[base], radii[base])
        return Catches(landing[hidden < 1], base[hidden < 1], hidden[hidden < 1])

    @cached_property
    def heat(self) -> dict[Cell, float]:
        """For each cell in danger, the chance that a figure standing on it is caught."""
        width, height = self.board.size
        half = self.aimed.length / 2
        steps = np.arange(-(span := int(np.ceil(half + self.aimed.spread)) + 1), span + 1)
        window = (steps[:, None] + 1j * steps).ravel()
        middles = self._origins + half * self._headings
        corners = np.floor(middles.real) + 1j * np.floor(middles.imag)
        batch, found, weights = max(1, _AT_ONCE // len(window)), [], []
        for first in range(0, len(corners), batch):
            some = slice(first, first + batch)
            centres = corners[some, None] + window + complex(_CELL, _CELL)
            x, y = centres.real, centres.imag
            under = (
                (self._gaps(centres, some) < _CELL - EPSILON) & (x > 0) & (x < width) & (y > 0) & (y < height)
            )
            landing, centres = np.nonzero(under)[0], centres[under]
            seen = self._hidden(self._origins[some][landing], centres, _CELL, solid_only=True) < 1
            cells = centres.imag.astype(int) * width + centres.real.astype(int)
            found.append(cells[seen])
            weights.append(self.chances[some][landing[seen]])
        hot, which = np.unique(np.concatenate(found), return_inverse=True)
        total = np.bincount(which, np.concatenate(weights)).tolist()
        return {(n % width, n // width): p for n, p in zip(hot.tolist(), total, strict=True) if p}

    def _gaps(self, points: Points, some: slice) -> Floats:
        return self.aimed.gaps((points - self._origins[some, None]) * self._headings[some, None].conj())

    def _hidden(
        self, origins: Points, centres: Points, radii: Floats | float, solid_only: bool = False
    ) -> Floats:
        starts, ends = (np.column_stack((points.real, points.imag)) for points in (origins, centres))
        return shares_hidden(self.board, starts, ends, radii, solid_only=solid_only)


def scatter(
    board: Board,
    attacker: Base | None,
    aimed: Template,
    on_target: float,
    miss: Deviation | None,
    astray: float,
) -> Scatter:
    """The landings of an aimed template. `astray` is the chance that the template deviates."""
    misses = strays(board, attacker, aimed, miss) if miss and astray > 0 else {}
    chances = [on_target, *(chance * astray for chance in misses.values())]
    return Scatter(board, aimed, miss, (aimed, *misses), np.array(chances))
