"""Pictures, rasterised at the size they are shown so that they stay sharp."""

import math
from functools import lru_cache
from pathlib import Path

import pygame

from game.content.reading.bundled import ASSETS, miniatures
from game.core.dice.cards import SUITS, Card
from game.core.grid.geometry import advance
from game.ui.kit import palette
from game.ui.kit.fonts import render
from game.ui.kit.palette import Livery
from game.ui.kit.surface_cache import SurfaceCache
from game.ui.kit.vector_batch import quick_to_blit, rasterise

_CACHE = SurfaceCache(12)  # pictures that are needed at many zoom levels
_SHADE = (
    '<linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">'
    '<stop stop-color="{}"/><stop offset="1" stop-color="{}"/></linearGradient>'
)


@lru_cache(maxsize=512)
def mixed(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


def _load_svg(file: Path, size: tuple[int, int]) -> pygame.Surface:
    return quick_to_blit(pygame.image.load_sized_svg(file, size))


@_CACHE.cached
def icon(name: str, size: int) -> pygame.Surface:
    return _load_svg(ASSETS / "icons" / f"{name}.svg", (max(size, 2), max(size, 2)))


@_CACHE.cached
def miniature(name: str, size: int, mirrored: bool = False) -> pygame.Surface:
    if name not in miniatures():
        from game.ui.kit.portraits import portrait

        if own := portrait(name, max(size, 2)):
            return own
    if mirrored:
        return pygame.transform.flip(miniature(name, size, False), True, False)
    file = ASSETS / "miniatures" / f"{name if name in miniatures() else 'adventurer'}.svg"
    return _load_svg(file, (max(size, 2), max(size, 2)))


@_CACHE.cached
def fallen(name: str, size: int, grey: bool) -> pygame.Surface:
    """A miniature lying on its back."""
    image = pygame.transform.rotozoom(miniature(name, size), 75, 1)
    if grey:
        image = pygame.transform.grayscale(image)
        image.set_alpha(150)
    return image


@_CACHE.cached
def base(livery: Livery, diameter: int) -> pygame.Surface:
    """A round base with a rim in its side's colour, and a margin for the shadow."""
    radius, half = diameter / 2, math.ceil(diameter * 0.75)
    offset = f'cx="{radius * 0.1}" cy="{radius * 0.16}" fill-opacity=".11"'
    shadow = "".join(f'<circle {offset} r="{radius * (0.95 + n * 0.05)}"/>' for n in range(6))
    paint = f'fill="url(#g)" stroke="#120e0c" stroke-width="{max(1, radius * 0.06)}" stroke-linejoin="round"'
    rim = f'<circle r="{radius}" {paint}/>'
    if count := livery.points * 2:
        corners = (
            advance((0, 0), math.tau * n / count, radius * (0.93 if n % 2 else 1.16)) for n in range(count)
        )
        rim = f'<polygon points="{" ".join(f"{x},{y}" for x, y in corners)}" {paint}/>'
    shade = _SHADE.format(mixed(livery.colour, "#ffffff", 0.2), mixed(livery.colour, "#000000", 0.12))
    top = f'<circle r="{radius * 0.74}" fill="{mixed(livery.colour, "#17120f", 0.78)}"/>'
    return rasterise(shade + shadow + rim + top, 2 * half, 2 * half, -half, -half)


@lru_cache(maxsize=96)
def plate(width: int, height: int, fill: str, edge: str, radius: int, lit: float = 0.0) -> pygame.Surface:
    """A rounded panel or button, lighter at the top by `lit`."""
    shade = _SHADE.format(mixed(fill[:7], "#ffffff", lit), fill[:7])
    line = 1 + (radius > 9) + (radius > 16)  # the radius grows with the interface's scale
    box = f'x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" rx="{radius}"'
    box += f' stroke-width="{line}"'
    image = rasterise(f'{shade}<rect {box} fill="url(#g)" stroke="{edge}"/>', max(width, 1), max(height, 1))
    image.set_alpha(int(fill[7:] or "ff", 16))
    return image


@lru_cache(maxsize=16)
def chevron(size: int, colour: str) -> pygame.Surface:
    """An arrow that points up, where a menu on the action bar opens."""
    points = f"{size * 0.1},{size * 0.72} {size * 0.5},{size * 0.24} {size * 0.9},{size * 0.72}"
    return rasterise(f'<polygon points="{points}" fill="{colour}"/>', size, size)


@lru_cache(maxsize=96)
def card_face(card: Card | None, height: int) -> pygame.Surface:
    """A playing card, or the back of one for None."""
    width = round(height * 64 / 90)
    if card is None:
        return _load_svg(ASSETS / "icons" / "card_back.svg", (width, height))
    image = plate(width, height, palette.PAPER, "#8d8068", height // 10, 0.6).copy()
    if card.is_joker:
        cap = icon("joker", round(width * 0.9))
        image.blit(cap, cap.get_rect(center=image.get_rect().center))
        return image
    suit = icon(SUITS[card.suit], round(height * 0.38))
    pip = render(card.pip, round(height * 0.44), "#c4202e" if card.suit in (1, 2) else "#1a1a24", True)
    image.blit(pip, pip.get_rect(center=(width / 2, height * 0.28)))
    image.blit(suit, suit.get_rect(center=(width / 2, height * 0.73)))
    return image


@lru_cache(maxsize=192)
def die_face(sides: int, face: int, size: int, colour: str) -> pygame.Surface:
    """Each die has its own outline, and a facet for the number."""
    corners, turn, reach = {4: (3, 0, 0.6), 6: (4, 0.5, 0.58), 8: (4, 0, 0.53), 12: (5, 0, 0.5)}.get(
        sides, (6, 0, 0.5)
    )
    centre = (size / 2, size * (0.62 if sides == 4 else 0.52 if sides == 12 else 0.5))
    outline = [
        advance(centre, math.tau * ((n + turn) / corners - 0.25), size * reach * 0.92) for n in range(corners)
    ]
    if sides == 10:
        kite = ((0.5, 0.03), (0.96, 0.46), (0.9, 0.7), (0.5, 0.97), (0.1, 0.7), (0.04, 0.46))
        outline = [(x * size, y * size) for x, y in kite]
    facet = [(centre[0] + (x - centre[0]) * 0.74, centre[1] + (y - centre[1]) * 0.74) for x, y in outline]
    outer, inner = (" ".join(f"{x},{y}" for x, y in points) for points in (outline, facet))
    body = _SHADE.format(mixed(colour, "#000000", 0.08), mixed(colour, "#000000", 0.38))
    body += f'<polygon points="{outer}" fill="url(#g)" stroke="#120e0c" stroke-linejoin="round"/>'
    body += f'<polygon points="{inner}" fill="{colour}"/>'
    if sides == 20:  # the edges of its top face, and those that run from there to the rim
        edges = [(facet[n], facet[(n + 2) % 6]) for n in (0, 2, 4)] + list(zip(facet, outline, strict=True))
        for (x1, y1), (x2, y2) in edges:
            body += f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{mixed(colour, "#000000", 0.25)}"/>'
    image = rasterise(body, size, size)
    number = render(str(face).replace("-", "−"), round(size * 0.42), "#1c1510", True)
    image.blit(number, number.get_rect(center=centre))
    return image


@lru_cache(maxsize=1)  # each is as large as the window, and only one is laid on every frame
def lamp(width: int, height: int, strength: int) -> pygame.Surface:
    """An overlay that darkens the corners of the window."""
    small = pygame.Surface((32, 32), pygame.SRCALPHA)
    for x in range(32):
        for y in range(32):
            small.set_at(
                (x, y), (12, 6, 2, round(strength * min(1, math.hypot(x - 15.5, y - 14) / 22) ** 2.6))
            )
    return pygame.transform.smoothscale(small, (width, height))
