"""What a Tiled map holds, once read."""

import msgspec

from game.content.tiled.art import MapArt
from game.core.geometry import Cell
from game.core.terrain import Light, Piece


class MapFigure(msgspec.Struct, frozen=True):
    id: str  # the object's name, which may be empty
    character: str
    side: str
    at: Cell
    place: str  # for error messages


class Zone(msgspec.Struct, frozen=True):
    """Where a side may deploy."""

    side: str
    cells: tuple[Cell, ...]


class TiledMap(msgspec.Struct, frozen=True):
    size: tuple[int, int]  # in cells
    terrain: tuple[Piece, ...]
    light: Light | None
    name: str | None
    figures: tuple[MapFigure, ...]
    zones: tuple[Zone, ...]
    art: MapArt
    warnings: tuple[str, ...]
