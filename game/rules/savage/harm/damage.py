"""Damage: its dice, what it must beat, and its exact odds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from msgspec.structs import replace

from game.core.dice import odds
from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.notation import name_dice, signed
from game.core.dice.rolls import RAISE, DamageRoll
from game.engine.previews import Chance
from game.engine.systems import System, modifiers_for
from game.engine.table import Table
from game.model.record import Value
from game.rules.savage.abilities.auras import situational
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.edges import amount, effects
from game.rules.savage.attacks.style import CALLS
from game.rules.savage.character.body import armor_at, attribute, heaviest_die, sheet, steps_short
from game.rules.savage.character.sheet import Weapon
from game.rules.savage.character.stats import present_toughness, wounds_stood
from game.rules.savage.character.traits import joker_bonus
from game.rules.savage.state import Health
from game.rules.tactics.gm.rulings import ruled
from game.rules.tactics.systems.position import is_down

BONUS_DIE = 6


class Blow(Value, frozen=True):
    """A hit whose damage is still to be rolled."""

    attacker: str
    target: str
    weapon: Weapon
    with_raise: bool = False
    cover_armor: int = 0
    called: str = ""
    nonlethal: bool = False
    bonuses: tuple[Modifier, ...] = ()  # that the attack earned, such as a Charge
    knockout: bool = False  # made with The Drop
    accident: bool = False  # nobody's doing: a fall, or a template with no thrower


def blow_facts(blow: Blow) -> tuple[str, ...]:
    """What an ability's `when` may ask about the blow. Damage that needs no skill is not melee or ranged."""
    weapon = blow.weapon
    facts = {
        "melee" if weapon.is_melee else "ranged": weapon.skill,
        f"type:{weapon.damage_type}": weapon.damage_type,
        "raise": blow.with_raise,
    }
    return weapon.tag, *(fact for fact, true in facts.items() if true)


# The ways that a roll may go: each a chance, and the blows that then land, in order.
Blows = Sequence[tuple[float, tuple[Blow, ...]]]


def _weapon(table: Table, blow: Blow) -> Iterator[Modifier]:
    weapon = blow.weapon
    yield Modifier(weapon.name, weapon.damage.bonus)
    if weapon.damage.strength:
        yield Modifier("Strength", attribute(sheet(table, blow.attacker), "strength").bonus)
    yield from blow.bonuses


def _attacker(table: Table, blow: Blow) -> Iterator[Modifier]:
    if not blow.accident:
        yield from joker_bonus(table, blow.attacker)
        tags = (blow.weapon.skill, blow.weapon.tag)
        yield from effects(sheet(table, blow.attacker), "damage", tags)
        yield from situational(table, blow.attacker, "damage", tags)


def _target(table: Table, blow: Blow) -> Iterator[Modifier]:
    target, call = sheet(table, blow.target), CALLS[blow.called]
    if blow.weapon.template and (has(table, blow.target, "prone") or is_down(table, blow.target)):
        yield Modifier("Prone target", -4)
    if not amount(target, "no_vitals"):
        yield Modifier(call.label, call.damage)
    yield from effects(target, "damaged", (blow.weapon.damage_type,))
    yield from situational(table, blow.target, "damaged", (blow.weapon.damage_type,))


class DamageRolls(System):
    """Adds to a damage roll what follows from the weapon, the attacker and the target."""

    contexts = (Blow,)

    def modifiers(self, table: Table, blow: Blow) -> Iterable[Modifier]:
        return *force_modifiers(table, blow), *_target(table, blow)


def force_modifiers(table: Table, blow: Blow) -> tuple[Modifier, ...]:
    """Returns the modifiers to damage that count against a thing, as well as against a figure."""
    return *_weapon(table, blow), *_attacker(table, blow)


def damage_dice(table: Table, blow: Blow) -> tuple[int, ...]:
    weapon, attacker = blow.weapon, sheet(table, blow.attacker)
    dice, strength = weapon.damage.dice, attribute(attacker, "strength").sides
    if (weapon.is_melee or weapon.is_thrown) and steps_short(attacker, weapon.min_strength):
        dice = tuple(min(sides, heaviest_die(attacker)) for sides in dice)
    return (*(strength,) * weapon.damage.strength, *dice, *(BONUS_DIE,) * blow.with_raise)


