"""What a character's body is up to: its dice as they now stand, its armour, and what it can carry."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.dice.notation import SIDES, Die, stepped
from game.engine.table import Table, derived_from
from game.rules.savage.abilities.edges import amount
from game.rules.savage.abilities.granted import Granted
from game.rules.savage.character.sheet import Armor, Character, Location, Weapon
from game.rules.savage.state import Hands
from game.rules.tactics.active_effects import ActiveEffects, held

_POUNDS_A_STEP = 20
MOST_LOADS = 4
_FULL = Hands()  # nothing lost or used up


@derived_from(Character, ActiveEffects)
def sheet(table: Table, who: str) -> Character:
    """The figure's character, with the Edges that powers and Injuries have given it for a time."""
    own, granted = table.world.get(who, Character), held(table.world, who, Granted)
    return replace(own, edges=(*own.edges, *(each.edge for each in granted))) if granted else own


def trait_die(character: Character, trait: str) -> Die | None:
    """With powers and Injuries. The first step up from unskilled is a d4."""
    die, steps = character.traits.get(trait), amount(character, "die", (trait,))
    if die is None:
        return stepped(Die(SIDES[0]), steps - 1) if steps > 0 else None
    return stepped(die, steps) if steps else die


def attribute(character: Character, name: str) -> Die:
    return trait_die(character, name) or Die(SIDES[0])


def layered(armors: Iterable[int]) -> int:
    """The best layer, and half of the next."""
    best, second, *_ = *sorted(armors, reverse=True), 0, 0
    return best + second // 2


def armor_at(character: Character, location: Location = "torso") -> int:
    worn = layered(piece.armor for piece in character.worn if location in piece.covers)
    return character.armor + amount(character, "armor") + worn


def _rung(die: Die) -> int:
    return SIDES.index(die.sides) + (max(die.bonus, 0) if die.sides == SIDES[-1] else 0)


def _carrying(character: Character) -> int:
    return _rung(attribute(character, "strength")) + amount(character, "carrying")


def steps_short(character: Character, min_strength: int | None) -> int:
    return steps_under(character, Die(min_strength) if min_strength else None)


def heaviest_die(character: Character) -> int:
    """The sides at which the damage dice of too heavy a weapon are capped."""
    return SIDES[max(0, min(_carrying(character), len(SIDES) - 1))]


def as_wielded(character: Character, weapon: Weapon) -> Weapon:
    """Too heavy a melee or thrown weapon has no Reach, and no bonus to Parry."""
    at_stake = (weapon.reach or weapon.parry > 0) and (weapon.is_melee or weapon.is_thrown)
    if at_stake and steps_short(character, weapon.min_strength):
        return replace(weapon, reach=0, parry=min(0, weapon.parry))
    return weapon


def outer_layers(worn: Sequence[Armor]) -> set[int]:
    """The places on the list of those pieces that are the greater of two on some location."""
    if len(worn) < 2:
        return set()
    ranked = sorted(range(len(worn)), key=lambda n: (-worn[n].armor, -(worn[n].min_strength or 0)))
    locations = {location for piece in worn for location in piece.covers}
    stacks = ([n for n in ranked if worn[n].armor and location in worn[n].covers] for location in locations)
    return {stack[0] for stack in stacks if stack[1:]}


def armor_strengths(character: Character) -> list[Die | None]:
    """The Minimum Strength of each piece worn: a step higher over another layer."""
    outer = outer_layers(character.worn)
    return [
        stepped(Die(piece.min_strength or SIDES[0]), n in outer) if piece.min_strength or n in outer else None
        for n, piece in enumerate(character.worn)
    ]


def steps_under(character: Character, strength: Die | None) -> int:
    return 0 if strength is None else max(0, _rung(strength) - _carrying(character))


def armor_drag(character: Character) -> int:
    """Steps short of the Minimum Strength of all that it wears."""
    return sum(steps_under(character, strength) for strength in armor_strengths(character))


def load_limit(character: Character) -> int:
    return _POUNDS_A_STEP * (_carrying(character) + 1)


def load(table: Table, who: str) -> float:
    character, hands = sheet(table, who), table.world.of(who, Hands)
    return starting_load(character, table.options.armor_weighs, hands)


def starting_load(character: Character, armor_weighs: bool, hands: Hands = _FULL) -> float:
    pounds = character.load + (character.shield.weight if character.shield else 0)
    for index, weapon in enumerate(character.weapons):
        if index not in hands.lost:
            pounds += weapon.weight * ((weapon.uses or 1) - hands.used.count(index))
    return pounds + armor_weighs * sum(piece.weight for piece in character.worn)


def burden(table: Table, who: str) -> float:
    """Its load, in load limits; 0 where the table does not count weight."""
    return load(table, who) / load_limit(sheet(table, who)) if table.options.encumbrance else 0
