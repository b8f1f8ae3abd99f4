"""The Blast, Cone and Stream templates: their true shapes, and whom they overlap."""

import math
from itertools import pairwise
from typing import Literal

import shapely
from msgspec import Struct

from game.core.board import Board
from game.core.geometry import EPSILON, Base, Point, advance, bearing
from game.core.sight import look

Shape = Literal["small", "medium", "large", "cone", "stream"]

RADIUS = {"small": 1.0, "medium": 2.0, "large": 3.0}
LENGTH = {"cone": 9.0, "stream": 12.0}
_CONE_CAP = 1.5
_CONE_SIDE = LENGTH["cone"] - _CONE_CAP
_STREAM_HALF_WIDTH = 0.5


class Template(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    shape: Shape
    origin: Point  # a Blast's centre, or where a Cone or Stream starts
    angle: float = 0.0

    @property
    def is_blast(self) -> bool:
        return self.shape in RADIUS

    @property
    def name(self) -> str:
        return f"{self.shape.title()} Blast" if self.is_blast else self.shape.title()

    @property
    def tip(self) -> Point:
        """The part that deviates: a Blast's centre, or the far end."""
        return advance(self.origin, self.angle, LENGTH.get(self.shape, 0.0))

    def overlaps(self, base: Base) -> bool:
        return self._distance(base.centre) < base.radius - EPSILON

    def catches(self, board: Board, base: Base) -> bool:
        return self.overlaps(base) and look(board, self.origin, base).hidden < 1

    def outline(self) -> list[Point]:
        if self.is_blast:
            return [advance(self.origin, math.tau * n / 96, RADIUS[self.shape]) for n in range(96)]
        if self.shape == "stream":
            length, half = LENGTH["stream"], _STREAM_HALF_WIDTH
            local = [(0.0, -half), (length, -half), (length, half), (0.0, half)]
        else:
            cap = (advance((_CONE_SIDE, 0), math.pi * (n / 32 - 0.5), _CONE_CAP) for n in range(33))
            local = [(0.0, 0.0), *cap]
        return [advance(advance(self.origin, self.angle, x), self.angle + math.pi / 2, y) for x, y in local]

    def _distance(self, point: Point) -> float:
        dx, dy = point[0] - self.origin[0], point[1] - self.origin[1]
        if self.is_blast:
            return max(0.0, math.hypot(dx, dy) - RADIUS[self.shape])
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        along, aside = dx * cos + dy * sin, abs(dy * cos - dx * sin)
        if self.shape == "stream":
            return math.hypot(max(0, -along, along - LENGTH["stream"]), max(0, aside - _STREAM_HALF_WIDTH))
        if along >= _CONE_SIDE:
            return max(0.0, math.hypot(along - _CONE_SIDE, aside) - _CONE_CAP)
        if aside <= along * _CONE_CAP / _CONE_SIDE:
            return 0.0
        share = (along * _CONE_SIDE + aside * _CONE_CAP) / (_CONE_SIDE**2 + _CONE_CAP**2)
        share = min(1.0, max(0.0, share))
        return math.hypot(along - share * _CONE_SIDE, aside - share * _CONE_CAP)


def place(shape: Shape, attacker: Base, aim: Point) -> Template:
    """A Blast centred on the point, or a Cone or Stream from the edge of the base towards it."""
    angle = bearing(attacker.centre, aim)
    return Template(
        shape, aim if shape in RADIUS else advance(attacker.centre, angle, attacker.radius), angle
    )


def lay(board: Board, shape: Shape, attacker: Base, aim: Point) -> Template:
    """As placed, but a wall that cuts the attacker's base keeps a Cone or Stream on its near side."""
    template = place(shape, attacker, aim)
    if template.is_blast or not board.wall_between(attacker.centre, template.origin):
        return template
    return Template(shape, board.carry(attacker.centre, template.origin), template.angle)


def cut_by_walls(board: Board, template: Template) -> list[list[Point]]:
    """The outlines of what is left of a template once the walls' shadows are taken out."""
    origin, extent = template.origin, {**RADIUS, **LENGTH}[template.shape] + 1
    near = shapely.Point(origin).buffer(extent, quad_segs=2)
    shadows = []
    for wall in board.walls_within(origin, extent):
        edges = shapely.boundary(wall) if shapely.get_dimensions(wall) == 2 else wall
        for part in shapely.get_parts(shapely.intersection(edges, near)):
            for a, b in pairwise(map(tuple, shapely.get_coordinates(part).tolist())):
                far_a, far_b = (advance(origin, bearing(origin, end), extent * 3) for end in (a, b))
                middle = ((far_a[0] + far_b[0]) / 2, (far_a[1] + far_b[1]) / 2)
                beyond = advance(origin, bearing(origin, middle), extent * 3)
                shadows.append(shapely.MultiPoint([a, b, far_b, beyond, far_a]).convex_hull)
    whole = shapely.Polygon(template.outline()).intersection(shapely.box(0, 0, *board.size))
    left = shapely.get_parts(whole.difference(shapely.union_all(shadows).buffer(1e-6, quad_segs=1)))
    return [[(x, y) for x, y in part.exterior.coords] for part in left if part.area > 1e-3]
