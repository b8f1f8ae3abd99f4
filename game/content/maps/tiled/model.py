"""What a Tiled map holds, once read."""

import msgspec

from game.content.maps.tiled.art.sprites import MapArt
from game.content.maps.tiled.terrain.placements import MapLayer
from game.content.maps.tiled.terrain.scenario_marks import Marking
from game.content.reading.files import Sources
from game.core.grid.geometry import Cell
from game.core.terrain import Light, Piece
from game.model.setup import Grid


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
    markings: tuple[Marking, ...] = ()  # the scenario's, which its terrain includes
    layers: tuple[MapLayer, ...] = ()
    sources: Sources = ()  # every file that it was read from
    grid: Grid | None = None  # of a plain picture
