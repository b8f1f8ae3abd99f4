"""Writes a Saga character as the table that reads back as that character."""

from collections.abc import Callable

from msgspec import Struct

from game.content.library import library
from game.content.library.tokens import PREFIX
from game.content.reading.structs import write_struct
from game.content.reading.toml_table import FORMAT, TomlTable
from game.content.saga.characters import RULES
from game.content.saga.gear import read_armor, read_item, read_weapon
from game.content.savage.character_writing import (
    Written,
    as_toml,
    library_id,
    temperament_table,
)
from game.rules.saga.character.sheet import SagaCharacter


def character_toml(character: SagaCharacter, alone: bool = False) -> str:
    """A whole character file. With `alone`, all its gear is spelt out and needs no library."""
    return as_toml({"format": FORMAT, "rules": RULES, **character_table(character, alone)})


def character_table(character: SagaCharacter, alone: bool = False) -> Written:
    def gear(category: library.Category, read: Callable[[TomlTable], Struct], item: Struct) -> str | Written:
        return write_struct(item) if alone else library_id(category, read, item)

    own, pictured = write_struct(character), character.miniature.startswith(PREFIX)
    table = {
        "name": character.name,
        "class": character.character_class,
        "level": character.level,
        **{key: own.get(key, "") for key in ("size", "kind", "scores", "trained", "talents")},
        "miniature": "" if pictured else character.miniature,
        "armor": gear("saga/armor", read_armor, character.armor) if character.armor else "",
        "weapons": [gear("saga/weapons", read_weapon, weapon) for weapon in character.weapons],
        "items": [gear("saga/items", read_item, item) for item in character.items],
        **write_struct(character.outright),
        "temperament": temperament_table(character.temperament) if "temperament" in own else "",
        "notes": list(character.notes),
        "picture": character.miniature if pictured else "",
    }
    return {key: value for key, value in table.items() if value not in ([], {}, "")}
