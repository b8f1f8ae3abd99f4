"""Tries a step on a copy of the table to learn which die or card it needs next, with no help from rules."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from game.core.dice.cards import DECK, Card
from game.core.dice.modifiers import Modifier
from game.core.dice.rng import Rng
from game.engine.events import Event, Rolled
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import Figure

Work = Callable[[Table], Sequence[Step]]
CARD = 0  # in place of a number of sides


class Face(NamedTuple):
    sides: int
    value: int  # for a card, its place in DECK


class Throw(NamedTuple):
    """One die, with the faces known so far."""

    sides: int
    role: str
    aces: bool
    faces: tuple[int, ...]

    @property
    def done(self) -> bool:
        return bool(self.faces) and not (self.aces and self.faces[-1] == self.sides)

    @property
    def label(self) -> str:
        return f"{self.role} d{self.sides}".strip()


class Want(NamedTuple):
    """The next roll or card to be typed in. It holds none of the stand-in values that the trial used."""

    figures: tuple[str, ...]
    purpose: str
    at: int  # how many faces came before this roll
    dice: tuple[Throw, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    cards: tuple[Card, ...] = ()  # those still in the deck
    earlier: tuple[str, ...] = ()  # what the same step has brought that side, which is not yet in the log
    secret: bool = False  # only the roller's side may look on

    @property
    def die(self) -> Throw | None:
        return next((die for die in self.dice if not die.done), None)


@runtime_checkable
class _Dealt(Protocol):
    @property
    def figures(self) -> tuple[str, ...]: ...


class _Call(NamedTuple):
    events: int  # how many had been emitted
    at: int
    die: Throw | None
    cards: tuple[Card, ...] = ()


class Replay(Rng):
    """Random source that returns the given faces for as long as they fit, and then stand-in values."""

    def __init__(self, table: Table, faces: Sequence[Face]) -> None:
        super().__init__(0)
        self._table, self._faces = table, faces
        self.used = 0
        self.calls: list[_Call] = []
        self.lacking: _Call | None = None

    def _next(self, sides: int, fits: Callable[[int], bool]) -> int | None:
        face = self._faces[self.used] if self.used < len(self._faces) and not self.lacking else None
        if face is None or face.sides != sides or not fits(face.value):
            return None
        self.used += 1
        return face.value

    def throw(self, sides: int, role: str, aces: bool) -> tuple[int, ...]:
        at, die = self.used, Throw(sides, role, aces, ())
        while not die.done and (value := self._next(sides, range(1, sides + 1).__contains__)):
            die = die._replace(faces=(*die.faces, value))
        self.calls.append(_Call(len(self._table.events), at, die))
        if die.done:
            return die.faces
        self.lacking = self.lacking or self.calls[-1]
        return (*die.faces, min(2, sides))  # neither an Ace nor a 1, which would call for more dice

    def draw(self, cards: Sequence[Card]) -> Card:
        place = self._next(CARD, lambda place: 0 <= place < len(DECK) and DECK[place] in cards)
        if place is not None:
            return DECK[place]
        self.lacking = self.lacking or _Call(len(self._table.events), self.used, None, tuple(cards))
        return max(cards)


def _concerned(event: Event | None) -> tuple[str, ...]:
    return (event.who,) if isinstance(event, Rolled) else event.figures if isinstance(event, _Dealt) else ()


def _side(table: Table, event: Event | None) -> str | None:
    figures = (table.world.find(who, Figure) for who in _concerned(event))
    return next((figure.side for figure in figures if figure), None)


def try_out(table: Table, work: Work, faces: Sequence[Face]) -> tuple[tuple[Face, ...], Want | None]:
    """Returns the faces that still fit the step, and the roll or card that is needed after them."""
    trial = table.fork()
    replay = trial.rng = Replay(trial, faces)
    work(trial)
    kept, call = tuple(faces[: replay.used]), replay.lacking
    if call is None:
        return kept, None
    event = next((event for event in trial.events[call.events :] if event.reveals), None)
    figures = _concerned(event)
    # Another side's may be a secret.
    ours = (e for e in trial.events[: call.events] if e.reveals and _side(trial, e) == _side(trial, event))
    earlier = tuple(line.text for e in ours if (line := e.tell(trial.world)))
    if call.die is None:
        return kept, Want(figures, "a card", call.at, cards=call.cards, earlier=earlier)
    together = [other for other in replay.calls if other.events == call.events]
    dice = tuple(other.die for other in together if other.die)
    if not isinstance(event, Rolled):
        return kept, Want((), "", together[0].at, dice)
    want = Want(figures, event.purpose, together[0].at, dice, event.modifiers, earlier=earlier)
    return kept, want._replace(secret=event.secret_of is not None)
