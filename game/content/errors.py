"""The one error that readers raise."""

import difflib
from collections.abc import Iterable
from pathlib import Path


class BadFileError(Exception):
    """A file that cannot be used. Its text names the file, the place and the cause."""

    def __init__(self, file: Path | str, place: str, cause: str) -> None:
        super().__init__(file, place, cause)
        self.file, self.place, self.cause = str(file), place, cause

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown word: the nearest known one, or all of them."""
    choices = sorted(known)
    if nearest := difflib.get_close_matches(word.lower(), choices, n=1):
        return f'did you mean "{nearest[0]}"?'
    return f"expected one of {', '.join(choices)}" if choices else "there are none to choose from"
