"""The free attack on a foe that withdraws."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from game.engine.decisions import Answer, Choose, Decision, Option
from game.engine.events import Event, Said
from game.engine.previews import Preview
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.edges import amount, effects
from game.rules.savage.abilities.verbs import melee_plan
from game.rules.savage.attacks.attack_previews import preview_attack
from game.rules.savage.attacks.hitting import strike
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
from game.rules.savage.state import Turn
from game.rules.savage.turn import bennies
from game.rules.savage.turn.actions import Did, turn_of
from game.rules.tactics.systems.position import in_fight, is_decoy, rider_of

_TELLING = "takes a free attack on"
_GRAPPLE = Choose("grapple")


class FreeAttackTaken(Event, frozen=True):
    who: str
    target: str

    def apply(self, world: World) -> None:
        world.change(self.target, Turn, struck_by=(*world.of(self.target, Turn).struck_by, self.who))


def _could_strike(table: Table, foe: str, mover: str) -> bool:
    """Being Shaken aside, which a Benny can end."""
    if not (in_fight(table, foe) and in_fight(table, mover)) or is_decoy(table, foe):
        return False
    if has(table, foe, "stunned", "bound", "unaware"):
        return False
    return not rider_of(table, foe) and foe not in turn_of(table, mover).struck_by


def threatens(table: Table, foe: str, mover: str) -> bool:
    return _could_strike(table, foe, mover) and not has(table, foe, "shaken")


def escapes_left(table: Table, who: str) -> int:
    return amount(sheet(table, who), "safe_withdrawals") - sum(
        done.startswith("escaped ") for done in turn_of(table, who).done
    )


def strikers_among(table: Table, who: str, foes: Iterable[str]) -> list[str]:
    """Which of them would get a free attack, if it left them all."""
    return [foe for foe in foes if threatens(table, foe, who)][escapes_left(table, who) :]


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
        name = next(effects(sheet(table, self.mover), "safe_withdrawals")).source
        table.emit(Said(f"{name} denies {table.name(self.foe)} its free attack.", "good", self.mover, name))
        return ()


class OfferFreeAttack(Prompt, frozen=True):
    kind: ClassVar[str] = "free_attack"

    target: str

    def ask(self, table: Table) -> Decision | None:
        if not threatens(table, self.who, self.target) or not melee_plan(table, self.who, self.target):
            return None
        text = f"{table.name(self.target)} withdraws from {table.name(self.who)}. Take a free attack?"
        decision = self.offer(table, text, "Attack", "Let it go")
        yes, no = decision.options
        return (
            replace(decision, options=(yes, Option(_GRAPPLE.option, "Grapple"), no))
            if not size_refusal(table, self.who, self.target)
            else decision
        )

    def odds(self, table: Table) -> Preview | None:
        plan = melee_plan(table, self.who, self.target)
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
        return *begin_contest(table, contest, "Grapple", _TELLING), ResolveGrapple(self.who, self.target)

    def accept(self, table: Table) -> Sequence[Step]:
        plan = melee_plan(table, self.who, self.target)
        assert plan
        table.emit(FreeAttackTaken(self.who, self.target))
        wield(table, self.who, melee_weapon(table, self.who))
        return strike(table, plan, _TELLING, provoked=True)
