"""Paints a Tiled map's art, whole at its own resolution or a rectangle of cells at any zoom.

Every patch is placed in the pixels of the whole scaled map, whichever rectangle is asked for, so rectangles
meet exactly. Patches are premultiplied, which keeps dark fringes off scaled edges.
"""

import io
import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.errors import BadFileError
from game.content.files import read_bytes
from game.content.tiled.affine import Affine, Box
from game.content.tiled.art import LooseArt, MapArt, Sprite, TileArt
from game.content.tiled.pixels import OPAQUE, Pixels, blended, cut, faded, lay, nearest, straighten
from game.core import limits
from game.ui.board.picture_art import Picture

Patch = tuple[pygame.Surface, int, int, Sprite]  # at x and y, from that sprite

_BLOCK = 256  # large sprites are scaled in blocks of about this side, and only where they show
_CACHE_BYTES = 96 * 2**20
_LAYOUT = pygame.Surface((1, 1), pygame.SRCALPHA)  # converting to a surface needs no display


def paint_bare(art: MapArt) -> pygame.Surface:
    """The map's own art at its own resolution, as Tiled draws it without smoothing."""
    if art.picture:
        return Picture(art).bare()
    if max(art.size) > limits.IMAGE_PIXELS:
        size = f"{art.size[0]}×{art.size[1]}"
        raise BadFileError(
            art.file, "", f"its picture is {size}; the limit is {limits.IMAGE_PIXELS:,} pixels a side"
        )
    return _Press(art, bare=True).render(art.size, (0, 0), Affine())


class MapPainter:
    """Paints the ground of the board. Tile objects that stand for figures are left out."""

    def __init__(self, art: MapArt) -> None:
        self._art, self._press = art, _Press(art, bare=False)
        self._picture = Picture(art) if art.picture else None

    def paint(self, cells: pygame.Rect, ppi: int) -> pygame.Surface:
        if self._picture:
            return self._picture.paint(cells, ppi)
        (x, y, width, height), (columns, rows) = self._art.board, self._art.cells
        view = Affine(dx=-x, dy=-y).scaled(columns * ppi / width, rows * ppi / height)
        return self._press.render((cells.w * ppi, cells.h * ppi), (cells.x * ppi, cells.y * ppi), view)


class _Press:
    """Finds the stamps that show in a window and lays them down in order."""

    def __init__(self, art: MapArt, bare: bool) -> None:
        self._bare, self._patches = bare, _Patches(smooth=not bare)
        self._layers: list[tuple[TileArt | LooseArt, NDArray[np.float64]]] = []
        for layer in art.layers:
            if isinstance(layer, LooseArt):
                layer = LooseArt(tuple(stamp for stamp in layer.stamps if bare or not stamp.token))
            stamps = layer.stamps if isinstance(layer, LooseArt) else layer.stamps.values()
            for stamp in stamps:
                self._patches.load(stamp.sprite.image)
            boxes = np.array([stamp.box for stamp in stamps]).reshape(-1, 4)
            if isinstance(layer, TileArt):  # one box, as far as any of its tiles reaches
                boxes = np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])
            self._layers.append((layer, boxes))

    def render(self, size: tuple[int, int], corner: tuple[int, int], view: Affine) -> pygame.Surface:
        canvas = pygame.Surface(size, pygame.SRCALPHA)
        if not all(size):
            return canvas
        view = view.moved(-corner[0], -corner[1])
        window = (0, 0, *size)
        seen = left, top, right, bottom = view.inverse().around((-1, -1, size[0] + 1, size[1] + 1))
        for layer, boxes in self._layers:
            if isinstance(layer, TileArt):
                patches = self._tiles(layer, boxes.tolist(), view, window, seen)
            else:
                showing = ((boxes[:, :2] < (right, bottom)) & (boxes[:, 2:] > (left, top))).all(axis=1)
                stamps = [layer.stamps[n] for n in np.flatnonzero(showing)]
                patches = (
                    p for s in stamps for p in self._patches.of(s.sprite, s.placing.then(view), window)
                )
            for surface, x, y, sprite in patches:
                if self._bare:  # pygame's blending strays from Tiled's by a level with every layer
                    lay(_pixels(canvas), _pixels(surface), x, y, sprite.opacity)
                else:
                    canvas.blit(surface, (x, y), None, pygame.BLEND_PREMULTIPLIED)
        if not self._bare:
            straighten(_pixels(canvas))
        return canvas

    def _tiles(self, layer: TileArt, reach: Box, view: Affine, window: Box, seen: Box) -> Iterator[Patch]:
        def line(axis: int, count: int, scale: float, backward: bool) -> list[tuple[int, int, float]]:
            """The columns or rows that show, each with its shift in whole pixels and a remainder."""
            step = layer.step[axis]
            first = max(0, math.floor((seen[axis] - reach[axis + 2]) / step) + 1)
            last = min(count, math.ceil((seen[axis + 2] - reach[axis]) / step))
            shifts = [(n, round(n * step * scale, 7)) for n in range(first, last)]
            return [(n, int(at), round(at % 1, 7)) for n, at in shifts[:: -1 if backward else 1]]

        columns = line(0, len(layer.rows[0]), view.xx, layer.leftward)
        small = max((reach[2] - reach[0]) * view.xx, (reach[3] - reach[1]) * view.yy) <= 4 * _BLOCK
        known: dict[tuple[int, float, float], list[Patch]] = {}
        for row, y, rest_y in line(1, len(layer.rows), view.yy, layer.upward):
            gids = layer.rows[row]
            for column, x, rest_x in columns:
                if not (gid := gids[column]):
                    continue
                if (patches := known.get((gid, rest_x, rest_y))) is None:
                    stamp = layer.stamps[gid]
                    placing = stamp.placing.then(view).moved(rest_x, rest_y)
                    clip = None if small else (-x, -y, window[2] - x, window[3] - y)
                    patches = list(self._patches.of(stamp.sprite, placing, clip))
                    if small:
                        known[gid, rest_x, rest_y] = patches
                for surface, dx, dy, sprite in patches:
                    yield surface, x + dx, y + dy, sprite


