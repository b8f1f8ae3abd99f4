"""A turn's actions: how many are declared, and what stops a figure taking one."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.previews import Preview
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.engine.turns import Waited
from game.model.components import Facing, PaceSpent
from game.model.world import World
from game.rules.savage.abilities.conditions import has, label
from game.rules.savage.state import Initiative, Turn
from game.rules.savage.turn.initiative import card_of
from game.rules.tactics.systems.movement import is_running
from game.rules.tactics.systems.position import base_of, in_fight, rider_of
from game.rules.tactics.systems.reach import adjacent_foes

MOST_ACTIONS = 3
# A turn has one limited "action" and one limited "free action". Using one is recorded with `Did`.
LIMITED = {"frenzy": "action", "sweep": "action"}


class ActionsDeclared(Event, frozen=True):
    who: str
    count: int

    def apply(self, world: World) -> None:
        world.change(self.who, Turn, declared=self.count)

    def tell(self, world: World) -> Line:
        count = f"{self.count} actions" if self.count > 1 else "one action"
        return Line(f"{name(world, self.who)} declares {count}.", "quiet", about=self.who)


class ActionTaken(Event, frozen=True):
    opens_action: ClassVar[bool] = True

    who: str

    def apply(self, world: World) -> None:
        world.change(self.who, Turn, taken=world.of(self.who, Turn).taken + 1)


class Did(Event, frozen=True):
    who: str
    what: str

    def apply(self, world: World) -> None:
        world.change(self.who, Turn, done=(*world.of(self.who, Turn).done, self.what))


class TurnCleared(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        world.drop(self.who, Turn)


def turn_of(table: Table, who: str) -> Turn:
    return table.world.of(who, Turn)


def can_take_turn(table: Table, who: str) -> bool:
    """The Bleeding Out have a turn only for their Vigor roll."""
    if rider_of(table, who) and not any(in_front(table, who, foe) for foe in adjacent_foes(table, who)):
        return False  # a ridden mount has nothing to do but kick
    return has(table, who, "bleeding") or (in_fight(table, who) and not has(table, who, "stunned", "reeling"))


def in_front(table: Table, who: str, other: str) -> bool:
    """Directly ahead, the way it last moved. One that has not moved faces any way."""
    facing, base = table.world.find(who, Facing), base_of(table, who)
    if facing is None:
        return True
    ahead = base.at((base.cell[0] + facing.step[0], base.cell[1] + facing.step[1]))
    return not set(ahead.cells).isdisjoint(base_of(table, other).cells)


def did(table: Table, who: str, what: str) -> bool:
    return what in turn_of(table, who).done


def hampered(table: Table, who: str, what: str, *conditions: str) -> Refusal | None:
    for condition in conditions:
        if has(table, who, condition):
            return Refusal(condition, f"{table.name(who)} is {label(condition)}, and cannot {what}.")
    return None


def action_refusal(table: Table, who: str, even_if_bound: bool = False, free: bool = False) -> Refusal | None:
    if refusal := hampered(table, who, "take actions", "stunned", "shaken", "defending"):
        return refusal
    if not even_if_bound and (
        refusal := hampered(table, who, "act physically, except to break free", "bound")
    ):
        return refusal
    turn = turn_of(table, who)
    if turn.taken >= turn.declared and not free:
        return Refusal(
            "no_action_left", "No action is left. Declare 2 or 3 before the first one to take more."
        )
    return None


def limited_refusal(table: Table, who: str, what: str) -> Refusal | None:
    kind = LIMITED[what]
    for done in turn_of(table, who).done:
        if LIMITED.get(done) == kind:
            return Refusal("limited", f"A turn has one limited {kind}, and it went on {done.title()}.")
    return None


class Declare(Action, frozen=True):
    trivial: ClassVar[bool] = True

    count: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for count in range(1, MOST_ACTIONS + 1):
            hint = f"Take {count} actions, each at −{2 * (count - 1)}." if count > 1 else "Take one action."
            yield cls(count).offer(
                table, who, "count", str(count), hint, count == turn_of(table, who).declared
            )

    def refusal(self, table: Table, who: str) -> Refusal | None:
        turn = turn_of(table, who)
        if not 1 <= self.count <= MOST_ACTIONS:
            return Refusal("too_many_actions", "A turn has one, two or three actions.")
        if turn.taken or is_running(table, who):
            return Refusal("already_rolled", "The number of actions is declared before acting or running.")
        if self.count == turn.declared:
            return Refusal("already_declared", "That many are declared.")
        return hampered(table, who, "take actions", "shaken")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(ActionsDeclared(who, self.count))
        return ()


class Wait(Action, frozen=True):
    """Those on one card act in any order, and a Joker acts whenever it likes."""

    ends_turn: ClassVar[bool] = True
    trivial: ClassVar[bool] = True

    behind: str

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        refusals = [cls(other).refusal(table, who) for other in table.clock.queue if other != who]
        refusal = None
        if all(refusals):
            refusal = begun_refusal(table, who) or Refusal(
                "no_choice", "Only a Joker, or figures on one card, can wait."
            )
        hint = "Choose a figure that is still to act; it goes first."
        yield Offer("manoeuvre", "Let another go first", hint, refusal, at_friend=cls, at_foe=cls, handy=True)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.behind == who or self.behind not in table.clock.queue or not in_fight(table, self.behind):
            return Refusal("has_acted", "That figure has no turn to come this round.")
        if self.behind in table.clock.waiting and not self._shares_card(table, who):
            return Refusal("is_waiting", "That figure is already waiting.")
        card = card_of(table, who)
        if not self._shares_card(table, who) and not (card and card.is_joker):
            return Refusal("other_card", f"{table.name(self.behind)} acts on another card.")
        return begun_refusal(table, who)

    def preview(self, table: Table, who: str) -> Preview:
        return Preview(f"Let {table.name(self.behind)} go first", f"{table.name(who)} acts afterwards.")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        queue = [other for other in table.clock.queue if other != who]
        if self._shares_card(table, who):
            queue.insert(0, queue.pop(queue.index(self.behind)))
        queue.insert(queue.index(self.behind) + 1, who)
        table.emit(Waited(who, self.behind, tuple(queue)))
        return ()

    def _shares_card(self, table: Table, who: str) -> bool:
        return table.world.get(who, Initiative) == table.world.get(self.behind, Initiative)


def begun_refusal(table: Table, who: str) -> Refusal | None:
    turn = turn_of(table, who)
    if turn != Turn(turn.declared) or is_running(table, who) or table.world.of(who, PaceSpent).inches:
        return Refusal("turn_begun", f"{table.name(who)} has already begun to act.")
    return None


class ClearTurn(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        table.emit(TurnCleared(self.who))
        return ()


class TurnReset(System):
    phase = Phase.CLEANUP
    moments = ("turn_end",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if table.world.find(moment.who, Turn):
            yield ClearTurn(moment.who)
