"""A bout of a duel, in terms that the screen and the computer can read without knowing its rules."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.engine.actions import Action
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table

# In the order that they come. Any but the first two and the last may be skipped.
Phase = Literal[
    "threshold", "passes", "tie", "check", "mitigate", "engage", "free_strikes", "exchange", "hits", "over"
]

# The kinds of decision. Each is answered with `Choose`, and each option has a preview.
STANCE, CALL, BREAK, CHECK = "bout_stance", "bout_call", "bout_break", "bout_check"
MITIGATE, ENGAGE, BID, PRIZE, PICK = "bout_mitigate", "bout_engage", "bout_bid", "bout_prize", "bout_pick"
BOUT_KINDS = (STANCE, CALL, BREAK, CHECK, MITIGATE, ENGAGE, BID, PRIZE, PICK)


class FighterView(NamedTuple):
    """None is a secret of another side's, or is not yet settled."""

    who: str
    side: str
    fitness: int  # CF
    rolls_left: int
    art: str  # such as "Fighting d8"
    weapon: str
    damage: int  # the weapon's fixed value
    styles: tuple[str, ...]
    can_bluff: bool
    can_hit: bool  # not while Shaken, Stunned or Bound
    bluffing: bool | None
    threshold: int | None  # CT
    advantage: int | None  # AT
    rolls: tuple[int, ...] | None  # that make it up
    pool: int | None  # CP, with any bid already taken out
    exposed: bool  # caught bluffing
    engaged_by: str | None  # who paid to engage it
    struck: bool  # it has had its free strike, and is out of the exchanges
    bid: int | None  # in the exchange under way
    total: int | None  # what it rolled in that exchange


class BoutView(NamedTuple):
    phase: Phase
    fighters: tuple[FighterView, ...]  # in an order that does not change
    passes: int  # begun so far
    exchanges: int
    opener: str
    initiative: str | None
    ending: str  # a sentence, once it is over

    def fighter(self, who: str) -> FighterView:
        return next(fighter for fighter in self.fighters if fighter.who == who)


class Opening(NamedTuple):
    """What an attack does in place of its roll."""

    refusal: Refusal | None
    preview: Callable[[], Preview]
    steps: Callable[[], Sequence[Step]]


class Bouts(NamedTuple):
    view: Callable[[Table], BoutView | None]
    opening: Callable[[Table, str, Action], Opening | None]
    alone: Callable[[Table], bool]  # the battle is nothing but bouts, with no turns and no use for the map
