"""The range system: distances, range bands and their penalties."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from game.core.dice.modifiers import Modifier
from game.core.grid import measure
from game.core.grid.geometry import Point
from game.engine.systems import System, system_of
from game.engine.table import Table, derived_from
from game.model.components import Position
from game.rules.tactics.systems.contexts import AtFigure, AtPoint
from game.rules.tactics.systems.position import base_of


@dataclass(eq=False)
class RangeSystem(System):
    """Adds the penalty of the range band to an attack."""

    bands: Sequence[Modifier]  # nearest first
    with_scope: Mapping[int, Modifier] = field(default_factory=dict)  # the bands that a scope changes

    contexts = (AtFigure, AtPoint)

    def modifiers(self, table: Table, context: AtFigure | AtPoint) -> Iterable[Modifier]:
        return () if context.band is None else (self.penalty(context.band, context.scoped),)

    def penalty(self, band: int, scoped: bool = False) -> Modifier:
        return self.with_scope[band] if scoped and band in self.with_scope else self.bands[band]


def range_penalty(table: Table, band: int, scoped: bool = False) -> Modifier:
    return system_of(table, RangeSystem).penalty(band, scoped)


@derived_from(Position)
def distance(table: Table, who: str, other: str) -> int:
    return measure.between(base_of(table, who), base_of(table, other), table.options.diagonals)


def distance_to(table: Table, who: str, point: Point) -> int:
    return measure.to_point(base_of(table, who), point, table.options.diagonals)


def band_at(limits: Sequence[int], inches: int) -> int | None:
    """Returns the number of the band, from 0; each limit is inclusive. None past the last."""
    return next((band for band, limit in enumerate(limits) if inches <= limit), None)