def damage_roll(table: Table, blow: Blow) -> DamageRoll:
    target = sheet(table, blow.target)
    armor = max(0, armor_at(target, CALLS[blow.called].location) + blow.cover_armor - blow.weapon.ap)
    roll = DamageRoll(
        damage_dice(table, blow),
        stacked(modifiers_for(table, blow)),
        present_toughness(table, blow.target) - armor_at(target) + armor,
    )
    return roll if blow.accident else ruled(table, blow.attacker, roll)


def force_roll(table: Table, blow: Blow, hardness: int) -> DamageRoll:
    """Against a thing: no bonus die, and no Aces."""
    dice = blow.weapon.damage.dice if blow.accident else damage_dice(table, replace(blow, with_raise=False))
    roll = DamageRoll(dice, stacked(force_modifiers(table, blow)), hardness, aces=False, against="Hardness")
    return roll if blow.accident else ruled(table, blow.attacker, roll)


def damage_purpose(table: Table, blow: Blow) -> str:
    cause = f"from the {blow.weapon.name.lower()}" if blow.accident else f"to {table.name(blow.target)}"
    return f"damage {cause}"


def is_immune(table: Table, blow: Blow) -> bool:
    return bool(
        blow.weapon.damage_type and amount(sheet(table, blow.target), "immune", (blow.weapon.damage_type,))
    )


def describe_damage(roll: DamageRoll) -> str:
    bonus = signed(total(roll.modifiers)) if total(roll.modifiers) else ""
    return f"{name_dice(roll.dice)}{bonus} against {roll.target}"


def wounds_from(table: Table, who: str, raises: int, shaken: bool) -> int:
    """For damage that met Toughness. A second Shaken is a Wound."""
    return max(raises, int(shaken and not amount(sheet(table, who), "ignore_second_shaken")))


def raise_odds(table: Table, blow: Blow, most: int) -> list[float]:
    """The chances that its damage meets Toughness with no raise, one, and so on up to `most` or more."""
    roll = damage_roll(table, blow)
    at_least = [odds.damage_at_least(roll, roll.target + RAISE * raises) for raises in range(most + 1)]
    return [] if is_immune(table, blow) else [these - more for these, more in pairwise([*at_least, 0.0])]


def harm_odds(table: Table, ways: Iterable[tuple[float, tuple[Blow, ...]]], most: int) -> list[float]:
    """The chances of nothing, Shaken, 1 Wound, and so on up to `most` or more."""

    @cache
    def by_raises(blow: Blow) -> list[float]:
        return raise_odds(table, blow, most)

    @cache
    def after(blows: tuple[Blow, ...]) -> dict[int, float]:
        """By the Wounds taken; −1 is untouched, and 0 Shaken."""
        if not blows:
            return {-1: 1.0}
        blow, harm = blows[-1], defaultdict[int, float](float)
        for wounds, chance in after(blows[:-1]).items():
            shaken = wounds >= 0 or has(table, blow.target, "shaken")
            harm[wounds] += chance * (1 - sum(by_raises(blow)))
            for raises, share in enumerate(by_raises(blow)):
                harm[min(most, max(wounds, 0) + wounds_from(table, blow.target, raises, shaken))] += (
                    chance * share
                )
        return harm

    harm = [0.0] * (most + 2)
    for chance, blows in ways:
        for wounds, share in after(blows).items():
            harm[wounds + 1] += chance * share
    harm[0] = 1 - sum(harm[1:])
    return harm


def outcomes(table: Table, target: str, ways: Blows) -> tuple[Chance, ...]:
    """The same, as the target would feel it."""
    to_fell = wounds_stood(sheet(table, target)) - table.world.of(target, Health).wounds + 1
    nothing, shaken, *wounded, out = harm_odds(table, ways, max(1, to_fell))
    return (
        Chance("Unharmed", nothing, "quiet"),
        Chance("Shaken", shaken, "gold"),
        Chance("Wounded", sum(wounded), "bad"),
        Chance("Out", out, "harm"),
    )
