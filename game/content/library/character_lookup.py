"""Each rule set's part in the files, and finding a character under any of them."""

import os
from pathlib import Path
from typing import Any

from game.content.library import library
from game.content.library.file_format import FileFormat
from game.content.reading.errors import BadFileError, suggest
from game.content.reading.files import find_file
from game.content.reading.text import shown
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.reading.warnings import Warnings
from game.content.saga.file_format import SAGA_BOOK
from game.content.savage.file_format import SAVAGE_BOOK
from game.rules.catalogue import RULE_SETS, USUAL_RULES

RULEBOOKS: dict[str, FileFormat[Any]] = {book.rules: book for book in (SAVAGE_BOOK, SAGA_BOOK)}


def book_of(character: object) -> FileFormat[Any]:
    return next(book for book in RULEBOOKS.values() if isinstance(character, book.character))


def footprint(character: object) -> int:
    return book_of(character).footprint(character)


def is_hero(character: object) -> bool:
    return book_of(character).is_hero(character)


def read_rules(entry: TomlTable, usual: str = USUAL_RULES) -> str:
    return entry.choice("rules", RULEBOOKS, usual)


def read_under(rules: str, entry: TomlTable, unnamed: str = "") -> Any:
    """A character's table, which need not name the rules that are asked for, but may name no others."""
    if (own := read_rules(entry, rules)) != rules:
        raise entry.error("rules", _other_rules(own, rules))
    return RULEBOOKS[rules].read_character(entry, unnamed)


def find_character(
    word: str, file: Path, place: str, notes: Warnings | None = None, rules: str = USUAL_RULES
) -> Any:
    """A library id, or a path from the folder of the file that names it."""
    found = library.find_among(library.characters(rules), word)
    entry = found.afresh() if found else _open_character(word, file, place, rules)
    character = read_under(rules, entry, entry.place.replace("_", " ").capitalize())
    if notes:
        notes.include(entry.file.name, entry.notes)
    return character


def _other_rules(own: str, wanted: str) -> str:
    return f"it is a character for {RULE_SETS[own].name}, and one for {RULE_SETS[wanted].name} is needed here"


def _open_character(word: str, file: Path, place: str, rules: str) -> TomlTable:
    path = find_file(file.parent, word.strip())
    if path.suffix.lower() != ".toml" and not os.path.isfile(path):
        library.require_sound("characters", word)
        for other in RULEBOOKS:
            if library.find_among(library.characters(other), word):
                raise BadFileError(file, place, f"{shown(word)}: {_other_rules(other, rules)}")
        known = library.characters(rules)
        raise BadFileError(file, place, f"no character {shown(word)}; {suggest(word, known)}")
    try:
        entry = open_toml(path)
    except BadFileError as error:
        if error.place:
            raise
        raise BadFileError(file, place, str(error)) from None
    if (own := read_rules(entry)) != rules:
        raise BadFileError(file, place, f"{shown(word)}: {_other_rules(own, rules)}")
    return entry
