"""A scenario's copies: what stands in for its map and characters on a computer that lacks them."""

import os
from pathlib import Path

from game.content import library
from game.content.entries import Entry
from game.content.files import find_file
from game.content.rulebooks import read_rules
from game.content.text import keyword


def with_copies(entry: Entry) -> Entry:
    """The same scenario, naming the copy of each file that is missing."""
    if "copy" not in entry:
        return entry
    folder, copies = entry.file.parent, {}
    for table in entry.tables("copy"):
        table.allow(("of", "file"))
        table.need("of", "file")
        original, copy = table.path_text("of"), table.path_text("file")
        if _is_there(folder, copy) and not (
            _is_there(folder, original) or library.find_among(library.characters(read_rules(entry)), original)
        ):
            copies[keyword(original)] = copy

    def swapped(table: object, key: str) -> object:
        if not isinstance(table, dict):
            return table
        return {name: stand_in(value) if keyword(name) == key else value for name, value in table.items()}

    def stand_in(value: object) -> object:
        return copies.get(keyword(value.replace("\\", "/")), value) if isinstance(value, str) else value

    values = {entry.written[key]: entry.raw(key) for key in entry if key != "copy"}
    if "figure" in entry:
        values[entry.written["figure"]] = [swapped(figure, "character") for figure in entry.items("figure")]
    return Entry(entry.file, entry.place, swapped(values, "map"), entry.notes)


def _is_there(folder: Path, written: str) -> bool:
    return os.path.isfile(find_file(folder, written))
