"""A user's own picture: cut down to a token, and drawn as a disc on a base."""

import io
from pathlib import Path

import pygame

from game.content.errors import BadFileError
from game.content.files import read_bytes
from game.content.tiled.images import measure
from game.content.tokens import as_token, picture_in
from game.core import limits
from game.ui.kit.ink import rasterise

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_SIDE = 160
_RADIUS, _DOWN = 0.315, 0.61  # of a miniature's square: this fills its base, and leaves the rim


def _decode(data: bytes) -> pygame.Surface | None:
    try:
        loaded = pygame.image.load(io.BytesIO(data))
    except pygame.error:
        return None
    side = min(loaded.size)
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    # A tall picture is most likely of a person, whose face is near the top.
    square.blit(loaded, ((side - loaded.width) // 2, (side - loaded.height) // 4))
    return square


def read_token(path: Path) -> str:
    data = read_bytes(path)
    size = measure(data)
    if size and max(size) > limits.IMAGE_PIXELS:
        raise BadFileError(
            path, "", f"it is {size[0]}×{size[1]}; the limit is {limits.IMAGE_PIXELS:,} pixels a side"
        )
    if not (size and min(size) > 0 and (square := _decode(data))):
        raise BadFileError(path, "", "it is damaged, or not a PNG, JPEG, WebP, GIF or BMP")
    opaque = pygame.surfarray.array_alpha(square).min() == 255
    packed = io.BytesIO()
    pygame.image.save(
        pygame.transform.smoothscale(square, (_SIDE, _SIDE)), packed, "jpg" if opaque else "png"
    )
    return as_token(packed.getvalue())


def portrait(token: str, size: int) -> pygame.Surface | None:
    """None if it holds no picture that can be shown."""
    if not ((data := picture_in(token)) and (square := _decode(data))):
        return None
    radius = max(1, round(size * _RADIUS))
    disc = pygame.transform.smoothscale(square, (2 * radius, 2 * radius))
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - 0.75}"'
    disc.blit(rasterise(f'{circle} fill="#fff"/>', *disc.size), special_flags=pygame.BLEND_RGBA_MULT)
    disc.blit(rasterise(f'{circle} fill="none" stroke="#120e0c" stroke-width="1.5"/>', *disc.size))
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.blit(disc, disc.get_rect(center=(size / 2, size * _DOWN)))
    return picture
