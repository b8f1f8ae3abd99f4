"""Steps: the plain data on the resolution stack, so that a battle can be saved in mid-reaction."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec import field

from game.engine.decisions import Answer, Choose, Decision, Option, Refusal
from game.engine.previews import Preview
from game.engine.table import Table
from game.model.record import Record


class Step(Record, frozen=True):
    final: ClassVar[bool] = False  # whatever else is on the stack is dropped

    def run(self, table: Table) -> Sequence["Step"]:
        """Rechecks that it still makes sense, emits its events, and returns what comes next, in order."""
        return ()


class Question(Step, frozen=True):
    """A step that waits for an answer. When it has nothing to ask it is run instead."""

    def ask(self, table: Table) -> Decision | None:
        raise NotImplementedError

    def check(self, table: Table, decision: Decision, answer: Answer) -> Refusal | None:
        raise NotImplementedError

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        raise NotImplementedError

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        raise NotImplementedError


class Prompt(Question, frozen=True):
    """An offer to one figure. Declining runs the step as if nothing had been asked."""

    kind: ClassVar[str]

    who: str

    def offer(self, table: Table, text: str, yes: str, no: str, routine: bool = False) -> Decision:
        options = (Option("yes", yes), Option("no", no))
        return Decision(self.kind, table.side(self.who).id, self.who, text, options, routine)

    def accept(self, table: Table) -> Sequence[Step]:
        raise NotImplementedError

    def odds(self, table: Table) -> Preview | None:
        """What accepting would bring."""
        return None

    def check(self, table: Table, decision: Decision, answer: Answer) -> Refusal | None:
        if isinstance(answer, Choose) and any(option.key == answer.option for option in decision.options):
            return None
        return Refusal("not_an_option", f"First answer this: {decision.text}")

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        return self.odds(table) if answer == Choose("yes") else None

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        return self.accept(table) if answer == Choose("yes") else self.run(table)


MomentKind = Literal[
    "round_start",
    "between_turns",
    "turn_start",
    "after_action",
    "harmed",  # a figure has just been Shaken, Wounded, Stunned or felled
    "hit",  # an attack of `by` has hit `who`, and its damage has been dealt
    "missed",  # an attack of `by` has missed `who`
    "damaged",  # damage from `by` has Shaken, Wounded or felled `who`
    "left_reach",  # `by` is about to step out of the Reach of `who`
    "entered_reach",  # `by` has stepped into the Reach of `who`
    "moved",  # a walk or a jump is over
    "turn_end",
    "round_end",
]


class Moment(Step, frozen=True, tag="run_systems"):
    """A point in play at which the systems react. A subclass, with its own tag, may carry more facts."""

    kind: MomentKind = field(name="moment")
    who: str = ""  # the figure that it is about
    by: str = ""  # the figure that brought it about
    facts: tuple[str, ...] = ()  # tags that describe it, such as "melee"

    def run(self, table: Table) -> Sequence[Step]:
        steps: list[Step] = []
        table.world.process(table, self, steps)
        return steps
