"""What an answer would do, in terms that the screen can show for any rule set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.geometry import Base, Cell
from game.core.modifiers import Modifier
from game.core.sight import Sight
from game.core.templates import Template
from game.core.terrain import Piece
from game.engine.events import Tone


class Chance(NamedTuple):
    label: str
    chance: float
    tone: Tone = "plain"


class Route(NamedTuple):
    cells: tuple[Cell, ...]  # from where the figure stands
    inches: int
    walked: int  # how many of the steps need no running
    provokes: tuple[tuple[Cell, str], ...] = ()  # where, and whose free attack


@dataclass(frozen=True)
class Preview:
    title: str
    subtitle: str = ""
    modifiers: tuple[Modifier, ...] = ()
    roll: str = ""  # the dice, and what they need
    chances: tuple[Chance, ...] = ()
    outcomes: tuple[Chance, ...] = ()  # these sum to 1
    rows: tuple[tuple[str, str, Tone], ...] = ()  # further (label, value) facts
    warnings: tuple[str, ...] = ()
    route: Route | None = None
    sight: Sight | None = None
    template: Template | None = None
    pieces: tuple[Piece, ...] = ()  # terrain that it would add, or strike
    places: tuple[Base, ...] = ()  # where something would come to stand
    caught: tuple[str, ...] = ()  # under the template as placed
    risk: Mapping[str, float] = field(default_factory=dict)  # of being caught, deviation included


def percent(chance: float) -> str:
    """Never rounds a doubt to certainty, or a hope to nothing."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"
