"""What a character's body is up to: its dice as they now stand, its armour, and what it can carry."""

from game.core.dice import SIDES, Die, stepped
from game.engine.table import Table
from game.rules.savage.character import Character, Location
from game.rules.savage.edges import amount
from game.rules.savage.state import Hands

_POUNDS_A_STEP = 20
MOST_LOADS = 4
_FULL = Hands()  # nothing lost or used up


def sheet(table: Table, who: str) -> Character:
    return table.world.get(who, Character)


def trait_die(character: Character, trait: str) -> Die | None:
    """With powers and Injuries. The first step up from unskilled is a d4."""
    die, steps = character.traits.get(trait), amount(character, "die", (trait,))
    if die is None:
        return stepped(Die(SIDES[0]), steps - 1) if steps > 0 else None
    return stepped(die, steps) if steps else die


def attribute(character: Character, name: str) -> Die:
    return trait_die(character, name) or Die(SIDES[0])


def armor_at(character: Character, location: Location = "torso") -> int:
    worn = max((piece.armor for piece in character.worn if location in piece.covers), default=0)
    return character.armor + amount(character, "armor") + worn


def _rung(die: Die) -> int:
    return SIDES.index(die.sides) + (max(die.bonus, 0) if die.sides == SIDES[-1] else 0)


def _carrying(character: Character) -> int:
    return _rung(attribute(character, "strength")) + amount(character, "carrying")


def steps_short(character: Character, min_strength: int | None) -> int:
    return 0 if min_strength is None else max(0, SIDES.index(min_strength) - _carrying(character))


def heaviest_die(character: Character) -> int:
    """The sides at which the damage dice of too heavy a weapon are capped."""
    return SIDES[max(0, min(_carrying(character), len(SIDES) - 1))]


def armor_drag(character: Character) -> int:
    """Steps short of the Minimum Strength of all that it wears."""
    return sum(steps_short(character, piece.min_strength) for piece in character.worn)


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
