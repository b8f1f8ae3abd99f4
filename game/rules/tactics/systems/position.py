"""The position system: who stands where, who rides whom, and who is still in the fight."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from game.core.grid.geometry import Base, Cell
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.steps import Moment, Step
from game.engine.systems import System
from game.engine.table import Table, derived_from
from game.model.components import DEAD, Decoy, Facing, Figure, Mounted, Out, Position
from game.model.world import World


@dataclass(eq=False)
class PositionSystem(System):
    """Keeps figures from ending a move on top of each other, and asks when a rider may fall off."""

    # The steps for a rider when it or its mount has been harmed.
    rider_harmed: Callable[[Table, str], Iterable[Step]] = lambda table, rider: ()
    # Whether a figure is on the ground, and the step that then unseats the rider.
    is_prone: Callable[[Table, str], bool] = lambda table, who: False
    unseat: Callable[[str], Iterable[Step]] = lambda rider: ()

    owns = (Position, Facing, Mounted)
    moments = ("moved", "harmed", "after_action")

    def react(self, table: Table, moment: Moment) -> Iterator[Step]:
        who = moment.who
        if isinstance(moment, MoveEnded):
            if no_landing(table, who, base_of(table, who).cell, crowded_cells(table, who)):
                yield StumbleBack(who, moment.last_free)
        elif moment.kind == "harmed":
            if pair := table.world.find(who, Mounted):
                yield from self.rider_harmed(table, pair.rider)
        else:  # a Push or a fall may knock either of a pair down without harming it
            for figure, pair in table.world.each(Mounted):
                if self.is_prone(table, figure):
                    yield from self.unseat(pair.rider)


class MoveEnded(Moment, frozen=True, tag="move_ended"):
    """The "moved" moment."""

    last_free: Cell | None = None


class StumbleBack(Step, frozen=True):
    """Moves a figure that stopped where it cannot stand to `last_free`, or else to the nearest free cell."""

    who: str
    last_free: Cell | None

    def run(self, table: Table) -> Sequence[Step]:
        who, back = self.who, base_of(table, self.who)
        back = back.at(self.last_free or back.cell)
        if no_landing(table, who, back.cell, crowded_cells(table, who)):
            back = next(iter(free_bases(table, back, back.footprint, besides=who)), back)
        table.emit(Displaced(who, back.cell, "stumbles back"))
        return ()


class Displaced(Event, frozen=True):
    """Movement that the figure did not choose, and does not pay for."""

    who: str
    to: Cell
    how: str

    def apply(self, world: World) -> None:
        put_down(world, self.who, self.to)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} {self.how}.", about=self.who)


class Dismounted(Event, frozen=True):
    who: str
    to: Position

    def apply(self, world: World) -> None:
        for each in (world.get(self.who, Mounted).mount, self.who):
            world.drop(each, Mounted)
        world.put(self.who, self.to)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} is out of the saddle.", "quiet", about=self.who)


class LeftFight(Event, frozen=True):
    who: str
    reason: str
    on_map: bool = True

    def apply(self, world: World) -> None:
        world.put(self.who, Out(self.reason, self.on_map))

    def tell(self, world: World) -> Line:
        verb = "is" if self.on_map else "has"
        text = f"{name(world, self.who)} {verb} {self.reason}."
        return Line(text, "harm", about=self.who, flash=self.reason.capitalize())


def put_down(world: World, who: str, cell: Cell, facing: Facing | None = None) -> tuple[str, ...]:
    """Moves a figure, along with its rider or mount, and returns those moved. Only events call this."""
    pair = world.find(who, Mounted)
    moved = (pair.rider, pair.mount) if pair else (who,)
    for each in moved:
        world.put(each, Position(cell, world.get(each, Position).footprint))
        if facing:
            world.put(each, facing)
    return moved


def put_in_saddle(world: World, rider: str, mount: str) -> None:
    """Gives the rider its mount's place. Only events call this."""
    for each in (rider, mount):
        world.put(each, Mounted(rider, mount))
    world.put(rider, world.get(mount, Position))


@derived_from(Position)
def base_of(table: Table, who: str) -> Base:
    return table.world.get(who, Position).base


def in_fight(table: Table, who: str) -> bool:
    return table.world.find(who, Figure) is not None and table.world.find(who, Out) is None


def is_down(table: Table, who: str) -> bool:
    """Out of the fight, but alive and lying on the map."""
    out = table.world.find(who, Out)
    return out is not None and out.on_map and out.reason != DEAD


@derived_from(Figure, Out)
def _fighters(table: Table, but_side: str | None) -> tuple[str, ...]:
    others = (who for who, figure in table.world.each(Figure) if figure.side != but_side)
    return tuple(who for who in others if table.world.find(who, Out) is None)


def fighters(table: Table) -> list[str]:
    return list(_fighters(table, None))


def is_decoy(table: Table, who: str) -> bool:
    return table.world.find(who, Decoy) is not None


def mount_of(table: Table, who: str) -> str | None:
    pair = table.world.find(who, Mounted)
    return pair.mount if pair and pair.rider == who else None


def rider_of(table: Table, who: str) -> str | None:
    pair = table.world.find(who, Mounted)
    return pair.rider if pair and pair.mount == who else None


def side_of(table: Table, who: str) -> str:
    return table.world.get(who, Figure).side


def foes_of(table: Table, who: str) -> list[str]:
    return list(_fighters(table, side_of(table, who)))


def allies_of(table: Table, who: str) -> list[str]:
    side = side_of(table, who)
    return [other for other in fighters(table) if other != who and side_of(table, other) == side]


def cells_taken(table: Table, who: str, by: list[str]) -> frozenset[Cell]:
    """Where the figure's top-left cell cannot be without overlapping one of the others."""
    back = range(base_of(table, who).footprint)
    cells = [cell for other in by for cell in base_of(table, other).cells]
    return frozenset((x - dx, y - dy) for x, y in cells for dx in back for dy in back)


@derived_from(Figure, Out, Position, Mounted)
def crowded_cells(table: Table, who: str) -> frozenset[Cell]:
    """Where it cannot end a move. The fallen take up no room."""
    together = table.world.find(who, Mounted) or Mounted(who, who)
    return cells_taken(table, who, [o for o in fighters(table) if o not in (together.rider, together.mount)])


def no_landing(table: Table, who: str, cell: Cell, crowded: frozenset[Cell]) -> bool:
    """Returns whether a move cannot end on the cell. Even a flyer must end where it could stand."""
    return cell in crowded or not table.board.fits(base_of(table, who).at(cell))


def free_bases(table: Table, near: Base, footprint: int, besides: str = "") -> list[Base]:
    """Where something of that footprint could be put down, by no wall's far side, nearest first."""
    taken = {cell for who in fighters(table) if who != besides for cell in base_of(table, who).cells}
    around = range(-footprint - 2, near.footprint + 3)
    spots = [Base((near.cell[0] + dx, near.cell[1] + dy), footprint) for dy in around for dx in around]
    spots.sort(key=lambda spot: math.dist(spot.centre, near.centre))
    board = table.board
    free = (spot for spot in spots if taken.isdisjoint(spot.cells) and board.fits(spot))
    return [spot for spot in free if not board.solid_between(near.centre, spot.centre)]


def foe_refusal(table: Table, who: str, target: str) -> Refusal | None:
    if not in_fight(table, target):
        return Refusal("no_target", "That figure is out of the fight.")
    if side_of(table, target) == side_of(table, who):
        return Refusal("not_a_foe", f"{table.name(target)} is on the same side.")
    return None
