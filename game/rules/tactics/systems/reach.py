"""The reach system: who is next to whom, free attacks on those who leave, and outnumbering a foe."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.core.board import Board
from game.core.dice.modifiers import Modifier, total
from game.core.grid import measure
from game.core.grid.geometry import Base, Cell, centre_of
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.steps import Moment, Step
from game.engine.systems import System, system_of
from game.engine.table import Table, derived_from
from game.model.components import Doors, Position, Scenery
from game.model.world import World
from game.rules.tactics.systems.contexts import AtFigure
from game.rules.tactics.systems.position import allies_of, base_of, foes_of, rider_of, side_of
from game.rules.tactics.systems.ranges import distance

GANG_UP = "gang_up"  # the tag of the bonus, and of what changes it


@dataclass(eq=False)
class ReachSystem(System):
    """Finds where a move crosses a foe's Reach, answers `left_reach`, and adds allies' help in melee."""

    outnumbering: "GangUp | Flanking"
    free_attack: Callable[[str, str], Iterable[Step]]  # by a foe, on the mover
    # The foes that may attack a mover as it leaves, and how far past adjacency each of them threatens.
    guards: Callable[[Table, str], list[str]] = foes_of
    guard_reach: Callable[[Table, str], int] = lambda table, foe: 0
    # Whether any step out of a threatened cell provokes, once a move. If not, only one out of Reach does.
    every_step: bool = False
    # The foes that would react to a mover entering their Reach, and the Reach of each one's weapon.
    awaiting: Callable[[Table, str], list[str]] = lambda table, mover: []
    weapon_reach: Callable[[Table, str], int] = lambda table, foe: 0

    moments = ("left_reach",)
    contexts = (AtFigure,)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        return self.free_attack(moment.who, moment.by)

    def modifiers(self, table: Table, context: AtFigure) -> Iterable[Modifier]:
        return (
            self.outnumbering.bonus(table, context.attacker, context.target) if context.band is None else ()
        )


class GangUp(NamedTuple):
    """+1 for each of the attacker's allies next to the target, less one for each of the target's."""

    most: int
    can_help: Callable[[Table, str], bool]
    resistance: Callable[[Table, str], Sequence[Modifier]]  # what the target takes off the bonus

    def bonus(self, table: Table, attacker: str, target: str) -> Iterator[Modifier]:
        def helpers(whose: str) -> int:
            # A horse and its rider count as one.
            allies = (it for it in allies_beside(table, whose, target) if it != rider_of(table, whose))
            return sum(not rider_of(table, ally) and self.can_help(table, ally) for ally in allies)

        if side_of(table, attacker) == side_of(table, target):  # a Sweep strikes friends too
            return
        if pressing := min(helpers(attacker), self.most):
            net, resistance = pressing - helpers(target), self.resistance(table, target)
            yield Modifier("Gang Up", max(0, net), (GANG_UP,))
            # Resistance takes away no more than there is.
            taken = max(0, net + total(resistance)) - max(0, net)
            yield Modifier(" and ".join(each.source for each in resistance), taken, (GANG_UP,))


class Flanking(NamedTuple):
    """A bonus for having an ally on the target's opposite side."""

    value: int
    can_help: Callable[[Table, str], bool]

    def bonus(self, table: Table, attacker: str, target: str) -> Iterator[Modifier]:
        if self.applies(table, attacker, base_of(table, attacker), target):
            yield Modifier("Flanking", self.value)

    def applies(self, table: Table, attacker: str, base: Base, target: str) -> bool:
        """Returns whether the attacker would flank the target from that base."""
        middle = base_of(table, target)
        opposite = tuple(-way for way in _direction(base, middle))
        return any(
            self.can_help(table, ally) and _direction(base_of(table, ally), middle) == opposite
            for ally in allies_beside(table, attacker, target)
        )


def _direction(base: Base, target: Base) -> tuple[int, ...]:
    """Where the base is, across and down: −1 wholly before the target, 1 wholly past it, or else 0."""
    pairs = zip(base.cell, target.cell, strict=True)
    return tuple((at >= its + target.footprint) - (at + base.footprint <= its) for at, its in pairs)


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


def allies_beside(table: Table, who: str, target: str) -> list[str]:
    """Returns the figure's allies that are adjacent to the target."""
    return [ally for ally in allies_of(table, who) if adjacent(table, ally, target)]


def reach_refusal(table: Table, who: str, target: str, reach: int) -> Refusal | None:
    """Returns why a melee weapon with that Reach cannot strike the target."""
    if within_reach(table, base_of(table, who), base_of(table, target), reach):
        return None
    if (away := distance(table, who, target)) <= 1 + reach:
        return Refusal("wall_between", "A wall or a closed door is in the way.")
    unit = table.rules.words.unit
    return Refusal(
        "out_of_reach", f"{table.name(target)} is {away}{unit} away; this reaches {1 + reach}{unit}."
    )


def threatening(table: Table, foes: Iterable[str], base: Base) -> list[str]:
    """Returns those of the foes that threaten a figure on the base."""
    reach = system_of(table, ReachSystem).guard_reach
    return [foe for foe in foes if within_reach(table, base_of(table, foe), base, reach(table, foe))]


def left_behind(table: Table, foes: Iterable[str], here: Base, there: Base) -> list[str]:
    """Returns those of the foes that a step from here to there provokes."""
    near = threatening(table, foes, here)
    if not near or system_of(table, ReachSystem).every_step:
        return near
    still = threatening(table, near, there)
    return [foe for foe in near if foe not in still]


def newly_in_reach(table: Table, foes: Iterable[str], here: Base, there: Base) -> list[str]:
    """Returns those of the foes whose weapons reach a figure there, but not here."""

    def reaches(foe: str, base: Base) -> bool:
        reach = system_of(table, ReachSystem).weapon_reach(table, foe)
        return within_reach(table, base_of(table, foe), base, reach)

    return [foe for foe in foes if reaches(foe, there) and not reaches(foe, here)]


def leaving(mover: str, foes: Iterable[str]) -> list[Step]:
    return [Moment("left_reach", foe, mover) for foe in foes]


def entering(mover: str, foes: Iterable[str]) -> list[Step]:
    return [Moment("entered_reach", foe, mover) for foe in foes]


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
