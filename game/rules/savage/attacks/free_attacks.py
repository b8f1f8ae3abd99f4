"""Free attacks: on a foe that withdraws, and those that First Strike and Counterattack give."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, Literal

from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.events import Event, Said
from game.engine.previews import Preview
from game.engine.steps import Moment, Prompt, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.edges import amount
from game.rules.savage.attacks.attack_previews import preview_attack
from game.rules.savage.attacks.hitting import strike
from game.rules.savage.attacks.plans import Plan, plan_attack
from game.rules.savage.attacks.targeting import Shot, line_up
from game.rules.savage.character.body import sheet
from game.rules.savage.gear.weapons import melee_weapon, wield
from game.rules.savage.harm.wounds import buy_off_shaken
from game.rules.savage.manoeuvres.grappling import (
    ResolveGrapple,
    begin_contest,
    grapple,
    preview_grapple,
    size_refusal,
)
from game.rules.savage.state import Reactions, Turn
from game.rules.savage.turn import bennies
from game.rules.savage.turn.actions import Did, turn_of
from game.rules.tactics.systems.position import foes_of, in_fight, is_decoy, rider_of

Cause = Literal["withdrawal", "first_strike", "counterattack"]
_ASKING = {
    "withdrawal": "{mover} withdraws from {foe}. Take a free attack?",
    "first_strike": "{mover} comes within Reach of {foe}. Use First Strike?",
    "counterattack": "{mover} has missed {foe}. Counterattack?",
}
_TELLING = {
    "withdrawal": "takes a free attack on",
    "first_strike": "uses First Strike on",
    "counterattack": "Counterattacks",
}
_GRAPPLE = Choose("grapple")


class FreeAttackTaken(Event, frozen=True):
    who: str
    target: str

    def apply(self, world: World) -> None:
        world.change(self.target, Turn, struck_by=(*world.of(self.target, Turn).struck_by, self.who))


class Reacted(Event, frozen=True):
    who: str
    reactions: Reactions

    def apply(self, world: World) -> None:
        world.put(self.who, self.reactions)


def _reactions(table: Table, who: str) -> tuple[str, ...]:
    reactions = table.world.of(who, Reactions)
    return reactions.made if reactions.round == table.clock.round else ()


def _could_strike(table: Table, foe: str, mover: str, cause: Cause = "withdrawal") -> bool:
    """Being Shaken aside, which a Benny can end."""
    if not (in_fight(table, foe) and in_fight(table, mover)) or is_decoy(table, foe):
        return False
    if has(table, foe, "stunned", "bound", "unaware"):
        return False
    if cause == "withdrawal":
        return not rider_of(table, foe) and foe not in turn_of(table, mover).struck_by
    return _reactions(table, foe).count(cause) < amount(sheet(table, foe), cause)


def threatens(table: Table, foe: str, mover: str, cause: Cause = "withdrawal") -> bool:
    return _could_strike(table, foe, mover, cause) and not has(table, foe, "shaken")


def escapes_left(table: Table, who: str) -> int:
    return amount(sheet(table, who), "extraction") - sum(
        done.startswith("escaped ") for done in turn_of(table, who).done
    )


def strikers_among(table: Table, who: str, foes: Iterable[str]) -> list[str]:
    """Which of them would get a free attack, if it left them all."""
    return [foe for foe in foes if threatens(table, foe, who)][escapes_left(table, who) :]


def first_strikers(table: Table, who: str) -> list[str]:
    return [foe for foe in foes_of(table, who) if threatens(table, foe, who, "first_strike")]


def withdrawal(foe: str, mover: str) -> Sequence[Step]:
    return OfferUnshakeToStrike(foe, mover), Withdraw(foe, mover)


class OfferUnshakeToStrike(Prompt, frozen=True):
    kind: ClassVar[str] = "unshake"

    target: str

    def ask(self, table: Table) -> Decision | None:
        shaken = has(table, self.who, "shaken") and _could_strike(table, self.who, self.target)
        if not shaken or not bennies.bennies_left(table, self.who) or escapes_left(table, self.target):
            return None
        text = (
            f"{table.name(self.target)} withdraws from {table.name(self.who)}. End Shaken for a free attack?"
        )
        return self.offer(
            table, text, f"End it ({bennies.price(table, self.who)})", "Stay Shaken", routine=True
        )

    def accept(self, table: Table) -> Sequence[Step]:
        buy_off_shaken(table, self.who)
        return ()


class Withdraw(Step, frozen=True):
    foe: str
    mover: str

    def run(self, table: Table) -> Sequence[Step]:
        if not (threatens(table, self.foe, self.mover) and escapes_left(table, self.mover)):
            return (OfferFreeAttack(self.foe, self.mover),)
        table.emit(Did(self.mover, f"escaped {self.foe}"))
        table.emit(FreeAttackTaken(self.foe, self.mover))
        table.emit(
            Said(
                f"Extraction denies {table.name(self.foe)} its free attack.", "good", self.mover, "Extraction"
            )
        )
        return ()


class OfferFreeAttack(Prompt, frozen=True):
    kind: ClassVar[str] = "free_attack"

    target: str
    cause: Cause = "withdrawal"

    def _plan(self, table: Table) -> Plan | None:
        shot = line_up(table, self.who, self.target, melee_weapon(table, self.who))
        return plan_attack(table, [shot]) if isinstance(shot, Shot) else None

    def ask(self, table: Table) -> Decision | None:
        if not threatens(table, self.who, self.target, self.cause) or not self._plan(table):
            return None
        text = _ASKING[self.cause].format(mover=table.name(self.target), foe=table.name(self.who))
        decision = self.offer(table, text, "Attack", "Let it go")
        yes, no = decision.options
        return (
            replace(decision, options=(yes, Option(_GRAPPLE.option, "Grapple"), no))
            if self.cause == "withdrawal" and not size_refusal(table, self.who, self.target)
            else decision
        )

    def odds(self, table: Table) -> Preview | None:
        plan = self._plan(table)
        return plan and preview_attack(table, plan)

    def preview(self, table: Table, answer: Answer) -> Preview | None:
        if answer == _GRAPPLE:
            return preview_grapple(table, grapple(table, self.who, self.target))
        return super().preview(table, answer)

    def answer(self, table: Table, answer: Answer) -> Sequence[Step]:
        if answer != _GRAPPLE:
            return super().answer(table, answer)
        table.emit(FreeAttackTaken(self.who, self.target))
        contest = grapple(table, self.who, self.target)
        return *begin_contest(table, contest, "Grapple", _TELLING[self.cause]), ResolveGrapple(
            self.who, self.target
        )

    def accept(self, table: Table) -> Sequence[Step]:
        plan = self._plan(table)
        assert plan
        if self.cause == "withdrawal":
            table.emit(FreeAttackTaken(self.who, self.target))
        else:
            table.emit(
                Reacted(self.who, Reactions(table.clock.round, (*_reactions(table, self.who), self.cause)))
            )
        wield(table, self.who, melee_weapon(table, self.who))
        return strike(table, plan, _TELLING[self.cause], provoked=True)


class Counterattacks(System):
    phase = Phase.TRIGGERS
    moments = ("missed", "entered_reach")

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        yield OfferFreeAttack(
            moment.who, moment.by, "counterattack" if moment.kind == "missed" else "first_strike"
        )
