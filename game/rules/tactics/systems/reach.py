"""Adjacency and Reach."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from game.core.board import Board
from game.core.grid import measure
from game.core.grid.geometry import Base, Cell, centre_of
from game.engine.events import Event, Line, name
from game.engine.table import Table, derived_from
from game.model.components import Doors, Position, Scenery
from game.model.world import World
from game.rules.tactics.systems.position import base_of, foes_of


class Attacked(Event, frozen=True):
    who: str
    target: str
    weapon: str
    how: str = "attacks"
    ranged: bool = False
    look: str = ""  # a damage type, which colours its flight
    strikes: bool = True  # not when it only opens a bout, whose blows are told of their own

    def tell(self, world: World) -> Line:
        return Line(
            f"{name(world, self.who)} {self.how} {name(world, self.target)}: {self.weapon}.", about=self.who
        )


def within_reach(table: Table, a: Base, b: Base, reach: int = 0) -> bool:
    """Reach 0 is adjacency."""
    return max(measure.gap(a, b)) <= 1 + reach and _reaches(table.board, a, b, reach, table.options.diagonals)


@lru_cache(maxsize=16_384)
def _reaches(board: Board, a: Base, b: Base, reach: int, diagonals: measure.Diagonals) -> bool:
    for here, there in product(a.cells, b.cells):
        dx, dy = abs(here[0] - there[0]), abs(here[1] - there[1])
        near = max(dx, dy) <= 1 or measure.span(dx, dy, diagonals) <= 1 + reach
        if near and not board.solid_between(centre_of(here), centre_of(there)):
            return True
    return False


@derived_from(Position, Scenery, Doors)
def adjacent(table: Table, who: str, other: str) -> bool:
    return within_reach(table, base_of(table, who), base_of(table, other))


def adjacent_foes(table: Table, who: str) -> list[str]:
    return [foe for foe in foes_of(table, who) if adjacent(table, who, foe)]


def cells_in_reach(table: Table, base: Base, reach: int = 0, footprint: int = 1) -> Iterator[Cell]:
    """Where a figure of the given footprint would be within Reach of the base."""
    return iter(_cells_in_reach(table, base, reach, footprint))


@derived_from(Scenery, Doors)
def _cells_in_reach(table: Table, base: Base, reach: int, footprint: int) -> tuple[Cell, ...]:
    cells = []
    around = range(-footprint - reach, base.footprint + reach + 1)
    for dx, dy in product(around, around):
        other = Base((base.cell[0] + dx, base.cell[1] + dy), footprint)
        on_map = table.board.contains(other.centre)
        if on_map and measure.gap(base, other) != (0, 0) and within_reach(table, base, other, reach):
            cells.append(other.cell)
    return tuple(cells)
