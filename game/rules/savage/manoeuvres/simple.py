"""Small things to do on a turn: Defend, dropping and standing, doors, and quitting the fight."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.components import Mounted, PaceSpent
from game.rules.savage.abilities.conditions import MEANINGS, has, impose, lift
from game.rules.savage.attacks.free_attacks import strikers_among
from game.rules.savage.movement.pace import move_refusal, pace_left
from game.rules.savage.turn.actions import ActionTaken, action_refusal, hampered, turn_of
from game.rules.tactics.basics import GiveUp, WorkLatch
from game.rules.tactics.systems.movement import PacePaid, edge_refusal, is_running
from game.rules.tactics.systems.position import LeftFight, in_fight
from game.rules.tactics.systems.reach import adjacent_foes, leaving

STANDING_UP = 2


class Defend(Action, frozen=True):
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = "+4 Parry until your next turn. You may move, but not run or take another action."
        yield cls().offer(table, who, "manoeuvre", "Defend", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        turn = turn_of(table, who)
        if is_running(table, who) or (turn.taken and not has(table, who, "defending")):
            return Refusal("already_acted", "Defend takes the whole turn: too late after acting or running.")
        return action_refusal(table, who)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(ActionTaken(who))
        impose(table, who, "defending")
        return ()


class LowerGuard(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        lift(table, self.who, "defending")
        lift(table, self.who, "galloping", quietly=True)
        return ()


class DefendExpiry(System):
    phase = Phase.STANCE
    moments = ("turn_start",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if has(table, moment.who, "defending", "galloping"):
            yield LowerGuard(moment.who)


class DropProne(Action, frozen=True):
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if not has(table, who, "prone"):
            hint = "Free. Medium Cover from shots beyond 3″, but −2 Fighting and Parry."
            yield cls().offer(table, who, "manoeuvre", "Drop prone", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if table.world.find(who, Mounted):
            return Refusal("mounted", "Neither a rider nor its mount can drop prone.")
        return hampered(table, who, "get any lower", "prone")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        impose(table, who, "prone")
        return ()


class StandUp(Action, frozen=True):
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if has(table, who, "prone"):
            yield cls().offer(table, who, "urgent", "Stand up", f"Costs {STANDING_UP}″ of Pace.")

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if not has(table, who, "prone"):
            return Refusal("not_prone", f"{table.name(who)} is already standing.")
        # A figure whose whole Pace is 1″ may still spend all of it to stand.
        if pace_left(table, who) < STANDING_UP and table.world.of(who, PaceSpent).inches:
            return Refusal("no_pace", f"Standing costs {STANDING_UP}″, and {pace_left(table, who)}″ is left.")
        return hampered(table, who, "stand", "stunned", "bound", "entangled")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(PacePaid(who, float(STANDING_UP)))
        lift(table, who, "prone")
        return ()


class UseDoor(WorkLatch, frozen=True):
    def refusal(self, table: Table, who: str) -> Refusal | None:
        return hampered(table, who, "use a door", "bound") or super().refusal(table, who)


def _leave(table: Table, who: str, how: str) -> None:
    """A rider and its mount go together."""
    pair = table.world.find(who, Mounted)
    for each in (pair.rider, pair.mount) if pair else (who,):
        table.emit(LeftFight(each, how, on_map=False))
        lift(table, each, *MEANINGS, quietly=True)


class Flee(Action, frozen=True):
    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        yield cls().offer(table, who, "manoeuvre", "Flee the map", "Step off the edge, and out of the fight.")

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := edge_refusal(table, who):
            return refusal
        price, left = 1 + has(table, who, "prone"), pace_left(table, who)
        if left < price:
            return Refusal("no_pace", f"Leaving the map takes {price}″, and {left}″ is left.")
        return move_refusal(table, who)

    def preview(self, table: Table, who: str) -> Preview:
        foes = strikers_among(table, who, adjacent_foes(table, who))
        warnings = tuple(f"Gives {table.name(foe)} a free attack." for foe in foes)
        return Preview("Flee the map", f"{table.name(who)} leaves the fight for good.", warnings=warnings)

    def take(self, table: Table, who: str) -> Sequence[Step]:
        return *leaving(who, adjacent_foes(table, who)), StepOffMap(who)


class StepOffMap(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        if in_fight(table, self.who) and not move_refusal(table, self.who):
            _leave(table, self.who, "fled")
        return ()


class Surrender(GiveUp, frozen=True):
    def take(self, table: Table, who: str) -> Sequence[Step]:
        _leave(table, who, "surrendered")
        return ()
