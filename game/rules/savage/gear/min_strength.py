"""What Minimum Strength and layers of armour do to a character's gear, in words."""

from msgspec.structs import replace

from game.rules.savage.character.body import (
    armor_strengths,
    heaviest_die,
    outer_layers,
    steps_short,
    steps_under,
)
from game.rules.savage.character.sheet import Character, Weapon


def damage_of(character: Character, weapon: Weapon) -> str:
    """In its hands: its own Strength die, and no die larger than it can swing."""
    if weapon.stun:
        return "Stuns"
    damage = weapon.damage
    if (weapon.is_melee or weapon.is_thrown) and steps_short(character, weapon.min_strength):
        damage = replace(damage, dice=tuple(min(sides, heaviest_die(character)) for sides in damage.dice))
    return str(damage).replace("Str", str(character.traits["strength"]))


def weapon_note(character: Character, weapon: Weapon) -> str:
    """Empty unless the weapon, as it is listed, is too heavy."""
    if not (short := steps_short(character, weapon.min_strength)):
        return ""
    losses = [f"−{short} to hit"]
    if weapon.is_melee or weapon.is_thrown:
        losses = ["no Reach"] * bool(weapon.reach) + ["no Parry bonus"] * (weapon.parry > 0)
        losses += [f"it does only {damage_of(character, weapon)}"] * (not weapon.stun)
    return f"Under Strength d{weapon.min_strength}: {', '.join(losses)}." * bool(losses)


def armor_note(character: Character, place: int) -> str:
    """Empty unless that piece of those worn is too heavy."""
    strength = armor_strengths(character)[place]
    if not (short := steps_under(character, strength)):
        return ""
    layers = ", as an outer layer" * (place in outer_layers(character.worn))
    return f"Under Strength {strength}{layers}: −{short} to Pace, Agility and its skills."
