"""Initiative is rolled once, and the order then holds. The unaware take no turn until they notice a foe."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from game.core.dice.modifiers import total
from game.engine.ruleset import Slot
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.engine.turns import Queued
from game.rules.saga.state import Rank, Stance, change, sheet, stance, tell
from game.rules.saga.turn.checks import attempt, roll_d20, skill_check
from game.rules.tactics.systems.cover import light_on, light_penalty, view_refusal
from game.rules.tactics.systems.position import fighters, foes_of, in_fight
from game.rules.tactics.systems.ranges import distance

_TO_NOTICE = 10


def _is_object(table: Table, who: str) -> bool:
    return sheet(table, who).kind == "object"


def is_alert(table: Table, who: str) -> bool:
    return in_fight(table, who) and not stance(table, who).unaware and not _is_object(table, who)


def can_take_turn(table: Table, who: str) -> bool:
    """Whether the figure gets a turn. Objects do only if nothing else is left, or rounds would never end."""
    if is_alert(table, who):
        return True
    return in_fight(table, who) and all(_is_object(table, other) for other in fighters(table))


def _places(table: Table) -> dict[str, tuple[int, int, int]]:
    """Each figure's sort key for initiative. Ties go to the higher bonus, then the group listed first."""
    ranks, groups = table.world.each(Rank), dict[str, int]()
    return {
        who: (-rank.count, -rank.bonus, groups.setdefault(rank.group, len(groups)))
        for who, rank in ranks
        if rank.count is not None
    }


def _ordered(table: Table) -> list[str]:
    places = _places(table)
    return sorted((who for who in places if can_take_turn(table, who)), key=places.__getitem__)


def slots(table: Table) -> list[Slot]:
    groups = groupby(_ordered(table), lambda who: table.world.of(who, Rank))
    return [Slot(None, tuple(figures), rank.count) for rank, figures in groups]


class RollInitiative(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        rank = table.world.of(self.who, Rank)
        if rank.count is not None or not can_take_turn(table, self.who):
            return ()
        rolled = (it for _, it in table.world.each(Rank) if it.group == rank.group and it.count is not None)
        if (shared := next(rolled, None)) is None:
            roll = skill_check(table, self.who, "initiative", 0)
            face = roll_d20(table, self.who, "initiative", roll)
            shared = replace(rank, count=roll.total(face), bonus=total(roll.modifiers))
        change(table, self.who, Rank, count=shared.count, bonus=shared.bonus)
        return ()


class FormOrder(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        table.emit(Queued(tuple(_ordered(table))))
        return ()


class JoinOrder(Step, frozen=True):
    """Adds a figure to the order. The figure acts this round only if its count is still to come."""

    who: str

    def run(self, table: Table) -> Sequence[Step]:
        who, queue, places = self.who, table.clock.queue, _places(table)
        waits = who not in queue and who in _ordered(table)
        if waits and (at := sum(places.get(other, places[who]) <= places[who] for other in queue)):
            table.emit(Queued((*queue[:at], who, *queue[at:])))
        return ()


def join(table: Table, who: str) -> Sequence[Step]:
    return RollInitiative(who), JoinOrder(who)


def alert(table: Table, who: str) -> None:
    """Makes an unaware figure aware. Its first turn is in the next round."""
    if stance(table, who).unaware:
        change(table, who, Stance, unaware=False)
        tell(table, who, "is alerted.", flash="Alerted")


class PerceptionCheck(Step, frozen=True, tag="keep_watch"):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        who = self.who
        if seen := [foe for foe in foes_of(table, who) if not view_refusal(table, who, foe)]:
            nearest = min(seen, key=lambda foe: distance(table, who, foe))
            roll = skill_check(
                table, who, "perception", _TO_NOTICE, light_penalty(table, who, light_on(table, nearest))
            )
            if roll.succeeds(attempt(table, who, "Perception", roll)):
                alert(table, who)
        return ()


class WakeAll(Step, frozen=True):
    """Alerts everyone if nobody is alert, or else nobody would ever take a turn."""

    def run(self, table: Table) -> Sequence[Step]:
        if not any(is_alert(table, who) for who in fighters(table)):
            for who in fighters(table):
                alert(table, who)
        return ()


class CallInitiative(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        unrolled = [who for who in fighters(table) if table.world.of(who, Rank).count is None]
        return *map(RollInitiative, unrolled), FormOrder()


class Ordering(System):
    phase = Phase.INITIATIVE
    moments = ("round_start",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        unaware = [figure for figure in fighters(table) if stance(table, figure).unaware]
        return (
            WakeAll(),
            *map(PerceptionCheck, unaware if unaware != fighters(table) else ()),
            CallInitiative(),
        )
