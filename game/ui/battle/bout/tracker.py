"""Follows a bout as its events play: what is on show, and what moves when that changes."""

from dataclasses import dataclass
from typing import Literal

from game.engine.contracts.bouts import BoutView, FighterView
from game.engine.events import Event, Line, Rolled
from game.engine.ruleset import bout_on, only_bouts
from game.engine.table import Table
from game.model.components import TABLE, Outcome
from game.model.setup import PERSON
from game.rules.tactics.systems.reach import Attacked
from game.ui.board.effects import Cue, Effects

Pile = Literal["pool", "bid", "bank"]
_FLIGHT, _TURN_OVER, _READING = 0.55, 0.6, 2.4


@dataclass(frozen=True)
class Flight:
    """Tokens moving from one pile to another."""

    who: str
    count: int
    source: Pile
    goal: Pile


@dataclass(frozen=True)
class Callout:
    who: str
    line: Line


class BoutTracker:
    def __init__(self) -> None:
        self.view: BoutView | None = None
        self.rolls: dict[str, Rolled] = {}
        self.news: list[Line] = []  # since the last step began
        self.waits_for_click = False  # a person dismisses the end of their own bout
        self.ended = False  # the bout on show is over
        self.held = False  # and it stays until it is dismissed
        self._stale = False  # the next roll clears the others away

    def reset(self, shown: Table, roll: Rolled | None) -> None:
        self.view, self.ended, self.held = _bout(shown), False, False
        begun = self.view is not None and self.view.phase != "threshold"
        self.rolls, self.news = {roll.who: roll} if roll and begun else {}, []

    def look_again(self, shown: Table, roll: Rolled | None) -> None:
        """Switches to another side's view. Anything public stays on show."""
        if self.ended:
            return
        if self.view and not is_face_down(self.view):
            self.view = _bout(shown)
        else:
            self.reset(shown, roll)

    def follow(self, shown: Table, event: Event | None, line: Line | None, effects: Effects) -> float:
        """Updates the view after an event, and returns how long the next should wait."""
        old, new = self.view, _bout(shown)
        if old and (new is None or (old.phase == "over" and new.phase != "over")):
            sides = {fighter.side for fighter in old.fighters}
            self.ended = True
            self.held = self.waits_for_click and any(
                shown.setup.side(it).controller == PERSON for it in sides
            )
            return 0.0 if self.held else _READING
        self.view = new
        if new is None and not only_bouts(shown):
            return 0.0
        pause = (
            self._compare(old, new, effects) if old and new else effects.start(Cue("bout"), 0.5) * bool(new)
        )
        if new and not old:
            self.rolls, self.news = {}, []
        if line:
            self.news.append(line)
        if line and line.flash and line.about:
            effects.start(Callout(line.about, line), 1.6)
        if isinstance(event, Rolled) and event.who:
            self.rolls = ({} if self._stale else self.rolls) | {event.who: event}
            self._stale = False
            effects.start(Cue(("dice", event.who)), 0.4 + 0.3 * min(3, aces_in(event)))
        striking = isinstance(event, Rolled) and new and new.phase in ("exchange", "free_strikes")
        if isinstance(event, Attacked) or (isinstance(event, Rolled) and striking):
            effects.start(Cue(("lunge", event.who)), 0.5)
        return pause

    def _compare(self, old: BoutView, new: BoutView, effects: Effects) -> float:
        pause, before = 0.0, {fighter.who: fighter for fighter in old.fighters}
        if (old.phase, old.passes) != (new.phase, new.passes):
            self._stale = True
        if revealed := is_face_down(old) and not is_face_down(new):
            self.rolls, self.news = {}, []
        if new.phase == "exchange" != old.phase:
            self.rolls = {}
        for now in new.fighters:
            was = before.get(now.who, now)
            self._stale |= was.bid is None and now.bid is not None
            for flight in _flights(was, now):
                pause = max(pause, effects.start(flight, _FLIGHT))
            for plaque in ("threshold", "advantage"):
                if getattr(was, plaque) is None and getattr(now, plaque) is not None:
                    pause = max(pause, effects.start(Cue((plaque, now.who)), _TURN_OVER))
        return pause + 0.9 * revealed


def is_face_down(view: BoutView | None) -> bool:
    """Whether the fighters' numbers are still secret, as they are until the Strike."""
    return view is not None and all(fighter.pool is None for fighter in view.fighters)


def aces_in(roll: Rolled) -> int:
    return max((len(die.faces) for die in roll.dice), default=1) - 1


def _bout(shown: Table) -> BoutView | None:
    view = None if shown.world.find(TABLE, Outcome) else bout_on(shown)
    if view and view.phase != "exchange":  # the last bids are swept off the floor
        return view._replace(fighters=tuple(fighter._replace(bid=None) for fighter in view.fighters))
    return view


def _flights(was: FighterView, now: FighterView) -> list[Flight]:
    bid = (now.bid or 0) - (was.bid or 0)
    gain = (now.pool or 0) - (was.pool or 0) + max(0, bid)
    flights = (
        Flight(now.who, bid, "pool", "bid"),
        Flight(now.who, -bid, "bid", "bank"),
        Flight(now.who, gain, "bank", "pool"),
        Flight(now.who, -gain, "pool", "bank"),
    )
    return [flight for flight in flights if flight.count > 0]
