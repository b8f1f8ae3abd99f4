"""Turns point lights into the areas that they reach, since terrain is all shapes."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from game.core.grid.geometry import Point
from game.core.sight.segments import Floats
from game.core.terrain import Piece

MOST_CROSSINGS = 1_000_000  # pairs of a light and a wall segment near it
_FEWEST_RAYS, _MOST_RAYS, _WORK = 72, 720, 60_000_000
_PAST_CORNER = 1e-3  # radians
_TOUCHING = 0.01  # inches: a lamp set in a wall shines on both sides
_BATCH = 500


class Lamp(NamedTuple):
    at: Point
    reach: float
    shadows: bool


class TooManyShadowsError(Exception):
    pass


def lit_areas(lamps: Sequence[Lamp], terrain: Sequence[Piece]) -> Iterator[Piece]:
    """The area that each lamp lights, less walls' shadows. Doors open, so the board works out theirs."""
    solid = (piece for piece in terrain if piece.traits.hides >= 1 and piece.kind != "door")
    doors = shapely.STRtree([shapely.LineString(piece.line) for piece in terrain if piece.kind == "door"])
    ends = np.array([pair for piece in solid for pair in pairwise(piece.line)]).reshape(-1, 2, 2)
    tree = shapely.STRtree(np.asarray(shapely.linestrings(ends)) if lamps else [])
    nearby, crossings = [], 1
    for (x, y), reach, shadows in lamps:
        near = tree.query(shapely.box(x - reach, y - reach, x + reach, y + reach))
        nearby.append(near if shadows else near[:0])
        if (crossings := crossings + len(nearby[-1])) > MOST_CROSSINGS:
            raise TooManyShadowsError
    rays = max(_FEWEST_RAYS, min(_MOST_RAYS, _WORK // crossings))
    for lamp, near in zip(lamps, nearby, strict=True):
        seen = _seen(ends[near] - lamp.at, lamp.reach, rays) + lamp.at
        area = shapely.Polygon(seen.round(5)).buffer(0).simplify(0.002)
        source = lamp.at if lamp.shadows and len(doors.query(area, "intersects")) else None
        for part in shapely.get_parts(area):
            if part.area > _TOUCHING:
                yield Piece("light", area=tuple(part.exterior.coords[:-1]), level="day", lamp=source)


def _seen(walls: Floats, reach: float, most_rays: int) -> Floats:
    """The outline of what shows from the origin. Rays graze each corner, unless there are too many."""
    corners = np.unique(np.arctan2(walls[..., 1], walls[..., 0]))
    angles = np.concatenate(
        [np.arange(_FEWEST_RAYS) * math.tau / _FEWEST_RAYS, corners - _PAST_CORNER, corners + _PAST_CORNER]
    )
    angles = np.unique(angles % math.tau)
    if len(angles) > most_rays:
        angles = np.arange(most_rays) * math.tau / most_rays
    dx, dy, lengths = np.cos(angles)[:, None], np.sin(angles)[:, None], np.full(len(angles), reach)
    for first in range(0, len(walls), _BATCH):
        batch = walls[first : first + _BATCH]
        (x, y), (run, rise) = batch[:, 0].T, (batch[:, 1] - batch[:, 0]).T
        with np.errstate(all="ignore"):  # a ray along a wall never meets it
            slant = dx * rise - dy * run
            out, along = (x * rise - y * run) / slant, (x * dy - y * dx) / slant
        met = (out > _TOUCHING) & (abs(along - 0.5) <= 0.5 + 1e-9)
        lengths = np.minimum(lengths, np.where(met, out, reach).min(axis=1))
    return np.hstack([dx * lengths[:, None], dy * lengths[:, None]])
