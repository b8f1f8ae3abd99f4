"""Rounds and turns. A rule set's systems fill the queue; these steps work through it."""

from collections.abc import Sequence

from game.engine.actions import Action
from game.engine.decisions import TURN, Answer, Decision, Refusal
from game.engine.events import Event, Line, name
from game.engine.previews import Preview
from game.engine.steps import Question, RunSystems, Step
from game.engine.table import Table
from game.model.components import TABLE, Clock, Out, PaceSpent
from game.model.world import World


class RoundBegan(Event, frozen=True):
    number: int

    def apply(self, world: World) -> None:
        world.put(TABLE, Clock(self.number))

    def tell(self, world: World) -> Line:
        return Line(f"Round {self.number}", "heading")


class Queued(Event, frozen=True):
    queue: tuple[str, ...]

    def apply(self, world: World) -> None:
        world.change(TABLE, Clock, queue=self.queue)


class TurnBegan(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        waiting = tuple(other for other in world.of(TABLE, Clock).waiting if other != self.who)
        world.change(TABLE, Clock, acting=self.who, waiting=waiting)

    def tell(self, world: World) -> Line:
        return Line(name(world, self.who), "turn", about=self.who)


class Waited(Event, frozen=True):
    who: str
    behind: str
    queue: tuple[str, ...]

    def apply(self, world: World) -> None:
        waiting = (*world.of(TABLE, Clock).waiting, self.who)
        world.change(TABLE, Clock, acting=None, queue=self.queue, waiting=waiting)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} lets {name(world, self.behind)} go first.", "quiet")


class TurnEnded(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        queue = tuple(other for other in world.of(TABLE, Clock).queue if other != self.who)
        world.change(TABLE, Clock, acting=None, queue=queue)
        world.drop(self.who, PaceSpent)


class StartRound(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        table.emit(RoundBegan(table.clock.round + 1))
        return RunSystems("round_start"), NextTurn()


class NextTurn(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        clock = table.clock
        if not clock.queue:
            return RunSystems("round_end"), StartRound()
        who = clock.queue[0]
        if table.world.find(who, Out) and not table.rules.can_take_turn(table, who):
            table.emit(TurnEnded(who))
            return (self,)
        table.emit(TurnBegan(who))
        start = () if who in clock.waiting else (RunSystems("turn_start", who),)
        return *start, TakeTurn(who), FinishTurn(who), self


class TakeTurn(Question, frozen=True):
    who: str

    def ask(self, table: Table) -> Decision | None:
        if table.world.find(self.who, Out) or not table.rules.can_take_turn(table, self.who):
            return None
        return Decision(TURN, table.side(self.who).id, self.who, f"{table.name(self.who)}: take your turn.")

    def check(self, table: Table, decision: Decision, answer: Answer) -> Refusal | None:
        if not isinstance(answer, table.rules.actions):
            return Refusal("not_an_action", decision.text)
        return answer.refusal(table, self.who)

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        assert isinstance(answer, Action)
        return answer.preview(table, self.who)

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        assert isinstance(answer, Action)
        again = () if answer.ends_turn else (self,)
        return *answer.take(table, self.who), RunSystems("after_action", self.who), *again


class FinishTurn(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if table.clock.acting != self.who:  # it chose to wait
            return ()
        table.emit(TurnEnded(self.who))
        return (RunSystems("turn_end", self.who),)
