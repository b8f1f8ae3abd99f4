"""Finds and reads a character under any rule set."""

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
from game.content.saga.file_format import SAGA_FORMAT
from game.content.savage.file_format import SAVAGE_FORMAT
from game.rules.catalogue import RULE_SETS, USUAL_RULES

FILE_FORMATS: dict[str, FileFormat[Any]] = {
    file_format.rules: file_format for file_format in (SAVAGE_FORMAT, SAGA_FORMAT)
}


def format_of(character: object) -> FileFormat[Any]:
    return next(
        file_format for file_format in FILE_FORMATS.values() if isinstance(character, file_format.character)
    )


def footprint(character: object) -> int:
    return format_of(character).footprint(character)


def is_hero(character: object) -> bool:
    return format_of(character).is_hero(character)


def read_rules(entry: TomlTable, usual: str = USUAL_RULES) -> str:
    return entry.choice("rules", FILE_FORMATS, usual)


def read_under(rules: str, entry: TomlTable, unnamed: str = "") -> Any:
    """Reads a character's table under those rules. The table may not name other rules."""
    if (own := read_rules(entry, rules)) != rules:
        raise entry.error("rules", _other_rules(own, rules))
    return FILE_FORMATS[rules].read_character(entry, unnamed)


def find_character(
    word: str, file: Path, place: str, warnings: Warnings | None = None, rules: str = USUAL_RULES
) -> Any:
    """Reads the character with that library id, or at that path from the folder of `file`."""
    found = library.find_among(library.characters(rules), word)
    entry = found.without_warnings() if found else _open_character(word, file, place, rules)
    character = read_under(rules, entry, entry.place.replace("_", " ").capitalize())
    if warnings:
        warnings.include(entry.file.name, entry.warnings)
    return character


def _other_rules(own: str, wanted: str) -> str:
    return f"it is a character for {RULE_SETS[own].name}, and one for {RULE_SETS[wanted].name} is needed here"


def _open_character(word: str, file: Path, place: str, rules: str) -> TomlTable:
    path = find_file(file.parent, word.strip())
    if path.suffix.lower() != ".toml" and not os.path.isfile(path):
        library.require_readable("characters", word)
        for other in FILE_FORMATS:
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
