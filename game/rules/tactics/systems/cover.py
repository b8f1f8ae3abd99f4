"""The cover system: what stands between two figures, how well lit they are, and changes to the terrain."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from game.core.board import Board
from game.core.dice.modifiers import Modifier, total
from game.core.grid.geometry import Base, Point, cell_at
from game.core.sight.sight_lines import Sight, look
from game.core.terrain import LIGHTS, Light, Piece
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.systems import System, system_of
from game.engine.table import Table
from game.model.components import TABLE, Doors, Scenery
from game.model.setup import Setup
from game.model.world import World
from game.rules.tactics.systems.contexts import AtFigure, AtPoint, Defending
from game.rules.tactics.systems.position import base_of, fighters
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import adjacent

Level = Literal["none", "light", "medium", "heavy", "near_total"]
LEVELS: tuple[Level, ...] = ("none", "light", "medium", "heavy", "near_total")
UNSEEN = "unseen"  # the stacking group of darkness, hiding and invisibility
_DARKNESS = {"dim": ("Dim light", -2), "dark": ("Darkness", -4), "pitch": ("Pitch Darkness", -6)}
_SIGHT_IN_THE_DARK = 10  # inches


@dataclass(eq=False)
class CoverSystem(System):
    """Adds cover and poor light to an attack. Cover counts either against the roll or for the defence."""

    to_attack: Mapping[Level, Modifier] = field(default_factory=dict)
    to_defence: Mapping[Level, Modifier] = field(default_factory=dict)
    # Cover that the target gives itself, such as by lying prone.
    own_cover: Callable[[Table, AtFigure], Iterable[Modifier]] = lambda table, attack: ()
    # What offsets one level of poor light for a figure.
    night_sight: Callable[[Table, str, Light], Sequence[Modifier]] = lambda table, who, light: ()

    owns = (Doors, Scenery)
    contexts = (AtFigure, AtPoint, Defending)

    def modifiers(self, table: Table, context: AtFigure | AtPoint | Defending) -> Iterator[Modifier]:
        if isinstance(context, AtFigure):
            if context.sight:
                if cover := self.to_attack.get(level_of(context.sight.hidden)):
                    yield cover
                yield from self.own_cover(table, context)
            yield from light_penalty(table, context.attacker, light_on(table, context.target))
        elif isinstance(context, AtPoint):
            yield from light_penalty(table, context.attacker, context.light)
        elif cover := self.to_defence.get(level_of(context.hidden)):
            yield cover


def level_of(hidden: float) -> Level:
    if hidden == 0:
        return "none"
    if hidden < 0.25:
        return "light"
    return "medium" if hidden <= 0.5 else "heavy" if hidden <= 0.75 else "near_total"


class Cover(NamedTuple):
    sight: Sight
    line_of_fire: bool = True

    @property
    def level(self) -> Level:
        return level_of(self.sight.hidden)


def cover_of(table: Table, attacker: str, target: str) -> Cover:
    return _cover(table.board, base_of(table, attacker), base_of(table, target))


@lru_cache(maxsize=16_384)
def _cover(board: Board, here: Base, there: Base) -> Cover:
    sight = look(board, here.centre, there, here)
    # Fire is mutual: whoever can see part of you can be shot back at.
    return Cover(sight, sight.hidden < 1 or look(board, there.centre, here, there).hidden < 1)


def light_on(table: Table, who: str) -> Light:
    """A large figure is as easy to see as its best-lit cell."""
    return min((table.board.light_at(cell) for cell in base_of(table, who).cells), key=LIGHTS.index)


def light_at(table: Table, point: Point) -> Light:
    (x, y), (width, height) = cell_at(point), table.board.size
    return table.board.light_at((min(x, width - 1), min(y, height - 1)))


def what_hides(table: Table, sight: Sight) -> str:
    pieces = sorted({table.board.traits[line.piece].label for line in sight.lines if line.piece is not None})
    return f"{sight.hidden:.0%} by {' and '.join(pieces)}"


def light_penalty(table: Table, who: str, light: Light) -> tuple[Modifier, ...]:
    """Returns the figure's penalty to anything that needs sight, in that light."""
    if light not in _DARKNESS:
        return ()
    (source, value), eyes = _DARKNESS[light], system_of(table, CoverSystem).night_sight(table, who, light)
    source += "".join(f" ({each.source})" for each in eyes)
    return (Modifier(source, min(0, value + total(eyes)), ("illumination",), UNSEEN),)


def sight_limit(table: Table, who: str, light: Light) -> int | None:
    """Returns how many inches away the figure can see something in that light. None is any distance."""
    dark = light in ("dark", "pitch") and total(light_penalty(table, who, light))
    return _SIGHT_IN_THE_DARK if dark else None


def sight_refusal(table: Table, who: str, light: Light, inches: int) -> Refusal | None:
    if (limit := sight_limit(table, who, light)) is None or inches <= limit:
        return None
    unit = table.rules.words.unit
    return Refusal("too_dark", f"It is too dark there to see past {limit}{unit}; this is {inches}{unit}.")


def view_refusal(table: Table, who: str, target: str) -> Refusal | None:
    """Returns why the figure cannot see the target well enough to act on it."""
    if who == target or adjacent(table, who, target):
        return None
    if refusal := sight_refusal(table, who, light_on(table, target), distance(table, who, target)):
        return refusal
    if not cover_of(table, who, target).line_of_fire:
        return Refusal("no_line_of_fire", f"There is no line of fire: {table.name(target)} is wholly hidden.")
    return None


def set_door(world: World, door: int, opened: bool) -> None:
    """Opens or shuts a door. Only events call this."""
    doors = world.of(TABLE, Doors).open
    world.put(TABLE, Doors(doors | {door} if opened else doors - {door}))


class DoorUsed(Event, frozen=True):
    who: str
    door: int
    open: bool

    def apply(self, world: World) -> None:
        set_door(world, self.door, self.open)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} {'opens' if self.open else 'shuts'} a door.", about=self.who)


def door_refusal(table: Table, who: str, door: int) -> Refusal | None:
    if door not in table.board.doors_beside(base_of(table, who)):
        return Refusal("door_too_far", "Move next to the door first.")
    return doorway_refusal(table, door)


def doorway_refusal(table: Table, door: int) -> Refusal | None:
    board = table.board
    if door in board.open_doors:
        shut = board.with_doors(board.open_doors - {door})
        for other in fighters(table):
            if not shut.fits(base_of(table, other)):
                return Refusal("doorway_taken", f"{table.name(other)} is standing in the doorway.")
    return None


def doors_at_start(setup: Setup) -> Doors:
    return Doors(frozenset(n for n, it in enumerate(setup.terrain) if it.kind == "door" and it.open))


class PieceBroken(Event, frozen=True):
    piece: int
    label: str

    def apply(self, world: World) -> None:
        world.change(TABLE, Scenery, broken=(*world.of(TABLE, Scenery).broken, self.piece))

    def tell(self, world: World) -> Line:
        return Line(f"The {self.label} breaks.", "good")


class PieceAdded(Event, frozen=True):
    key: int
    piece: Piece

    def apply(self, world: World) -> None:
        world.change(TABLE, Scenery, added=(*world.of(TABLE, Scenery).added, (self.key, self.piece)))


class PieceRemoved(Event, frozen=True):
    key: int

    def apply(self, world: World) -> None:
        added = world.of(TABLE, Scenery).added
        world.change(TABLE, Scenery, added=tuple(entry for entry in added if entry[0] != self.key))
