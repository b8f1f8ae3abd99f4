"""What a side must do to win, how far it has got, and who is still to arrive."""

from typing import Literal

from game.core.grid.geometry import Cell
from game.model.record import Component, Value

Kind = Literal["hold", "escort", "escape", "survive", "defeat"]
LEAVING: tuple[Kind, ...] = ("escort", "escape")
ESCAPED, DUE = "escaped", "still to arrive"  # reasons for being Out


class Objective(Value, frozen=True):
    kind: Kind
    side: str
    text: str
    goal: int  # rounds to hold or survive, or figures to bring out or defeat
    figures: tuple[str, ...] = ()  # to bring out, keep standing or defeat; if none, anyone may escape
    cells: tuple[Cell, ...] = ()  # the zone or the exit
    place: str = ""  # the zone's name on the map
    mounts: tuple[str, ...] = ()  # those that began with a rider, which do not count as escaping


class Progress(Component, frozen=True):
    """Progress towards each objective, indexed as in the set-up. Held by the table; known to all sides."""

    scores: tuple[int, ...] = ()
    failed: tuple[int, ...] = ()


class Due(Component, frozen=True):
    """The round in which a reinforcement arrives. Until then the figure is Out and off the map."""

    round: int
