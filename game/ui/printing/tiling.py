"""Splits a drawing that is larger than a page into tiles. All lengths are in inches."""

import math
from typing import NamedTuple

from game.core.grid.geometry import Point

PAPERS = {"A4": (210 / 25.4, 297 / 25.4), "Letter": (8.5, 11.0)}
OVERLAP = 0.25  # printed again to the right of and below each tile, to glue on
MARGIN, FOOT = 0.35, 0.6


class Tile(NamedTuple):
    label: str
    left: int
    top: int
    width: int
    height: int


class Tiling(NamedTuple):
    """Tiles are whole inches, so that every cut runs along a grid line."""

    size: tuple[int, int]
    page: Point

    @classmethod
    def of(cls, size: tuple[int, int], paper: str) -> "Tiling":
        """Portrait or landscape, whichever takes fewer pages."""
        width, height = PAPERS[paper]
        return min(cls(size, (width, height)), cls(size, (height, width)), key=lambda tiling: tiling.pages)

    @property
    def step(self) -> tuple[int, int]:
        return int(self.page[0] - 2 * MARGIN - OVERLAP), int(self.page[1] - MARGIN - FOOT - OVERLAP)

    @property
    def counts(self) -> tuple[int, int]:
        return math.ceil(self.size[0] / self.step[0]), math.ceil(self.size[1] / self.step[1])

    @property
    def pages(self) -> int:
        return math.prod(self.counts)

    @property
    def corner(self) -> Point:
        """Where a tile starts, from the top left of its page."""
        (width, height), (across, down) = self.page, self.step
        return (width - across - OVERLAP) / 2, max(MARGIN, (height - down - OVERLAP - FOOT) / 2)

    def tiles(self) -> list[Tile]:
        (width, height), (across, down) = self.size, self.step
        return [
            Tile(f"{_letters(row)}{column + 1}", x, y, min(across, width - x), min(down, height - y))
            for row, y in enumerate(range(0, height, down))
            for column, x in enumerate(range(0, width, across))
        ]

    def printed(self, tile: Tile) -> Point:
        """A tile's size with its overlap."""
        return (
            min(tile.width + OVERLAP, self.size[0] - tile.left),
            min(tile.height + OVERLAP, self.size[1] - tile.top),
        )

    def neighbours(self, tile: Tile) -> dict[str, str]:
        at = {(other.left, other.top): other.label for other in self.tiles()}
        ways = {"left": (-1, 0), "above": (0, -1), "right": (1, 0), "below": (0, 1)}
        places = {
            way: (tile.left + x * self.step[0], tile.top + y * self.step[1]) for way, (x, y) in ways.items()
        }
        return {way: at[place] for way, place in places.items() if place in at}


def _letters(row: int) -> str:
    return (_letters(row // 26 - 1) if row >= 26 else "") + chr(ord("A") + row % 26)
