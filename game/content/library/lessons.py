"""The guided battle's cards, which ship as data."""

from functools import cache
from typing import Literal

import msgspec

from game.content.reading.bundled import ASSETS, MAPS
from game.core.grid.geometry import Cell
from game.model.record import Value

GUIDED_BATTLE = MAPS / "first-fight.toml"
Goal = Literal["moved", "arrived", "halted", "attacked", "threw", "hurt"]  # halted: moved, then ended a turn
Occasion = Literal["soak", "prompt", "shaken", "spent", "stranded"]


class Card(Value, frozen=True):
    """One lesson. It points at the first of its buttons on the screen, or else at a figure or its cell."""

    id: str
    title: str
    text: str
    task: str
    buttons: tuple[str, ...] = ()  # how their ids begin
    figures: tuple[str, ...] = ()  # the first in the line of fire is meant; with none, the lesson waits
    cell: Cell | None = None
    until: tuple[Goal, ...] = ()  # any one of these, at any time, ends the lesson
    acts: bool = False  # the task takes an action
    staged: str = ""  # owns up to the hit that its button brings about


class Course(Value, frozen=True):
    scenario: str  # with the map, how the battle is known, in a save too
    map: str
    pupil: str
    lesson: tuple[Card, ...]
    last: Card
    aside: dict[Occasion, Card]


@cache
def course() -> Course:
    return msgspec.toml.decode((ASSETS / "guide.toml").read_bytes(), type=Course)
