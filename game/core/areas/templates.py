"""The Blast, Cone and Stream templates: their true shapes, and whom they overlap."""

import cmath
import math
from functools import lru_cache
from typing import Literal

import numpy as np
import shapely
from msgspec import Struct
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.core.board import Board
from game.core.grid.geometry import EPSILON, Base, Point, advance, bearing
from game.core.sight.segments import Floats
from game.core.sight.shapes import polygon
from game.core.sight.sight_lines import look

Shape = Literal["small", "medium", "large", "cone", "stream"]
Points = NDArray[np.complex128]  # x + yi, so that a rotation is a multiplication

RADIUS = {"small": 1.0, "medium": 2.0, "large": 3.0}
LENGTH = {"cone": 9.0, "stream": 12.0}
_CONE_CAP = 1.5
_CONE_SIDE = LENGTH["cone"] - _CONE_CAP
_STREAM_HALF_WIDTH = 0.5
_ROUND = [advance((0, 0), math.tau * n / 96, 1) for n in range(96)]


class Template(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    shape: Shape
    origin: Point  # a Blast's centre, or where a Cone or Stream starts
    angle: float = 0.0
    radius: float | None = None  # of a Blast that is none of the three sizes
    square: bool = False  # a Blast that fills the square around its circle

    @property
    def is_blast(self) -> bool:
        return self.shape in RADIUS

    @property
    def name(self) -> str:
        if self.square:
            return f"{2 * self.spread:g}×{2 * self.spread:g} area"
        if self.radius:
            return f"Blast of radius {self.radius:g}"
        return self.shape.title() + " Blast" * self.is_blast

    @property
    def length(self) -> float:
        return LENGTH.get(self.shape, 0.0)

    @property
    def spread(self) -> float:
        """How far the template reaches to either side."""
        return self.radius or {**RADIUS, "cone": _CONE_CAP, "stream": _STREAM_HALF_WIDTH}[self.shape]

    @property
    def tip(self) -> Point:
        """The part that deviates: a Blast's centre, or the far end."""
        return advance(self.origin, self.angle, self.length)

    def covers(self, point: Point) -> bool:
        return self._gap(point) == 0

    def overlaps(self, base: Base) -> bool:
        return self._gap(base.centre) < base.radius - EPSILON

    def _gap(self, point: Point) -> float:
        local = (complex(*point) - complex(*self.origin)) * cmath.exp(-1j * self.angle)
        return float(self.gaps(np.array([local]))[0])

    def catches(self, board: Board, base: Base) -> bool:
        return self.overlaps(base) and look(board, self.origin, base).hidden < 1

    def outline(self) -> list[Point]:
        if self.square:
            (x, y), half = self.origin, self.spread
            return [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        if self.is_blast:
            (x, y), radius = self.origin, self.spread
            return [(x + radius * across, y + radius * down) for across, down in _ROUND]
        if self.shape == "stream":
            length, half = LENGTH["stream"], _STREAM_HALF_WIDTH
            local = [(0.0, -half), (length, -half), (length, half), (0.0, half)]
        else:
            cap = (advance((_CONE_SIDE, 0), math.pi * (n / 32 - 0.5), _CONE_CAP) for n in range(33))
            local = [(0.0, 0.0), *cap]
        return [advance(advance(self.origin, self.angle, x), self.angle + math.pi / 2, y) for x, y in local]

    def gaps(self, points: Points) -> Floats:
        """Each point's distance outside the template, whose origin is taken as 0 and heading as +x."""
        along, aside = points.real, abs(points.imag)
        gaps: Floats
        if self.square:
            gaps = np.hypot(np.maximum(0, abs(along) - self.spread), np.maximum(0, aside - self.spread))
        elif self.is_blast:
            gaps = np.sqrt(along**2 + aside**2) - self.spread
        elif self.shape == "stream":
            gaps = np.hypot(along - np.clip(along, 0, self.length), np.maximum(0, aside - self.spread))
        else:
            share = np.clip((along * _CONE_SIDE + aside * _CONE_CAP) / (_CONE_SIDE**2 + _CONE_CAP**2), 0, 1)
            beside = np.hypot(along - share * _CONE_SIDE, aside - share * _CONE_CAP)
            beyond = np.hypot(along - _CONE_SIDE, aside) - _CONE_CAP
            gaps = np.where(along >= _CONE_SIDE, beyond, beside * (aside > along * _CONE_CAP / _CONE_SIDE))
        return np.maximum(0, gaps)


def place(shape: Shape, attacker: Base, aim: Point) -> Template:
    """A Blast centred on the point, or a Cone or Stream from the edge of the base towards it."""
    angle = bearing(attacker.centre, aim)
    return Template(
        shape, aim if shape in RADIUS else advance(attacker.centre, angle, attacker.radius), angle
    )


def lay(board: Board, shape: Shape, attacker: Base, aim: Point) -> Template:
    """Like `place`, but a Cone or Stream starts on the near side of a wall through the attacker's base."""
    template = place(shape, attacker, aim)
    if template.is_blast or not board.wall_between(attacker.centre, template.origin):
        return template
    return Template(shape, board.carry(attacker.centre, template.origin), template.angle)


@lru_cache(maxsize=64)  # a pinned template is drawn every frame
def cut_by_walls(board: Board, template: Template) -> list[list[Point]]:
    """The outlines of what is left of a template once the walls' shadows are taken out."""
    left: BaseGeometry = polygon(template.outline(), ())
    if not shapely.contains(mat := shapely.box(0, 0, *board.size), left):
        left = shapely.intersection(left, mat)
    if len(shadows := _shadows(board, template.origin, (template.length or template.spread) + 0.1)):
        left = shapely.difference(left, shapely.union_all(shadows).buffer(1e-6, quad_segs=1))
    rings = (shapely.get_exterior_ring(part) for part in shapely.get_parts(left) if part.area > 1e-3)
    return [[(x, y) for x, y in shapely.get_coordinates(ring).tolist()] for ring in rings]


def _shadows(board: Board, origin: Point, extent: float) -> NDArray[np.object_]:
    """The shadow of each wall edge within `extent` of the origin, along either axis."""
    walls = np.array(board.walls_within(origin, extent), dtype=object)
    if not len(walls):
        return walls
    near = shapely.box(origin[0] - extent, origin[1] - extent, origin[0] + extent, origin[1] + extent)
    edges = np.where(shapely.get_dimensions(walls) == 2, shapely.boundary(walls), walls)
    parts = shapely.get_parts(shapely.intersection(edges, near))
    coordinates, part = shapely.get_coordinates(parts, return_index=True)
    points, joined = coordinates @ (1, 1j) - complex(*origin), part[1:] == part[:-1]
    a, b = points[:-1][joined], points[1:][joined]
    far_a, far_b = (3 * extent * np.exp(1j * np.angle(end)) for end in (a, b))
    beyond = 3 * extent * np.exp(1j * np.angle(far_a + far_b))
    corners = np.stack((a, b, far_b, beyond, far_a), 1) + complex(*origin)
    return np.asarray(shapely.convex_hull(shapely.linestrings(corners.real, corners.imag)))
