"""Collects a map's terrain within the limit, merging touching tiles that are alike."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.tiled.affine import Affine
from game.content.tiled.outlines import DIGITS, mended, parts, shaped, transformed
from game.content.tiled.place import Place
from game.core import limits
from game.core.terrain import Piece

# What one tile gives: pieces with their shapes, in its layer's pixels; None fills its grid square.
Footprint = tuple[tuple[Piece, BaseGeometry | None], ...]

_BAND = 16  # rows merged at a time, so that a map far past the limit is refused early
_SLACK = 3  # bands have cut edges, and layers overlap, until the last merge


class Terrain:
    def __init__(self, place: Place) -> None:
        self._place = place
        self._pieces: list[Piece] = []
        self._bands: dict[Piece, list[BaseGeometry]] = defaultdict(list)
        self._segments = self._unmerged = 0

    def add(self, piece: Piece, shape: BaseGeometry) -> None:
        for each in shaped(piece, shape):
            self._segments += each.segments
            self._check(self._segments)
            self._pieces.append(each)

    def add_tiles(
        self,
        rows: Sequence[Sequence[int]],
        footprints: dict[int, Footprint],
        step: tuple[int, int],
        to_inches: Affine,
    ) -> None:
        # Tiles that differ only in their art share a key, so that a run of them is one box.
        firsts: dict[Footprint, int] = {}
        keys = {gid: firsts.setdefault(footprint, gid) for gid, footprint in footprints.items() if footprint}
        for top in range(0, len(rows) if keys else 0, _BAND):
            runs: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
            for y, row in enumerate(rows[top : top + _BAND], top):
                x = 0
                for key, run in groupby(map(keys.get, row)):
                    length = len(list(run))
                    if key:
                        runs[key].append((x, y, length))
                    x += length
            band: dict[Piece, list[BaseGeometry]] = defaultdict(list)
            for key, its_runs in runs.items():
                self._lay(footprints[key], its_runs, step, to_inches, band)
            for piece, shapes in band.items():
                merged = merge(shapes)
                self._bands[piece].append(merged)
                self._unmerged += sum(each.segments for each in shaped(piece, merged))
                self._check(self._unmerged // _SLACK)

    def finish(self) -> tuple[Piece, ...]:
        for piece, shapes in self._bands.items():
            self.add(piece, merge(shapes))
        return tuple(self._pieces)

    def _lay(
        self,
        footprint: Footprint,
        runs: list[tuple[int, int, int]],
        step: tuple[int, int],
        to_inches: Affine,
        band: dict[Piece, list[BaseGeometry]],
    ) -> None:
        (left, top), across, down = to_inches.apply(0, 0), step[0] * to_inches.xx, step[1] * to_inches.yy
        for piece, shape in footprint:
            if shape is None and piece.kind != "door":
                xs, ys, lengths = np.array(runs).T
                edges = (
                    left + xs * across,
                    top + ys * down,
                    left + (xs + lengths) * across,
                    top + (ys + 1) * down,
                )
                band[piece].extend(shapely.box(*(edge.round(DIGITS) for edge in edges)).tolist())
                continue
            first = transformed(shapely.box(0, 0, *step) if shape is None else shape, to_inches)
            shifts = np.array([(x + n, y) for x, y, length in runs for n in range(length)]) * (across, down)
            points = (shapely.get_coordinates(first) + shifts[:, None]).round(DIGITS).reshape(-1, 2)
            copies = shapely.set_coordinates(np.full(len(shifts), first, dtype=object), points)
            for n in np.flatnonzero(~shapely.is_valid(copies)):
                copies[n] = mended(copies[n])
            if piece.kind == "door":  # each one opens by itself
                for door in copies:
                    self.add(piece, door)
            else:
                band[piece].extend(copies)

    def _check(self, segments: int) -> None:
        if segments > limits.WALL_SEGMENTS:
            raise self._place.error(
                f"the terrain has more than the limit of {limits.WALL_SEGMENTS:,} wall segments"
            )


def merge(shapes: Sequence[BaseGeometry]) -> BaseGeometry:
    """Touching areas become one, and so do lines that meet end to end."""
    every = shapely.get_parts(shapely.get_parts(np.array(shapes, dtype=object)))
    areas, lines = (every[shapely.get_dimensions(every) == dimensions] for dimensions in (2, 1))
    merged = (shapely.union_all(areas), shapely.line_merge(shapely.union_all(lines)))
    return shapely.GeometryCollection([part for shape in merged for part in parts(shape)])
