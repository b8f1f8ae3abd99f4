"""Compares users' text, and makes it safe to show."""

import re
import unicodedata
from functools import lru_cache

# A terminal would act on control characters, and a file name's stray bytes cannot be encoded.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
_LONGEST_SHOWN = 60


def printable(text: str) -> str:
    """The text on one line, with spaces in place of control characters."""
    return _UNPRINTABLE.sub(" ", text)


def fold(word: str) -> str:
    """The form in which names, ids and kinds are compared."""
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())


@lru_cache(maxsize=1024)
def keyword(word: str) -> str:
    """The form in which the game's own words are compared: either spelling, and any separator."""
    return re.sub(r"[ _-]+", "_", fold(word)).replace("armour", "armor").replace("vigour", "vigor")


def shown(value: object, depth: int = 2) -> str:
    """A value as TOML writes it, cut short for a message."""
    match value:
        case dict():
            return "a table"
        case list():
            items = [shown(item, depth - 1) for item in value[:5]] if depth else []
            return f"[{', '.join(items + ['…'] * (len(value) > len(items)))}]"
        case int() if abs(value) >= 10**_LONGEST_SHOWN:
            return "a huge number"
        case str():
            return f'"{value}"' if len(value) <= _LONGEST_SHOWN else f'"{value[:_LONGEST_SHOWN]}…"'
    return str(value).lower()
