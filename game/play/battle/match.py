"""A battle being played: who answers each decision, and undo."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.levels import Thought, carry_out, controller_of
from game.engine.battle import Battle, Checkpoint
from game.engine.contracts.refereeing import TookBack
from game.engine.decisions import TURN, Answer, Decision
from game.engine.events import Event, Said
from game.engine.steps import Step
from game.model.setup import PERSON
from game.play.user.settings import Settings
from game.rules.tactics.fog.knowledge import Knowledge

_ROLLS_KEPT = 200
_SLICE = 0.006  # seconds of thinking, between frames


class _Roll(NamedTuple):
    """The state just before an answer that rolled a die or drew a card."""

    before: Checkpoint
    undo: tuple[Checkpoint, ...]
    first: TookBack


class Match:
    def __init__(self, battle: Battle, settings: Settings) -> None:
        self.battle, self.settings = battle, settings
        self._undo: list[Checkpoint] = []
        self._redo: list[Checkpoint] = []
        # The last prompt, and that prompt as its side knows it.
        self._judged: tuple[Decision | None, Decision | None] = (None, None)
        self._rolls: deque[_Roll] = deque(maxlen=_ROLLS_KEPT)
        self._thinking: Thought | None = None
        self.played = False  # whether a person has done anything in this battle

    @property
    def waits_on_person(self) -> bool:
        battle = self.battle
        if battle.entry:
            return True
        return bool(battle.pending) and controller_of(battle) == PERSON and self._standing_answer() is None

    def _standing_answer(self) -> Answer | None:
        """The answer that a person's settings give automatically, if any."""
        decision = self.battle.pending
        assert decision
        policy = self.settings.policy(decision.side, decision.kind)
        if decision.kind == TURN:
            return None
        if self._judged[0] is not decision:
            self._judged = (decision, Knowledge(self.battle.table, decision.side).prompt(self.battle))
        if (known := self._judged[1]) is None:
            return decision.decline
        if policy == "ask_every_time":
            return None
        if policy == "never" or known.routine:
            return decision.decline
        return decision.accept if policy == "always" else None

    def answer(self, answer: Answer) -> list[Event]:
        """Plays a person's answer."""
        self.played = True
        return self._play(partial(self.battle.submit, answer), undoable=True)

    def attempt(self, answer: Answer, knowledge: Knowledge) -> list[Event]:
        """Plays a person's answer, which something hidden from them may foil."""
        outcome = knowledge.attempt(self.battle, answer)
        if isinstance(outcome, Answer):
            return self.answer(outcome)
        self.played = True
        return self._play(partial(self.battle.interject, outcome))

    def override(self, steps: Sequence[Step]) -> list[Event]:
        self.played = True
        return self._play(partial(self.battle.interject, steps), undoable=True)

    @property
    def _thought(self) -> Thought:
        """The computer's work on the pending decision. Any change to the battle restarts it."""
        if self._thinking is None or self._thinking.about is not self.battle.pending:
            self._thinking = Thought(controller_of(self.battle), self.battle)
        return self._thinking

    def think(self) -> bool:
        """Lets the computer think for a moment, and returns whether `advance` can now answer at once."""
        return controller_of(self.battle) == PERSON or self._thought.go_on(_SLICE)

    def advance(self) -> list[Event]:
        """Plays one answer from the computer, or from a person's settings."""
        if controller_of(self.battle) != PERSON:
            return self._play(self._computer_answers)
        answer = self._standing_answer()
        assert answer
        return self._play(partial(self.battle.submit, answer))

    def _computer_answers(self) -> list[Event]:
        assert self.battle.pending
        (answer, why), table, who = self._thought.choice(), self.battle.table, self.battle.pending.who
        seen = len(table.events)
        if why and self.settings.reasons:
            table.emit(Said(f"{table.name(who)} {why}.", "quiet", who))
        carry_out(self.battle, answer)
        return table.events[seen:]

    def aftermath(self) -> list[Event]:
        self._undo.clear()
        return self._play(self.battle.aftermath)

    def _play(self, move: Callable[[], list[Event]], undoable: bool = False) -> list[Event]:
        before = self.battle.checkpoint()
        events = move()
        self._redo.clear()
        if news := next((event for event in events if event.reveals), None):
            line = None if news.secret_of else news.tell(self.battle.table.world)
            first = TookBack(line.text, line.about) if line else TookBack("a roll")
            self._rolls.append(_Roll(before, tuple(self._undo), first))
            self._undo.clear()
        elif undoable:
            self._undo.append(before)
        return events

    @property
    def last_roll(self) -> str | None:
        """The log text of the roll that `take_back` would undo."""
        return self._rolls[-1].first.what if self._rolls else None

    def take_back(self) -> None:
        """The GM's undo, which goes past a die or a card and says so in the log."""
        roll = self._rolls.pop()
        self._undo, self._redo = list(roll.undo), []
        self._restore(roll.before)
        self.battle.table.emit(roll.first)

    def _restore(self, checkpoint: Checkpoint) -> None:
        table = self.battle.table
        told = [event for event in table.events if isinstance(event, TookBack)]
        self.battle.restore(checkpoint)
        for event in told[sum(isinstance(event, TookBack) for event in table.events) :]:
            table.emit(event)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _travel(self, ahead: list[Checkpoint], behind: list[Checkpoint]) -> None:
        if ahead:
            behind.append(self.battle.checkpoint())
            self._restore(ahead.pop())
