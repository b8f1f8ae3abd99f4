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
    fell: int = 0  # the round in which the figure last lost consciousness
    check_due: int = 1  # if unconscious: the minute after the fight of the next Constitution check


class Budget(Component, frozen=True):
    """What is left of this turn."""

    standard: bool = True
    move: bool = True
    swift: bool = True
    squares: int = 0  # the total squares of movement already paid for
    walks: int = 0  # how many actions went on plain moves
    gait: Literal["walk", "run", "withdraw"] = "walk"
    slipping: bool = False  # leaving the next square provokes nothing
    braved: bool = False  # has passed a hazard check, which covers the whole turn


class Stance(Component, frozen=True):
    prone: bool = False
    unaware: bool = False
    charged: bool = False  # lasts until the figure's next turn
    reacted: int = 0  # the round of the figure's last attack of opportunity
    recovering: int = 0  # swift actions put towards Recover
    recovered_in: int = 0  # the round of the last of those actions


class Kit(Component, frozen=True):
    """The state of a figure's weapons and items, which are named by their index on the sheet."""

    held: int | None = None
    off: int | None = None
    fired: tuple[tuple[int, int], ...] = ()  # shots since loading, or how many were thrown
    on_auto: tuple[int, ...] = ()
    dropped: tuple[tuple[int, Cell], ...] = ()
    used: tuple[int, ...] = ()  # an item's index, once for each use


class Reserve(Component, frozen=True):
    """Resources that come back slowly, or not at all."""

    force: int = 0
    winded: bool = False  # has had today's second wind
    aided: bool = False  # has had today's first aid
    addressed: tuple[str, ...] = ()  # the targets of Unsettling or Rallying Words in this battle


class Rank(Component, frozen=True):
    """A figure's initiative. The figures of one group share a roll."""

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
    """Logs a line that begins with the figure's name."""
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
