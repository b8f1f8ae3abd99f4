"""A user's own picture: cut down to a token, and drawn as a disc on a base."""

import io
from pathlib import Path

import pygame

from game.content.library.tokens import as_token, picture_in
from game.content.maps.map_files import PICTURES
from game.content.maps.tiled.art.images import measure
from game.content.reading.errors import BadFileError
from game.content.reading.files import read_bytes
from game.ui.kit.vector_batch import rasterise

SUFFIXES = (*PICTURES, ".gif", ".bmp")
_SIDE, _MOST_PIXELS = 160, 80_000_000
_RADIUS, _DOWN = 0.315, 0.61  # of a miniature's square: this fills its base, and leaves the rim


def read_token(path: Path) -> str:
    from PIL import Image, ImageOps  # unlike pygame, it applies a photograph's rotation tag

    data = read_bytes(path)
    size = measure(data)
    if size and size[0] * size[1] > _MOST_PIXELS:
        raise BadFileError(
            path, "", f"it is {size[0]}×{size[1]}; the limit is {_MOST_PIXELS:,} pixels in all"
        )
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")) as opened:
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise BadFileError(path, "", "it is damaged, or not a PNG, JPEG, WebP, GIF or BMP") from None
    # A tall picture is most likely of a person, whose face is near the top.
    square, packed = ImageOps.fit(upright, (_SIDE, _SIDE), centering=(0.5, 0.25)), io.BytesIO()
    square.info.clear()  # a scenario may be shared, and a photograph's metadata should not be
    if square.getchannel("A").getextrema()[0] == 255:
        square.convert("RGB").save(packed, "JPEG", quality=88)
    else:
        square.save(packed, "PNG")
    return as_token(packed.getvalue())


def _square(data: bytes) -> pygame.Surface | None:
    try:
        loaded = pygame.image.load(io.BytesIO(data))
    except pygame.error:
        return None
    square = pygame.Surface([min(loaded.size)] * 2, pygame.SRCALPHA)
    square.blit(loaded, loaded.get_rect(center=square.get_rect().center))
    return square


def portrait(token: str, size: int) -> pygame.Surface | None:
    """The token drawn as a disc, or None if it holds no readable picture."""
    if not ((data := picture_in(token)) and (square := _square(data))):
        return None
    radius = max(1, round(size * _RADIUS))
    disc = pygame.transform.smoothscale(square, (2 * radius, 2 * radius))
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - 0.75}"'
    disc.blit(rasterise(f'{circle} fill="#fff"/>', *disc.size), special_flags=pygame.BLEND_RGBA_MULT)
    disc.blit(rasterise(f'{circle} fill="none" stroke="#120e0c" stroke-width="1.5"/>', *disc.size))
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.blit(disc, disc.get_rect(center=(size / 2, size * _DOWN)))
    return picture
