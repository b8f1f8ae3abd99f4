"""Small things to do on a turn: falling prone and standing, and leaving the map."""

from collections.abc import Iterable, Sequence

from game.engine.actions import Offer
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.movement.moving import move_refusal, paid_for, squares_moved
from game.rules.saga.movement.opportunity import OfferOpportunity, provoked_by, watchers
from game.rules.saga.state import Stance, change, stance, tell
from game.rules.saga.turn.budget import (
    FREE,
    MOVE,
    SWIFT,
    Cost,
    FixedCostAction,
    SagaAction,
    budget,
    cost_refusal,
    pay,
)
from game.rules.tactics.systems.movement import edge_refusal
from game.rules.tactics.systems.position import LeftFight, base_of, in_fight
from game.rules.tactics.systems.reach import threatening

PRONE = "−5 to its melee attacks. Foes have +5 in melee and −5 at range. Crawling costs double."


class FallProne(FixedCostAction, frozen=True):
    cost = SWIFT

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if not stance(table, who).prone:
            yield cls().offer(table, who, "manoeuvre", "Fall prone", f"A swift action. {PRONE}")

    def objection(self, table: Table, who: str) -> Refusal | None:
        return Refusal("prone", f"{table.name(who)} is already prone.") if stance(table, who).prone else None

    def do(self, table: Table, who: str) -> Sequence[Step]:
        change(table, who, Stance, prone=True)
        tell(table, who, "falls prone.", flash="Prone")
        return ()


class Stand(FixedCostAction, frozen=True):
    cost = MOVE

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if stance(table, who).prone:
            yield cls().offer(table, who, "urgent", "Stand up", "A move action.")

    def objection(self, table: Table, who: str) -> Refusal | None:
        return None if stance(table, who).prone else Refusal("not_prone", f"{table.name(who)} is standing.")

    def do(self, table: Table, who: str) -> Sequence[Step]:
        change(table, who, Stance, prone=False)
        tell(table, who, "stands up.")
        return ()


class Flee(SagaAction, frozen=True):
    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        yield cls().offer(table, who, "manoeuvre", "Flee the map", "Step off the edge, and out of the fight.")

    def _cost(self, table: Table, who: str) -> Cost:
        return FREE if paid_for(table, who) > squares_moved(table, who) else MOVE

    def _provokes(self, table: Table, who: str) -> list[str]:
        slipping = budget(table, who).slipping
        return [] if slipping else threatening(table, watchers(table, who), base_of(table, who))

    def refusal(self, table: Table, who: str) -> Refusal | None:
        refusal = edge_refusal(table, who) or move_refusal(table, who)
        return refusal or cost_refusal(table, who, self._cost(table, who))

    def preview(self, table: Table, who: str) -> Preview:
        warnings = provoked_by(table, self._provokes(table, who))
        return Preview("Flee the map", f"{table.name(who)} leaves the fight for good.", warnings=warnings)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        foes = self._provokes(table, who)
        pay(table, who, self._cost(table, who))
        return *(OfferOpportunity(foe, who) for foe in foes), LeaveMap(who)


class LeaveMap(Step, frozen=True, tag="slip_away"):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if in_fight(table, self.who):
            table.emit(LeftFight(self.who, "fled", on_map=False))
        return ()
