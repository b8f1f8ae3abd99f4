"""A battle with people at it: who answers each decision, and undo."""

from collections.abc import Sequence

from game.ai.levels import LEVELS
from game.engine.battle import Battle, Checkpoint
from game.engine.decisions import TURN, Answer, Decision
from game.engine.events import Event
from game.engine.steps import Step
from game.model.setup import PERSON
from game.play.settings import Settings
from game.rules.tactics.knowledge import Knowledge


class Match:
    def __init__(self, battle: Battle, settings: Settings) -> None:
        self.battle, self.settings = battle, settings
        self._undo: list[Checkpoint] = []
        self._redo: list[Checkpoint] = []
        self._judged: tuple[Decision | None, Decision | None] = (
            None,
            None,
        )  # a prompt, and as its side knows it

    @property
    def waits_on_person(self) -> bool:
        decision = self.battle.pending
        if self.battle.entry:
            return True
        return decision is not None and self._controller == PERSON and self._standing_answer() is None

    @property
    def _controller(self) -> str:
        assert self.battle.pending
        return self.battle.table.setup.side(self.battle.pending.side).controller

    def _standing_answer(self) -> Answer | None:
        """What a person's settings answer for them."""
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
        """A person's answer."""
        before = self.battle.checkpoint()
        events = self.battle.submit(answer)
        self._undo.append(before)
        return self._noting_news(events)

    def attempt(self, answer: Answer, knowledge: Knowledge) -> list[Event]:
        """The answer of a person who does not know everything."""
        outcome = knowledge.attempt(self.battle, answer)
        if isinstance(outcome, Answer):
            return self.answer(outcome)
        return self._noting_news(self.battle.interject(outcome))

    def override(self, steps: Sequence[Step]) -> list[Event]:
        before = self.battle.checkpoint()
        events = self.battle.interject(steps)
        self._undo.append(before)
        return self._noting_news(events)

    def advance(self) -> list[Event]:
        """One answer by the computer, or by a person's settings."""
        answer = (
            self._standing_answer() if self._controller == PERSON else LEVELS[self._controller](self.battle)
        )
        assert answer
        return self._noting_news(self.battle.submit(answer))

    def aftermath(self) -> list[Event]:
        self._undo.clear()
        return self._noting_news(self.battle.aftermath())

    def _noting_news(self, events: list[Event]) -> list[Event]:
        self._redo.clear()
        if any(event.reveals for event in events):
            self._undo.clear()
        return events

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
            self.battle.restore(ahead.pop())
