"""Rounds and turns. A rule set's systems fill the queue; these steps work through it."""

import operator
from collections.abc import Sequence
from functools import reduce

import msgspec

from game.engine.actions import Action
from game.engine.decisions import TURN, Answer, Decision, Refusal
from game.engine.events import Event, Line, Said, name
from game.engine.previews import Preview
from game.engine.ruleset import round_word, rules_of
from game.engine.steps import Moment, Question, Step
from game.engine.table import Table
from game.model.components import TABLE, Clock, Out
from game.model.world import World


class RoundBegan(Event, frozen=True):
    number: int
    word: str = "Round"

    def apply(self, world: World) -> None:
        world.put(TABLE, Clock(self.number))

    def tell(self, world: World) -> Line:
        return Line(f"{self.word} {self.number}", "heading")


class Queued(Event, frozen=True):
    queue: tuple[str, ...]

    def apply(self, world: World) -> None:
        world.change(TABLE, Clock, queue=self.queue)


class TurnBegan(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        clock = world.of(TABLE, Clock)
        waiting = tuple(other for other in clock.waiting if other != self.who)
        interrupted = tuple(other for other in clock.interrupted if other != self.who)
        world.change(TABLE, Clock, acting=self.who, waiting=waiting, interrupted=interrupted)

    def tell(self, world: World) -> Line:
        return Line(name(world, self.who), "turn", about=self.who)


class MovedUp(Event, frozen=True):
    """It acts next, with no start-of-turn rolls."""

    who: str

    def apply(self, world: World) -> None:
        clock = world.of(TABLE, Clock)
        queue = [other for other in clock.queue if other != self.who]
        queue.insert(int(bool(queue) and queue[0] in (clock.acting, *clock.interrupted)), self.who)
        world.change(TABLE, Clock, queue=tuple(queue), waiting=(*clock.waiting, self.who))


class Waited(Event, frozen=True):
    who: str
    behind: str
    queue: tuple[str, ...]

    def apply(self, world: World) -> None:
        waiting = (*world.of(TABLE, Clock).waiting, self.who)
        world.change(TABLE, Clock, acting=None, queue=self.queue, waiting=waiting)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} lets {name(world, self.behind)} go first.", "quiet")


class Interrupted(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        world.change(TABLE, Clock, interrupted=(*world.of(TABLE, Clock).interrupted, self.who))


class TurnEnded(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        queue = tuple(other for other in world.of(TABLE, Clock).queue if other != self.who)
        world.change(TABLE, Clock, acting=None, queue=queue)


class StartRound(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        table.emit(RoundBegan(table.clock.round + 1, round_word(table)))
        return Moment("round_start"), Moment("between_turns"), NextTurn()


class NextTurn(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        clock = table.clock
        if not clock.queue:
            return Moment("round_end"), StartRound()
        who = clock.queue[0]
        if table.world.find(who, Out) and not rules_of(table).can_take_turn(table, who):
            table.emit(TurnEnded(who))
            return (self,)
        table.emit(TurnBegan(who))
        start = () if who in clock.waiting else (Moment("turn_start", who),)
        return *start, TakeTurn(who), FinishTurn(who), Moment("between_turns", who), self


class TakeTurn(Question, frozen=True):
    who: str

    def ask(self, table: Table) -> Decision | None:
        if table.world.find(self.who, Out) or not rules_of(table).can_take_turn(table, self.who):
            return None
        return Decision(TURN, table.side(self.who).id, self.who, f"{table.name(self.who)}: take your turn.")

    def check(self, table: Table, decision: Decision, answer: Answer) -> Refusal | None:
        if not isinstance(answer, rules_of(table).actions):
            return Refusal("not_an_action", decision.text)
        return answer.refusal(table, self.who)

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        assert isinstance(answer, Action)
        return answer.preview(table, self.who)

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        assert isinstance(answer, Action)
        again = () if answer.ends_turn else (self,)
        if windows := rules_of(table).interrupts(table, self.who, answer):
            steps = (*windows, Proceed(self.who, msgspec.json.encode(answer).decode()))
        else:
            steps = tuple(answer.take(table, self.who))
        return *steps, Moment("after_action", self.who), *again


class Proceed(Step, frozen=True):
    """An action that was declared, once others have had the chance to interrupt it."""

    who: str
    action: str  # as JSON, since the engine cannot name a rule set's actions in a type

    def run(self, table: Table) -> Sequence[Step]:
        if table.world.find(self.who, Out) or not rules_of(table).can_take_turn(table, self.who):
            return ()
        action: Action = msgspec.json.decode(self.action, type=reduce(operator.or_, rules_of(table).actions))
        if refusal := action.refusal(table, self.who):
            table.emit(Said(f"{table.name(self.who)} must think again. {refusal.reason}", "quiet"))
            return ()
        return action.take(table, self.who)


class Interrupt(Step, frozen=True):
    """A whole turn in the middle of another's."""

    who: str
    actor: str

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(Interrupted(self.actor))
        table.emit(TurnBegan(self.who))
        return TakeTurn(self.who), FinishTurn(self.who), Resume(self.actor)


class Resume(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(TurnBegan(self.who))
        return ()


class FinishTurn(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if table.clock.acting != self.who:  # it chose to wait
            return ()
        table.emit(TurnEnded(self.who))
        return (Moment("turn_end", self.who),)
