"""Attacks of opportunity, on a figure that leaves a threatened square."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.decisions import Decision
from game.engine.previews import Preview
from game.engine.steps import Prompt, Step
from game.engine.table import Table
from game.rules.saga.attacks.shots import Shot, line_up
from game.rules.saga.attacks.striking import RollAttack, preview_shot
from game.rules.saga.state import Stance, change, stance
from game.rules.saga.turn import arms
from game.rules.saga.turn.initiative import is_alert
from game.rules.tactics.systems.position import foes_of


def guard_weapon(table: Table, who: str) -> int:
    """The weapon for attacks of opportunity: a ready melee weapon or loaded pistol, or bare hands."""

    def serves(index: int) -> bool:
        weapon = arms.weapon_at(table, who, index)
        ready = not any(arms.readying(table, who, index)) and not arms.ammunition_refusal(table, who, index)
        return ready and weapon.range in ("melee", "pistol") and not weapon.burst

    return next(filter(serves, (*arms.in_hand(table, who), *arms.carried(table, who))))


def guard_reach(table: Table, who: str) -> int:
    """How many squares the figure threatens beyond the adjacent ones."""
    weapon = arms.weapon_at(table, who, guard_weapon(table, who))
    return weapon.reach - 1 if weapon.is_melee else 0


def watchers(table: Table, mover: str) -> list[str]:
    """The foes that still have this round's attack of opportunity."""
    alert = (foe for foe in foes_of(table, mover) if is_alert(table, foe))
    return [foe for foe in alert if stance(table, foe).reacted != table.clock.round]


def provoked_by(table: Table, foes: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"Gives {table.name(foe)} an attack of opportunity." for foe in foes)


class OfferOpportunity(Prompt, frozen=True):
    kind: ClassVar[str] = "opportunity"

    target: str

    def shot(self, table: Table) -> Shot | None:
        if self.who not in watchers(table, self.target):
            return None
        weapon = arms.weapon_at(table, self.who, guard_weapon(table, self.who))
        shot = line_up(table, self.who, self.target, weapon)
        return shot if isinstance(shot, Shot) else None

    def ask(self, table: Table) -> Decision | None:
        if not self.shot(table):
            return None
        mover, foe = table.name(self.target), table.name(self.who)
        text = f"{mover} leaves a square that {foe} threatens. Take an attack of opportunity?"
        weapon = arms.weapon_at(table, self.who, guard_weapon(table, self.who))
        return self.offer(table, text, f"Attack: {weapon.name}", "Let it go")

    def odds(self, table: Table) -> Preview | None:
        shot = self.shot(table)
        return shot and preview_shot(table, shot)

    def accept(self, table: Table) -> Sequence[Step]:
        index = guard_weapon(table, self.who)
        change(table, self.who, Stance, reacted=table.clock.round)
        arms.ready_and_fire(table, self.who, index)
        weapon = arms.weapon_at(table, self.who, index)
        return (RollAttack(self.who, self.target, weapon, how="takes an attack of opportunity on"),)
