"""Reads TOML tables as people type them, and names the place of anything wrong."""

import math
import re
import tomllib
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from game.content.reading.errors import BadFileError, suggest, too_new
from game.content.reading.files import read_text
from game.content.reading.size_check import refuse_oversized
from game.content.reading.text import keyword, printable, shown
from game.content.reading.toml_cleanup import tidied
from game.content.reading.warnings import Warnings

T = TypeVar("T")
W = TypeVar("W", bound=str)

FORMAT = 1
_LONGEST_TEXT = 2000
_SLASHES = "write a path with / between its folders"
_HINTS = (
    ("^```", "delete the lines of backticks around it"),
    ("[“”‘’]", 'use straight quotes (")'),
    (r"\\", _SLASHES),
    (r"^\s*\w+( +\w+)+ *=", "join the words of a key with _"),
    (r"=\s*(?!true|false)[A-Za-z]", "put words and dice in quotes"),
)


def open_toml(path: Path, warnings: Warnings | None = None, may_be_empty: bool = False) -> "TomlTable":
    return parse_toml(path, read_text(path), warnings, may_be_empty)


def parse_toml(
    path: Path, text: str, warnings: Warnings | None = None, may_be_empty: bool = False
) -> "TomlTable":
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    refuse_oversized(path, text)
    try:
        table = tomllib.loads(text := tidied(text))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(path, text, error) from None
    except (RecursionError, ValueError):
        raise BadFileError(path, "", "not valid TOML: a value is too long or nested too deeply") from None
    entry = TomlTable(path, "", table, warnings)
    if (version := entry.whole("format", FORMAT, least=1, most=10**9)) > FORMAT:
        raise entry.error("format", too_new(version, FORMAT))
    if not may_be_empty and not set(entry) - {"format"}:
        raise entry.error("", "the file is empty")
    return entry


def _syntax_error(path: Path, text: str, error: tomllib.TOMLDecodeError) -> BadFileError:
    cause, _, place = str(error).rpartition(" (at ")
    number = re.match(r"line ([0-9]+)", place)
    line = text.split("\n")[int(number[1]) - 1] if number else ""
    hint = next((f"; {hint}" for pattern, hint in _HINTS if re.search(pattern, line)), "")
    return BadFileError(path, place.rstrip(")"), f"not valid TOML: {cause[:200]}{hint}")


