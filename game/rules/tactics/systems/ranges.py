"""Distances between figures, and range bands."""

from collections.abc import Sequence

from game.core.grid import measure
from game.core.grid.geometry import Point
from game.engine.table import Table, derived_from
from game.model.components import Position
from game.rules.tactics.systems.position import base_of


@derived_from(Position)
def distance(table: Table, who: str, other: str) -> int:
    return measure.between(base_of(table, who), base_of(table, other), table.options.diagonals)


def distance_to(table: Table, who: str, point: Point) -> int:
    return measure.to_point(base_of(table, who), point, table.options.diagonals)


def band_at(limits: Sequence[int], inches: int) -> int | None:
    """The number of the band, from 0; each limit is inclusive. None past the last."""
    return next((band for band, limit in enumerate(limits) if inches <= limit), None)
