"""The error that every reader raises, and phrases for its causes."""

import difflib
from collections.abc import Iterable
from pathlib import Path

from game.content.reading.text import printable, shown

_MOST_LISTED = 40


class BadFileError(Exception):
    """A file that cannot be used. Its text names the file, the place and the cause."""

    def __init__(self, file: Path | str, place: str, cause: str) -> None:
        super().__init__(file, place, cause)
        self.file, self.place, self.cause = str(file), place, cause

    def __str__(self) -> str:
        return printable(": ".join(part for part in (self.file, self.place, self.cause) if part))


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that is most like it, if any is alike enough."""
    choices = {choice.lower(): choice for choice in sorted(known)}
    found = difflib.get_close_matches(word[:100].strip().lower(), choices, n=1, cutoff=likeness)
    return choices[found[0]] if found else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown word: the nearest known one, or all of them."""
    choices = {choice.lower(): choice for choice in sorted(known)}
    if meant := nearest(word, choices.values()):
        return f'did you mean "{meant}"?'
    listed = [*choices.values()][:_MOST_LISTED] + ["…"] * (len(choices) > _MOST_LISTED)
    return f"expected one of {', '.join(listed)}" if choices else "there are none to choose from"


def lacking(noun: str, word: str, present: Iterable[str]) -> str:
    return f"this version of Inchwise lacks the {noun} {shown(word)}; it has {', '.join(present)}"


def too_new(version: int, newest: int) -> str:
    return f"{shown(version)} is from a newer Inchwise; this one reads format {newest}"


def reason(error: Exception) -> str:
    """The operating system's message, without the path."""
    return getattr(error, "strerror", None) or str(error)
