"""Damage: its dice, what it must beat, and its exact odds."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game.core import odds
from game.core.dice import name_dice, signed
from game.core.modifiers import Modifier, stacked, total
from game.core.rolls import RAISE, DamageRoll
from game.engine.hooks import Hook
from game.engine.previews import Chance
from game.engine.table import Table
from game.model.record import Value
from game.rules.savage.conditions import has
from game.rules.savage.edges import effects
from game.rules.savage.state import Health
from game.rules.savage.stats import sheet, toughness, wounds_stood
from game.rules.savage.traits import joker_bonus
from game.rules.savage.weapons import weapon_of

BONUS_DIE = 6


class Blow(Value, frozen=True):
    """A hit whose damage is still to be rolled."""

    attacker: str
    target: str
    weapon: int
    with_raise: bool = False
    cover_armor: int = 0


def _weapon(table: Table, blow: Blow) -> Iterator[Modifier]:
    weapon = weapon_of(table, blow.attacker, blow.weapon)
    yield Modifier(weapon.name, weapon.damage.bonus)
    if weapon.damage.strength:
        yield Modifier("Strength", sheet(table, blow.attacker).traits["strength"].bonus)
    if weapon.template and has(table, blow.target, "prone"):
        yield Modifier("Prone target", -4)


def _attacker(table: Table, blow: Blow) -> Iterator[Modifier]:
    yield from joker_bonus(table, blow.attacker)
    yield from effects(
        sheet(table, blow.attacker), "damage", (weapon_of(table, blow.attacker, blow.weapon).skill,)
    )


DAMAGE = Hook[Blow](_weapon, _attacker)


def damage_roll(table: Table, blow: Blow) -> DamageRoll:
    weapon, target = weapon_of(table, blow.attacker, blow.weapon), sheet(table, blow.target)
    strength = (sheet(table, blow.attacker).traits["strength"].sides,) * weapon.damage.strength
    dice = (*strength, *weapon.damage.dice, *(BONUS_DIE,) * blow.with_raise)
    pierced = min(weapon.ap, target.armor + blow.cover_armor)
    return DamageRoll(dice, stacked(DAMAGE(table, blow)), toughness(target) + blow.cover_armor - pierced)


def describe_damage(roll: DamageRoll) -> str:
    bonus = signed(total(roll.modifiers)) if total(roll.modifiers) else ""
    return f"{name_dice(roll.dice)}{bonus} against {roll.target}"


def wounds_from(table: Table, who: str, raises: int) -> int:
    """For damage that met Toughness. A second Shaken is a Wound."""
    return max(raises, int(has(table, who, "shaken")))


def harm_odds(table: Table, blows: Iterable[tuple[float, Blow]], most: int) -> list[float]:
    """The chances of nothing, Shaken, 1 Wound, and so on up to `most` or more, given each blow's chance."""
    harm = [0.0] * (most + 2)
    for chance, blow in blows:
        roll = damage_roll(table, blow)
        at_least = [odds.damage_at_least(roll, roll.target + RAISE * raises) for raises in range(most + 1)]
        for raises, (these, more) in enumerate(pairwise([*at_least, 0.0])):
            harm[1 + wounds_from(table, blow.target, raises)] += chance * (these - more)
    harm[0] = 1 - sum(harm)
    return harm


def outcomes(table: Table, target: str, blows: Sequence[tuple[float, Blow]]) -> tuple[Chance, ...]:
    """The same, as the target would feel it."""
    to_fell = wounds_stood(sheet(table, target)) - table.world.of(target, Health).wounds + 1
    nothing, shaken, *wounded, out = harm_odds(table, blows, to_fell)
    return (
        Chance("Unharmed", nothing, "quiet"),
        Chance("Shaken", shaken, "gold"),
        Chance("Wounded", sum(wounded), "bad"),
        Chance("Out", out, "harm"),
    )
