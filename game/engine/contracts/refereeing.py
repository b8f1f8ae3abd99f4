"""What a rule set lets the GM change, and how the log tells of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.grid.geometry import Cell
from game.engine.events import Event, Line, name
from game.engine.steps import Step
from game.engine.table import Table
from game.model.world import World


class GmRuled(Event, frozen=True):
    """The log line for a ruling. The events that carry the ruling out follow it."""

    text: str
    about: str | None = None

    def tell(self, world: World) -> Line:
        return Line(f"GM: {self.text}", "gold", about=self.about)


class TookBack(Event, frozen=True):
    """The log line for an undo. It is the only event that an undo keeps."""

    what: str
    about: str | None = None

    def tell(self, world: World) -> Line:
        return Line(f"GM: takes back “{self.what}” and all that followed.", "gold", about=self.about)


class HitStaged(Event, frozen=True):
    who: str

    def tell(self, world: World) -> Line:
        text = f"The guide stages a hit on {name(world, self.who)}: no die was rolled for it."
        return Line(text, "gold", about=self.who, flash="Staged hit")


class Dial(NamedTuple):
    """A number that the GM can set on a figure, such as Wounds."""

    key: str
    label: str
    value: int
    allowed: range


class Toggle(NamedTuple):
    """A condition that the GM can turn on or off for a figure."""

    key: str
    label: str
    meaning: str
    on: bool
    refusal: str = ""


class RollKind(NamedTuple):
    key: str
    label: str
    target: int | None  # where a changed Target Number starts from; None if it has none


@dataclass(frozen=True)
class Referee:
    """A rule set's GM controls. The functions that change the table return the steps that follow."""

    dials: Callable[[Table, str], Sequence[Dial]]
    toggles: Callable[[Table, str], Sequence[Toggle]]
    rolls: tuple[RollKind, ...]
    turn_dial: Callable[[Table, str, Dial, int], Sequence[Step]]
    flip: Callable[[Table, str, str, bool], Sequence[Step]]
    removed: Callable[[Table, str], Sequence[Step]]
    returned: Callable[[Table, str], Sequence[Step]]
    reinforcement: Callable[[Any, str, Cell], Step]  # from one of its characters, a side and a place
    resume: Callable[[Table], Sequence[Step]]  # puts back what the waiting decision relies on
