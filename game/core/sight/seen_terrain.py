"""A board that holds only the terrain on and around some cells: those that a side has seen.

Every piece keeps its number. A wall is cut off where the seen ground ends, and an unseen piece has no shape.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from msgspec.structs import asdict, replace
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.core.board import Board
from game.core.grid.geometry import Cell
from game.core.sight.shapes import shape_of
from game.core.terrain import Piece

Cells = NDArray[np.bool_]  # indexed [x, y]

# All in inches.
_MARGIN = 0.51  # how far past a seen cell is known, walls permitting: enough for each step out of it
_WALL = 0.005  # half the thickness of a wall that is drawn as a line
_SLACK = 0.02  # so that the wall at the end of the margin is inside it
_SHORTEST = 0.05  # less than this is the end of an unseen wall that meets a seen one
_PIECES_KEPT = 16_384
_CUTS_KEPT = 4096


@dataclass(frozen=True)
class SeenGround:
    """The cells that a side has seen. A censored table's board holds only the terrain that they show."""

    cells: bytes  # a bool for each, by [x, y]


class PartlySeen(Piece, frozen=True):
    """A piece cut down to its seen parts. Its own `line` or `area` is that of the first part."""

    seen: tuple[Piece, ...] = ()

    @property
    def parts(self) -> tuple[Piece, ...]:
        return self.seen


UNSEEN = PartlySeen("difficult")


class SeenBoard(Board):
    def __init__(self, whole: Board, terrain: tuple[Piece, ...]) -> None:
        super().__init__(whole.size, terrain, whole.light)
        self.whole, self._first_added = whole, whole._first_added
        self._all_walls, self._all_doors = whole._all_walls, whole._all_doors


@lru_cache(maxsize=4)
def board_to_paint(board: Board, in_art: int) -> Board:
    """The board to paint under the fog. Painting is slow, so this board seldom changes.

    Only wholly unseen pieces are left out. Lights stay, as do the first `in_art` pieces, which the art shows.
    """
    if not isinstance(board, SeenBoard):
        return board
    whole = board.whole
    terrain = tuple(
        piece if number < in_art or seen.parts or piece.kind == "light" else UNSEEN
        for number, (piece, seen) in enumerate(zip(whole.terrain, board.terrain, strict=True))
    )
    painted = whole if terrain == whole.terrain else _board_of(whole, terrain)
    return painted.with_doors(board.open_doors) if painted.doors_change_light else painted


@lru_cache(maxsize=8)
def seen_board(board: Board, ground: SeenGround) -> Board:
    cells = np.frombuffer(ground.cells, bool).reshape(board.size)
    terrain = tuple(seen_part(board, piece, cells) for piece in board.terrain)
    return board if terrain == board.terrain else _board_of(board, terrain)


# Newly seen ground often shows no new terrain, and reusing the board keeps its caches.
_board_of = lru_cache(maxsize=8)(SeenBoard)


def seen_part(board: Board, piece: Piece, cells: Cells) -> Piece:
    """As much of the piece as shows from those cells. A door shows whole or not at all."""
    left, top, right, bottom = _cells_under(piece)
    corner = (max(0, left - 1), max(0, top - 1))
    near = cells[corner[0] : max(0, right + 1), corner[1] : max(0, bottom + 1)]
    if not near.any():
        return UNSEEN
    under = cells[max(0, left) : max(0, right), max(0, top) : max(0, bottom)]
    if under.size and under.all():
        return piece
    return _cut(board, piece, corner, near.shape, near.tobytes())


@lru_cache(maxsize=_PIECES_KEPT)
def _cells_under(piece: Piece) -> tuple[int, int, int, int]:
    xs, ys = zip(*piece.line, *piece.area, strict=True)
    return math.floor(min(xs)), math.floor(min(ys)), math.floor(max(xs)) + 1, math.floor(max(ys)) + 1


@lru_cache(maxsize=_CUTS_KEPT)
def _cut(board: Board, piece: Piece, corner: Cell, size: tuple[int, int], cells: bytes) -> Piece:
    shape = shapely.make_valid(shape_of(piece))
    shown = _shown(board, piece, shape, np.frombuffer(cells, bool).reshape(size), corner)
    if not shown:
        return UNSEEN
    seen = sum(part.area if piece.area else part.length for part in shown)
    if piece.kind == "door" or math.isclose(seen, shape.area if piece.area else shape.length):
        return piece
    parts = tuple(_shaped(piece, part) for part in shown)
    return PartlySeen(**asdict(parts[0]), seen=parts)


def _shown(board: Board, piece: Piece, shape: BaseGeometry, cells: Cells, corner: Cell) -> list[BaseGeometry]:
    ground = shapely.union_all(list(_columns(cells, corner)))
    wider = ground.buffer(_MARGIN, join_style="mitre")
    if not wider.intersects(shape):
        return []
    areas = shapely.get_parts(wider.difference(_walls_in(board, wider)))
    middles = shapely.multipoints(np.argwhere(cells) + corner + 0.5)
    in_view = shapely.union_all([ground, *areas[shapely.intersects(areas, middles)]])
    if piece.area and piece.traits.hides < 1:
        return _polygons(shape.intersection(in_view))
    in_view = in_view.buffer(_SLACK, join_style="mitre")
    if piece.area:  # a solid block is known to the depth of the margin
        return [part for part in _polygons(shape.intersection(wider)) if part.intersects(in_view)]
    stretches = shapely.get_parts(shapely.line_merge(shape.intersection(in_view)))
    return [stretch for stretch in stretches if stretch.length >= _SHORTEST]


def _columns(cells: Cells, corner: Cell) -> Iterator[BaseGeometry]:
    """A box for each unbroken run of cells."""
    changes = np.argwhere(np.diff(cells, axis=1, prepend=False, append=False)) + corner
    (x, top), bottom = changes[::2].T, changes[1::2, 1]
    return iter(shapely.box(x, top, x + 1, bottom))


def _walls_in(board: Board, region: BaseGeometry) -> BaseGeometry:
    screens = board.screens
    solid = [p for _, p in screens.touching([region]) if board.traits[screens.piece_of[p]].hides >= 1]
    return shapely.union_all(
        shapely.buffer(screens.parts[solid], _WALL, cap_style="square", join_style="mitre")
    )


def _polygons(shape: BaseGeometry) -> list[BaseGeometry]:
    return [part for part in shapely.get_parts(shape) if part.area > _SHORTEST**2]


def _shaped(piece: Piece, shape: BaseGeometry) -> Piece:
    if not isinstance(shape, shapely.Polygon):
        return replace(piece, line=tuple((x, y) for x, y in shape.coords))
    area, *holes = (tuple((x, y) for x, y in ring.coords[:-1]) for ring in (shape.exterior, *shape.interiors))
    return replace(piece, area=area, holes=tuple(holes))
