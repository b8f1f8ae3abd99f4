"""Damage: what it takes from a figure, and the exact chance of each result."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from game.core.dice import odds
from game.core.dice.modifiers import Modifier, total
from game.core.dice.notation import name_dice, signed
from game.core.dice.rolls import D20Roll, DamageRoll
from game.engine.events import Rolled
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE
from game.rules.saga.character import stats
from game.rules.saga.character.gear import Affliction, SagaWeapon
from game.rules.saga.harm import track
from game.rules.saga.harm.unconscious import OfferToLive, can_be_harmed, fall_if_spent, is_living
from game.rules.saga.state import Vitals, change, sheet, tell, vitals
from game.rules.saga.turn.checks import attempt
from game.rules.tactics.gm.rulings import DAMAGE, as_now_ruled, ruled, spend_ruling
from game.rules.tactics.missions.combat_stats import Hurt, Struck
from game.rules.tactics.systems.position import in_fight

Share = Literal["full", "double", "half"]


def damage_roll(table: Table, who: str, weapon: SagaWeapon, more_dice: int = 0) -> DamageRoll:
    dice = weapon.damage.dice + weapon.damage.dice[:1] * more_dice
    own = (Modifier(weapon.name, weapon.damage.bonus),) * bool(weapon.damage.bonus)
    parts = own if who == TABLE else stats.damage_parts(sheet(table, who), weapon)
    return ruled(table, who, DamageRoll(dice, parts, aces=False))


def describe_damage(roll: DamageRoll) -> str:
    bonus = total(roll.modifiers)
    return name_dice(roll.dice) + signed(bonus) * bool(bonus) if roll.dice else str(max(1, bonus))


def dealt(rolled: int, share: Share) -> int:
    whole = max(1, rolled)
    return {"full": whole, "double": 2 * whole, "half": max(1, whole // 2)}[share]


class Durability(NamedTuple):
    """The numbers that decide what damage does to a figure."""

    hit_points: int
    least_to_pass: int
    step: int

    def passes(self, damage: int) -> bool:
        return damage >= self.least_to_pass

    def drops(self, damage: int) -> bool:
        return damage >= self.hit_points or self.step + self.passes(damage) >= track.FOOT

    def kills(self, damage: int) -> bool:
        return damage >= self.hit_points and self.passes(damage)


def durability_of(table: Table, who: str) -> Durability:
    return Durability(track.hit_points(table, who), track.least_to_pass(table, who), vitals(table, who).step)


class Harm(NamedTuple):
    """The chances of an attack's results. `hurt`, `stepped` and `dropped` exclude one another."""

    hurt: float
    stepped: float
    dropped: float
    passes: float  # passes the threshold, whether or not the figure also drops
    kills: float  # unless a Force Point is spent
    mean: float  # mean damage, counting misses as 0


def harm_odds(durability: Durability, roll: DamageRoll, ways: Mapping[Share, float]) -> Harm:
    """The chance of each result of a damage roll. `ways` has the chance of each share of the damage."""
    hurt = stepped = dropped = passes = kills = mean = 0.0
    for share, way in ways.items():
        for rolled, chance in odds.damage_totals(roll):
            damage, both = dealt(rolled, share), way * chance
            drops, past = durability.drops(damage), durability.passes(damage)
            hurt += both * (not drops and not past)
            stepped += both * (past and not drops)
            dropped += both * drops
            passes += both * past
            kills += both * durability.kills(damage)
            mean += both * damage
    return Harm(hurt, stepped, dropped, passes, kills, mean)


class RollHarm(Step, frozen=True):
    """Rolls damage once, for everyone that the attack reached."""

    who: str
    roll: DamageRoll
    shares: tuple[tuple[str, Share], ...]
    inflicts: Affliction | None = None

    def run(self, table: Table) -> Sequence[Step]:
        roll = as_now_ruled(table, self.who, self.roll)
        result = roll.roll(table.rng)
        rolled = dealt(result.total, "full")
        verdict = f"{rolled}, doubled to {2 * rolled}" if self.shares[0][1] == "double" else str(rolled)
        table.emit(Rolled(self.who, "damage", result.dice, verdict, "plain", roll.modifiers))
        spend_ruling(table, self.who, DAMAGE)
        return [
            TakeDamage(self.who, whom, dealt(rolled, share), self.inflicts) for whom, share in self.shares
        ]


class TakeDamage(Step, frozen=True, tag="suffer"):
    who: str
    target: str
    damage: int
    inflicts: Affliction | None = None

    def run(self, table: Table) -> Sequence[Step]:
        target, damage = self.target, self.damage
        if not can_be_harmed(table, target):
            return ()
        durability, most = durability_of(table, target), stats.hit_points(sheet(table, target))
        lost, threshold = min(damage, durability.hit_points), track.threshold(table, target)
        table.emit(Struck(self.who, target))
        table.emit(Hurt(self.who, target, lost))
        change(table, target, Vitals, damage=vitals(table, target).damage + lost)
        text = f"takes {damage} damage: {durability.hit_points - lost} of {most} hit points left."
        tell(table, target, text, "harm", f"−{damage}")
        why = f"{damage} {'exceeds' if damage > threshold else 'meets'} the threshold of {threshold}"
        if durability.kills(damage):
            tell(table, target, f"takes a killing blow: {why}.", "harm")
            return (OfferToLive(target),)
        if durability.passes(damage):
            track.shift(table, target, 1, why)
        fall_if_spent(table, target)
        return (RollAffliction(self.who, target, self.inflicts),) if self.inflicts else ()


def affliction_roll(table: Table, target: str, affliction: Affliction) -> D20Roll | None:
    """The affliction's roll against the target; None if the target is not a living creature."""
    if not is_living(table, target):
        return None
    bonus = Modifier(affliction.name.capitalize(), affliction.attack)
    return D20Roll((bonus,), track.defense(table, target, affliction.defense), naturals=True)


class RollAffliction(Step, frozen=True, tag="envenom"):
    who: str
    target: str
    affliction: Affliction

    def run(self, table: Table) -> Sequence[Step]:
        target, affliction = self.target, self.affliction
        if in_fight(table, target) and (roll := affliction_roll(table, target, affliction)):
            purpose = f"{affliction.name} on {table.name(target)}"
            if roll.succeeds(attempt(table, self.who, purpose, roll, affliction.defense.title())):
                track.shift(table, target, affliction.steps, affliction.name)
                track.afflict(table, target, affliction.name)
                fall_if_spent(table, target)
        return ()
