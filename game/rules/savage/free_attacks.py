"""Withdrawing from melee, and the free attacks that it provokes."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine.decisions import Decision
from game.engine.events import Event
from game.engine.previews import Preview
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage import bennies
from game.rules.savage.attacks import preview_attack, strike
from game.rules.savage.conditions import has
from game.rules.savage.state import Turn
from game.rules.savage.targeting import Plan, Shot, line_up, plan_attack
from game.rules.savage.turn import turn_of
from game.rules.savage.weapons import melee_weapon, wield
from game.rules.savage.wounds import buy_off_shaken
from game.rules.tactics.position import in_fight


class FreeAttackTaken(Event, frozen=True):
    who: str
    target: str

    def apply(self, world: World) -> None:
        world.change(self.target, Turn, struck_by=(*world.of(self.target, Turn).struck_by, self.who))


def _could_strike(table: Table, foe: str, mover: str) -> bool:
    """Being Shaken aside, which a Benny can end."""
    able = (
        in_fight(table, foe) and in_fight(table, mover) and not has(table, foe, "stunned", "bound", "unaware")
    )
    return able and foe not in turn_of(table, mover).struck_by


def threatens(table: Table, foe: str, mover: str) -> bool:
    return _could_strike(table, foe, mover) and not has(table, foe, "shaken")


def provoke(mover: str, foes: Sequence[str]) -> list[Step]:
    return [step(foe, mover) for foe in foes for step in (OfferUnshakeToStrike, OfferFreeAttack)]


class OfferUnshakeToStrike(Prompt, frozen=True):
    kind: ClassVar[str] = "unshake"

    target: str

    def ask(self, table: Table) -> Decision | None:
        shaken = has(table, self.who, "shaken") and _could_strike(table, self.who, self.target)
        if not shaken or not bennies.bennies_left(table, self.who):
            return None
        text = (
            f"{table.name(self.target)} withdraws from {table.name(self.who)}. End Shaken for a free attack?"
        )
        return self.offer(
            table, text, f"End Shaken ({bennies.price(table, self.who)})", "Stay Shaken", routine=True
        )

    def accept(self, table: Table) -> Sequence[Step]:
        buy_off_shaken(table, self.who)
        return ()


class OfferFreeAttack(Prompt, frozen=True):
    kind: ClassVar[str] = "free_attack"

    target: str

    def _plan(self, table: Table) -> Plan:
        shot = line_up(table, self.who, self.target, melee_weapon(table, self.who))
        assert isinstance(shot, Shot)
        return plan_attack(table, shot)

    def ask(self, table: Table) -> Decision | None:
        if not threatens(table, self.who, self.target):
            return None
        text = f"{table.name(self.target)} withdraws from {table.name(self.who)}. Take a free attack?"
        return self.offer(table, text, "Attack", "Let them go")

    def odds(self, table: Table) -> Preview:
        return preview_attack(table, self._plan(table))

    def accept(self, table: Table) -> Sequence[Step]:
        plan = self._plan(table)
        table.emit(FreeAttackTaken(self.who, self.target))
        wield(table, self.who, plan.shot.slot)
        return strike(table, plan, "takes a free attack on")
