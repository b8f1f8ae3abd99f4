"""Paints a Tiled map's art, whole at its own resolution or a rectangle of cells at any zoom.

Every patch is placed in the pixels of the whole scaled map, whichever rectangle is asked for, so rectangles
meet exactly. Patches are premultiplied, which keeps dark fringes off scaled edges.
"""

import math
from collections.abc import Generator, Iterable, Iterator

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.maps.tiled.affine import Affine, Box
from game.content.maps.tiled.art.blending import NORMAL
from game.content.maps.tiled.art.pixels import blend, lay, straighten
from game.content.maps.tiled.art.sprites import LooseArt, MapArt, Rhythm, Stamp, TileArt
from game.content.reading.errors import BadFileError
from game.core import limits
from game.ui.board.ground.map_patches import BLOCK, Patch, Patches, pixels_of
from game.ui.board.ground.picture_art import Picture

Painting = Generator[None, None, pygame.Surface]  # it pauses often, so that a window can go on drawing


def finished(painting: Painting) -> pygame.Surface:
    try:
        while True:
            next(painting)
    except StopIteration as end:
        picture: pygame.Surface = end.value
        return picture


def paint_bare(art: MapArt) -> pygame.Surface:
    """The map's own art at its own resolution, as Tiled draws it without smoothing."""
    if art.picture:
        return Picture(art).bare()
    if max(art.size) > limits.IMAGE_PIXELS:
        size = f"{art.size[0]}×{art.size[1]}"
        raise BadFileError(
            art.file, "", f"its picture is {size}; the limit is {limits.IMAGE_PIXELS:,} pixels a side"
        )
    return finished(_Renderer(art, bare=True).render(art.size, (0, 0), Affine()))


class MapPainter:
    """Paints the ground of the board. Tile objects that stand for figures are left out."""

    def __init__(self, art: MapArt) -> None:
        self._art, self._press = art, _Renderer(art, bare=False)
        self._picture = Picture(art) if art.picture else None
        self.is_animated = self._press.is_animated

    def paint(self, cells: pygame.Rect, ppi: int, milliseconds: int = 0) -> pygame.Surface:
        return finished(self.painting(cells, ppi, milliseconds))

    def painting(self, cells: pygame.Rect, ppi: int, milliseconds: int = 0) -> Painting:
        if self._picture:
            return self._picture.paint(cells, ppi)
        size, corner = (cells.w * ppi, cells.h * ppi), (cells.x * ppi, cells.y * ppi)
        return (yield from self._press.render(size, corner, self._view(ppi), milliseconds))

    def rhythms(self, cells: pygame.Rect) -> tuple[Rhythm, ...]:
        """The frame timings of the animations that reach those cells."""
        return self._press.rhythms(self._view(1).inverse().around((*cells.topleft, *cells.bottomright)))

    def _view(self, ppi: int) -> Affine:
        (x, y, width, height), (columns, rows) = self._art.board, self._art.cells
        return Affine(dx=-x, dy=-y).scaled(columns * ppi / width, rows * ppi / height)


