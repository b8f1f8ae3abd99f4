"""Reads the parts that the characters of every rule set have: a name, a miniature, gear and notes."""

from collections.abc import Callable
from typing import TypeVar

from game.content.library import library
from game.content.library.tokens import read_picture
from game.content.reading.bundled import miniatures
from game.content.reading.text import printable
from game.content.reading.toml_table import TomlTable

T = TypeVar("T")


def read_name(entry: TomlTable, unnamed: str) -> str:
    return entry.text("name") or unnamed or printable(entry.file.stem).strip() or "Unnamed"


def read_miniature(entry: TomlTable, usual: str) -> str:
    """The character's own picture, or else the name of a shipped miniature."""
    miniature = entry.choice("miniature", miniatures(), usual)
    return read_picture(entry, "picture") if "picture" in entry else miniature


def read_notes(entry: TomlTable) -> tuple[str, ...]:
    notes = entry.raw("notes")
    lines = notes.splitlines() if isinstance(notes, str) else entry.items("notes")
    texts = (entry.child("note", number, {"text": line}).text("text") for number, line in enumerate(lines, 1))
    return tuple(filter(None, texts))


def read_all(
    entry: TomlTable, key: str, category: library.Category, read: Callable[[TomlTable], T]
) -> tuple[T, ...]:
    """Reads a list of gear, in which each item is a table or a library id."""
    return tuple(read(_table_of(entry, category, n, item)) for n, item in enumerate(entry.items(key), 1))


def read_one(
    entry: TomlTable, key: str, category: library.Category, read: Callable[[TomlTable], T]
) -> T | None:
    return read(_table_of(entry, category, 1, entry.raw(key))) if key in entry else None


def _table_of(entry: TomlTable, category: library.Category, number: int, item: object) -> TomlTable:
    noun = library.noun_of(category)
    if isinstance(item, str):
        return library.fetch(category, item, entry, f"{noun} {number}")
    return entry.child(noun, number, item)
