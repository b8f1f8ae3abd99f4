"""Every place that a template may come down, and what lies under each."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.core.board import Board
from game.core.deviation import Deviation, deviations
from game.core.geometry import EPSILON, Base, Cell
from game.core.segments import Indices, Numbers, Points, glimpses
from game.core.templates import Template

_CELL = 0.5  # the radius of a base that fills one
_AT_ONCE = 20_000  # cells looked at together, which bounds the memory for a huge Blast


class Catches(NamedTuple):
    """One entry for each landing and each base that it catches."""

    landing: Indices
    base: Indices
    hidden: Numbers
    armor: Numbers


@dataclass(frozen=True, eq=False)
class Scatter:
    """The first landing is the template as aimed. The chances fall short of 1 by that of a fizzle."""

    board: Board
    aimed: Template
    miss: Deviation | None
    origins: Points
    angles: Numbers
    chances: Numbers

    def catches(self, bases: list[Base]) -> Catches:
        centres = np.array([complex(*base.centre) for base in bases], dtype=complex)
        radii = np.array([base.radius for base in bases])
        landing, base = np.nonzero(self._gaps(centres, slice(None)) < radii - EPSILON)
        hidden, armor = glimpses(self.board, self.origins, landing, centres[base], radii[base])
        seen = hidden < 1
        return Catches(landing[seen], base[seen], hidden[seen], armor[seen])

    @cached_property
    def heat(self) -> dict[Cell, float]:
        """For each cell in danger, the chance that a figure standing on it is caught."""
        width, height = self.board.size
        half = self.aimed.length / 2
        steps = np.arange(-(span := int(np.ceil(half + self.aimed.spread)) + 1), span + 1)
        window = (steps[:, None] + 1j * steps).ravel()
        middles = self.origins + half * np.exp(1j * self.angles)
        corners = np.floor(middles.real) + 1j * np.floor(middles.imag)
        total, batch = np.zeros(width * height), max(1, _AT_ONCE // len(window))
        for first in range(0, len(corners), batch):
            some = slice(first, first + batch)
            centres = corners[some, None] + window + complex(_CELL, _CELL)
            x, y = centres.real, centres.imag
            under = (self._gaps(centres, some) < _CELL - EPSILON) & (x > 0) & (x < width) & (y > 0) & (y < height)
            landing, centres = np.nonzero(under)[0], centres[under]
            radii = np.full(len(landing), _CELL)
            seen = glimpses(self.board, self.origins[some], landing, centres, radii, least=1)[0] < 1
            cells = centres.imag.astype(int) * width + centres.real.astype(int)
            total += np.bincount(cells[seen], self.chances[some][landing[seen]], len(total))
        hot = np.flatnonzero(total)
        return {(n % width, n // width): p for n, p in zip(hot.tolist(), total[hot].tolist(), strict=True)}

    def _gaps(self, points: Points, some: slice) -> Numbers:
        return self.aimed.gaps((points - self.origins[some, None]) * np.exp(-1j * self.angles[some, None]))


def scatter(
    board: Board, attacker: Base | None, aimed: Template, on_target: float, miss: Deviation | None, astray: float
) -> Scatter:
    """`astray` is the chance that it deviates."""
    landings: dict[tuple[complex, float], float] = {}
    if miss and astray > 0:
        inches, hours, chances = zip(*miss.outcomes(), strict=True)
        for place, chance in zip(deviations(board, attacker, aimed, inches, hours), chances, strict=True):
            landings[place] = landings.get(place, 0) + chance * astray
    origins, angles = zip((complex(*aimed.origin), aimed.angle), *landings, strict=True)
    weights = np.array([on_target, *landings.values()])
    return Scatter(board, aimed, miss, np.array(origins), np.array(angles), weights)
