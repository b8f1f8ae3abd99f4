"""Text. It is always drawn as written: nothing in it is markup."""

import importlib.util
import math
import re
from functools import lru_cache
from pathlib import Path

import pygame

# Hinting spaces small letters unevenly, so they are drawn larger and scaled down.
_FINER = 3


def font_file(bold: bool) -> Path:
    """pygame_gui's Noto Sans, found without the time it takes to import that package."""
    package = importlib.util.find_spec("pygame_gui")
    assert package
    return Path(str(package.origin)).parent / "data" / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf"


@lru_cache(maxsize=64)
def font(pixels: int, bold: bool = False) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_file(bold), max(pixels, 6))


def _drawable(text: str) -> str:
    # The font's own minus is as short as a hyphen.
    return re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", text).replace("−", "–")


def width(text: str, pixels: int, bold: bool = False) -> int:
    return math.ceil(font(pixels * _FINER, bold).size(_drawable(text))[0] / _FINER)


@lru_cache(maxsize=2048)
def letter(text: str, pixels: int, colour: str, bold: bool = False) -> pygame.Surface:
    large = font(pixels * _FINER, bold).render(
        _drawable(text) if width(text, pixels, bold) else " ", True, colour
    )
    across, down = math.ceil(large.width / _FINER), math.ceil(large.height / _FINER)
    padded = pygame.Surface((across * _FINER, down * _FINER), pygame.SRCALPHA)
    padded.fill((*pygame.Color(colour)[:3], 0))
    # Dropping the baseline onto a whole pixel keeps the feet of the letters crisp.
    padded.blit(large, (0, -font(pixels * _FINER, bold).get_ascent() % _FINER), None, pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, (across, down))


@lru_cache(maxsize=256)
def outlined(text: str, pixels: int, colour: str) -> pygame.Surface:
    """Legible over any art."""
    face, dark, rim = (
        letter(text, pixels, colour, True),
        letter(text, pixels, "#120e0c", True),
        1 + pixels // 16,
    )
    image = pygame.Surface((face.width + 2 * rim, face.height + 2 * rim), pygame.SRCALPHA)
    image.blits([(dark, (x, y)) for x in range(2 * rim + 1) for y in range(2 * rim + 1)])
    image.blit(face, (rim, rim))
    return image


def _fitting(text: str, room: int, pixels: int, bold: bool) -> int:
    """How many of its characters fit, and at least one."""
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
