"""What changes about a figure in a Saga fight."""

from typing import Literal, TypeVar

from msgspec.structs import replace

from game.core.grid.geometry import Cell
from game.engine.events import Event, Said, Tone
from game.engine.table import Table
from game.model.record import Component
from game.model.world import World
from game.rules.saga.character.sheet import SagaCharacter


class Vitals(Component, frozen=True):
    damage: int = 0  # hit points lost
    step: int = 0  # down the condition track
    persistent: tuple[str, ...] = ()
    fell: int = 0  # the round in which it last lost consciousness
    check_due: int = 1  # while unconscious: minutes after the fight, to its next Constitution check


class Budget(Component, frozen=True):
    """What is left of this turn."""

    standard: bool = True
    move: bool = True
    swift: bool = True
    squares: int = 0  # what the turn's movement may add up to, on the actions already paid
    walks: int = 0  # how many actions went on plain moves
    gait: Literal["walk", "run", "withdraw"] = "walk"
    slipping: bool = False  # the next square provokes nothing
    braved: bool = False  # has passed a hazard, which serves for the turn


class Stance(Component, frozen=True):
    prone: bool = False
    unaware: bool = False
    charged: bool = False  # until its next turn
    reacted: int = 0  # the round of its last attack of opportunity
    recovering: int = 0  # swift actions put towards Recover
    recovered_in: int = 0  # the round of the last of them


class Kit(Component, frozen=True):
    """Weapons and items go by their place on the character's sheet."""

    held: int | None = None
    off: int | None = None
    fired: tuple[tuple[int, int], ...] = ()  # shots since loading, or how many were thrown
    on_auto: tuple[int, ...] = ()
    dropped: tuple[tuple[int, Cell], ...] = ()
    used: tuple[int, ...] = ()  # an item's place, once for each use


class Reserve(Component, frozen=True):
    """What comes back slowly, or not at all."""

    force: int = 0
    winded: bool = False  # has had today's second wind
    aided: bool = False  # has had today's first aid
    addressed: tuple[str, ...] = ()  # on whom it has used its words in this battle


class Rank(Component, frozen=True):
    """Its place in the order. Those of one group share a roll."""

    group: str = ""
    count: int | None = None
    bonus: int = 0  # breaks ties


Part = Vitals | Budget | Stance | Kit | Reserve | Rank
P = TypeVar("P", Vitals, Budget, Stance, Kit, Reserve, Rank)


class PartChanged(Event, frozen=True):
    who: str
    part: Part

    def apply(self, world: World) -> None:
        world.put(self.who, self.part)


def change(table: Table, who: str, kind: type[P], /, **fields: object) -> None:
    before = table.world.of(who, kind)
    if (after := replace(before, **fields)) != before:
        table.emit(PartChanged(who, after))


def tell(table: Table, who: str, text: str, tone: Tone = "plain", flash: str = "") -> None:
    """A line of the log that begins with the figure's name."""
    table.emit(Said(f"{table.name(who)} {text}", tone, who, flash))


def sheet(table: Table, who: str) -> SagaCharacter:
    return table.world.get(who, SagaCharacter)


def vitals(table: Table, who: str) -> Vitals:
    return table.world.of(who, Vitals)


def stance(table: Table, who: str) -> Stance:
    return table.world.of(who, Stance)


def kit(table: Table, who: str) -> Kit:
    return table.world.of(who, Kit)


def reserve(table: Table, who: str) -> Reserve:
    return table.world.of(who, Reserve)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
