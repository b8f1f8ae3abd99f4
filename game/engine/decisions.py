"""What a battle waits on, and how it is answered."""

from dataclasses import dataclass
from typing import NamedTuple

from game.model.record import Record

TURN = "turn"
DICE = "dice"  # a real die or card is wanted, from whoever is at the screen


class Answer(Record, frozen=True):
    """An action on a turn, or a choice at a prompt."""


class Choose(Answer, frozen=True):
    option: str


class Option(NamedTuple):
    key: str
    label: str


@dataclass(frozen=True)
class Decision:
    kind: str  # TURN, or a kind of prompt
    side: str
    who: str
    text: str
    options: tuple[Option, ...] = ()  # a prompt's; the first takes up the offer and the last passes
    routine: bool = False  # passing is the one sensible answer

    @property
    def accept(self) -> Choose:
        return Choose(self.options[0].key)

    @property
    def decline(self) -> Choose:
        return Choose(self.options[-1].key)


class Refusal(NamedTuple):
    code: str
    reason: str


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal
