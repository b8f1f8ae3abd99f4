"""Reads TOML tables as people type them, and names the place of anything wrong."""

import math
import re
import tomllib
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from game.content.errors import BadFileError, suggest
from game.content.files import read_text

T = TypeVar("T")
W = TypeVar("W", bound=str)

FORMAT = 1
_LONGEST_TEXT = 2000


def fold(word: str) -> str:
    """The form in which names, ids and kinds are compared."""
    return " ".join(word.casefold().split())


def keyword(word: str) -> str:
    """The same for the game's own words, where either spelling and any separator will do."""
    return re.sub(r"[ _-]+", "_", fold(word)).replace("armour", "armor").replace("vigour", "vigor")


def open_toml(path: Path) -> "Entry":
    try:
        table = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        raise BadFileError(path, place.rstrip(")"), f"not valid TOML: {cause}") from None
    except (RecursionError, ValueError):
        raise BadFileError(path, "", "not valid TOML: a value is too long or nested too deeply") from None
    entry = Entry(path, "", table)
    if (version := entry.whole("format", FORMAT, least=1, most=10**9)) > FORMAT:
        raise entry.error("format", f"{version} is from a newer Inchwise; this one reads format {FORMAT}")
    return entry


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "a table"
    text = f'"{value}"' if isinstance(value, str) else str(value).lower()
    return text if len(text) < 60 else text[:57] + "…"


class Entry:
    """One table of a file."""

    def __init__(self, file: Path, place: str, table: object) -> None:
        self.file, self.place = file, place
        if not isinstance(table, dict):
            raise self.error("", f"expected a table, not {_shown(table)}")
        self._values: dict[str, Any] = {}
        self.written: dict[str, str] = {}
        for key, value in table.items():
            if keyword(key) in self._values:
                raise self.error(key, f'given twice, also as "{self.written[keyword(key)]}"')
            self._values[keyword(key)], self.written[keyword(key)] = value, key

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def at(self, key: str) -> str:
        return ", ".join(part for part in (self.place, key) if part)

    def error(self, key: str, cause: str) -> BadFileError:
        return BadFileError(self.file, self.at(key), cause)

    def allow(self, known: Collection[str]) -> None:
        for key in self._values:
            if key not in known:
                raise self.error("", f'unknown key "{self.written[key]}"; {suggest(key, known)}')

    def need(self, *keys: str) -> None:
        for key in keys:
            if key not in self._values:
                raise self.error("", f'"{key}" is missing')

    def raw(self, key: str) -> object:
        return self._values.get(key)

    def _wrong(self, key: str, expected: str) -> BadFileError:
        return self.error(key, f"expected {expected}, not {_shown(self._values[key])}")

    def text(self, key: str, default: str = "") -> str:
        value = self._values.get(key, default)
        if not isinstance(value, str):
            raise self._wrong(key, "text in quotes")
        if len(value) > _LONGEST_TEXT:
            raise self.error(key, f"longer than the limit of {_LONGEST_TEXT} characters")
        # Control characters would be acted on by a terminal, and cannot be drawn.
        return re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", value).strip()

    def flag(self, key: str, default: bool = False) -> bool:
        value = self._values.get(key, default)
        if not isinstance(value, bool):
            raise self._wrong(key, "true or false")
        return value

    def whole(self, key: str, default: T, least: int = 0, most: int = 99) -> int | T:
        if key not in self._values:
            return default
        value = self._values[key]
        if not _is_number(value) or value != int(value) or not least <= value <= most:
            raise self._wrong(key, f"a whole number from {least} to {most}")
        return int(value)

    def number(self, key: str, default: T, least: float, most: float) -> float | T:
        if key not in self._values:
            return default
        value = self._values[key]
        if not _is_number(value) or not least <= value <= most:
            raise self._wrong(key, f"a number from {least:g} to {most:g}")
        return float(value)

    def choice(self, key: str, choices: Iterable[W], default: T) -> W | T:
        return self.match(key, self.text(key), choices) if key in self._values else default

    def match(self, key: str, word: object, choices: Iterable[W]) -> W:
        known = {keyword(choice): choice for choice in choices}
        if not isinstance(word, str):
            raise self.error(key, f"expected text in quotes, not {_shown(word)}")
        if keyword(word) not in known:
            raise self.error(key, f"unknown value {_shown(word)}; {suggest(word, known.values())}")
        return known[keyword(word)]

    def parsed(self, key: str, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.text(key))
        except ValueError as error:
            raise self.error(key, str(error)) from None

    def items(self, key: str) -> list[object]:
        value = self._values.get(key, [])
        if not isinstance(value, list):
            raise self._wrong(key, f"[[{key}]] tables" if isinstance(value, dict) else "a list in [ ]")
        return value

    def table(self, key: str) -> "Entry":
        return Entry(self.file, self.at(key), self._values.get(key, {}))

    def child(self, noun: str, number: int, table: object) -> "Entry":
        """One of a list of tables, placed by its number and its id or name."""
        entry = Entry(self.file, self.at(f"{noun} {number}"), table)
        if title := entry.text("id") or entry.text("name"):
            entry.place += f" ({_shown(title)})"
        return entry

    def tables(self, key: str) -> list["Entry"]:
        return [self.child(key, number, table) for number, table in enumerate(self.items(key), 1)]

    def point(self, key: str, value: object) -> tuple[float, float]:
        if not (isinstance(value, list) and len(value) == 2 and all(map(_is_number, value))):
            raise self.error(key, f"expected two numbers such as [2, 3], not {_shown(value)}")
        return float(value[0]), float(value[1])

    def pair(self, key: str) -> tuple[int, int]:
        x, y = self.point(key, self._values[key])
        if x != int(x) or y != int(y):
            raise self._wrong(key, "two whole numbers such as [2, 3]")
        return int(x), int(y)


def _is_number(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return abs(value) < 1e15 and math.isfinite(value)
