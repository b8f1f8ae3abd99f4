"""Chooses between a scenario's originals and the copies that were saved with it.

Its author gets the originals for as long as they exist. Anyone else gets what was sent.
"""

import filecmp
import os
import tomllib
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from game.content.editing.matching import respelled
from game.content.library import library
from game.content.library.character_lookup import FILE_FORMATS, find_character, read_rules, read_under
from game.content.reading.bundled import MAPS
from game.content.reading.errors import BadFileError
from game.content.reading.files import find_file
from game.content.reading.text import keyword, shown
from game.content.reading.toml_table import TomlTable
from game.content.reading.user_id import user_id

Named = str | dict[str, Any]  # a map's path, or a character's id, path or table
_HOW_TO_SETTLE = "to settle it, save the scene on the GM's table"


class Resolved(NamedTuple):
    entry: TomlTable  # it names only what is to be read, and has no [[copy]]
    doubts: tuple[str, ...] = ()  # originals that differ from what was saved, and may be someone else's
    warnings: tuple[str, ...] = ()  # the entry's warnings have them too


def resolve_copies(entry: TomlTable, prefer_own: bool = False) -> Resolved:
    """`prefer_own` settles the doubts of a file that does not say who saved it."""
    if "copy" not in entry and "saved_by" not in entry:
        return Resolved(entry)
    chooser = _Chooser(entry, prefer_own)
    values = {entry.written[key]: entry.raw(key) for key in entry if key not in ("copy", "saved_by")}
    if "map" in entry:
        values[entry.written["map"]] = chooser.map(entry.path_text("map"))
    if "figure" in entry:
        values[entry.written["figure"]] = list(map(chooser.figure, entry.tables("figure")))
    for warning in chooser.warnings:
        entry.warn(warning)
    resolved = TomlTable(entry.file, entry.place, values, entry.warnings)
    return Resolved(resolved, tuple(chooser.doubts), tuple(chooser.warnings))


def is_saved_here(entry: TomlTable) -> bool:
    return bool(entry.text("saved_by")) and entry.text("saved_by") == user_id()


def copies_in(entry: TomlTable) -> dict[str, str]:
    """Each copy's path, by the key of its original."""
    copies = {}
    for table in entry.tables("copy"):
        table.allow(("of", "file"))
        table.need("of", "file")
        copies[key_of(_named(table, "of"))] = table.path_text("file")
    return copies


def stand_in(name: str, folder: Path, saved: TomlTable) -> str:
    """The full path of a saved scenario's copy of a missing map or character, or else the name unchanged."""
    if os.path.isfile(original := find_file(folder, name)):
        return name
    relative = Path(os.path.relpath(os.path.realpath(original), saved.file.parent.resolve())).as_posix()
    copy = copies_in(saved).get(key_of(relative))
    if not library.find_among(library.characters(read_rules(saved)), name):
        copy = copy or copies_in(saved).get(key_of(name))
    return find_file(saved.file.parent, copy).absolute().as_posix() if copy else name


def key_of(named: Named) -> str:
    return keyword(named) if isinstance(named, str) else repr(sorted(respelled(named).items()))


def character_in(figure: TomlTable) -> Named:
    """The figure's `character` value. A table with no name takes the figure's."""
    named = _named(figure, "character")
    if isinstance(named, str) or figure.table("character").text("name"):
        return named
    rest = {key: value for key, value in named.items() if keyword(key) != "name"}
    return {"name": figure.text("name") or figure.text("id") or "Unnamed"} | rest


def _named(table: TomlTable, key: str) -> Named:
    value = table.raw(key)
    return value if isinstance(value, dict) else table.path_text(key)


def character_named(named: Named, file: Path, rules: str, own_library: bool = True) -> Any:
    """The character, or None if it cannot be read."""
    try:
        with nullcontext() if own_library else library.shipped_only():
            if isinstance(named, str):
                return find_character(named, file, "", rules=rules)
            return read_under(rules, TomlTable(file, "", named))
    except BadFileError:
        return None


