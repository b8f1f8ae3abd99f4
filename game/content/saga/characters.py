"""Reads a Saga character."""

from msgspec import structs

from game.content.library.character_parts import read_all, read_miniature, read_name, read_notes, read_one
from game.content.library.temperaments import read_temperament
from game.content.reading.structs import keys_of, read_struct, read_value
from game.content.reading.toml_table import TomlTable
from game.content.saga.gear import read_armor, read_item, read_weapon
from game.rules.saga.character.creation import faults
from game.rules.saga.character.sheet import (
    SCORES,
    ClassName,
    Outright,
    SagaCharacter,
    Scores,
    Talent,
)

RULES = "saga"
USUAL_MINIATURES: dict[ClassName, str] = {
    "soldier": "star_soldier",
    "mystic": "blade_mystic",
    "scout": "pathfinder",
    "scoundrel": "smuggler",
    "noble": "envoy",
    "nonheroic": "star_soldier",
}
_OTHER_KEYS = (*keys_of(Outright), "format", "rules", "picture", "feats")


def read_character(entry: TomlTable, unnamed: str = "") -> SagaCharacter:
    """A character with no name is called `unnamed`, or else after its file."""
    character = read_struct(
        entry,
        SagaCharacter,
        also=_OTHER_KEYS,
        name=lambda _: read_name(entry, unnamed),
        scores=_read_scores,
        talents=_read_talents,
        armor=lambda _: read_one(entry, "armor", "saga/armor", read_armor),
        weapons=lambda _: read_all(entry, "weapons", "saga/weapons", read_weapon),
        items=lambda _: read_all(entry, "items", "saga/items", read_item),
        outright=lambda _: read_struct(entry, Outright, also=[*entry]),
        temperament=read_temperament,
        notes=read_notes,
    )
    usual = USUAL_MINIATURES[character.character_class] if character.kind == "creature" else "sentry_robot"
    character = structs.replace(character, miniature=read_miniature(entry, usual))
    for fault in faults(character):
        entry.warn(fault)
    return character


def _read_scores(entry: TomlTable) -> Scores:
    """Each score goes by its name or its first three letters."""
    table = entry.table("scores")
    names = {key: name for name in Scores.__struct_fields__ for key in (name, name[:3])}
    table.allow(names)
    scores: dict[str, int] = {}
    for key in table:
        if names[key] in scores:
            raise table.error(key, f"{names[key]} is given twice")
        scores[names[key]] = table.whole(key, 10, SCORES[0], SCORES[-1])
    return Scores(**scores)


def _read_talents(entry: TomlTable) -> tuple[Talent, ...]:
    lists = (read_value(entry, key, tuple[Talent, ...], ()) for key in ("feats", "talents"))
    return tuple(dict.fromkeys(talent for listed in lists for talent in listed))
