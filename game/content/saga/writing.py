"""Writes a Saga character as the table that reads back as that character."""

from game.content.character_writing import Written, as_toml, library_id, record_table, temperament_table
from game.content.entries import FORMAT
from game.content.saga.characters import RULES
from game.content.saga.gear import UNLIMITED, read_armor, read_item, read_weapon
from game.content.tokens import PREFIX
from game.rules.saga.character import SagaCharacter
from game.rules.saga.gear import SagaItem


def character_toml(character: SagaCharacter) -> str:
    """A whole character file."""
    return as_toml({"format": FORMAT, "rules": RULES, **character_table(character)})


def character_table(character: SagaCharacter) -> Written:
    own, pictured = record_table(character), character.miniature.startswith(PREFIX)
    table = {
        "name": character.name,
        "class": character.calling,
        "level": character.level,
        **{key: own.get(key, "") for key in ("size", "kind", "scores", "trained", "talents")},
        "miniature": "" if pictured else character.miniature,
        "armor": library_id("saga/armor", read_armor, character.armor) if character.armor else "",
        "weapons": [library_id("saga/weapons", read_weapon, weapon) for weapon in character.weapons],
        "items": [_item(item) for item in character.items],
        **record_table(character.outright),
        "temperament": temperament_table(character.temperament) if "temperament" in own else "",
        "notes": list(character.notes),
        "picture": character.miniature if pictured else "",
    }
    return {key: value for key, value in table.items() if value not in ([], {}, "")}


def _item(item: SagaItem) -> str | Written:
    written = library_id("saga/items", read_item, item)
    return written | {"uses": UNLIMITED} if isinstance(written, dict) and item.uses is None else written
