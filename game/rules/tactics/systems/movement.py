"""The movement system: Pace and running, routes among other figures, and walking a path."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from msgspec.structs import replace

from game.core.dice.modifiers import Modifier
from game.core.grid.geometry import Base, Cell
from game.core.grid.measure import whole_inches
from game.core.grid.paths import Routes, Stride, Walker
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, Said, name
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System, system_of
from game.engine.table import Table, derived_from
from game.model.components import Facing, Figure, Out, PaceSpent, Position, Running
from game.model.world import World
from game.rules.tactics.systems.contexts import Rolling
from game.rules.tactics.systems.position import (
    MoveEnded,
    base_of,
    cells_taken,
    crowded_cells,
    foes_of,
    in_fight,
    no_landing,
    put_down,
)
from game.rules.tactics.systems.reach import (
    ReachSystem,
    cells_in_reach,
    entering,
    leaving,
    left_behind,
    newly_in_reach,
)

Threats = dict[Cell, frozenset[str]]


@dataclass(eq=False)
class MovementSystem(System):
    """Counts the Pace that a figure spends, resets it after the turn, and adds the penalty for running."""

    is_crawling: Callable[[Table, str], bool]
    # If a step from one base to the next is hazardous: its roll, followed by the rest of the walk.
    hazard: Callable[[Table, Base, Base, "Walk"], Sequence[Step]]
    is_flying: Callable[[Table, str], bool] = lambda table, who: False
    # Why a figure cannot move, and its inches for the turn. A walk checks both each time that it resumes.
    refusal: Callable[[Table, str], Refusal | None] = lambda table, who: None
    allowance: Callable[[Table, str], float] = lambda table, who: math.inf
    # The prompts for those who may interrupt a figure that has come from one free base to the next.
    interruptions: Callable[[Table, str, Base, Base], Sequence[Step]] = lambda table, who, here, there: ()
    running_penalty: Modifier | None = None

    phase = Phase.MOVEMENT
    owns = (PaceSpent, Running)
    moments = ("turn_end",)
    contexts = (Rolling,)

    def react(self, table: Table, moment: Moment) -> Iterator[Step]:
        if table.world.find(moment.who, PaceSpent) or is_running(table, moment.who):
            yield ResetPace(moment.who)

    def modifiers(self, table: Table, context: Rolling) -> Iterator[Modifier]:
        if self.running_penalty and context.is_action and is_running(table, context.who):
            yield self.running_penalty


class Walk(Step, frozen=True):
    """Follows a path until something happens on it, then returns that and the rest of the walk."""

    who: str
    path: tuple[Cell, ...]
    last_free: Cell | None = None  # to fall back to if stopped on an ally; None is the nearest free cell
    withdrawing: bool = False  # its first step provokes nobody
    asked: tuple[str, ...] = ()  # foes that have had their one chance at a free attack

    def run(self, table: Table) -> Sequence[Step]:
        who = self.who
        if not in_fight(table, who):
            return ()
        movement, reach = system_of(table, MovementSystem), system_of(table, ReachSystem)
        crowded, here = crowded_cells(table, who), base_of(table, who)
        strides = self._affordable(table, movement, crowded)
        guards = [foe for foe in reach.guards(table, who) if foe not in self.asked]
        awaiting = reach.awaiting(table, who)
        free = (
            here.at(self.last_free) if self.last_free and no_landing(table, who, here.cell, crowded) else here
        )
        for count, stride in enumerate(strides):
            there, rest = here.at(stride.cell), self._rest(count, free, withdrawing=True)
            # A hazard waits for the free attacks, which may leave nobody to face it.
            if (count or not self.withdrawing) and (left := left_behind(table, guards, here, there)):
                advance(table, who, strides[:count])
                asked = (*self.asked, *left) if reach.every_step else ()
                return *leaving(who, left), replace(rest, asked=asked)
            if hazard := movement.hazard(table, here, there, rest):
                advance(table, who, strides[:count])
                return hazard
            steps = entering(who, newly_in_reach(table, awaiting, here, there))
            if not no_landing(table, who, there.cell, crowded):
                steps += movement.interruptions(table, who, free, there)
                free = there
            if steps:
                advance(table, who, strides[: count + 1])
                return *steps, self._rest(count + 1, free)
            here = there
        advance(table, who, strides)
        if len(strides) < len(self.path) and not movement.refusal(table, who):
            table.emit(Said(f"{table.name(who)} can go no further that way.", "quiet", who))
        return (MoveEnded("moved", who, last_free=self.last_free),)

    def _rest(self, walked: int, free: Base, withdrawing: bool = False) -> "Walk":
        return Walk(self.who, self.path[walked:], self.last_free and free.cell, withdrawing, self.asked)

    def _affordable(self, table: Table, movement: MovementSystem, crowded: frozenset[Cell]) -> list[Stride]:
        """Returns the strides still possible: a Wound, a poor running die or the GM may have cut some off."""
        who = self.who
        if movement.refusal(table, who):
            return []
        strides, pace = (
            walker(table, who).follow(stride_of(table, who), self.path),
            movement.allowance(table, who),
        )
        while strides and (
            whole_inches(strides[-1].spent) > pace or no_landing(table, who, strides[-1].cell, crowded)
        ):
            strides.pop()
        return strides


class ResetPace(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(PaceReset(self.who))
        return ()


class Moved(Event, frozen=True):
    who: str
    path: tuple[Cell, ...]
    spent: PaceSpent  # the turn's running total
    unit: str = "″"

    def apply(self, world: World) -> None:
        (x, y), (last_x, last_y) = (world.get(self.who, Position).cell, *self.path)[-2:]
        put_down(world, self.who, self.path[-1], Facing((last_x - x, last_y - y)))
        world.put(self.who, self.spent)

    def tell(self, world: World) -> Line:
        x, y = self.path[-1]
        gone = f"{whole_inches(self.spent.inches)}{self.unit}"
        return Line(
            f"{name(world, self.who)} moves to [{x},{y}]: {gone} this turn.",
            "quiet",
            about=self.who,
        )


class PacePaid(Event, frozen=True):
    who: str
    inches: float

    def apply(self, world: World) -> None:
        world.change(self.who, PaceSpent, inches=world.of(self.who, PaceSpent).inches + self.inches)


class Ran(Event, frozen=True):
    who: str
    inches: int

    def apply(self, world: World) -> None:
        world.put(self.who, Running(self.inches))


class PaceReset(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        world.drop(self.who, PaceSpent)
        world.drop(self.who, Running)


def forget_trail(world: World, who: str) -> None:
    """Clears the cells walked this turn, but not their cost. Only events call this."""
    if world.find(who, PaceSpent):
        world.change(who, PaceSpent, trail=())


def is_running(table: Table, who: str) -> bool:
    return table.world.find(who, Running) is not None


def stride_of(table: Table, who: str) -> Stride:
    spent = table.world.of(who, PaceSpent)
    return Stride(base_of(table, who).cell, spent.inches, spent.diagonals)


@derived_from(Figure, Out, Position)
def _held_by_foes(table: Table, who: str) -> frozenset[Cell]:
    return cells_taken(table, who, foes_of(table, who))


def walker(table: Table, who: str) -> Walker:
    """Returns what prices the figure's steps. Only foes block its way."""
    system, footprint = system_of(table, MovementSystem), base_of(table, who).footprint
    crawling, flying = system.is_crawling(table, who), system.is_flying(table, who)
    barred = _held_by_foes(table, who)
    return Walker(table.board, footprint, table.options.diagonals, barred, crawling, flying=flying)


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
