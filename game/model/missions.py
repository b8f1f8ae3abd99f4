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
    figures: tuple[str, ...] = ()  # to bring out, keep standing or defeat; an escape with none is anyone's
    cells: tuple[Cell, ...] = ()  # the zone or the exit
    place: str = ""  # its name on the map
    mounts: tuple[str, ...] = ()  # that began with a rider, and so do not count in an open escape


class Progress(Component, frozen=True):
    """On the table, and known to every side. Objectives go by their place in the set-up."""

    scores: tuple[int, ...] = ()
    failed: tuple[int, ...] = ()


class Due(Component, frozen=True):
    """On a reinforcement, which is Out and off the map until the start of that round."""

    round: int
