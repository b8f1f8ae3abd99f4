"""Reads a Universal VTT file: JSON that holds a picture, with its walls, doors and lights in squares."""

import base64
import math
import re
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.content.maps.pictures.images import picture_size
from game.content.maps.pictures.lamps import MOST_CROSSINGS, Lamp, TooManyShadowsError, lit_areas
from game.content.maps.pictures.plain import title_of
from game.content.maps.tiled import MapArt, TiledMap
from game.content.reading.errors import BadFileError
from game.content.reading.files import read_text
from game.content.reading.text import shown
from game.content.scenario.terrain import excess
from game.core import limits
from game.core.grid.geometry import Point
from game.core.terrain import Light, Piece

_Number = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]
_MOST_BRACKETS = 8 * limits.WALL_SEGMENTS
# The format has no mark for a window. Dungeondraft's windows are this wide, and none of its doors is.
_WINDOW_WIDTHS = (0.7, 0.79)
_AMBIENT: tuple[tuple[float, Light], ...] = ((0.6, "day"), (0.3, "dim"), (0.04, "dark"), (0, "pitch"))


class _Spot(Struct):
    x: _Number
    y: _Number


class _Resolution(Struct):
    map_size: _Spot
    map_origin: _Spot | None = None


class _Portal(Struct):
    bounds: Annotated[list[_Spot], Meta(min_length=2)]
    closed: bool = True


class _Light(Struct):
    position: _Spot
    range: _Number
    intensity: float | None = None
    shadows: bool = True


class _Environment(Struct):
    ambient_light: str | None = None
    baked_lighting: bool | None = None


class _Document(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Spot]] | None = None
    objects_line_of_sight: list[list[_Spot]] | None = None
    portals: list[_Portal] | None = None
    lights: Annotated[list[_Light], Meta(max_length=limits.LIGHTS)] | None = None
    environment: _Environment | None = None
    image: str | None = None

    def point(self, spot: _Spot) -> Point:
        origin = self.resolution.map_origin or _Spot(0, 0)
        return round(spot.x - origin.x, 6), round(spot.y - origin.y, 6)

    def line(self, spots: list[_Spot]) -> tuple[Point, ...]:
        return tuple(point for point, _ in groupby(map(self.point, spots)))


def read_universal(path: Path) -> TiledMap:
    document, warnings = _parse(path), list[str]()
    extent = document.resolution.map_size
    cells = (math.ceil(extent.x - 0.01), math.ceil(extent.y - 0.01))
    if not all(1 <= side <= limits.MAP_CELLS for side in cells):
        cause = f"{extent.x:g}×{extent.y:g}; a side must be from 1 to the limit of {limits.MAP_CELLS} cells"
        raise BadFileError(path, "resolution.map_size", f"it is {cause}")
    solid = [piece for piece in _barriers(document) if len(piece.line) > 1]
    if too_much := excess(solid):
        raise BadFileError(path, "line_of_sight", too_much)
    art = _art(document, path, cells, warnings)
    lamps = [
        Lamp(document.point(light.position), light.range, light.shadows)
        for light in document.lights or ()
        if light.range > 0 and light.intensity != 0
    ]
    try:
        pieces = [*solid, *lit_areas(lamps, solid)]
    except TooManyShadowsError:
        cause = f"past the limit of {MOST_CROSSINGS:,} wall segments in reach of lights, all told"
        raise BadFileError(path, "lights", cause) from None
    terrain = tuple(piece for piece in pieces if _on_map(piece, cells))  # a cropped export keeps the rest
    environment = document.environment or _Environment()
    if (light := _ambient(environment, warnings)) not in (None, "day") and environment.baked_lighting:
        art = msgspec.structs.replace(art, darkened=bool(art.picture))
    return TiledMap(cells, terrain, light, title_of(path), (), (), art, tuple(warnings))


def _parse(path: Path) -> _Document:
    if not (text := read_text(path)):
        raise BadFileError(path, "", "the file is empty")
    if any(islice(re.finditer(r"[{\[]", text), _MOST_BRACKETS, None)):
        raise BadFileError(path, "", f"past the limit of {limits.WALL_SEGMENTS:,} wall segments")
    try:
        return msgspec.json.decode(text, type=_Document, strict=False)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).replace("`", "").partition(" - at $.")
        raise BadFileError(
            path, place, f"not as Universal VTT has it: {cause[:1].lower()}{cause[1:]}"
        ) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadFileError(path, "", f"damaged, or not a Universal VTT file ({error})") from None
    except RecursionError:
        raise BadFileError(path, "", "its values are nested too deeply") from None


def _barriers(document: _Document) -> Iterator[Piece]:
    for spots in (*(document.line_of_sight or ()), *(document.objects_line_of_sight or ())):
        yield Piece("wall", document.line(spots))
    for portal in document.portals or ():
        line = document.line([portal.bounds[0], portal.bounds[-1]])
        if _WINDOW_WIDTHS[0] < math.dist(line[0], line[-1]) < _WINDOW_WIDTHS[1]:
            yield Piece("window", line)
        else:
            yield Piece("door", line, open=not portal.closed)


def _on_map(piece: Piece, cells: tuple[int, int]) -> bool:
    spans = zip(zip(*piece.line or piece.area, strict=True), cells, strict=True)
    return all(max(span) >= 0 and min(span) <= extent for span, extent in spans)


def _art(document: _Document, path: Path, cells: tuple[int, int], warnings: list[str]) -> MapArt:
    """The picture covers the map's size, whatever `pixels_per_grid` says: some are shrunk after export."""
    if not document.image:
        warnings.append("it holds no picture, so its walls are drawn on a plain mat")
        return MapArt(path, cells, (0, 0, *cells), cells, ())
    try:
        data = base64.b64decode(document.image.rpartition(",")[2] + "==")  # past any "data:image/png;base64,"
    except ValueError:
        raise BadFileError(path, "image", "the picture is damaged: it is not base64") from None
    size, extent = picture_size(data, path, "image"), document.resolution.map_size
    board = (0, 0, size[0] * cells[0] / extent.x, size[1] * cells[1] / extent.y)
    return MapArt(path, size, board, cells, (), picture=data)


def _ambient(environment: _Environment, warnings: list[str]) -> Light | None:
    if not (colour := environment.ambient_light):
        return None
    if not (found := re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", colour.strip().lower())):
        warnings.append(f"environment.ambient_light: {shown(colour)} is not a colour, so it is day")
        return None
    red, green, blue = bytes.fromhex(found[1])  # the opacity comes first
    brightness = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    return next(level for least, level in _AMBIENT if brightness >= least)
