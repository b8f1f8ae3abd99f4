"""Copies the map and characters that a scenario needs into a folder beside it, so that it can be shared."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from xml.sax.saxutils import escape

from game.content.editing.drafts import Written
from game.content.library import library
from game.content.library.character_lookup import FILE_FORMATS
from game.content.maps.tiled import TiledMap
from game.content.reading.errors import BadFileError
from game.content.reading.files import find_file, read_bytes, version_of
from game.content.reading.text import keyword
from game.content.reading.toml_table import open_toml
from game.content.scenario.copies import Named, character_named, copies_in, is_saved_here, key_of
from game.play.saves.saves import save_path
from game.play.user.storage import write_atomically

_TILED_TEXT = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json")


class ScenarioBundle:
    """Makes a scenario's copies. Only this user's last copy of the same thing is ever replaced."""

    def __init__(self, scenario: Path, old: Path, rules: str) -> None:
        """`old` is the file that the characters' paths are relative to now."""
        self._folder, self._old, self._rules = scenario.parent.resolve(), old, rules
        self._store = self._folder / f"{scenario.stem}-files"
        self._last_copies: dict[str, Path] = {}
        with suppress(BadFileError):  # there may be no file yet
            if is_saved_here(entry := open_toml(scenario)):
                paths = {key: _plain(find_file(self._folder, file)) for key, file in copies_in(entry).items()}
                self._last_copies = {k: path for k, path in paths.items() if path.is_relative_to(self._store)}
        self._taken: set[Path] = set()
        self.tables: list[Written] = []

    def map(self, path: Path, tiled: TiledMap | None) -> str:
        """Copies the map with its tilesets, templates and images, and returns the map's new relative path."""
        path = _plain(path)
        read = {file: version for file, version in (tiled.sources if tiled else ()) if version}
        files = {path: version_of(path)} | {_plain(f): v for f, v in read.items() if f.anchor == path.anchor}
        if all(file.is_relative_to(self._store) for file in files):
            return self._named(path)
        root = Path(os.path.commonpath([file.parent for file in files]))
        contents = {file.relative_to(root): _portable(file, read) for file in files if os.path.isfile(file)}
        last = self._last_copies.get(key_of(self._named(path)))
        folder = next(
            folder
            for folder in self._names("map", "")
            if (last and last.is_relative_to(folder))
            or all(not (folder / file).exists() or _holds(folder / file, contents[file]) for file in contents)
        )
        # Files that have changed since they were read may be broken, so keep the last copies then.
        sound = all(version_of(file) == version for file, version in files.items())
        for file, data in contents.items():
            if not ((folder / file).exists() and (not sound or _holds(folder / file, data))):
                write_atomically(folder / file, data)
        self.tables.append({"of": self._named(path), "file": self._named(folder / path.relative_to(root))})
        return self._named(path)

    def characters(self, all_named: Iterable[Named]) -> list[Named]:
        """Copies the characters where needed, and returns their names relative to the new folder."""
        all_named = list(all_named)
        originals = {repr(named): (named, self._file_of(named)) for named in all_named}
        self._taken |= {file for _, file in originals.values() if file}
        renamed = {key: self._character(named, file) for key, (named, file) in originals.items()}
        return [renamed[repr(named)] for named in all_named]

    def _file_of(self, named: Named) -> Path | None:
        if isinstance(named, dict) or library.find_among(library.characters(self._rules), named):
            return None
        file = find_file(self._old.parent, named)
        return _plain(file) if file.suffix.lower() == ".toml" or os.path.isfile(file) else None

    def _character(self, named: Named, file: Path | None) -> Named:
        character = character_named(named, self._old, self._rules)  # None if it has gone or is broken
        renamed = self._named(file) if file else named
        travels = file is None or file.is_relative_to(self._store)
        if travels and character and character == character_named(named, self._old, self._rules, False):
            return renamed
        if any(key_of(table["of"]) == key_of(renamed) for table in self.tables):
            return renamed
        copy = self._last_copies.get(key_of(renamed))
        if character:
            if copy is None or copy in self._taken:
                word = file.stem if file else named if isinstance(named, str) else keyword(character.name)
                copy = next(
                    path
                    for path in self._names(save_path(word).stem, ".toml")
                    if path not in self._taken
                    and path not in self._last_copies.values()
                    and (not find_file(self._store, path.name).exists() or self._reads_as(path, character))
                )
            if not self._reads_as(copy, character):
                write_atomically(copy, FILE_FORMATS[self._rules].write(character).encode())
        if copy:
            self._taken.add(copy)
            self.tables.append({"of": renamed, "file": self._named(copy)})
        return renamed

    def _reads_as(self, copy: Path, character: object) -> bool:
        return bool(character_named(copy.as_posix(), copy, self._rules, False) == character)

    def _names(self, stem: str, suffix: str) -> Iterator[Path]:
        return (self._store / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))

    def _named(self, file: Path) -> str:
        same_drive = file.anchor == self._folder.anchor
        return (Path(os.path.relpath(file, self._folder)) if same_drive else file).as_posix()


def _plain(path: Path) -> Path:
    return path.parent.resolve() / path.name


def _holds(path: Path, data: bytes) -> bool:
    return os.path.isfile(path) and path.stat().st_size == len(data) and read_bytes(path) == data


def _portable(file: Path, others: Iterable[Path]) -> bytes:
    """The file's bytes, with absolute paths to the map's other files made relative."""
    data = read_bytes(file)
    for other in others if file.suffix.lower() in _TILED_TEXT else ():
        if other.anchor == file.anchor:
            absolute, relative = (
                other.as_posix(),
                Path(os.path.relpath(_plain(other), file.parent)).as_posix(),
            )
            for spell in (str, escape, lambda path: path.replace("/", "\\/")):  # Tiled's JSON escapes a slash
                data = data.replace(os.fsencode(f'"{spell(absolute)}"'), os.fsencode(f'"{spell(relative)}"'))
    return data