class _Patches:
    """Cuts, shades, scales and turns sprites, keeping the most recently used results."""

    def __init__(self, smooth: bool) -> None:
        self._smooth = smooth
        self._images: dict[Path, Pixels] = {}
        self._cache: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._bytes = 0

    def load(self, path: Path) -> None:
        if path in self._images:
            return
        try:
            self._images[path] = _pixels(pygame.image.load(io.BytesIO(read_bytes(path))).convert(_LAYOUT))
        except (pygame.error, MemoryError) as error:
            raise BadFileError(path, "", f"the image is damaged or too large to load ({error})") from None

    def of(self, sprite: Sprite, placing: Affine, clip: Box | None) -> Iterator[Patch]:
        whole = (0, 0, *sprite.rect[2:])
        box, stretch = placing.around(whole), placing.stretch
        if min(box[2] - box[0], box[3] - box[1]) < 0.01 or min(stretch) < 1e-6:
            return iter(())
        if placing.upright and (max(stretch) <= _BLOCK if self._smooth else stretch == (1, 1)):
            return self._upright(sprite, placing, clip or box)
        return self._sampled(sprite, placing, box, clip or box)

    def _upright(self, sprite: Sprite, placing: Affine, clip: Box) -> Iterator[Patch]:
        """Scaled in blocks of the sprite."""
        side = min(int(_BLOCK / max(placing.stretch)), 2 * _BLOCK)
        # Whether it is transposed, mirrored left to right, and mirrored top to bottom.
        turn = (placing.xx == 0, placing.xx + placing.xy < 0, placing.yx + placing.yy < 0)
        near = placing.inverse().around((clip[0] - 1, clip[1] - 1, clip[2] + 1, clip[3] + 1))
        for block in _blocks(sprite.rect[2:], side, near):
            # Edges are rounded, not sizes, so that neighbours share an edge.
            left, top, right, bottom = (math.floor(edge + 0.50001) for edge in placing.around(block))
            if right > left and bottom > top:
                size = (right - left, bottom - top)
                yield self._kept(self._scale, sprite, block, turn, size), left, top, sprite

    def _sampled(self, sprite: Sprite, placing: Affine, box: Box, clip: Box) -> Iterator[Patch]:
        """Sampled pixel by pixel, in blocks of the result."""
        x, y = math.floor(box[0] + 1e-5) - 1, math.floor(box[1] + 1e-5) - 1
        local = Affine(*(round(value, 7) for value in placing.moved(-x, -y)[:6]))
        size = (math.ceil(box[2] - x - 1e-5) + 1, math.ceil(box[3] - y - 1e-5) + 1)
        for block in _blocks(size, _BLOCK, (clip[0] - x, clip[1] - y, clip[2] - x, clip[3] - y)):
            yield self._kept(self._sample, sprite, local, block), x + block[0], y + block[1], sprite

    def _kept(self, make: Callable[..., pygame.Surface], *recipe: Hashable) -> pygame.Surface:
        if (surface := self._cache.get(recipe)) is not None:
            self._cache.move_to_end(recipe)
            return surface
        surface = self._cache[recipe] = make(*recipe)
        self._bytes += _weight(surface)
        while self._bytes > _CACHE_BYTES and len(self._cache) > 1:
            self._bytes -= _weight(self._cache.popitem(last=False)[1])
        return surface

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
            _pixels(surface)[:] |= OPAQUE
        return surface

    def _sample(self, sprite: Sprite, placing: Affine, block: tuple[int, ...]) -> pygame.Surface:
        full = width, height = sprite.rect[2:]
        if self._smooth:  # shrunk first, or detail would sparkle
            width, height = (math.ceil(n * min(1, k)) for n, k in zip(full, placing.stretch, strict=True))
        source = _pixels(self._kept(self._scale, sprite, (0, 0, *full), (False,) * 3, (width, height)))
        back = placing.inverse().scaled(width / full[0], height / full[1])
        xs, ys = np.arange(block[0], block[2]) + 0.5, np.arange(block[1], block[3])[:, None] + 0.5
        across, down = back.xx * xs + (back.xy * ys + back.dx), back.yx * xs + (back.yy * ys + back.dy)
        return _surface((blended if self._smooth else nearest)(source, across, down))


def _weight(surface: pygame.Surface) -> int:
    return surface.width * surface.height * 4 + 1024  # the surface and its key cost something too


def _blocks(size: tuple[int, int], side: int, near: Box) -> Iterator[tuple[int, int, int, int]]:
    """The squares of a fixed grid over `size` that meet a box."""
    for top in range(max(0, int(near[1] // side) * side), min(size[1], math.ceil(near[3])), side):
        for left in range(max(0, int(near[0] // side) * side), min(size[0], math.ceil(near[2])), side):
            yield left, top, min(left + side, size[0]), min(top + side, size[1])


def _pixels(surface: pygame.Surface) -> Pixels:
    return np.asarray(pygame.surfarray.pixels2d(surface)).T


def _surface(pixels: Pixels) -> pygame.Surface:
    surface = pygame.Surface(pixels.shape[::-1], pygame.SRCALPHA)
    _pixels(surface)[:] = pixels
    return surface
