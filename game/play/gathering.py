"""Gathers copies of the map and characters that a scenario needs from outside its folder."""

import os
from pathlib import Path

from game.content import library
from game.content.bundled import ASSETS
from game.content.drafts import Written
from game.content.files import find_file, read_bytes, version_of
from game.content.rulebooks import RULEBOOKS
from game.content.tiled import TiledMap
from game.play.saves import save_path
from game.play.storage import write_atomically


class Gathering:
    """Names files from the scenario's folder. The originals stay in use for as long as they are there."""

    def __init__(self, scenario: Path) -> None:
        self._folder = scenario.parent.resolve()
        self._store = self._folder / f"{scenario.stem}-files"
        self._copies: dict[str, Path] = {}

    @property
    def tables(self) -> list[Written]:
        return [{"of": original, "file": self._named(copy)} for original, copy in self._copies.items()]

    def map(self, path: Path, tiled: TiledMap | None) -> str:
        """Its tilesets, templates and images keep their places around it."""
        path = _plain(path)
        read = {_plain(file): version for file, version in (tiled.sources if tiled else ()) if version}
        files = {path: version_of(path)} | {f: v for f, v in read.items() if f.anchor == path.anchor}
        if not all(file.is_relative_to(self._folder) for file in files):
            root = Path(os.path.commonpath([file.parent for file in files]))
            copies = {file: self._store / "map" / file.relative_to(root) for file in files}
            # Files that have changed since they were read may be broken, and the last copies are not.
            sound = all(version_of(file) == version for file, version in files.items())
            for file, copy in copies.items():
                if os.path.isfile(file) and (sound or not copy.exists()):
                    _write(copy, read_bytes(file))
            self._copies[self._named(path)] = copies[path]
        return self._named(path)

    def character(self, word: str, folder: Path, rules: str, character: object | None) -> str:
        """`word` is a library's id, or a path from `folder`."""
        if entry := library.find_among(library.characters(rules), word):
            stem, at_hand = save_path(word).stem, entry.file.is_relative_to(ASSETS)
        else:
            path = _plain(find_file(folder, word.strip()))
            word, stem, at_hand = self._named(path), path.stem, path.is_relative_to(self._folder)
        if not at_hand and word not in self._copies:
            taken = {copy.stem.casefold() for copy in self._copies.values()}
            names = (stem + f"-{number}" * (number > 1) for number in range(1, len(taken) + 2))
            copy = self._store / f"{next(name for name in names if name.casefold() not in taken)}.toml"
            if character:
                _write(copy, RULEBOOKS[rules].write(character).encode())
            self._copies[word] = copy
        return word

    def _named(self, file: Path) -> str:
        same_drive = file.anchor == self._folder.anchor
        return (Path(os.path.relpath(file, self._folder)) if same_drive else file).as_posix()


def _plain(path: Path) -> Path:
    return path.parent.resolve() / path.name


def _write(path: Path, data: bytes) -> None:
    if not (os.path.isfile(path) and path.stat().st_size == len(data) and read_bytes(path) == data):
        write_atomically(path, data)
