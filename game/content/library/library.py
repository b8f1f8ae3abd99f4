"""The library of gear, Edges, powers and characters. The user's entries override the shipped ones."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from game.content.reading.bundled import ASSETS
from game.content.reading.errors import BadFileError, suggest
from game.content.reading.files import toml_files
from game.content.reading.home import home
from game.content.reading.text import keyword, shown
from game.content.reading.toml_table import TomlTable, open_toml
from game.rules.catalogue import RULE_SETS, USUAL_RULES

Category = Literal[
    "weapons", "shields", "armor", "edges", "powers", "characters", "saga/weapons", "saga/armor", "saga/items"
]
CATEGORIES: tuple[Category, ...] = get_args(Category)
SHIPPED = ASSETS / "data"
Stamp = tuple[Path, int, int, int]  # as a cache's key, it makes an edit count without a restart

_shipped_only = ContextVar("shipped_only", default=False)


class _Own(NamedTuple):
    """One of the user's files. Its fault is reported only when an entry cannot be found."""

    entries: dict[str, TomlTable]
    fault: BadFileError | None = None


@contextmanager
def shipped_only() -> Iterator[None]:
    """Inside the block, the user's own library is ignored."""
    token = _shipped_only.set(True)
    try:
        yield
    finally:
        _shipped_only.reset(token)


def own_path(name: Category) -> Path:
    return home() / "library" / f"{name}.toml"


def read_entries(path: Path) -> dict[str, TomlTable]:
    file = open_toml(path, may_be_empty=True)
    return {key: file.table(key) for key in file if key != "format"}


@cache
def shipped(name: Category, folder: str = "") -> dict[str, TomlTable]:
    return read_entries(SHIPPED / folder / f"{name}.toml")


def _stamp(path: Path) -> Stamp | None:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return path, status.st_mtime_ns, status.st_size, status.st_ino


def _own(name: Category) -> _Own:
    found = _stamp(own_path(name))
    return _read_own(found) if found and not _shipped_only.get() else _Own({})


@lru_cache(maxsize=len(CATEGORIES))
def _read_own(stamp: Stamp) -> _Own:
    try:
        return _Own(read_entries(stamp[0]))
    except BadFileError as error:
        return _Own({}, error)


def characters_folder() -> Path:
    return home() / "library" / "characters"


def character_files() -> dict[Path, TomlTable | BadFileError]:
    """The user's character files. Each holds one character, whose id is the file's name."""
    files: dict[Path, TomlTable | BadFileError] = {}
    first: dict[str, Path] = {}
    for found in filter(None, map(_stamp, () if _shipped_only.get() else toml_files(characters_folder()))):
        path = found[0]
        twin = first.setdefault(keyword(path.stem), path)
        clash = f"its id is already that of {twin.name}; rename one of them"
        files[path] = _read_file(found) if twin == path else BadFileError(path, "", clash)
    return files


@lru_cache(maxsize=2048)
def _read_file(stamp: Stamp) -> TomlTable | BadFileError:
    try:
        return open_toml(stamp[0])
    except BadFileError as error:
        return error


def stamps(*more: Path) -> tuple[Stamp | None, ...]:
    """A cache key that changes when the user's library, or one of the further files, does."""
    return tuple(map(_stamp, [*map(own_path, CATEGORIES), *toml_files(characters_folder()), *more]))


def entries(name: Category) -> dict[str, TomlTable]:
    return characters(USUAL_RULES) if name == "characters" else _over(_own(name).entries, shipped(name))


def characters(rules: str) -> dict[str, TomlTable]:
    """One rule set's characters by id. The user's files share a folder, and each names its rules."""
    files = character_files().items()
    own = _own("characters").entries | {
        keyword(p.stem): each for p, each in files if isinstance(each, TomlTable)
    }
    ours = {key: entry for key, entry in own.items() if rules_named(entry) == rules}
    return _over(ours, shipped("characters", "" if rules == USUAL_RULES else rules))


def rules_named(entry: TomlTable) -> str:
    """The rule set that a character is for. A misspelt name is left for the reader to report."""
    word = keyword(str(entry.raw("rules") or ""))
    return word if word in RULE_SETS else USUAL_RULES


def _over(own: dict[str, TomlTable], usual: dict[str, TomlTable]) -> dict[str, TomlTable]:
    return own | {key: entry for key, entry in usual.items() if key not in own}


def look_up(name: Category, word: str) -> TomlTable | None:
    return find_among(entries(name), word)


def find_among(entries: dict[str, TomlTable], word: str) -> TomlTable | None:
    key = keyword(word)
    by_name = (entry for entry in entries.values() if keyword(str(entry.raw("name") or "")) == key)
    return entries.get(key) or (next(by_name, None) if key else None)


def require_readable(name: Category, word: str = "") -> None:
    """Raises the fault in a file of the user's, which may be why a word was not found."""
    files = character_files() if name == "characters" else {}
    named = (found for path, found in files.items() if keyword(path.stem) == keyword(word))
    if isinstance(fault := next(named, _own(name).fault), BadFileError):
        raise BadFileError(fault.file, fault.place, fault.cause)


def fault_in(name: Category) -> BadFileError | None:
    return _own(name).fault


def noun_of(name: Category) -> str:
    return name.rpartition("/")[2].removesuffix("s")


def fetch(name: Category, word: str, asker: TomlTable, place: str) -> TomlTable:
    if found := look_up(name, word):
        return found
    require_readable(name)
    raise asker.error(place, f"no {noun_of(name)} {shown(word)}; {suggest(word, entries(name))}")


def warnings() -> list[str]:
    return [f"{fault} (this library file is left out)" for name in CATEGORIES if (fault := _own(name).fault)]
