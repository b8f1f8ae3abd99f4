"""Reads a scenario's terrain."""

import shapely

from game.content.entries import Entry
from game.core import limits
from game.core.geometry import Point
from game.core.terrain import KINDS, LIGHTS, Piece

_KEYS = set(Piece.__struct_fields__) - {"holes"}
_FARTHEST = 100 * limits.MAP_CELLS


def read_piece(entry: Entry) -> Piece:
    entry.allow(_KEYS)
    entry.need("kind")
    if ("line" in entry) == ("area" in entry):
        raise entry.error("", 'give either "line" or "area"')
    piece = Piece(
        kind=entry.choice("kind", KINDS, ""),
        line=_read_points(entry, "line", 2),
        area=_read_points(entry, "area", 3),
        hides=entry.number("hides", None, 0, 1),
        armor=entry.whole("armor", None),
        hardness=entry.whole("hardness", None),
        hazardous=entry.flag("hazardous"),
        depth=entry.number("depth", None, 0, 10_000),
        level=entry.choice("level", LIGHTS, None),
        open=entry.flag("open"),
    )
    if piece.area and not shapely.Polygon(piece.area).is_valid:
        raise entry.error("area", "its outline crosses itself or encloses nothing; list the corners in order")
    if piece.kind == "light" and piece.line:
        raise entry.error("line", 'a light needs an "area"')
    return piece


def _read_points(entry: Entry, key: str, fewest: int) -> tuple[Point, ...]:
    points: list[Point] = []
    for item in entry.items(key):
        point = entry.point(key, item)
        if max(map(abs, point)) > _FARTHEST:
            raise entry.error(key, f"[{point[0]:g}, {point[1]:g}] is far off the map; points are in inches")
        if point not in points[-1:]:
            points.append(point)
    if key in entry and len(points) < fewest:
        raise entry.error(key, f"needs at least {fewest} different points")
    return tuple(points)