class _Chooser:
    def __init__(self, entry: TomlTable, prefer_own: bool) -> None:
        self._entry, self._folder, self._rules = entry, entry.file.parent, read_rules(entry)
        self._copies = copies_in(entry)
        self._unsigned = not entry.text("saved_by")
        self._own = is_saved_here(entry) or (self._unsigned and prefer_own)
        self._chosen: dict[str, Named | None] = {}
        self.doubts: list[str] = []
        self.warnings: list[str] = []

    def map(self, written: str) -> str:
        original = find_file(self._folder, written)
        if not os.path.isfile(original):
            return self._copy_of(written, missed=False) or written
        if self._own:
            return written
        if copy := self._copy_of(written):
            if not self._unsigned:
                return copy
            if _same_map(original, find_file(self._folder, copy)):
                return written
            self._doubt(written, f"its copy {copy}")
            return copy
        shipped = find_file(MAPS, written)
        was_shipped = not self._unsigned and key_of(written) not in self._copies and "/" not in written
        return shipped.as_posix() if was_shipped and os.path.isfile(shipped) else written

    def figure(self, figure: TomlTable) -> dict[str, object]:
        table = {figure.written[key]: figure.raw(key) for key in figure}
        if isinstance(figure.raw("character"), str | dict):  # anything else is for its reader to refuse
            if (key := key_of(named := character_in(figure))) not in self._chosen:
                self._chosen[key] = self._character(named)
            if chosen := self._chosen[key]:
                table[figure.written["character"]] = chosen
        return table

    def _character(self, named: Named) -> Named | None:
        """What to read in place of that character, if anything."""
        here = isinstance(named, dict) or self._is_here(named)
        if here and self._own:
            return None
        copy = self._copy_of(named, missed=here)
        if not copy and (self._own or key_of(named) in self._copies):
            return None
        sent = self._read(copy or named, own_library=False)
        if self._unsigned and here:
            if sent == self._read(named) or not (copy or sent):
                return None
            if not copy and isinstance(named, dict):  # nothing was sent, so this library is all there is
                self._warn(
                    named, f"uses entries in your library that were not saved with it; {_HOW_TO_SETTLE}"
                )
                return None
            self._doubt(named, f"its copy {copy}" if copy else "the shipped character")
        if sent is None or sent == self._read(copy or named):
            return copy
        table = tomllib.loads(FILE_FORMATS[self._rules].write(sent))  # the user's library would alter it
        return {key: value for key, value in table.items() if key != "format"}

    def _read(self, named: Named, own_library: bool = True) -> Any:
        return character_named(named, self._entry.file, self._rules, own_library)

    def _is_here(self, word: str) -> bool:
        in_library = library.find_among(library.characters(self._rules), word)
        return bool(in_library) or os.path.isfile(find_file(self._folder, word))

    def _copy_of(self, named: Named, missed: bool = True) -> str | None:
        """`missed`: warn if the copy has gone, since something else will be read in its place."""
        copy = self._copies.get(key_of(named))
        if copy is None or os.path.isfile(find_file(self._folder, copy)):
            return copy
        if missed:
            self._warn(named, f"is read from this computer, because its copy {copy} is missing")
        return None

    def _doubt(self, named: Named, used: str) -> None:
        self.doubts.append(_title(named))
        why = "the file does not say who saved it"
        self._warn(named, f"on this computer differs from {used}, which is used: {why}; {_HOW_TO_SETTLE}")

    def _warn(self, named: Named, text: str) -> None:
        self.warnings.append(f"{_title(named)} {text}")


def _title(named: Named) -> str:
    return shown(named if isinstance(named, str) else respelled(named)["name"])


def _same_map(original: Path, copy: Path) -> bool:
    """Whether a map and its copy are the same, including their tilesets and images."""
    root = next((folder for folder in copy.parents if folder.parent.name.lower().endswith("-files")), None)
    others = [file for file in root.rglob("[!.]*") if file.is_file() and file != copy] if root else []
    pairs = [(copy, original), *((f, original.parent / os.path.relpath(f, copy.parent)) for f in others)]
    try:
        return all(filecmp.cmp(*pair, shallow=False) for pair in pairs)
    except OSError:
        return False
