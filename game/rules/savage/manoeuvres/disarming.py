"""Disarm: at the arm or hand if the hit tells, or at the weapon against the wielder's Strength."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from game.core.dice import odds
from game.core.dice.modifiers import Modifier, stacked
from game.core.dice.rolls import DamageRoll, TraitRoll
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.attacks.style import AT_WEAPON, CALLS
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import wound_penalty, wounds_stood
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.gear.weapons import WeaponLost, gripped
from game.rules.savage.harm.damage import (
    Blow,
    Blows,
    damage_dice,
    force_modifiers,
    raise_odds,
    wounds_from,
)
from game.rules.savage.state import Health
from game.rules.savage.turn.rolling import RollDamage, RollTrait, last_roll
from game.rules.tactics.gm.rulings import ruled
from game.rules.tactics.systems.position import in_fight

_NEGLIGIBLE = 1e-15


def _grip(table: Table, blow: Blow) -> TraitRoll:
    penalty = 0 if blow.called == AT_WEAPON else CALLS[blow.called].penalty
    return trait_roll(table, blow.target, "strength", extra=[Modifier("Disarm", penalty)])


def _force(table: Table, blow: Blow) -> DamageRoll:
    cover = Modifier("Through cover", -max(0, blow.cover_armor - blow.weapon.ap))
    modifiers = stacked([*force_modifiers(table, blow), cover])
    return ruled(
        table, blow.attacker, DamageRoll(damage_dice(table, blow), modifiers, 1, against="the grip, at least")
    )


def limb_disarm_chance(table: Table, aimed: Blow, ways: Blows) -> float:
    """The Wounds of a hit weaken the grip that it tests, and a figure that falls is past disarming."""
    who, grip = aimed.target, _grip(table, aimed)
    room = max(0, wounds_stood(sheet(table, who)) - table.world.of(who, Health).wounds)

    @cache
    def drops(blows: tuple[Blow, ...], wounds: int, shaken: bool) -> float:
        if not blows:
            return 0.0
        shares = raise_odds(table, blows[0], room + 1)
        chance = (1 - sum(shares)) * drops(blows[1:], wounds, shaken)
        for raises, share in enumerate(shares):
            if (taken := wounds + wounds_from(table, who, raises, shaken)) <= room:
                weaker = wound_penalty(table, who, taken) - wound_penalty(table, who)
                holds = odds.trait_at_least(grip, grip.target + weaker)
                chance += share * (1 - holds + holds * drops(blows[1:], taken, True))
        return chance

    return sum(share * drops(blows, 0, has(table, who, "shaken")) for share, blows in ways)


def weapon_disarm_chance(table: Table, blow: Blow) -> float:
    """For one hit on the weapon itself."""
    grip = _grip(table, blow)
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
        if not in_fight(table, who) or gripped(table, who) is None:
            return ()
        if self.blow.called == AT_WEAPON:
            if not last_roll(table).success:
                return ()
            roll = replace(roll, target=last_roll(table).total)
        return RollTrait(who, "Strength to keep hold", roll), ResolveGrip(who)


class ResolveGrip(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        held = gripped(table, self.who)
        if held is not None and not last_roll(table).success:
            table.emit(WeaponLost(self.who, held))
        return ()
