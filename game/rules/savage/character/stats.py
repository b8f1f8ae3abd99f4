"""Derived figures: Size and Scale, Parry, Toughness and Pace."""

from collections.abc import Iterator, Sequence

from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.notation import Die, stepped
from game.engine.table import Table, derived_from
from game.model.components import Mounted
from game.rules.savage.abilities.auras import situational
from game.rules.savage.abilities.conditions import condition_modifiers, has
from game.rules.savage.abilities.edges import amount, effects
from game.rules.savage.character.body import (
    MOST_LOADS,
    armor_at,
    armor_drag,
    as_wielded,
    burden,
    sheet,
    trait_die,
)
from game.rules.savage.character.sheet import Character, Shield, Weapon
from game.rules.savage.state import Hands, Health
from game.rules.tactics.active_effects import ActiveEffects
from game.rules.tactics.gm.rulings import RUNNING, ruling_on
from game.rules.tactics.systems.position import mount_of

_SCALES = ((12, 6), (8, 4), (4, 2), (-1, 0), (-2, -2), (-3, -4))


def size(character: Character) -> int:
    return character.size + amount(character, "size")


def scale(character: Character) -> int:
    own = size(character)
    for least, value in _SCALES:
        if own >= least:
            return value
    return -6


def bulk(character: Character) -> int:
    """Wounds, Reach and footprint all grow by one with every 2 of Scale."""
    return max(0, scale(character) // 2)


def footprint(character: Character) -> int:
    return character.footprint or 1 + bulk(character)


def wounds_stood(character: Character) -> int:
    """The Wound after these Incapacitates."""
    usual, tags = (3, ()) if character.wild_card else (0, ("extra",))
    return usual + bulk(character) + amount(character, "wounds", tags)


def wound_penalty(table: Table, who: str, more: int = 0) -> int:
    """`more` is Wounds that it has yet to take."""
    wounds = table.world.of(who, Health).wounds + more
    return wounds and max(0, min(wounds, 3) - amount(sheet(table, who), "wound_penalty"))


def in_hand(table: Table, who: str) -> Weapon | None:
    index = table.world.of(who, Hands).weapon
    return None if index is None else sheet(table, who).weapons[index]


def ready_weapons(table: Table, who: str) -> list[Weapon]:
    hands = table.world.of(who, Hands)
    return [sheet(table, who).weapons[index] for index in (hands.weapon, hands.off) if index is not None]


def _half(die: Die | None) -> int:
    if die is None:
        return 0
    return die.sides // 2 + (max(0, die.bonus) // 2 if die.sides == 12 else 0)


def _raised(character: Character, ready: Sequence[Weapon]) -> Shield | None:
    """A shield is slung while its arm is needed for a weapon."""
    busy = len(ready) > 1 or any(weapon.two_handed for weapon in ready) or amount(character, "one_armed")
    return None if busy else character.shield


@derived_from(Character, ActiveEffects, Hands)
def raised_shield(table: Table, who: str) -> Shield | None:
    return _raised(sheet(table, who), ready_weapons(table, who))


def gear_parry(character: Character, ready: Sequence[Weapon]) -> int:
    """Of two weapons, the best bonus and every penalty count."""
    shield, parries = _raised(character, ready), [as_wielded(character, weapon).parry for weapon in ready]
    return (shield.parry if shield else 0) + max([0, *parries]) + sum(parry for parry in parries if parry < 0)


def _usual_parry(character: Character) -> int:
    first = [character.weapons[n] for n in (0, character.off_hand) if n is not None and character.weapons]
    usual = 2 + _half(character.traits.get("fighting")) + gear_parry(character, first)
    return usual + amount(character, "parry", [weapon.tag for weapon in first])


def sheet_parry(character: Character) -> int:
    """With the weapons that it starts with."""
    return _usual_parry(character) if character.parry is None else character.parry


def _printed_parry(table: Table, who: str) -> Iterator[Modifier]:
    character, ready = sheet(table, who), ready_weapons(table, who)
    yield Modifier("Fighting", 2 + _half(trait_die(character, "fighting")))
    yield Modifier("Gear", gear_parry(character, ready))
    yield from effects(character, "parry", [weapon.tag for weapon in ready])
    if character.parry is not None:
        # The sheet's figure is for the character as it starts; what has changed since still tells.
        yield Modifier("As given", character.parry - _usual_parry(character))


@derived_from(Character, ActiveEffects, Hands)
def _own_parry(table: Table, who: str) -> tuple[tuple[Modifier, ...], list[str]]:
    """The modifiers that do not depend on other figures, and the tags of the weapons in hand."""
    modifiers = (*_printed_parry(table, who), *condition_modifiers(table, who, "parry"))
    return stacked(modifiers), [weapon.tag for weapon in ready_weapons(table, who)]


def parry(table: Table, who: str) -> int:
    own, tags = _own_parry(table, who)
    more = situational(table, who, "parry", tags)
    return total(stacked([*own, *more]) if more else own)


def present_toughness(table: Table, who: str) -> int:
    """With any auras."""
    return toughness(sheet(table, who)) + total(stacked(situational(table, who, "toughness")))


def toughness(character: Character) -> int:
    """The torso's armour included."""
    vigor = _half(trait_die(character, "vigor"))
    if character.toughness is None:
        return 2 + vigor + size(character) + amount(character, "toughness") + armor_at(character)
    passing = sum(amount(character, hook, passing=True) for hook in ("toughness", "armor"))
    return character.toughness + vigor - _half(character.traits["vigor"]) + passing


def flies(table: Table, who: str) -> bool:
    who = mount_of(table, who) or who
    return amount(sheet(table, who), "flight") > 0 and not has(table, who, "prone")


@derived_from(Character, ActiveEffects, Hands, Health, Mounted)
def pace(table: Table, who: str) -> int:
    """A rider's is its mount's."""
    who = mount_of(table, who) or who
    return sheet_pace(sheet(table, who), burden(table, who), wound_penalty(table, who), flies(table, who))


def sheet_pace(character: Character, loads: float = 0, wounds: int = 0, flying: bool = False) -> int:
    given = character.pace is not None
    full = (6 if character.pace is None else character.pace) + amount(character, "pace", passing=given)
    full = amount(character, "flight") if flying else full
    if loads > MOST_LOADS - 1:
        return min(full, int(loads <= MOST_LOADS))
    slowed = wounds + 2 * (loads > 1) + (0 if given else armor_drag(character))
    return max(min(full, 1), full - slowed)


@derived_from(Character, ActiveEffects, Hands, Mounted)
def running_die(table: Table, who: str) -> Die:
    bonus, who = ruling_on(table, who, RUNNING).bonus, mount_of(table, who) or who
    character = sheet(table, who)
    steps = amount(character, "running", passing=character.running is not None)
    return Die(stepped(Die(character.running or 6), steps).sides, bonus - 2 * (burden(table, who) > 1))
