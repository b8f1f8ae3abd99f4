"""Writes a Saga character as the table that reads back as that character."""

from collections.abc import Callable

from msgspec import Struct

from game.content.library import library
from game.content.library.tokens import PREFIX
from game.content.reading.toml_table import FORMAT, TomlTable
from game.content.saga.characters import RULES
from game.content.saga.gear import UNLIMITED, read_armor, read_item, read_weapon
from game.content.savage.character_writing import (
    Written,
    as_toml,
    library_id,
    record_table,
    temperament_table,
)
from game.rules.saga.character.gear import SagaItem
from game.rules.saga.character.sheet import SagaCharacter


def character_toml(character: SagaCharacter, alone: bool = False) -> str:
    """A whole character file. One that stands `alone` spells out all its gear."""
    return as_toml({"format": FORMAT, "rules": RULES, **character_table(character, alone)})


def character_table(character: SagaCharacter, alone: bool = False) -> Written:
    def gear(shelf: library.Shelf, read: Callable[[TomlTable], Struct], item: Struct) -> str | Written:
        written = record_table(item) if alone else library_id(shelf, read, item)
        if isinstance(written, dict) and isinstance(item, SagaItem) and item.uses is None:
            return written | {"uses": UNLIMITED}
        return written

    own, pictured = record_table(character), character.miniature.startswith(PREFIX)
    table = {
        "name": character.name,
        "class": character.calling,
        "level": character.level,
        **{key: own.get(key, "") for key in ("size", "kind", "scores", "trained", "talents")},
        "miniature": "" if pictured else character.miniature,
        "armor": gear("saga/armor", read_armor, character.armor) if character.armor else "",
        "weapons": [gear("saga/weapons", read_weapon, weapon) for weapon in character.weapons],
        "items": [gear("saga/items", read_item, item) for item in character.items],
        **record_table(character.outright),
        "temperament": temperament_table(character.temperament) if "temperament" in own else "",
        "notes": list(character.notes),
        "picture": character.miniature if pictured else "",
    }
    return {key: value for key, value in table.items() if value not in ([], {}, "")}
