"""What a side remembers of its own actions. It is read from the log, so it survives saves and undo."""

from collections.abc import Iterator
from functools import cached_property

from game.core.grid.geometry import Cell
from game.engine.events import Event, Rolled, Said
from game.engine.table import Table
from game.engine.turns import RoundBegan, TurnBegan
from game.rules.tactics.fog.memory import FOILED
from game.rules.tactics.systems.cover import DoorUsed
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.position import side_of
from game.rules.tactics.systems.reach import Attacked
from game.rules.tactics.systems.templates import TemplatePlaced

_ROUNDS = 12  # how far back the log is read


class History:
    """A figure's recent history. Only events that involve its own side are used, so no secret leaks."""

    def __init__(self, table: Table, who: str) -> None:
        self._table, self._who, self._side = table, who, side_of(table, who)

    def _ours(self, who: str) -> bool:
        return bool(who) and side_of(self._table, who) == self._side

    def _lately(self) -> Iterator[tuple[int, Event]]:
        """Recent events, latest first, each with how many rounds ago it happened."""
        ago = 0
        for event in reversed(self._table.events):
            if isinstance(event, RoundBegan) and (ago := ago + 1) > _ROUNDS:
                return
            yield ago, event

    @cached_property
    def _this_turn(self) -> list[Event]:
        events = []
        for event in reversed(self._table.events):
            if isinstance(event, RoundBegan) or (isinstance(event, TurnBegan) and event.who == self._who):
                break
            events.append(event)
        return events

    @property
    def just_moved(self) -> bool:
        for event in self._this_turn:
            if isinstance(event, Moved | Rolled | DoorUsed) and event.who == self._who:
                return isinstance(event, Moved)
        return False

    @property
    def foiled(self) -> bool:
        """Whether something hidden foiled one of the figure's actions this turn."""
        return any(isinstance(e, Said) and (e.about, e.flash) == (self._who, FOILED) for e in self._this_turn)

    @property
    def target(self) -> str | None:
        """The target of the figure's latest attack; None if that was aimed at a point."""
        for _, event in self._lately():
            if isinstance(event, Attacked | TemplatePlaced) and event.who == self._who:
                return event.target if isinstance(event, Attacked) else None
        return None

    @cached_property
    def lull(self) -> int:
        """Rounds since the side last rolled for damage."""
        for ago, event in self._lately():
            if isinstance(event, Rolled) and event.purpose.startswith("damage") and self._ours(event.who):
                return ago
        return min(self._table.clock.round - 1, _ROUNDS)

    @property
    def provoked(self) -> bool:
        return any(isinstance(event, Attacked) and event.target == self._who for _, event in self._lately())

    @property
    def trodden(self) -> list[Cell]:
        moves = (event for _, event in self._lately() if isinstance(event, Moved) and self._ours(event.who))
        return [cell for move in moves for cell in move.path]
