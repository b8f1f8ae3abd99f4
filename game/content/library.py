"""Weapons, shields, armour, Edges, powers and characters, by id or by name: the user's over the shipped."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from game.content.bundled import ASSETS
from game.content.entries import Entry, open_toml
from game.content.errors import BadFileError, suggest
from game.content.home import home
from game.content.text import keyword, shown

Shelf = Literal["weapons", "shields", "armor", "edges", "powers", "characters"]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)


class _Own(NamedTuple):
    """One of the user's files. A fault in it is kept until something needs what it may hold."""

    entries: dict[str, Entry]
    fault: BadFileError | None = None


def own_path(name: Shelf) -> Path:
    return home() / "library" / f"{name}.toml"


def read_shelf(path: Path) -> dict[str, Entry]:
    file = open_toml(path, may_be_empty=True)
    return {key: file.table(key) for key in file if key != "format"}


@cache
def shipped(name: Shelf) -> dict[str, Entry]:
    return read_shelf(ASSETS / "data" / f"{name}.toml")


def _own(name: Shelf) -> _Own:
    try:
        status = os.stat(own_path(name))
    except (OSError, ValueError):
        return _Own({})
    return _read_own(own_path(name), (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=len(SHELVES))
def _read_own(path: Path, stamp: tuple[int, int]) -> _Own:
    """`stamp` makes an edit count without a restart."""
    try:
        return _Own(read_shelf(path))
    except BadFileError as error:
        return _Own({}, error)


def shelf(name: Shelf) -> dict[str, Entry]:
    own = _own(name).entries
    return own | {key: entry for key, entry in shipped(name).items() if key not in own}


def look_up(name: Shelf, word: str) -> Entry | None:
    entries, key = shelf(name), keyword(word)
    by_name = (entry for entry in entries.values() if keyword(str(entry.raw("name") or "")) == key)
    return entries.get(key) or (next(by_name, None) if key else None)


def require_sound(name: Shelf) -> None:
    """For a word that was not found: an unreadable file of the user's is the likelier cause."""
    if fault := _own(name).fault:
        raise BadFileError(fault.file, fault.place, fault.cause)


def fetch(name: Shelf, word: str, asker: Entry, place: str) -> Entry:
    if found := look_up(name, word):
        return found
    require_sound(name)
    raise asker.error(place, f"no {name.removesuffix('s')} {shown(word)}; {suggest(word, shelf(name))}")


def warnings() -> list[str]:
    return [f"{fault} (this library file is left out)" for name in SHELVES if (fault := _own(name).fault)]


@cache
def miniatures() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / "miniatures").glob("*.svg")))
