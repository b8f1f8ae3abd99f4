"""The terrain's shapes, indexed once so that lines can be tested against them in batches."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, cast

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from game.core.grid.geometry import Point
from game.core.sight.segments import Edges
from game.core.terrain import Piece


def shape_of(piece: Piece) -> BaseGeometry:
    if len(piece.parts) != 1:
        return shapely.union_all([shape_of(part) for part in piece.parts])
    return polygon(piece.area, piece.holes) if piece.area else shapely.LineString(piece.line)


def polygon(area: Sequence[Point], holes: Sequence[Sequence[Point]]) -> shapely.Polygon:
    """A polygon, made from an array where possible so that shapely need not convert each point."""
    return shapely.Polygon(area, holes) if holes else cast(shapely.Polygon, shapely.polygons(np.array(area)))


def lines(ends: ArrayLike) -> NDArray[Any]:
    """Segments from pairs of points."""
    return np.atleast_1d(np.asarray(shapely.linestrings(np.asarray(ends, dtype=float)), dtype=object))


@lru_cache(maxsize=16_384)
def _shapes_of(piece: Piece) -> tuple[BaseGeometry, ...]:
    """A piece's shapes. They are cached, since a side's board is rebuilt whenever the side sees more."""
    return (shape_of(piece),) if piece.area else tuple(lines(list(pairwise(piece.line))))


class Shapes:
    """A spatial index of some pieces. A polyline is split into segments, to keep its boxes small."""

    def __init__(self, terrain: Sequence[Piece], wanted: Sequence[int]) -> None:
        parts: list[Any] = []
        self.piece_of: list[int] = []
        for number in wanted:
            for piece in terrain[number].parts:
                own = _shapes_of(piece)
                parts += own
                self.piece_of += [number] * len(own)
        self.parts = np.array(parts, dtype=object)
        shapely.prepare(self.parts)
        self._tree = shapely.STRtree(parts)

    @cached_property
    def edges(self) -> Edges:
        return Edges(self.parts)

    def __bool__(self) -> bool:
        return bool(self.piece_of)

    def touching(self, probes: Sequence[BaseGeometry] | NDArray[Any]) -> list[tuple[int, int]]:
        """Every (probe, part) pair that touches, even at a single point."""
        if not self.piece_of:
            return []
        shapes = np.asarray(probes, dtype=object)
        probe, part = self._tree.query(shapes)
        if not len(probe):
            return []
        met = shapely.intersects(self.parts[part], shapes[probe])
        return list(zip(probe[met].tolist(), part[met].tolist(), strict=True))
