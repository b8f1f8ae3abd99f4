"""The rectangle of tiles that a map covers, and the board of cells that lies on it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.content.maps.tiled.place import Place
from game.content.maps.tiled.xml.tile_data import Block, Gids
from game.core import limits
from game.core.grid.geometry import EPSILON

_CHUNK = 16  # Tiled grows an infinite map by this many tiles at a time


class Extent(NamedTuple):
    """A rectangle, measured in tiles."""

    x: int
    y: int
    width: int
    height: int

    def cells(self, cells_per_tile: float) -> tuple[int, int]:
        """The board's size. A part of a cell at the right or bottom edge counts as a cell."""
        width, height = (math.ceil(side * cells_per_tile - EPSILON) for side in (self.width, self.height))
        return width, height

    def check(self, place: Place, cells_per_tile: float) -> None:
        width, height = self.cells(cells_per_tile)
        if max(width, height) > (most := limits.MAP_CELLS):
            raise place.error(f"the map is {width}×{height} cells; the limit is {most}×{most}")

    def assemble(self, place: Place, blocks: Sequence[Block]) -> Gids:
        """One grid from a layer's blocks."""
        grid = np.zeros((self.height, self.width), dtype=np.uint32)
        for block in blocks:
            x, y = block.x - self.x, block.y - self.y
            target = grid[max(y, 0) :, max(x, 0) :]
            source = block.gids[max(-y, 0) :, max(-x, 0) :][: target.shape[0], : target.shape[1]]
            target[: source.shape[0], : source.shape[1]] = source
            if np.count_nonzero(source) < np.count_nonzero(block.gids):
                place.warn("some of its tiles lie outside the map and are ignored")
        return grid


def painted_extent(blocks: Sequence[Block], cells_per_tile: float) -> Extent | None:
    """An infinite map's extent: whole chunks as in Tiled, unless only their blank edges pass the limit."""
    xs: list[int] = []
    ys: list[int] = []
    for block in blocks:
        rows, columns = np.flatnonzero(block.gids.any(axis=1)), np.flatnonzero(block.gids.any(axis=0))
        if len(rows):
            xs += [block.x + int(columns[0]), block.x + int(columns[-1])]
            ys += [block.y + int(rows[0]), block.y + int(rows[-1])]
    if not xs:
        return None
    for step in (_CHUNK, 1):
        left, top = min(xs) // step * step, min(ys) // step * step
        right, bottom = (max(xs) // step + 1) * step, (max(ys) // step + 1) * step
        extent = Extent(left, top, right - left, bottom - top)
        if max(extent.cells(cells_per_tile)) <= limits.MAP_CELLS:
            break
    return extent
