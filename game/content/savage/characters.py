"""Reads a character: a table, a file, or a library id."""

from typing import Annotated

from msgspec import structs

from game.content.library import library
from game.content.library.character_parts import read_all, read_miniature, read_name, read_notes, read_one
from game.content.library.temperaments import read_temperament
from game.content.reading.bundled import miniatures
from game.content.reading.errors import nearest, suggest
from game.content.reading.structs import keys_of, read_struct, read_value
from game.content.reading.text import fold, keyword, shown
from game.content.reading.toml_table import TomlTable
from game.content.savage.abilities import read_edge
from game.content.savage.edge_names import edge_named, find_edge, in_order, split_name
from game.content.savage.gear import read_armor, read_shield, read_weapon
from game.content.savage.powers import read_power
from game.core.dice.notation import Die
from game.core.schema import one_of
from game.rules.savage.character.sheet import (
    ATTRIBUTES,
    CORE_SKILLS,
    SKILLS,
    Character,
    Edge,
    EdgeKind,
    Power,
    Weapon,
)

_EDGE_LISTS: dict[str, EdgeKind] = {"edges": "edge", "hindrances": "hindrance", "abilities": "ability"}
_OTHER_KEYS = (*_EDGE_LISTS, "format", "attributes", "skills", "picture", "build", "rules")
_TRAIT_TABLES = {
    "attributes": dict[Annotated[str, one_of(ATTRIBUTES)], Die],
    "skills": dict[Annotated[str, one_of(SKILLS)], Die],
}


def read_character(entry: TomlTable, unnamed: str = "") -> Character:
    """A character with no name is called `unnamed`, or else after its file."""
    entry.allow((*keys_of(Character), *_OTHER_KEYS))  # before the weapons, which may be for other rules
    weapons = read_all(entry, "weapons", "weapons", read_weapon)
    character = read_struct(
        entry,
        Character,
        also=_OTHER_KEYS,
        name=lambda _: read_name(entry, unnamed),
        traits=lambda _: (
            dict.fromkeys(ATTRIBUTES, Die(6)) | dict.fromkeys(CORE_SKILLS, Die(4)) | read_traits(entry)
        ),
        miniature=lambda _: read_miniature(entry, _likely_miniature(entry, weapons)),
        edges=lambda _: in_order(
            _read_edge(entry, noun, number, item, weapons)
            for key, noun in _EDGE_LISTS.items()
            for number, item in enumerate(entry.items(key), 1)
        ),
        weapons=lambda _: weapons,
        shield=lambda _: read_one(entry, "shield", "shields", read_shield),
        worn=lambda _: read_all(entry, "worn", "armor", read_armor),
        off_hand=lambda _: _read_off_hand(entry, weapons),
        powers=read_powers,
        temperament=read_temperament,
        notes=read_notes,
    )
    arcane = any(effect.on == "arcane" for edge in character.edges for effect in edge.effects)
    if character.powers and not arcane and character.power_points is None:
        entry.warn('it has powers but no Power Points; give it an Arcane Background, or "power_points"')
    return character


def read_traits(entry: TomlTable) -> dict[str, Die]:
    """The dice that are given under `attributes` and `skills`."""
    tables = (read_value(entry, key, kind, {}) for key, kind in _TRAIT_TABLES.items())
    return {trait: die for table in tables for trait, die in table.items()}


def read_powers(entry: TomlTable) -> tuple[Power, ...]:
    return read_all(entry, "powers", "powers", read_power)


def _places_of(word: str, weapons: tuple[Weapon, ...]) -> list[int]:
    """Where the weapons with that name, or else that library id, are in the list."""
    listed = library.look_up("weapons", word)
    for name in (word, str(listed.raw("name")) if listed else word):
        if places := [place for place, weapon in enumerate(weapons) if keyword(weapon.name) == keyword(name)]:
            return places
    return []


def _read_off_hand(entry: TomlTable, weapons: tuple[Weapon, ...]) -> int | None:
    if "off_hand" not in entry:
        return None
    word = entry.text("off_hand")
    if not (places := _places_of(word, weapons)):
        names = (weapon.name for weapon in weapons)
        raise entry.error("off_hand", f"it has no weapon {shown(word)}; {suggest(word, names)}")
    if weapons[places[-1]].natural:
        raise entry.error("off_hand", f"{shown(word)} is a natural weapon, which is not held")
    if places == [0]:
        raise entry.error("off_hand", f"{shown(word)} is in its main hand; list it twice for a pair")
    return next(place for place in places if place)


def _read_edge(
    entry: TomlTable, noun: EdgeKind, number: int, item: object, weapons: tuple[Weapon, ...]
) -> Edge:
    """Reads one item of a list of Edges. A name that the library lacks is kept, with a warning."""
    if not isinstance(item, str):
        table = entry.child(noun, number, item)
        if "takes" in table:
            raise table.error("takes", "is only for a library's entry; write its effects out here")
        return structs.replace(read_edge(table), kind=noun)
    written = entry.child(noun, number, {"name": item}).text("name")
    title = f"the {'ability' if noun == 'ability' else noun.title()} {shown(written)}"
    name, detail = split_name(written)
    try:
        edge = find_edge(written)
    except ValueError as error:
        entry.warn(f"{title} has no effect: it {error}")
        return edge_named(written, noun)
    if edge is None:
        library.require_readable("edges")
        names = (str(each.raw("name") or key) for key, each in library.entries("edges").items())
        meant = nearest(name, names, likeness=0.85)  # most unknown names are real Edges, not slips
        hint = f'; did you mean "{meant}"?' if meant else ""
        entry.warn(f"{title} is not in the library, and has no effect{hint}")
        return edge_named(written, noun)
    if keyword(name) == "size" and not edge.effects and "size" not in entry:
        entry.warn(f'{title} has no effect: give "size" as a key')
    if detail and any(f"weapon:{fold(detail)}" in effect.when for effect in edge.effects):
        if places := _places_of(detail, weapons):  # the tag must have the weapon's own spelling
            return find_edge(f"{name} ({weapons[places[0]].name})") or edge
        entry.warn(f"{title} names none of its weapons")
    return edge


def _likely_miniature(entry: TomlTable, weapons: tuple[Weapon, ...]) -> str:
    if named := [word for word in keyword(entry.text("name")).split("_") if word in miniatures()]:
        return named[0]
    if entry.whole("size", 0, -4, 30) >= 4:
        return "ogre"
    weapon = next(iter(weapons), None)
    if weapon is None:
        return "adventurer"
    if weapon.template:
        return "flamer" if weapon.range is None else "alchemist"
    if weapon.range:
        return "ranger" if "bow" in weapon.name.lower() else "trooper" if weapon.two_handed else "gunman"
    return "wolf" if weapon.natural else "pikeman" if weapon.reach else "knight"
