"""Refuses a TOML file that is far past a limit before parsing, which takes a second a megabyte."""

import re
from itertools import islice
from pathlib import Path

from game.content.reading.errors import BadFileError
from game.core import limits

_SMALL = 2**19  # characters; the readers' exact counts come soon enough
_POINTS = 4 * limits.WALL_SEGMENTS
_HEADER = r"(?im)^[ \t]*+\[\[[ \t]*+{}[ \t]*+\]\]"
_COUNTED = (
    ("figure", _HEADER.format("figure"), limits.FIGURES, f"{limits.FIGURES} figures"),
    (
        "terrain",
        _HEADER.format("terrain"),
        limits.WALL_SEGMENTS,
        f"{limits.WALL_SEGMENTS:,} wall segments or pieces",
    ),
    (
        "terrain",
        r"\[\s*+[-+.0-9]++\s*+,\s*+[-+.0-9]++\s*+\]",
        _POINTS,
        f"{_POINTS:,} points in a file, and walls may have only {limits.WALL_SEGMENTS:,} segments",
    ),
)


def refuse_oversized(path: Path, text: str) -> None:
    for place, pattern, most, limit in _COUNTED if len(text) > _SMALL else ():
        if any(islice(re.finditer(pattern, text), most, None)):
            raise BadFileError(path, place, f"past the limit of {limit}")
