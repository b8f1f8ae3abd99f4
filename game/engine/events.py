"""Events: every change to a component is one, so logging, animating and replaying need nothing else."""

from typing import ClassVar, Literal, NamedTuple

from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import RolledDie
from game.model.components import Figure
from game.model.record import Record
from game.model.world import World

Tone = Literal["plain", "heading", "turn", "quiet", "good", "bad", "harm", "gold"]


class Line(NamedTuple):
    """What an event says in the log."""

    text: str
    tone: Tone = "plain"
    detail: str = ""
    about: str | None = None  # a figure
    flash: str = ""  # a word to show over that figure


class Event(Record, frozen=True):
    reveals: ClassVar[bool] = False  # a die or a card, which ends undo
    opens_action: ClassVar[bool] = False  # a replay may stop before it

    @property
    def secret_of(self) -> str | None:
        """The figure whose side alone may know of this event."""
        return None

    def apply(self, world: World) -> None:
        """Changes components, and consults no rule: an old log must replay as it happened."""

    def tell(self, world: World) -> Line | None:
        """Returns the line for the log. It may read only names, since it is also called long afterwards."""
        return None


def name(world: World, who: str) -> str:
    return world.get(who, Figure).name if who else "The GM"


class Said(Event, frozen=True):
    """A line of the log that changes nothing."""

    text: str
    tone: Tone = "plain"
    about: str | None = None
    flash: str = ""

    def tell(self, world: World) -> Line:
        return Line(self.text, self.tone, about=self.about, flash=self.flash)


class Rolled(Event, frozen=True):
    reveals: ClassVar[bool] = True

    who: str
    purpose: str
    dice: tuple[RolledDie, ...]
    verdict: str
    tone: Tone = "plain"
    modifiers: tuple[Modifier, ...] = ()

    def tell(self, world: World) -> Line:
        detail = " · ".join(map(str, (*self.dice, *self.modifiers)))
        return Line(f"{name(world, self.who)}, {self.purpose}: {self.verdict}", self.tone, detail, self.who)


class RollStands(Rolled, frozen=True):
    """An earlier roll, shown again because a reroll did no better."""


class SecretRoll(Rolled, frozen=True):
    @property
    def secret_of(self) -> str:
        return self.who
