"""The geometry of Tiled's objects, and the way from any geometry to valid Pieces."""

import math
from collections.abc import Iterator

import msgspec
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from game.content.maps.tiled.affine import Affine
from game.content.maps.tiled.xml.parsed import Node
from game.core.grid.geometry import EPSILON, Point
from game.core.sight.shapes import polygon
from game.core.terrain import Piece

_ELLIPSE_SIDES = 32
DIGITS = 6  # rounding makes the edges of neighbouring tiles meet exactly


def outline(node: Node) -> BaseGeometry:
    """An object that is not a tile, in its layer's pixels: an area, a line or a point."""
    if node.shape in ("polygon", "polyline"):
        points = [(x - node.x, y - node.y) for x, y in node.points]
    else:
        points = _sized(node.shape, node.width, node.height)
    placing = Affine().turned(node.rotation).moved(node.x, node.y)
    distinct = len(set(points))
    if distinct == 1:
        return shapely.Point(placing.apply(*points[0]))
    closed = distinct > 2 and node.shape != "polyline"
    return transformed(shapely.Polygon(points) if closed else shapely.LineString(points), placing)


def _sized(shape: str, width: float, height: float) -> list[Point]:
    if shape == "point":
        return [(0, 0)]
    if not width or not height:
        return [(0, 0), (width, height)]
    if shape not in ("ellipse", "capsule"):
        return [(0, 0), (width, 0), (width, height), (0, height)]
    across, down = abs(width) / 2, abs(height) / 2
    radii = (across, down) if shape == "ellipse" else (min(across, down),) * 2
    quarter = [math.tau * n / _ELLIPSE_SIDES for n in range(_ELLIPSE_SIDES // 4 + 1)]
    arc = [(across - radii[0] * (1 - math.cos(a)), down - radii[1] * (1 - math.sin(a))) for a in quarter]
    half = arc + [(-x, y) for x, y in reversed(arc)]
    return [(width / 2 + x * side, height / 2 + y * side) for side in (1, -1) for x, y in half]


def transformed(shape: BaseGeometry, placing: Affine) -> BaseGeometry:
    matrix = np.array([[placing.xx, placing.yx], [placing.xy, placing.yy]])
    return shapely.transform(shape, lambda points: points @ matrix + (placing.dx, placing.dy))


def mended(shape: BaseGeometry) -> BaseGeometry:
    """The shape rounded and valid: a polygon that crosses itself becomes several, and a flat one a line."""
    shape = shapely.transform(shape, lambda points: points.round(DIGITS) + 0.0)  # adding clears -0.0
    return shape if shape.is_valid else shapely.make_valid(shape, method="structure", keep_collapsed=True)


def parts(shape: BaseGeometry) -> Iterator[BaseGeometry]:
    if isinstance(shape, BaseMultipartGeometry):
        for part in shape.geoms:
            yield from parts(part)
    elif not shape.is_empty:
        yield shape


def shaped(piece: Piece, shape: BaseGeometry) -> Iterator[Piece]:
    """A copy of the piece for each area and line in a valid shape."""
    for part in parts(shape):
        if isinstance(part, shapely.Polygon):
            rings = [_points(ring) for ring in (part.exterior, *part.interiors)]
            area, *holes = (_corners(ring[:-1], closed=True) for ring in rings)
            if min(map(len, (area, *holes))) < 3 or not polygon(area, holes).is_valid:
                area, *holes = (tuple(ring[:-1]) for ring in rings)  # a sliver needs all its points
            yield msgspec.structs.replace(piece, area=area, holes=tuple(holes))
        elif isinstance(part, shapely.LineString):
            yield msgspec.structs.replace(piece, line=_corners(_points(part), closed=False))


def _points(line: BaseGeometry) -> list[Point]:
    points: list[Point] = [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
    return [point for n, point in enumerate(points) if n == 0 or point != points[n - 1]]


def _corners(points: list[Point], closed: bool) -> tuple[Point, ...]:
    """The points, without those in the middle of a straight run."""

    def turns(n: int) -> bool:
        (ax, ay), (bx, by), (cx, cy) = points[n - 1], points[n], points[(n + 1) % len(points)]
        ux, uy, vx, vy = bx - ax, by - ay, cx - bx, cy - by
        return abs(ux * vy - uy * vx) >= EPSILON * (ux * vx + uy * vy)

    ends = () if closed else (0, len(points) - 1)
    return tuple(point for n, point in enumerate(points) if n in ends or turns(n))
