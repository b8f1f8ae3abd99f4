"""Moving over the board among other figures."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial

from game.core.grid.geometry import Cell
from game.core.grid.measure import whole_inches
from game.core.grid.paths import Routes, Stride, Walker
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.table import Table, derived_from
from game.model.components import Facing, Figure, Mounted, Out, PaceSpent, Position
from game.model.world import World
from game.rules.tactics.systems.position import base_of, cells_taken, crowded_cells, foes_of
from game.rules.tactics.systems.reach import cells_in_reach

Threats = dict[Cell, frozenset[str]]


class Moved(Event, frozen=True):
    who: str
    path: tuple[Cell, ...]
    spent: PaceSpent  # the turn's running total
    unit: str = "″"

    def apply(self, world: World) -> None:
        (x, y), (last_x, last_y) = (world.get(self.who, Position).cell, *self.path)[-2:]
        for who in put_down(world, self.who, self.path[-1]):
            world.put(who, Facing((last_x - x, last_y - y)))
        world.put(self.who, self.spent)

    def tell(self, world: World) -> Line:
        x, y = self.path[-1]
        gone = f"{whole_inches(self.spent.inches)}{self.unit}"
        return Line(
            f"{name(world, self.who)} moves to [{x},{y}]: {gone} this turn.",
            "quiet",
            about=self.who,
        )


class Displaced(Event, frozen=True):
    """Movement that the figure did not choose, and does not pay for."""

    who: str
    to: Cell
    how: str

    def apply(self, world: World) -> None:
        put_down(world, self.who, self.to)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} {self.how}.", about=self.who)


class PacePaid(Event, frozen=True):
    who: str
    inches: float

    def apply(self, world: World) -> None:
        world.change(self.who, PaceSpent, inches=world.of(self.who, PaceSpent).inches + self.inches)


def put_down(world: World, who: str, cell: Cell) -> tuple[str, ...]:
    """A rider and its mount go together. Returns those that moved."""
    pair = world.find(who, Mounted)
    moved = (pair.rider, pair.mount) if pair else (who,)
    for each in moved:
        world.put(each, Position(cell, world.get(each, Position).footprint))
    return moved


def stride_of(table: Table, who: str) -> Stride:
    spent = table.world.of(who, PaceSpent)
    return Stride(base_of(table, who).cell, spent.inches, spent.diagonals)


@derived_from(Figure, Out, Position)
def _held_by_foes(table: Table, who: str) -> frozenset[Cell]:
    return cells_taken(table, who, foes_of(table, who))


def walker_for(table: Table, who: str, crawling: bool = False, flying: bool = False) -> Walker:
    """Only foes block the way."""
    barred = _held_by_foes(table, who)
    return Walker(
        table.board, base_of(table, who).footprint, table.options.diagonals, barred, crawling, flying=flying
    )


def threats_to(table: Table, who: str, foes: Iterable[str]) -> Threats:
    """For each cell, which of these foes the figure would be adjacent to there."""
    threats: Threats = {}
    for foe in foes:
        for cell in cells_in_reach(table, base_of(table, foe), footprint=base_of(table, who).footprint):
            threats[cell] = threats.get(cell, frozenset()) | {foe}
    return threats


class Wayfinder:
    """Picks the route a careful player would: one that provokes nobody, if Pace allows, else the shortest."""

    def __init__(self, walker: Walker, start: Stride, pace: int, farthest: int, threats: Threats) -> None:
        self.shortest = Routes(walker, start, farthest)
        engaged = threats.get(start.cell, frozenset())
        wary = [threats, {cell: foes - engaged for cell, foes in threats.items()}][: 1 + bool(engaged)]
        self._search, self._wary = partial(Routes, walker, start, pace), wary if threats else []

    @cached_property
    def _careful(self) -> list[Routes]:
        return [self._search(threats=some) for some in self._wary]

    def path(self, cell: Cell) -> tuple[Cell, ...] | None:
        return next((r.path(cell) for r in (*self._careful, self.shortest) if cell in r.costs), None)


def edge_refusal(table: Table, who: str) -> Refusal | None:
    (x, y), footprint = base_of(table, who)
    width, height = table.board.size
    if min(x, y, width - x - footprint, height - y - footprint) > 0:
        return Refusal("not_at_edge", "Move to the edge of the map first.")
    return None


def path_refusal(table: Table, who: str, path: tuple[Cell, ...]) -> Refusal | None:
    """Why a move could not end where this one does."""
    base = base_of(table, who)
    if not path or path == (base.cell,):
        return Refusal("no_path", f"{table.name(who)} is already there.")
    if not table.board.fits(base.at(path[-1])):
        return Refusal("no_room", "There is no room to stand there.")
    if path[-1] in crowded_cells(table, who):
        return Refusal("occupied", "A move must end on free cells.")
    return None


def advance(table: Table, who: str, strides: Sequence[Stride]) -> None:
    if strides:
        path = tuple(stride.cell for stride in strides)
        trail = table.world.of(who, PaceSpent).trail or (base_of(table, who).cell,)
        spent = PaceSpent(strides[-1].spent, strides[-1].diagonals, trail + path)
        table.emit(Moved(who, path, spent, table.rules.words.unit))