class _Renderer:
    """Finds the stamps that show in a window and lays them down in order."""

    def __init__(self, art: MapArt, bare: bool) -> None:
        self._bare, self._patches = bare, Patches(smooth=not bare)
        self._background = None if bare else art.background  # Tiled shows it, but leaves it out of pictures
        self._animated: list[tuple[TileArt | LooseArt, NDArray[np.float64]]] = []
        self._layers: list[tuple[TileArt | LooseArt, NDArray[np.float64]]] = []
        for layer in art.layers:
            if isinstance(layer, LooseArt):
                layer = LooseArt(
                    tuple(stamp for stamp in layer.stamps if bare or not stamp.token), layer.mode
                )
            stamps = layer.stamps if isinstance(layer, LooseArt) else layer.stamps.values()
            for image in dict.fromkeys(s.image for stamp in stamps for s in (stamp.sprite, *stamp.frames)):
                self._patches.load(image, art.file)
            boxes = np.array([stamp.box for stamp in stamps]).reshape(-1, 4)
            if isinstance(layer, TileArt):  # one box, as far as any of its tiles reaches
                boxes = np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])
            self._layers.append((layer, boxes))
            if any(stamp.frames for stamp in stamps):
                self._animated.append((layer, boxes))
        self.is_animated = bool(self._animated)

    def rhythms(self, seen: Box) -> tuple[Rhythm, ...]:
        stamps: list[Stamp] = []
        for layer, boxes in self._animated:
            if isinstance(layer, TileArt):
                columns, rows = (_span(layer, axis, boxes.tolist(), seen) for axis in (0, 1))
                gids = {layer.rows[row][column] for row in rows for column in columns}
                stamps += (layer.stamps[gid] for gid in gids if gid)
            else:
                stamps += _showing(layer, boxes, seen)
        return tuple(sorted({stamp.rhythm for stamp in stamps if stamp.frames}))

    def render(self, size: tuple[int, int], corner: tuple[int, int], view: Affine, time: int = 0) -> Painting:
        canvas = pygame.Surface(size, pygame.SRCALPHA)
        if not all(size):
            return canvas
        if self._background:
            canvas.fill(pygame.Color(self._background).premul_alpha())
        whole, view = view, view.moved(-corner[0], -corner[1])
        window = (0, 0, *size)
        seen = view.inverse().around((-1, -1, size[0] + 1, size[1] + 1))
        for layer, boxes in self._layers:
            if isinstance(layer, TileArt):
                runs = self._tiles(layer, boxes.tolist(), whole, corner, size, seen, time)
            else:
                stamps = [stamp.at(time) for stamp in _showing(layer, boxes, seen)]
                runs = (self._patches.of(s.sprite, s.placing.then(view), window) for s in stamps)
            if layer.mode != NORMAL and isinstance(layer, TileArt) and not self._bare:
                sheet = pygame.Surface(size, pygame.SRCALPHA)  # blending tile by tile would be slow
                for run in runs:
                    self._lay(sheet, run, NORMAL)
                    yield
                opacity = next(iter(layer.stamps.values())).sprite.opacity
                blend(pixels_of(canvas), pixels_of(sheet), 0, 0, layer.mode, opacity, bare=False)
            else:
                for run in runs:
                    self._lay(canvas, run, layer.mode)
                    yield
        if not self._bare:
            straighten(pixels_of(canvas))
        return canvas

    def _lay(self, canvas: pygame.Surface, patches: Iterable[Patch], mode: str) -> None:
        if mode == NORMAL and not self._bare:
            canvas.fblits([(surface, (x, y)) for surface, x, y, _ in patches], pygame.BLEND_PREMULTIPLIED)
            return
        for surface, x, y, sprite in patches:
            if mode != NORMAL:
                blend(pixels_of(canvas), pixels_of(surface), x, y, mode, sprite.opacity, self._bare)
            else:  # pygame's blending strays from Tiled's by a level with every layer
                lay(pixels_of(canvas), pixels_of(surface), x, y, sprite.opacity)

    def _tiles(
        self,
        layer: TileArt,
        reach: Box,
        view: Affine,
        corner: tuple[int, int],
        size: tuple[int, int],
        seen: Box,
        time: int,
    ) -> Iterator[Iterable[Patch]]:
        """Yields a layer's tiles in batches that are quick to draw."""

        def line(axis: int, scale: float, backward: bool) -> list[tuple[int, int, float]]:
            """The columns or rows that show, each with its shift in whole pixels and a remainder."""
            shifts = [(n, round(n * layer.step[axis] * scale, 7)) for n in _span(layer, axis, reach, seen)]
            return [
                (n, int(at) - corner[axis], round(at % 1, 7)) for n, at in shifts[:: -1 if backward else 1]
            ]

        columns = line(0, view.xx, layer.leftward)
        small = max((reach[2] - reach[0]) * view.xx, (reach[3] - reach[1]) * view.yy) <= 4 * BLOCK
        known = self._patches.tiles.setdefault((id(layer), view), {})
        run: list[Patch] = []
        for row, y, rest_y in line(1, view.yy, layer.upward):
            gids = layer.rows[row]
            for column, x, rest_x in columns:
                if not (gid := gids[column]):
                    continue
                if (patches := known.get((gid, rest_x, rest_y))) is None:
                    yield run
                    run, stamp = [], layer.stamps[gid].at(time)
                    placing = stamp.placing.then(view).moved(rest_x, rest_y)
                    clip = None if small else (-x, -y, size[0] - x, size[1] - y)
                    patches = list(self._patches.of(stamp.sprite, placing, clip))
                    if small and not layer.stamps[gid].frames:
                        known[gid, rest_x, rest_y] = patches
                for surface, dx, dy, sprite in patches:
                    run.append((surface, x + dx, y + dy, sprite))
        yield run


def _span(layer: TileArt, axis: int, reach: Box, seen: Box) -> range:
    """The columns or rows whose tiles may reach what is seen."""
    step, count = layer.step[axis], len(layer.rows if axis else layer.rows[0])
    first = max(0, math.floor((seen[axis] - reach[axis + 2]) / step) + 1)
    return range(first, min(count, math.ceil((seen[axis + 2] - reach[axis]) / step)))


def _showing(layer: LooseArt, boxes: NDArray[np.float64], seen: Box) -> list[Stamp]:
    showing = ((boxes[:, :2] < seen[2:]) & (boxes[:, 2:] > seen[:2])).all(axis=1)
    return [layer.stamps[n] for n in np.flatnonzero(showing)]
