"""Traces the outlines of filled squares. A union of their boxes takes minutes on a large, broken map."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Mask = NDArray[np.bool_]


def edges_of(filled: Mask) -> NDArray[np.intp]:
    """The straight stretches between filled and empty squares, as pairs of (x, y) corners."""
    return np.concatenate([_level_edges(filled), _level_edges(filled.T)[:, :, ::-1]])


def enclosed(filled: Mask, edges: NDArray[np.intp]) -> BaseGeometry:
    """One polygon for each group of squares that share sides."""
    faces = shapely.get_parts(shapely.polygonize(np.asarray(shapely.linestrings(edges))))
    xs, ys = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(int).T
    return shapely.MultiPolygon(faces[filled[ys, xs]].tolist())


def _level_edges(filled: Mask) -> NDArray[np.intp]:
    # Signed, so that a stretch ends where two squares touch only at a corner.
    sides = np.diff(np.pad(filled, 1).astype(np.int8), axis=0)
    changes = sides[:, 1:] != sides[:, :-1]
    starts, ends = (np.argwhere(changes & (side != 0))[:, ::-1] for side in (sides[:, 1:], sides[:, :-1]))
    return np.stack([starts, ends], axis=1)
