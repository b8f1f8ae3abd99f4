"""A finished battle as a recording: its start, its events, and the places to stop. No rule is consulted."""

from collections.abc import Iterator, Sequence

from game.engine.battle import Battle
from game.engine.contracts.refereeing import GmRuled
from game.engine.events import Event
from game.engine.table import Table
from game.engine.turns import RoundBegan, TurnBegan, TurnEnded
from game.model.world import World
from game.rules.tactics.systems.cover import DoorUsed
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.reach import Attacked
from game.rules.tactics.systems.templates import TemplatePlaced

_OPENS_AN_ACTION = (Moved, Attacked, TemplatePlaced, DoorUsed, GmRuled)


class Replay:
    """A recording of a battle. A place in the recording is the number of events that have happened."""

    def __init__(self, battle: Battle) -> None:
        self._table, self._start = battle.table, battle.start
        self.events = tuple(battle.table.events)
        self.end = len(self.events)
        self.rounds = list(_round_starts(self.events))
        self.turns = sorted({0, *self.rounds, *_turn_ends(self.events), self.end})
        self.actions = sorted({*self.turns, *self._action_starts()})

    def table_at(self, place: int) -> Table:
        table = self._table.fork()
        table.world = World(self._start)
        for event in self.events[:place]:
            table.emit(event)
        return table

    def _action_starts(self) -> Iterator[int]:
        """The places where actions start. Actions with nothing to show are merged."""
        turns, eventful = set(self.turns), False
        for place, event in enumerate(self.events):
            if place in turns or (eventful and (event.opens_action or isinstance(event, _OPENS_AN_ACTION))):
                yield place
                eventful = False
            line = event.tell(self._table.world)
            eventful |= line is not None and line.tone != "turn"


def after(stops: Sequence[int], place: int) -> int:
    return next((stop for stop in stops if stop > place), stops[-1])


def before(stops: Sequence[int], place: int) -> int:
    return next((stop for stop in reversed(stops) if stop < place), stops[0])


def _round_starts(events: Sequence[Event]) -> Iterator[int]:
    """The places where rounds start: after initiative, and before anyone acts."""
    dealing = False
    for place, event in enumerate(events):
        if dealing and isinstance(event, TurnBegan | RoundBegan):
            yield place
        dealing = isinstance(event, RoundBegan) or (dealing and not isinstance(event, TurnBegan))
    if dealing:
        yield len(events)


def _turn_ends(events: Sequence[Event]) -> Iterator[int]:
    """The places where turns end, with the last dice still shown. Fallen figures' turns are skipped."""
    acting = None
    for place, event in enumerate(events):
        if isinstance(event, TurnBegan):
            acting = event.who
        elif isinstance(event, TurnEnded) and event.who == acting:
            acting = None
            yield place
