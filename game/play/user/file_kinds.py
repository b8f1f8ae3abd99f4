"""Guesses what a file holds from its first and last lines, for a list of files. It checks nothing."""

import os
import re
from pathlib import Path

_GLANCE = 4096  # bytes at each end
_SIGNS = {
    ".json": (
        ("Save", rb'"inchwise save"'),
        ("Tiled map", rb'"tilewidth"\s*:'),
        ("Character", rb'"(toughnessTotal|dieValue|prototypeToken|wildcard|attributes)"\s*:'),
    ),
    ".toml": (
        ("Campaign", rb"(?m)^(\[\[fight\]\]|fight\s*=)"),
        ("Warband", rb"(?m)^(\[\[member\]\]|member\s*=)"),
        ("Scenario", rb"(?m)^(\[\[(figure|terrain|side)\]\]|map\s*=|size\s*=\s*\[)"),
        ("Character", rb"(?m)^\[*(attributes|skills|weapons|wild_card|build|class|scores)\s*[\]=.]"),
    ),
}


def guess_kind(path: Path) -> str | None:
    """The kind of file, in words; None if the suffix already tells."""
    suffix = path.suffix.lower()
    if suffix not in _SIGNS:
        return None
    try:
        with path.open("rb") as file:
            ends = file.read(_GLANCE)
            file.seek(max(len(ends), file.seek(0, os.SEEK_END) - _GLANCE))
            ends += file.read(_GLANCE)
    except OSError:
        ends = b""
    return next((kind for kind, sign in _SIGNS[suffix] if re.search(sign, ends)), suffix[1:].upper())
