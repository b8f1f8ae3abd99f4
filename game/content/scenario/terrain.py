"""Reads a scenario's terrain."""

from collections.abc import Iterable, Iterator

import shapely

from game.content.reading.structs import read_struct
from game.content.reading.toml_table import TomlTable
from game.core import limits
from game.core.grid.geometry import Point
from game.core.terrain import Piece

_FARTHEST = 100 * limits.MAP_CELLS
_OTHER_EDGES = 10 * limits.WALL_SEGMENTS
_ONLY_FOR = {"level": "light", "open": "door"}


def read_terrain(entry: TomlTable, painted: tuple[Piece, ...], size: tuple[int, int]) -> tuple[Piece, ...]:
    """The map's own pieces, then the scenario's. Reading stops at the piece that passes a limit."""
    if len(entry.items("terrain")) > limits.WALL_SEGMENTS:
        raise entry.error("terrain", f"past the limit of {limits.WALL_SEGMENTS:,} wall segments or pieces")
    pieces: list[Piece] = []

    def read() -> Iterator[Piece]:
        yield from painted
        for number, table in enumerate(entry.items("terrain"), 1):
            pieces.append(_read_piece(entry.child("terrain", number, table), size))
            yield pieces[-1]

    if cause := excess(read()):
        raise entry.error("terrain", cause)
    return (*painted, *pieces)


def excess(terrain: Iterable[Piece]) -> str | None:
    """Which limit the terrain passes, as the cause for an error, if it passes any."""
    walls = others = 0
    for piece in terrain:
        if piece.traits.hides:
            walls += piece.segments
        else:
            others += piece.segments
        if walls > limits.WALL_SEGMENTS:
            return f"past the limit of {limits.WALL_SEGMENTS:,} wall segments"
        if others > _OTHER_EDGES:
            return f"past the limit of {_OTHER_EDGES:,} edges of terrain that hides nothing"
    return None


def _read_piece(entry: TomlTable, size: tuple[int, int]) -> Piece:
    piece = read_struct(entry, Piece, line=lambda _: _read_points(entry, "line", 2), area=read_area)
    if bool(piece.line) == bool(piece.area):
        raise entry.error("", 'give either "line" or "area"')
    if piece.kind == "light" and piece.line:
        raise entry.error("line", 'a light needs an "area"')
    for key, kind in _ONLY_FOR.items():
        if key in entry and piece.kind != kind:
            entry.warn(f'"{key}" has no effect except on a {kind}')
    spans = zip(zip(*piece.line or piece.area, strict=True), size, strict=True)
    if any(max(span) < 0 or min(span) > extent for span, extent in spans):
        entry.warn("it lies off the map; points are in inches")
    return piece


def read_area(entry: TomlTable) -> tuple[Point, ...]:
    area = _read_points(entry, "area", 3)
    if area and not shapely.Polygon(area).is_valid:
        raise entry.error("area", "its outline crosses itself or encloses nothing; list the corners in order")
    return area


def _read_points(entry: TomlTable, key: str, fewest: int) -> tuple[Point, ...]:
    points: list[Point] = []
    for item in entry.items(key):
        point = entry.point(key, item)
        if max(map(abs, point)) > _FARTHEST:
            raise entry.error(key, f"[{point[0]:g}, {point[1]:g}] is far off the map; points are in inches")
        if point not in points[-1:]:
            points.append(point)
    if key in entry and len(set(points)) < fewest:
        raise entry.error(key, f"needs at least {fewest} different points")
    return tuple(points)
