"""Disarm: at the arm or hand if the hit tells, or at the weapon against the wielder's Strength."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core import odds
from game.core.modifiers import Modifier, stacked
from game.core.rolls import DamageRoll, TraitRoll
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.damage import FORCE, Blow, damage_dice, damage_roll, is_immune
from game.rules.savage.rolling import RollDamage, RollTrait, last_roll
from game.rules.savage.state import Hands
from game.rules.savage.style import AT_WEAPON, CALLS
from game.rules.savage.traits import trait_roll
from game.rules.savage.weapons import WeaponLost
from game.rules.tactics.position import in_fight

_NEGLIGIBLE = 1e-15


def _grip(table: Table, blow: Blow) -> TraitRoll:
    penalty = 0 if blow.called == AT_WEAPON else CALLS[blow.called].penalty
    return trait_roll(table, blow.target, "strength", extra=[Modifier("Disarm", penalty)])


def _force(table: Table, blow: Blow) -> DamageRoll:
    return DamageRoll(damage_dice(table, blow), stacked(FORCE(table, blow)), 1, against="the grip, at least")


def disarm_chance(table: Table, blow: Blow) -> float:
    grip = _grip(table, blow)
    if blow.called != AT_WEAPON:
        roll = damage_roll(table, blow)
        tells = 0 if is_immune(table, blow) else odds.damage_at_least(roll, roll.target)
        return tells * (1 - odds.trait_at_least(grip, grip.target))
    force, chance, damage = _force(table, blow), 0.0, 1
    while (reach := odds.damage_at_least(force, damage)) > _NEGLIGIBLE:
        chance += (reach - odds.damage_at_least(force, damage + 1)) * (1 - odds.trait_at_least(grip, damage))
        damage += 1
    return chance


def strike_weapon(table: Table, blow: Blow) -> Sequence[Step]:
    return RollDamage(blow.attacker, "damage to the weapon", _force(table, blow)), KeepGrip(blow)


class KeepGrip(Step, frozen=True):
    blow: Blow

    def run(self, table: Table) -> Sequence[Step]:
        who, roll = self.blow.target, _grip(table, self.blow)
        if not in_fight(table, who) or table.world.of(who, Hands).weapon is None:
            return ()
        if self.blow.called == AT_WEAPON:
            if not last_roll(table).success:
                return ()
            roll = replace(roll, target=last_roll(table).total)
        return RollTrait(who, "Strength to keep hold", roll), ResolveGrip(who)


class ResolveGrip(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        held = table.world.of(self.who, Hands).weapon
        if held is not None and not last_roll(table).success:
            table.emit(WeaponLost(self.who, held))
        return ()
