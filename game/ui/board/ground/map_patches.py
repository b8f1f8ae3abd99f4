"""Turns a map's sprites into surfaces at the size and angle that they are drawn."""

import io
import math
from collections.abc import Hashable, Iterator
from pathlib import Path

import numpy as np
import pygame

from game.content.maps.tiled.affine import Affine, Box
from game.content.maps.tiled.art.pixels import OPAQUE, Pixels, blended, cut, faded, nearest
from game.content.maps.tiled.art.sprites import Sprite
from game.content.reading.errors import BadFileError
from game.content.reading.files import read_bytes
from game.ui.kit.surface_cache import SurfaceCache

Patch = tuple[pygame.Surface, int, int, Sprite]  # at x and y, from that sprite

BLOCK = 256  # large sprites are scaled in blocks of about this side, and only where they show
_KEPT_MEGABYTES = 14
_LAYOUT = pygame.Surface((1, 1), pygame.SRCALPHA)  # converting to a surface needs no display


class Patches:
    """Cuts, shades, scales and turns sprites, keeping the most recently used results."""

    def __init__(self, smooth: bool) -> None:
        self._smooth = smooth
        self._images: dict[Path | bytes, Pixels] = {}
        self.tiles: dict[Hashable, dict[Hashable, list[Patch]]] = {}  # a quicker way to some of those kept
        self._kept = SurfaceCache(_KEPT_MEGABYTES, self.tiles.clear)

    def load(self, image: Path | bytes, map_file: Path) -> None:
        if image in self._images:
            return
        path, data = (map_file, image) if isinstance(image, bytes) else (image, read_bytes(image))
        try:
            self._images[image] = pixels_of(pygame.image.load(io.BytesIO(data)).convert(_LAYOUT))
        except (pygame.error, MemoryError) as error:
            raise BadFileError(path, "", f"the image is damaged or too large to load ({error})") from None

    def of(self, sprite: Sprite, placing: Affine, clip: Box | None) -> Iterator[Patch]:
        whole = (0, 0, *sprite.rect[2:])
        box, stretch = placing.around(whole), placing.stretch
        if min(box[2] - box[0], box[3] - box[1]) < 0.01 or min(stretch) < 1e-6:
            return iter(())
        if placing.upright and (max(stretch) <= BLOCK if self._smooth else stretch == (1, 1)):
            return self._upright(sprite, placing, clip or box)
        return self._sampled(sprite, placing, box, clip or box)

    def _upright(self, sprite: Sprite, placing: Affine, clip: Box) -> Iterator[Patch]:
        """Patches for a sprite that is square to the grid, scaled in blocks of the sprite."""
        side = min(int(BLOCK / max(placing.stretch)), 2 * BLOCK)
        # Whether it is transposed, mirrored left to right, and mirrored top to bottom.
        turn = (placing.xx == 0, placing.xx + placing.xy < 0, placing.yx + placing.yy < 0)
        near = placing.inverse().around((clip[0] - 1, clip[1] - 1, clip[2] + 1, clip[3] + 1))
        for block in _blocks(sprite.rect[2:], side, near):
            # Edges are rounded, not sizes, so that neighbours share an edge.
            left, top, right, bottom = (math.floor(edge + 0.50001) for edge in placing.around(block))
            if right > left and bottom > top:
                size = (right - left, bottom - top)
                yield self._kept.get_or_make(self._scale, sprite, block, turn, size), left, top, sprite

    def _sampled(self, sprite: Sprite, placing: Affine, box: Box, clip: Box) -> Iterator[Patch]:
        """Patches for a turned sprite, sampled pixel by pixel in blocks of the result."""
        x, y = math.floor(box[0] + 1e-5) - 1, math.floor(box[1] + 1e-5) - 1
        local = Affine(*(round(value, 7) for value in placing.moved(-x, -y)[:6]))
        size = (math.ceil(box[2] - x - 1e-5) + 1, math.ceil(box[3] - y - 1e-5) + 1)
        for block in _blocks(size, BLOCK, (clip[0] - x, clip[1] - y, clip[2] - x, clip[3] - y)):
            yield (
                self._kept.get_or_make(self._sample, sprite, local, block),
                x + block[0],
                y + block[1],
                sprite,
            )

    def _scale(
        self, sprite: Sprite, block: tuple[int, ...], turn: tuple[bool, ...], size: tuple[int, int]
    ) -> pygame.Surface:
        pixels = cut(self._images[sprite.image], sprite, block)
        if self._smooth:  # the bare picture takes its opacity later, with more precision
            pixels = faded(pixels, sprite.opacity)
        pixels = (pixels.T if turn[0] else pixels)[:: -1 if turn[2] else 1, :: -1 if turn[1] else 1]
        surface = _surface(pixels)
        if surface.size == size:
            return surface
        # Averaging over areas needs nothing from the next tile, so it leaves no seam; interpolating would.
        large = [old * math.ceil(new / old) for old, new in zip(surface.size, size, strict=True)]
        surface = pygame.transform.smoothscale(pygame.transform.scale(surface, large), size)
        if pixels.min() >= OPAQUE:  # smoothscale rounds down
            pixels_of(surface)[:] |= OPAQUE
        return surface

    def _sample(self, sprite: Sprite, placing: Affine, block: tuple[int, ...]) -> pygame.Surface:
        full = width, height = sprite.rect[2:]
        if self._smooth:  # shrunk first, or detail would sparkle
            width, height = (math.ceil(n * min(1, k)) for n, k in zip(full, placing.stretch, strict=True))
        source = pixels_of(
            self._kept.get_or_make(self._scale, sprite, (0, 0, *full), (False,) * 3, (width, height))
        )
        back = placing.inverse().scaled(width / full[0], height / full[1])
        xs, ys = np.arange(block[0], block[2]) + 0.5, np.arange(block[1], block[3])[:, None] + 0.5
        if round((back.xx + back.yx) * 2**16, 3) % 1:  # Tiled rounds its steps along a row down, so it lags
            xs -= 1e-4
        across, down = back.xx * xs + (back.xy * ys + back.dx), back.yx * xs + (back.yy * ys + back.dy)
        return _surface((blended if self._smooth else nearest)(source, across, down))


def _blocks(size: tuple[int, int], side: int, near: Box) -> Iterator[tuple[int, int, int, int]]:
    """The squares of a fixed grid over `size` that meet a box."""
    for top in range(max(0, int(near[1] // side) * side), min(size[1], math.ceil(near[3])), side):
        for left in range(max(0, int(near[0] // side) * side), min(size[0], math.ceil(near[2])), side):
            yield left, top, min(left + side, size[0]), min(top + side, size[1])


def pixels_of(surface: pygame.Surface) -> Pixels:
    return np.asarray(pygame.surfarray.pixels2d(surface)).T


def _surface(pixels: Pixels) -> pygame.Surface:
    surface = pygame.Surface(pixels.shape[::-1], pygame.SRCALPHA)
    pixels_of(surface)[:] = pixels
    return surface
