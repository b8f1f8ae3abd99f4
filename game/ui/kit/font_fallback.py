"""Splits text into runs and finds a font for each, so that a name in any script can be read."""

import importlib.util
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

_BUNDLED = ("", "Arabic", "Hebrew", "Georgian", "SC", "JP", "KR")
_FIRST_SHAPED = 0x590  # Latin, Greek and Cyrillic come before it
_SIGNS = set("″–—…“”’•")  # used by the game's own text, and known to be in the usual font


class Run(NamedTuple):
    text: str
    file: Path
    right_to_left: bool = False
    script: str = "Latn"  # by which its letters are joined and ordered


@cache
def font_file(bold: bool = False, script: str = "") -> Path:
    """One of pygame_gui's Noto Sans fonts, found without the time it takes to import that package."""
    package = importlib.util.find_spec("pygame_gui")
    assert package
    folder = Path(str(package.origin)).parent / "data"
    return next(folder.glob(f"NotoSans{script}-{'Bold' if bold else 'Regular'}.?tf"))


@cache
def _installed() -> list[Path]:
    with warnings.catch_warnings(action="ignore"):  # a machine may have no list of fonts
        names = sorted(pygame.font.get_fonts(), key=lambda name: ("sans" not in name, name))
        return [Path(file) for file in map(pygame.font.match_font, names) if file]


def _candidates(bold: bool) -> Iterator[Path]:
    yield from (font_file(bold, script) for script in _BUNDLED)
    yield from _installed()


@lru_cache(maxsize=32)
def _glyphs(file: Path) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        face = pygame.freetype.Font(file, 12)
    except OSError:
        return None
    return face if face.scalable else None


def _has(file: Path, character: str) -> bool:
    face = _glyphs(file)
    return face is not None and face.get_metrics(character)[0] is not None


@lru_cache(maxsize=4096)
def file_for(character: str, bold: bool) -> Path | None:
    return next((file for file in _candidates(bold) if _has(file, character)), None)


def _directions(text: str) -> list[bool]:
    """Whether each character runs right to left. A space or a sign does, between two letters that do."""
    classes = [unicodedata.bidirectional(character) for character in text]
    leftwards, last = [False] * len(text), None
    for place, kind in enumerate(classes):
        if kind in ("R", "AL") or (kind == "NSM" and last == place - 1):
            start, last = place if last is None else last + 1, place
            leftwards[start : place + 1] = [True] * (place + 1 - start)
        elif kind in ("L", "EN", "AN"):
            last = None
    return leftwards


def _run(text: str, file: Path, leftwards: bool) -> Run:
    from fontTools.unicodedata import script  # slow to import, and seldom needed

    scripts = (code for code in map(script, text) if not code.startswith("Z"))
    return Run(text, file, leftwards, next(scripts, "Latn"))


@lru_cache(maxsize=4096)
def runs(text: str, bold: bool) -> tuple[Run, ...]:
    """The runs of a text, in the order they are drawn from left to right."""
    usual = font_file(bold)
    if text.isascii() or all(
        ord(each) < _FIRST_SHAPED and file_for(each, bold) == usual for each in set(text) - _SIGNS
    ):
        return (Run(text, usual),)
    files: list[Path] = []
    for character in text:
        # A mark or a joiner must be shaped with the letter that it follows.
        attached = files and unicodedata.category(character) in ("Mn", "Mc", "Cf")
        files.append(files[-1] if attached else file_for(character, bold) or usual)
    found: list[Run] = []
    for leftwards, stretch in groupby(zip(text, files, _directions(text), strict=True), lambda each: each[2]):
        parts = groupby(stretch, lambda each: each[1])
        these = [_run("".join(each[0] for each in part), file, leftwards) for file, part in parts]
        found += reversed(these) if leftwards else these
    return tuple(found)
