"""Derived figures: Size and Scale, Parry, Toughness and Pace."""

from collections.abc import Iterator

from game.core.dice import SIDES, Die
from game.core.modifiers import Modifier, stacked, total
from game.engine.hooks import Hook
from game.engine.table import Table
from game.rules.savage.character import Character, Weapon
from game.rules.savage.conditions import has
from game.rules.savage.edges import amount, effects
from game.rules.savage.state import Hands, Health

_SCALES = ((12, 6), (8, 4), (4, 2), (-1, 0), (-2, -2), (-3, -4))


def sheet(table: Table, who: str) -> Character:
    return table.world.get(who, Character)


def size(character: Character) -> int:
    return character.size + amount(character, "size")


def scale(character: Character) -> int:
    return next((value for least, value in _SCALES if size(character) >= least), -6)


def bulk(character: Character) -> int:
    """Each +2 of Scale gives one more Wound, inch of Reach and cell a side."""
    return max(0, scale(character) // 2)


def footprint(character: Character) -> int:
    return character.footprint or 1 + bulk(character)


def wounds_stood(character: Character) -> int:
    """The Wound after these Incapacitates."""
    return (3 if character.wild_card else 0) + bulk(character) + amount(character, "wounds")


def wound_penalty(table: Table, who: str) -> int:
    wounds = table.world.of(who, Health).wounds
    return wounds and max(0, min(wounds, 3) - amount(sheet(table, who), "wound_penalty"))


def in_hand(table: Table, who: str) -> Weapon | None:
    index = table.world.of(who, Hands).weapon
    return None if index is None else sheet(table, who).weapons[index]


def _half(die: Die | None) -> int:
    if die is None:
        return 0
    return die.sides // 2 + (max(0, die.bonus) // 2 if die.sides == 12 else 0)


def gear_parry(character: Character, weapon: Weapon | None) -> int:
    """A shield is slung while both hands are on a weapon."""
    shield = character.shield.parry if character.shield and not (weapon and weapon.two_handed) else 0
    return shield + (weapon.parry if weapon else 0)


def _printed_parry(table: Table, who: str) -> Iterator[Modifier]:
    character = sheet(table, who)
    gear = gear_parry(character, in_hand(table, who))
    if character.parry is None:
        yield Modifier("Fighting", 2 + _half(character.traits.get("fighting")))
        yield Modifier("Gear", gear)
        yield from effects(character, "parry")
    else:
        yield Modifier("Parry", character.parry)
        # The printed figure counts the first weapon; changing weapons changes it.
        yield Modifier("Gear", gear - gear_parry(character, next(iter(character.weapons), None)))


def _stance(table: Table, who: str) -> Iterator[Modifier]:
    if has(table, who, "prone"):
        yield Modifier("Prone", -2)
    if has(table, who, "defending"):
        yield Modifier("Defending", 4)


PARRY = Hook[str](_printed_parry, _stance)


def parry(table: Table, who: str) -> int:
    return total(stacked(PARRY(table, who)))


def toughness(character: Character) -> int:
    """Armour included."""
    if character.toughness is not None:
        return character.toughness
    body = 2 + _half(character.traits["vigor"]) + size(character)
    return body + amount(character, "toughness") + character.armor


def pace(table: Table, who: str) -> int:
    character = sheet(table, who)
    full = 6 + amount(character, "pace") if character.pace is None else character.pace
    return max(min(full, 1), full - wound_penalty(table, who))


def running_die(character: Character) -> int:
    return character.running or SIDES[min(max(1 + amount(character, "running"), 0), len(SIDES) - 1)]
