"""Reads every entry in one of the user's library files, to find its faults before a battle does."""

import os
from collections.abc import Callable
from pathlib import Path

from game.content.library import library
from game.content.library.character_lookup import read_rules, read_under
from game.content.reading.toml_table import TomlTable
from game.content.saga import gear as saga_gear
from game.content.savage.abilities import read_edge
from game.content.savage.gear import read_armor, read_shield, read_weapon
from game.content.savage.powers import read_power

READERS: dict[library.Category, Callable[[TomlTable], object]] = {
    "weapons": read_weapon,
    "shields": read_shield,
    "armor": read_armor,
    "edges": read_edge,
    "powers": read_power,
    "saga/weapons": saga_gear.read_weapon,
    "saga/armor": saga_gear.read_armor,
    "saga/items": saga_gear.read_item,
    "characters": lambda entry: read_under(read_rules(entry), entry),
}


def category_at(path: Path) -> library.Category | None:
    """Which of the user's library files the path is, if any."""
    place = os.path.abspath(path)
    return next(
        (name for name in library.CATEGORIES if os.path.abspath(library.own_path(name)) == place), None
    )


def check_category(name: library.Category, path: Path) -> tuple[list[str], list[str]]:
    """Returns the file's ids and warnings, or raises its first fault."""
    entries = library.read_entries(path)
    for entry in entries.values():
        READERS[name](entry)
    return list(entries), list(dict.fromkeys(note for entry in entries.values() for note in entry.warnings))
