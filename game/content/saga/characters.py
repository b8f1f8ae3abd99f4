"""Reads a Saga character."""

from collections.abc import Iterable
from typing import TypeVar, get_args

from game.content.library.temperaments import read_temperament
from game.content.library.tokens import read_picture
from game.content.reading.bundled import miniatures
from game.content.reading.text import printable
from game.content.reading.toml_table import TomlTable
from game.content.saga.gear import read_armor, read_item, read_weapon
from game.content.savage.characters import gear_entries, gear_entry, read_notes
from game.rules.saga.character.creation import faults
from game.rules.saga.character.sheet import (
    LEVELS,
    SKILLS,
    TALENTS,
    ClassName,
    Kind,
    Outright,
    SagaCharacter,
    Scores,
    Size,
)
from game.rules.saga.character.stats import CLASSES

W = TypeVar("W", bound=str)

RULES = "saga"
SCORES = range(1, 51)
OUTRIGHT = {
    "hit_points": (1, 9999), "reflex": (0, 99), "fortitude": (0, 99), "will": (0, 99), "threshold": (0, 999),
    "base_attack": (-20, 50), "initiative": (-20, 50), "speed": (0, 99), "force_points": (0, 99),
    "footprint": (1, 12),
}  # fmt: skip
LOOKS: dict[ClassName, str] = {
    "soldier": "star_soldier",
    "mystic": "blade_mystic",
    "scout": "pathfinder",
    "scoundrel": "smuggler",
    "noble": "envoy",
    "nonheroic": "star_soldier",
}
_KEYS = {*SagaCharacter.__struct_fields__, *OUTRIGHT, "format", "rules", "class", "picture", "feats"}
_KEYS -= {"calling", "outright"}


def read_character(entry: TomlTable, unnamed: str = "") -> SagaCharacter:
    """One with no name is called `unnamed`, or else after its file."""
    entry.allow(_KEYS)
    calling = entry.choice("class", CLASSES, None) or "nonheroic"
    armor = gear_entry(entry, "saga/armor", 1, entry.raw("armor")) if "armor" in entry else None
    talents = (*_listed(entry, "feats", TALENTS), *_listed(entry, "talents", TALENTS))
    kind: Kind = entry.choice("kind", get_args(Kind), "creature")
    usual = LOOKS[calling] if kind == "creature" else "sentry_robot"
    look = entry.choice("miniature", miniatures(), usual)
    character = SagaCharacter(
        name=entry.text("name") or unnamed or printable(entry.file.stem).strip() or "Unnamed",
        calling=calling,
        level=entry.whole("level", 1, LEVELS[0], LEVELS[-1]),
        scores=_read_scores(entry.table("scores")),
        size=entry.choice("size", get_args(Size), "medium"),
        kind=kind,
        miniature=read_picture(entry, "picture") if "picture" in entry else look,
        trained=tuple(dict.fromkeys(_listed(entry, "trained", SKILLS))),
        talents=tuple(dict.fromkeys(talents)),
        armor=read_armor(armor) if armor else None,
        weapons=tuple(map(read_weapon, gear_entries(entry, "weapons", "saga/weapons"))),
        items=tuple(map(read_item, gear_entries(entry, "items", "saga/items"))),
        outright=Outright(**{key: entry.whole(key, None, *limits) for key, limits in OUTRIGHT.items()}),
        temperament=read_temperament(entry),
        notes=read_notes(entry),
    )
    for fault in faults(character):
        entry.warn(fault)
    return character


def _read_scores(table: TomlTable) -> Scores:
    """Each by its name or its first three letters."""
    names = {key: name for name in Scores.__struct_fields__ for key in (name, name[:3])}
    table.allow(names)
    scores: dict[str, int] = {}
    for key in table:
        if names[key] in scores:
            raise table.error(key, f"{names[key]} is given twice")
        scores[names[key]] = table.whole(key, 10, SCORES[0], SCORES[-1])
    return Scores(**scores)


def _listed(entry: TomlTable, key: str, known: Iterable[W]) -> list[W]:
    return [entry.match(key, word, known) for word in entry.items(key)]
