"""Distance, sight and cover from one base to every cell of a patch of the map."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.board import Board
from game.core.grid.geometry import Base, Cell
from game.core.grid.measure import Diagonals, spans
from game.core.sight.segments import Floats, Ints
from game.core.sight.sight_batch import shares_hidden
from game.core.terrain import LIGHTS, Light
from game.engine.contracts.outlook import Eyes

Flags = NDArray[np.bool_]


class Patch(NamedTuple):
    """A rectangle of cells. Arrays over it are flat, a column at a time."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, board: Board, base: Base, inches: int) -> "Patch":
        left, top = (max(0, at - inches) for at in base.cell)
        right, bottom = (min(board.size[axis], base.cell[axis] + base.footprint + inches) for axis in (0, 1))
        return cls(left, top, right - left, bottom - top)

    @property
    def cells(self) -> Ints:
        return np.asarray(np.argwhere(np.ones((self.width, self.height))) + self[:2])

    def place(self, cell: Cell) -> int | None:
        x, y = cell[0] - self.left, cell[1] - self.top
        return x * self.height + y if 0 <= x < self.width and 0 <= y < self.height else None


def distances(corners: Ints | Cell, footprint: int, cells: Ints, mode: Diagonals) -> Ints:
    """Returns the inches to each cell from the nearest cell of a base at each corner."""
    offset = cells - np.asarray(corners)
    gaps = np.maximum(0, np.maximum(-offset, offset - footprint + 1))
    return spans(gaps[..., 0], gaps[..., 1], mode)


def cover_map(board: Board, base: Base, cells: Ints) -> tuple[Floats, Flags]:
    """Returns, for a man-sized figure on each cell, the share hidden and whether there is a line of fire."""
    return cover_between(board, np.broadcast_to(base.centre, cells.shape), base.radius, cells + 0.5)


def cover_between(board: Board, starts: Floats, radius: float, centres: Floats) -> tuple[Floats, Flags]:
    hidden = shares_hidden(board, starts, centres, own=radius)
    fire = hidden < 1
    fire[~fire] = shares_hidden(board, centres[~fire], starts[~fire], radius, own=0.5) < 1
    return hidden, fire


def lights(board: Board, cells: Ints) -> Ints:
    """Returns each cell's index in LIGHTS."""
    if all(piece.kind != "light" for piece in board.terrain):
        return np.full(len(cells), LIGHTS.index(board.light))
    return np.array([LIGHTS.index(board.light_at((x, y))) for x, y in cells.tolist()], int)


def sight_limits(eyes: Mapping[Light, Eyes], light: Ints) -> Floats:
    """Returns from how far away a cell in each light can be seen."""
    return np.array([np.inf if eyes[level].limit is None else eyes[level].limit for level in LIGHTS])[light]
