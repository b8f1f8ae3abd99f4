"""Paints a map that is one picture. Halved copies make a patch cost the same however large the picture is."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pygame

from game.content.maps.pictures.images import DAMAGE, orientation, unopened
from game.content.maps.tiled import MapArt
from game.content.maps.tiled.affine import Box
from game.content.reading.errors import BadFileError
from game.core.grid.geometry import Point
from game.core.sight.segments import Floats

if TYPE_CHECKING:
    from PIL.Image import Image

_SMALLEST, _STRIP = 64, 256
_MARGIN = 3  # pixels that the filter may read beyond a patch
_UPRIGHT = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}  # Pillow's transposition for each way to hold a camera


class Picture:
    def __init__(self, art: MapArt) -> None:
        self._art, self._levels = art, _decoded(art.picture, art.file)

    def paint(self, cells: pygame.Rect, ppi: int) -> pygame.Surface:
        (x, y, width, height), (columns, rows) = self._art.board, self._art.cells
        across, down = width / columns, height / rows
        corner = (x + cells.x * across, y + cells.y * down)
        return self.view(corner, (across / ppi, down / ppi), (cells.w * ppi, cells.h * ppi))

    def view(self, corner: Point, step: Point, size: tuple[int, int]) -> pygame.Surface:
        """The part of the picture from that corner, at `step` of its pixels to each of the result's."""
        surface = pygame.Surface(size, pygame.SRCALPHA)
        halvings = max(0, min(len(self._levels) - 1, math.floor(math.log2(min(step)))))
        image = self._levels[halvings]
        low, high, start, end = [], [], [], []
        for at, pace, room, full, small in zip(corner, step, size, self._art.size, image.size, strict=True):
            low.append(max(0, round(-at / pace)))
            high.append(min(room, round((full - at) / pace)))
            start.append(max(0.0, (at + low[-1] * pace) / 2**halvings))
            end.append(min(small, (at + high[-1] * pace) / 2**halvings))
        if any(a >= b for a, b in zip(low + start, high + end, strict=True)):
            return surface
        box, covered = (start[0], start[1], end[0], end[1]), (high[0] - low[0], high[1] - low[1])
        surface.blit(_scaled(image, box, covered), low)
        return surface

    @cached_property
    def shades(self) -> tuple[Floats, Floats]:
        """The mean brightness of each column of pixels, and of each row."""
        image = self._levels[0]
        columns, rows = np.zeros(image.width), []
        for _, strip in _strips(image):
            grey = np.asarray(strip.convert("L"))
            columns += grey.sum(axis=0) / image.height
            rows.append(grey.mean(axis=1))
        return columns, np.concatenate(rows)

    def bare(self) -> pygame.Surface:
        image = self._levels[0]
        surface = pygame.Surface(image.size, pygame.SRCALPHA)
        for top, strip in _strips(image):
            surface.blit(_surface(strip), (0, top))
        return surface


def _scaled(image: Image, box: Box, size: tuple[int, int]) -> pygame.Surface:
    from PIL.Image import Resampling

    if image.mode == "RGB" and box[2] - box[0] >= size[0] and box[3] - box[1] >= size[1]:
        # Faster, and the half pixel lost to rounding does not show in a picture that is shrunk.
        part = image.crop(box)
        whole = pygame.image.frombuffer(part.tobytes("raw", "RGBX"), part.size, "RGBX")
        return pygame.transform.smoothscale(whole, size)
    # Cut out first, or Pillow would premultiply the whole picture for each patch.
    left, top = (max(0, int(edge) - _MARGIN) for edge in box[:2])
    right, bottom = (min(most, int(edge) + _MARGIN) for edge, most in zip(box[2:], image.size, strict=True))
    within = (box[0] - left, box[1] - top, box[2] - left, box[3] - top)
    return _surface(image.crop((left, top, right, bottom)).resize(size, Resampling.BILINEAR, within))


def _strips(image: Image) -> Iterator[tuple[int, Image]]:
    """The picture in strips, each with its top row, since a whole copy might not fit in memory."""
    for top in range(0, image.height, _STRIP):
        yield top, image.crop((0, top, image.width, min(image.height, top + _STRIP)))


def _surface(image: Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB" if image.mode == "RGB" else "RGBA")


@lru_cache(maxsize=2)
def _decoded(data: bytes, file: Path) -> list[Image]:
    """The picture, then each half of the one before."""
    from PIL.Image import Transpose

    try:
        image = unopened(data)
        turn = _UPRIGHT.get(orientation(image))
        image.load()
        if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
            image = image.point(lambda level: level / 256).convert("L")
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image = image if image.mode == mode else image.convert(mode)
        levels = [image if turn is None else image.transpose(Transpose(turn))]
        while max(levels[-1].size) > _SMALLEST:
            levels.append(_halved(levels[-1]))
    except DAMAGE as error:
        raise BadFileError(file, "", f"the picture is damaged ({error})") from None
    except MemoryError:
        raise BadFileError(file, "", "there is not enough memory for its picture") from None
    return levels


def _halved(image: Image) -> Image:
    from PIL.Image import new

    half = new(image.mode, ((image.width + 1) // 2, (image.height + 1) // 2))
    for top, strip in _strips(image):
        half.paste(strip.reduce(2), (0, top // 2))
    return half
