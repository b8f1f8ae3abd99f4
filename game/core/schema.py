"""Annotations that say how a struct's field is written in a TOML file. Saves ignore them.

Limits that hold for saves too are plain `msgspec.Meta`. `game.content.reading.structs` reads both.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from msgspec import Meta

# The program sets this field, and a file may not.
NOT_IN_FILES = Meta(extra={"hidden": True})
# Text or a list that a file may not give empty.
NOT_EMPTY = Meta(extra={"filled": True})
# A list in which anything given twice counts once.
NO_REPEATS = Meta(extra={"distinct": True})
# Where the struct is expected, a bare value stands for a table with only this key.
SHORT_FORM = Meta(extra={"short": True})

Name = Annotated[str, NOT_EMPTY]
# Free text that is compared with other text, so it is kept in lower case.
Word = Annotated[str, Meta(extra={"folded": True})]
Words = tuple[Annotated[Word, NOT_EMPTY], ...]


def between(least: float, most: float) -> Meta:
    """The limits of a number in a file. Play may take it outside them. Without any, they are 0 and 99."""
    return Meta(extra={"limits": (least, most)})


def one_of(words: Iterable[str] | Callable[[], Iterable[str]]) -> Meta:
    """Text that must be one of these words. Pass a function if they are not known yet."""
    return Meta(extra={"words": words if callable(words) else lambda: words})


def as_text(parse: Callable[[str], Any], write: Callable[[Any], str] = str) -> Meta:
    """A value that is written as text. `parse` raises `ValueError` with the cause to show."""
    return Meta(extra={"parse": parse, "write": write})


def none_as(word: str) -> Meta:
    """The word that a file gives for None."""
    return Meta(extra={"none": word})


def called(key: str) -> Meta:
    """The field's key in a file, where a save has another."""
    return Meta(extra={"key": key})
