"""Filters events and log lines for one side, removing whatever would reveal a hidden figure."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import asdict, replace

from game.core.grid.geometry import Cell
from game.engine.events import Event, Line, Rolled
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.engine.turns import TurnBegan
from game.model.components import Figure
from game.model.record import words_in
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.fog.memory import Memory, Remembered
from game.rules.tactics.fog.seeing import eyes_of, would_see
from game.rules.tactics.missions.objectives import Scored
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.position import base_of, side_of
from game.rules.tactics.systems.reach import Attacked


def filter_event(table: Table, event: Event, unseen: frozenset[str], acting: str | None) -> Event | None:
    """Returns the event without the unseen figures, or None if it cannot be shown without them."""
    if not unseen or isinstance(event, Scored):
        return event
    figures = {who for who, _ in table.world.each(Figure)}
    concerned = figures.intersection(words_in(event))
    if not concerned:
        line = event.tell(table.world) if acting in unseen else None
        return None if acting in unseen and not (line and line.tone == "heading") else event
    if concerned <= unseen and acting in unseen:
        return None
    lists = {
        field: tuple(who for who in value if who not in unseen)
        for field, value in asdict(event).items()
        if isinstance(value, tuple) and value and all(isinstance(who, str) for who in value)
    }
    # A template may catch nobody, but a card is not dealt to nobody.
    if lists.get("figures") == ():
        return None
    event = replace(event, **lists)
    return None if unseen.intersection(words_in(event)) else event


def filter_line(
    table: Table, knowledge: Knowledge, event: Event, unseen: frozenset[str], acting: str | None
) -> Line | None:
    """Returns the event's log line for the side. Of an unseen figure's attack, only the target is named."""
    if not knowledge.is_privy(event.secret_of):
        return None
    felt = isinstance(event, Attacked) and event.target not in unseen
    known = event if felt else filter_event(table, event, unseen, acting)
    if not (line := known.tell(table.world) if known else None):
        return None
    text, named = knowledge.reworded(line.text, unseen)
    if named and not felt:
        return None
    about, detail = None if line.about in unseen else line.about, knowledge.reworded(line.detail, unseen)[0]
    return line._replace(text=text, detail=detail, about=about)


def slipped_away(table: Table, knowledge: Knowledge, who: str) -> Line:
    return Line(f"{table.name(knowledge.doubles.get(who, who))} moves out of sight.", "quiet")


def visible_path(table: Table, knowledge: Knowledge, move: Moved) -> tuple[Cell, ...]:
    """Returns the last stretch of a move that the side would see."""
    side, who = knowledge.side, move.who
    if (
        side is None
        or side_of(table, who) == side
        or not (knowledge.fog or rules_of(table).secrecy.concealed(table, who))
    ):
        return move.path
    eyes, base = eyes_of(table, side), base_of(table, who)
    runs = groupby(move.path, lambda cell: would_see(table, eyes, who, base.at(cell), knowledge.fog))
    return [(), *(tuple(cells) for seen, cells in runs if seen)][-1]


def log_of(table: Table, knowledge: Knowledge) -> Iterator[Line]:
    """Yields the side's log of the whole battle. What was secret when it happened stays secret."""
    acting, figures = None, [who for who, _ in table.world.each(Figure)]
    before: frozenset[str] = frozenset()
    for events, memory in _stretches(table.events, knowledge):
        after = frozenset(memory.unseen)
        # A figure's last move may be what took it out of sight, and would tell where it went.
        last = next((it for it in reversed(events) if isinstance(it, Moved | TurnBegan | Rolled)), None)
        for event in events:
            acting = event.who if isinstance(event, TurnBegan) else acting
            unseen = after if event is last and isinstance(event, Moved) else before & after
            if line := filter_line(table, knowledge, event, unseen, acting):
                acting = None if line.tone == "heading" else acting
                yield line
            elif event is last and isinstance(event, Moved) and event.who in after - before:
                yield slipped_away(table, knowledge, event.who)
        before = after.union(figures[memory.figures :])


def _stretches(events: Sequence[Event], knowledge: Knowledge) -> Iterator[tuple[list[Event], Memory]]:
    """Splits the events at each update of the side's memory, and pairs each part with that memory."""
    stretch: list[Event] = []
    for event in events:
        if isinstance(event, Remembered) and event.side == knowledge.side:
            yield stretch, event.memory
            stretch = []
        else:
            stretch.append(event)
    yield stretch, Memory(tuple(knowledge.unseen))
