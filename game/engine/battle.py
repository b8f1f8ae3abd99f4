"""A battle runs until someone must choose. The window, the computer and the tests all drive it alike."""

import copy
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from zlib import crc32

from game.engine.actions import Offer
from game.engine.decisions import TURN, Answer, Decision, Refusal, RefusedError
from game.engine.events import Event
from game.engine.previews import Preview
from game.engine.real_dice import dice_input
from game.engine.real_dice.dice_input import DiceInput, Typed
from game.engine.real_dice.trial import Work
from game.engine.ruleset import rules_of
from game.engine.steps import Question, Step
from game.engine.table import Table
from game.engine.turns import StartRound
from game.model.components import TABLE, BluffSeed, Outcome
from game.model.pins import PinnedTemplate
from game.model.world import Snapshot, World


class LogSoFar:
    """The event log as it was at a checkpoint. A log only grows, so only its length is kept."""

    def __init__(self, events: list[Event]) -> None:
        self._events, self._length = events, len(events)

    def copy(self) -> list[Event]:
        return self._events[: self._length]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LogSoFar) and self.copy() == other.copy()


class Checkpoint(NamedTuple):
    """Everything that changes in a battle. Frozen records are shared, so a checkpoint is cheap."""

    pieces: Snapshot
    stack: tuple[Step, ...]
    rng: int
    events: LogSoFar


class Battle:
    def __init__(
        self, table: Table, stack: Sequence[Step] = (StartRound(),), start: Snapshot | None = None
    ) -> None:
        """Runs up to the first decision. The top of the stack is its last step."""
        self.table = table
        if start is None and table.options.melee != "standard":
            table.world.put(TABLE, BluffSeed(crc32(str(table.rng.state).encode())))
        self.start = table.world.snapshot() if start is None else start  # before the first event
        self._stack = list(stack)
        self.pending: Decision | None = None  # None once it is over
        self.entry: DiceInput | None = None  # while a real die or card is wanted
        self.pins: tuple[PinnedTemplate, ...] = ()
        self._run()

    @property
    def outcome(self) -> Outcome | None:
        return self.table.world.find(TABLE, Outcome)

    def offers(self) -> list[Offer]:
        """Returns everything that the acting figure might do, each with its refusal if it cannot."""
        if not self.pending or self.pending.kind != TURN:
            return []
        who = self.pending.who
        return [offer for action in rules_of(self.table).actions for offer in action.offers(self.table, who)]

    def check(self, answer: Answer) -> Refusal | None:
        if self.pending is None:
            return Refusal("over", "The battle is over.")
        if self.entry:
            return self.entry.check(answer)
        return self._question.check(self.table, self.pending, answer)

    def preview(self, answer: Answer) -> Preview | None:
        """Returns the odds of an answer, changing nothing. None if it is refused or has nothing to show."""
        return None if self.entry or self.check(answer) else self._question.preview(self.table, answer)

    def submit(self, answer: Answer) -> list[Event]:
        """Plays on until someone must choose again, and returns what happened."""
        if refusal := self.check(answer):
            raise RefusedError(refusal)
        seen = len(self.table.events)
        if self.entry:
            self._stack[-1] = self.entry.after(answer)
        elif dice_input.typing_sides(self.table, self._stack):
            self._stack.append(Typed.answering(answer))
        else:
            self._stack[-1:] = reversed(self._question.answer(self.table, answer))
        self._run()
        return self.table.events[seen:]

    def interject(self, steps: Sequence[Step]) -> list[Event]:
        """Runs steps out of turn, such as the GM's, then returns to the decision that was waiting."""
        seen = len(self.table.events)
        self._stack += reversed(steps)
        self._run()
        return self.table.events[seen:]

    def aftermath(self) -> list[Event]:
        """Starts whatever the rules allow after a finished fight, such as healing."""
        assert self.outcome
        assert self.pending is None
        return self.interject([rules_of(self.table).aftermath])

    def seen_as(self, table: Table, pending: Decision | None) -> "Battle":
        """Returns a read-only copy of the battle on another table, for its offers, refusals and odds."""
        seen = copy.copy(self)
        seen.table, seen.pending, seen._stack = table, pending, self._stack[-1:]
        seen.entry = self.entry if pending else None
        return seen

    @property
    def question(self) -> Question:
        return self._question

    @property
    def stack(self) -> tuple[Step, ...]:
        return tuple(self._stack)

    def checkpoint(self) -> Checkpoint:
        table = self.table
        return Checkpoint(table.world.snapshot(), tuple(self._stack), table.rng.state, LogSoFar(table.events))

    def restore(self, checkpoint: Checkpoint) -> None:
        self.table.world = World(checkpoint.pieces, self.table.rules.systems)
        self.table.rng.state = checkpoint.rng
        self.table.events = checkpoint.events.copy()
        self._stack = list(checkpoint.stack)
        self._run()

    @property
    def _question(self) -> Question:
        question = self._stack[-1]
        assert isinstance(question, Question)
        return question

    def _run(self) -> None:
        self.pending = self.entry = None
        table, stack = self.table, self._stack
        while stack:
            typed = stack.pop() if isinstance(stack[-1], Typed) else dice_input.NOTHING
            assert isinstance(typed, Typed)
            step = stack[-1]
            work: Work = step.run
            if isinstance(step, Question) and (decision := step.ask(table)):
                answer = typed.answered(table)
                # The GM may have changed things since it was answered.
                if answer is None or step.check(table, decision, answer):
                    self.pending = decision
                    return
                work = partial(step.answer, answer=answer)
            sides = dice_input.typing_sides(table, stack)
            if sides or typed.faces:
                entry = DiceInput(table, work, typed, sides)
                if entry.want:
                    stack.append(entry.typed)
                    self.entry, self.pending = entry, entry.decision()
                    return
                work = entry.finish
            del stack[0 if step.final else -1 :]
            stack += reversed(work(table))
