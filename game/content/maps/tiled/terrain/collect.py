"""Collects a map's terrain within the limit, merging touching tiles that are alike."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.maps.tiled.affine import Affine
from game.content.maps.tiled.place import Place
from game.content.maps.tiled.terrain.outlines import DIGITS, mended, parts, shaped, transformed
from game.content.maps.tiled.terrain.tracing import Mask, edges_of, enclosed
from game.core import limits
from game.core.terrain import Piece

# What one tile gives: pieces with their shapes, measured in tiles; None fills its square.
Footprint = tuple[tuple[Piece, BaseGeometry | None], ...]

SQUARE = shapely.box(0, 0, 1, 1)

_BATCH = 2000  # shaped tiles merged at a time, so that a map far past the limit is refused early
_OTHER_EDGES = 2 * limits.MAP_CELLS**2  # of terrain that hides nothing: the largest map, chequered
_SLACK = 3  # the last merge still removes the edges where batches, shapes and layers meet


class _Tally:
    def __init__(self, place: Place, slack: int = 1) -> None:
        self._place, self._slack = place, slack
        self._walls = self._others = 0

    def count(self, piece: Piece, segments: int) -> None:
        if piece.traits.hides:
            self._walls += segments
        else:
            self._others += segments
        if self._walls > limits.WALL_SEGMENTS * self._slack:
            raise self._place.error(
                f"the map has more than the limit of {limits.WALL_SEGMENTS:,} wall segments"
            )
        if self._others > _OTHER_EDGES * self._slack:
            raise self._place.error(f"the map has more than the limit of {_OTHER_EDGES:,} edges of ground")


class Terrain:
    def __init__(self, place: Place) -> None:
        self._pieces: list[Piece] = []
        self._tiled: dict[Piece, list[BaseGeometry]] = defaultdict(list)
        self._merged, self._unmerged = _Tally(place), _Tally(place, _SLACK)

    def add(self, piece: Piece, shape: BaseGeometry) -> None:
        for each in shaped(piece, shape):
            self._merged.count(each, each.segments)
            self._pieces.append(each)

    def add_tiles(
        self, rows: Sequence[Sequence[int]], footprints: dict[int, Footprint], to_inches: Affine
    ) -> None:
        """`to_inches` takes a column and a row onto the board."""
        alike: dict[tuple[Piece, BaseGeometry | None], list[int]] = defaultdict(list)
        for gid, footprint in footprints.items():
            for part in footprint:
                alike[part].append(gid)
        grid = np.array(rows if alike else ())
        for (piece, shape), gids in alike.items():
            filled = np.isin(grid, gids)
            if shape is None and piece.kind != "door":
                edges = edges_of(filled)
                self._unmerged.count(piece, len(edges))
                self._tiled[piece].append(mended(transformed(enclosed(filled, edges), to_inches)))
            else:
                self._repeat(piece, SQUARE if shape is None else shape, filled, to_inches)

    def finish(self) -> tuple[Piece, ...]:
        for piece, shapes in self._tiled.items():
            self.add(piece, merge(shapes) if len(shapes) > 1 else shapes[0])
        return tuple(self._pieces)

    def _repeat(self, piece: Piece, shape: BaseGeometry, filled: Mask, to_inches: Affine) -> None:
        first = transformed(shape, to_inches)
        shifts = np.argwhere(filled)[:, ::-1] * (to_inches.xx, to_inches.yy)
        for start in range(0, len(shifts), _BATCH):
            points = (shapely.get_coordinates(first) + shifts[start : start + _BATCH, None]).round(DIGITS)
            copies = shapely.set_coordinates(np.full(len(points), first, dtype=object), points.reshape(-1, 2))
            for n in np.flatnonzero(~shapely.is_valid(copies)):
                copies[n] = mended(copies[n])
            if piece.kind == "door":  # each one opens by itself
                for door in copies:
                    self.add(piece, door)
            else:
                self._tiled[piece].append(merged := merge(copies.tolist()))
                self._unmerged.count(piece, sum(each.segments for each in shaped(piece, merged)))


def merge(shapes: Sequence[BaseGeometry]) -> BaseGeometry:
    """Touching areas become one, and so do lines that meet end to end."""
    every = shapely.get_parts(shapely.get_parts(np.array(shapes, dtype=object)))
    areas, lines = (every[shapely.get_dimensions(every) == dimensions] for dimensions in (2, 1))
    merged = (shapely.union_all(areas), shapely.line_merge(shapely.union_all(lines)))
    return shapely.GeometryCollection([part for shape in merged for part in parts(shape)])