class TomlTable:
    """One table of a file, with its place. Keys are looked up in their `keyword` form."""

    def __init__(self, file: Path, place: str, table: object, warnings: Warnings | None = None) -> None:
        self.file, self.place, self.warnings = file, place, warnings or Warnings()
        if not isinstance(table, dict):
            raise self.error("", f"expected a table, not {shown(table)}")
        self._values: dict[str, Any] = {}
        self.written: dict[str, str] = {}
        for key, value in table.items():
            if keyword(key) in self._values:
                raise self.error("", f"{shown(key)} is given twice, in different spellings")
            self._values[keyword(key)], self.written[keyword(key)] = value, key

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def at(self, key: str) -> str:
        return ", ".join(part for part in (self.place, key) if part)

    def error(self, key: str, cause: str) -> BadFileError:
        return BadFileError(self.file, self.at(key), cause)

    def warn(self, cause: str) -> None:
        self.warnings.add(self.place, cause)

    def allow(self, known: Collection[str]) -> None:
        for key in self._values:
            if key not in known:
                raise self.error("", f"unknown key {shown(self.written[key])}; {suggest(key, known)}")

    def need(self, *keys: str) -> None:
        for key in keys:
            if key not in self._values:
                raise self.error("", f'"{key}" is missing')

    def raw(self, key: str) -> object:
        return self._values.get(key)

    def wrong(self, key: str, expected: str) -> BadFileError:
        return self.error(key, f"expected {expected}, not {shown(self._values[key])}")

    def text(self, key: str, default: str = "") -> str:
        value = self._values.get(key, default)
        if not isinstance(value, str):
            raise self.wrong(key, "text in quotes")
        if len(value) > _LONGEST_TEXT:
            raise self.error(key, f"longer than the limit of {_LONGEST_TEXT} characters")
        return printable(value).strip()

    def path_text(self, key: str) -> str:
        text = self.text(key)
        if text != self._values[key].strip():  # TOML reads the \f of "maps\ford.tmx" as a control character
            raise self.error(key, f"holds a control character; {_SLASHES}")
        return text.replace("\\", "/")

    def flag(self, key: str, default: bool = False) -> bool:
        value = self._values.get(key, default)
        if not isinstance(value, bool):
            raise self.wrong(key, "true or false")
        return value

    def whole(self, key: str, default: T, least: int = 0, most: int = 99) -> int | T:
        if key not in self._values:
            return default
        value = self._values[key]
        if not _is_number(value) or value != int(value) or not least <= value <= most:
            raise self.wrong(key, f"a whole number from {least} to {most}")
        return int(value)

    def number(self, key: str, default: T, least: float, most: float) -> float | T:
        if key not in self._values:
            return default
        value = self._values[key]
        if not _is_number(value) or not least <= value <= most:
            raise self.wrong(key, f"a number from {least:g} to {most:g}")
        return float(value)

    def choice(self, key: str, choices: Iterable[W], default: T) -> W | T:
        return self.match(key, self.text(key), choices) if key in self._values else default

    def match(self, key: str, word: object, choices: Iterable[W]) -> W:
        known = {keyword(choice): choice for choice in choices}
        if not isinstance(word, str):
            raise self.error(key, f"expected text in quotes, not {shown(word)}")
        if keyword(word) not in known:
            raise self.error(key, f"unknown value {shown(word)}; {suggest(word, known.values())}")
        return known[keyword(word)]

    def parsed(self, key: str, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.text(key))
        except ValueError as error:
            raise self.error(key, str(error)) from None

    def items(self, key: str) -> list[object]:
        value = self._values.get(key, [])
        if not isinstance(value, list):
            raise self.wrong(key, f"[[{key}]] tables" if isinstance(value, dict) else "a list in [ ]")
        return value

    def without_warnings(self) -> "TomlTable":
        """A copy with no warnings yet, since a library's entry is read many times."""
        return TomlTable(
            self.file, self.place, {self.written[key]: value for key, value in self._values.items()}
        )

    def holding(self, key: str, value: object) -> "TomlTable":
        """A table at the same place with only this value, for reading one item of a list."""
        return TomlTable(self.file, self.place, {key: value}, self.warnings)

    def table(self, key: str) -> "TomlTable":
        return TomlTable(self.file, self.at(key), self._values.get(key, {}), self.warnings)

    def child(self, noun: str, number: int, table: object) -> "TomlTable":
        """One table of a list. Its place has its number, and its id or name."""
        entry = TomlTable(self.file, self.at(f"{noun} {number}"), table, self.warnings)
        if title := entry.text("id") or entry.text("name"):
            entry.place += f" ({shown(title)})"
        return entry

    def tables(self, key: str, most: int | None = None) -> list["TomlTable"]:
        if most is not None and len(self.items(key)) > most:
            raise self.error(key, f"past the limit of {most:,} {key}s")
        return [self.child(key, number, table) for number, table in enumerate(self.items(key), 1)]

    def point(self, key: str, value: object) -> tuple[float, float]:
        if not (isinstance(value, list) and len(value) == 2 and all(map(_is_number, value))):
            raise self.error(key, f"expected two numbers such as [2, 3], not {shown(value)}")
        return float(value[0]), float(value[1])

    def pair(self, key: str) -> tuple[int, int]:
        x, y = self.point(key, self._values[key])
        if x != int(x) or y != int(y):
            raise self.wrong(key, "two whole numbers such as [2, 3]")
        return int(x), int(y)


def _is_number(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return abs(value) < 1e15 and math.isfinite(value)
