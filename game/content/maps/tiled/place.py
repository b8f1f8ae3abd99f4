"""A place in a file: reads values there, and names it in errors and warnings."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar
from xml.etree.ElementTree import Element

from game.content.maps.tiled.art.sprites import Colour
from game.content.reading.errors import BadFileError, suggest

_Word = TypeVar("_Word", bound=str)

_FAR = 2**32  # no number in a sound map is larger, and geometry loses its precision beyond
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:60]}…"'


class Place(NamedTuple):
    file: Path
    name: str
    warnings: dict[str, None]  # an ordered set, shared by every place in one map
    classes: Mapping[str, Mapping[str, str]] = {}  # the defaults that the map's project gives each class
    enums: Mapping[str, tuple[Sequence[str], bool]] = {}  # those it saves as numbers, and whether as flags

    def at(self, part: str) -> "Place":
        return self._replace(name=f"{self.name}, {part}" if self.name else part)

    def inside(self, file: Path) -> "Place":
        return self._replace(file=file, name="")

    def error(self, cause: str) -> BadFileError:
        return BadFileError(self.file, self.name, cause)

    def warn(self, cause: str) -> None:
        self.warnings[f"{self.name}: {cause}" if self.name else cause] = None

    def spelled(self, enum: str, text: str) -> str:
        """The names behind a value that was saved as a number."""
        if enum not in self.enums or not re.fullmatch(r"[0-9]{1,10}", text):
            return text
        (names, flags), number = self.enums[enum], int(text)
        return ",".join(name for n, name in enumerate(names) if (number >> n & 1 if flags else number == n))

    def number(self, what: str, text: str, least: float = -_FAR, most: float = _FAR) -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if math.isnan(value):
            hint = " with a decimal point" if re.fullmatch(r"\d+,\d+", text) else ""
            raise self.error(f"{what} must be a number{hint}, not {quoted(text)}")
        if not least <= value <= most:
            bound = f"at least {least:,}" if value < least else f"at most {most:,}"
            raise self.error(f"{what} must be {bound}, not {quoted(text)}")
        return value

    def whole(self, what: str, text: str, least: int = -_FAR) -> int:
        value = self.number(what, text, least)
        if not value.is_integer():
            raise self.error(f"{what} must be a whole number, not {quoted(text)}")
        return int(value)

    def truth(self, what: str, text: str) -> bool:
        if (value := _TRUTHS.get(text.strip().lower())) is None:
            raise self.error(f"{what} must be true or false, not {quoted(text)}")
        return value

    def choice(self, what: str, text: str, known: Collection[_Word]) -> _Word:
        for word in known:
            if word == text.strip().lower():
                return word
        raise self.error(f"unknown {what} {quoted(text)}; {suggest(text, known)}")

    def colour(self, what: str, text: str) -> Colour:
        """From RRGGBB or AARRGGBB, with or without a #."""
        if not (found := re.fullmatch(r"#?((?:[0-9a-fA-F]{2}){3,4})", text.strip())):
            raise self.error(f"{what} must be a colour such as #ff00ff, not {quoted(text)}")
        alpha, red, green, blue = bytes.fromhex(found[1]).rjust(4, b"\xff")
        return (red, green, blue, alpha)

    def real(self, node: Element, name: str, default: float = 0.0) -> float:
        return self.number(name, node.get(name) or str(default))

    def integer(self, node: Element, name: str, default: int | None = None, least: int = -_FAR) -> int:
        if text := node.get(name):
            return self.whole(name, text, least)
        if default is None:
            raise self.error(f"{name} is missing")
        return default

    def flag(self, node: Element, name: str, default: bool = False) -> bool:
        return self.truth(name, node.get(name) or str(default))
