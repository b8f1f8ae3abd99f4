"""Measures, wraps and renders text. Text is drawn as written: nothing in it is markup."""

import math
import re
from functools import lru_cache
from pathlib import Path

import pygame

from game.ui.kit.font_fallback import Run, font_file, runs
from game.ui.kit.surface_cache import SurfaceCache

# Hinting spaces small letters unevenly, so they are drawn larger and scaled down.
_OVERSAMPLE = 3
_CACHE = SurfaceCache(10)


@lru_cache(maxsize=48)
def _font(file: Path, pixels: int, right_to_left: bool, script: str) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(file, max(pixels * _OVERSAMPLE, 6))
    font.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    font.set_script(script)
    return font


def _fonts(text: str, pixels: int, bold: bool) -> list[tuple[Run, pygame.Font]]:
    return [
        (run, _font(run.file, pixels, run.right_to_left, run.script)) for run in runs(_drawable(text), bold)
    ]


def _drawable(text: str) -> str:
    # The font's own minus is as short as a hyphen.
    return re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", text).replace("−", "–")


@lru_cache(maxsize=4096)
def width(text: str, pixels: int, bold: bool = False) -> int:
    return math.ceil(sum(font.size(run.text)[0] for run, font in _fonts(text, pixels, bold)) / _OVERSAMPLE)


@_CACHE.cached
def render(text: str, pixels: int, colour: str, bold: bool = False) -> pygame.Surface:
    usual = _font(font_file(bold), pixels, False, "Latn")
    fonts = _fonts(text, pixels, bold)
    margin = pixels // 4 * any(font is not usual for _, font in fonts)  # other scripts reach further
    across, down = max(1, width(text, pixels, bold)), math.ceil(usual.size(" ")[1] / _OVERSAMPLE) + 2 * margin
    padded = pygame.Surface((across * _OVERSAMPLE, down * _OVERSAMPLE), pygame.SRCALPHA)
    padded.fill((*pygame.Color(colour)[:3], 0))
    # Dropping the baseline onto a whole pixel keeps the feet of the letters crisp.
    x, baseline = 0, (math.ceil(usual.get_ascent() / _OVERSAMPLE) + margin) * _OVERSAMPLE
    for run, font in fonts:
        if advance := font.size(run.text)[0]:
            large = font.render(run.text, True, colour)
            padded.blit(large, (x, baseline - font.get_ascent()), None, pygame.BLEND_RGBA_MAX)
            x += advance
    return pygame.transform.smoothscale(padded, (across, down))


@_CACHE.cached
def outlined(text: str, pixels: int, colour: str) -> pygame.Surface:
    """Text with a dark outline, which can be read over any picture."""
    face, dark, rim = (
        render(text, pixels, colour, True),
        render(text, pixels, "#120e0c", True),
        1 + pixels // 16,
    )
    image = pygame.Surface((face.width + 2 * rim, face.height + 2 * rim), pygame.SRCALPHA)
    image.blits([(dark, (x, y)) for x in range(2 * rim + 1) for y in range(2 * rim + 1)])
    image.blit(face, (rim, rim))
    return image


def _fitting(text: str, room: int, pixels: int, bold: bool) -> int:
    """How many characters of the text fit in `room` pixels; at least one."""
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], pixels, bold) <= room else (low, middle - 1)
    return low


@lru_cache(maxsize=1024)
def shortened(text: str, room: int, pixels: int, bold: bool = False) -> str:
    if width(text, pixels, bold) <= room:
        return text
    return text[: _fitting(text, room - width("…", pixels, bold), pixels, bold)].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, room: int, pixels: int, bold: bool = False) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while (count := _fitting(rest, room, pixels, bold)) < len(rest):
            cut = rest.rfind(" ", 1, count + 1)
            if cut > 0 and rest[cut + 1 :].isdigit():  # "Parry 5" is not split to leave the 5 alone
                cut = rest.rfind(" ", 1, cut) if " " in rest[1:cut] else cut
            lines.append(rest[: cut if cut > 0 else count])
            rest = rest[len(lines[-1]) :].lstrip(" ")
        lines.append(rest)
    return tuple(lines)
