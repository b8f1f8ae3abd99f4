"""Reads a character: a table, a file, or a library id."""

import os
from pathlib import Path

from game.content import library
from game.content.entries import Entry, open_toml
from game.content.errors import BadFileError, suggest
from game.content.gear import read_edge, read_shield, read_weapon
from game.content.notes import Notes
from game.content.text import keyword, printable, shown
from game.core.dice import Die, parse_die
from game.rules.savage.character import ATTRIBUTES, CORE_SKILLS, SKILLS, Character, Edge, Weapon

_KEYS = {*Character.__struct_fields__, "format", "attributes", "skills"} - {"traits"}


def find_character(word: str, file: Path, place: str, notes: Notes | None = None) -> Character:
    """A library id, or a path from the folder of the file that names it."""
    if entry := library.look_up("characters", word):
        return read_character(entry)
    path = file.parent / word.strip().replace("\\", "/")
    if path.suffix.lower() != ".toml" and not os.path.isfile(path):
        known = library.shelf("characters")
        raise BadFileError(file, place, f"no character {shown(word)}; {suggest(word, known)}")
    try:
        entry = open_toml(path)
    except BadFileError as error:
        if error.place:
            raise
        raise BadFileError(file, place, str(error)) from None
    character = read_character(entry)
    if notes:
        notes.include(path.name, entry.notes)
    return character


def read_character(entry: Entry, unnamed: str = "") -> Character:
    """One with no name is called `unnamed`, or else after its file."""
    entry.allow(_KEYS)
    name = entry.text("name") or unnamed or printable(entry.file.stem).strip() or "Unnamed"
    weapons = tuple(
        read_weapon(_item(entry, "weapons", n, item)) for n, item in enumerate(entry.items("weapons"), 1)
    )
    return Character(
        name=name,
        traits=_read_traits(entry),
        wild_card=entry.flag("wild_card"),
        size=entry.whole("size", 0, -4, 30),
        armor=entry.whole("armor", 0),
        parry=entry.whole("parry", None),
        toughness=entry.whole("toughness", None, -9, 199),
        pace=entry.whole("pace", None),
        running=entry.parsed("running", parse_die).sides if "running" in entry else None,
        footprint=entry.whole("footprint", None, 1, 12),
        miniature=entry.choice("miniature", library.miniatures(), None) or _likely_miniature(entry, weapons),
        edges=tuple(_read_edge(entry, number, item) for number, item in enumerate(entry.items("edges"), 1)),
        weapons=weapons,
        shield=read_shield(_item(entry, "shields", 1, entry.raw("shield"))) if "shield" in entry else None,
    )


def _read_traits(entry: Entry) -> dict[str, Die]:
    traits = dict.fromkeys(ATTRIBUTES, Die(6)) | dict.fromkeys(CORE_SKILLS, Die(4))
    for key, known in (("attributes", ATTRIBUTES), ("skills", tuple(SKILLS))):
        table = entry.table(key)
        table.allow([keyword(name) for name in known])
        traits |= {name: table.parsed(keyword(name), parse_die) for name in known if keyword(name) in table}
    return traits


def _item(entry: Entry, shelf: library.Shelf, number: int, item: object) -> Entry:
    noun = shelf.removesuffix("s")
    if not isinstance(item, str):
        return entry.child(noun, number, item)
    if found := library.look_up(shelf, item):
        return found
    raise entry.error(f"{noun} {number}", f"no {noun} {shown(item)}; {suggest(item, library.shelf(shelf))}")


def _read_edge(entry: Entry, number: int, item: object) -> Edge:
    """An Edge that the library lacks is kept by name, so that any character can be fielded."""
    if isinstance(item, str) and not library.look_up("edges", item):
        name = entry.child("edge", number, {"name": item}).text("name")
        entry.warn(f"the Edge {shown(name)} is not in the library, and has no effect in this version")
        return Edge(name)
    return read_edge(_item(entry, "edges", number, item))


def _likely_miniature(entry: Entry, weapons: tuple[Weapon, ...]) -> str:
    if named := [word for word in keyword(entry.text("name")).split("_") if word in library.miniatures()]:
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
