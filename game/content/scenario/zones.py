"""Deployment zones: reading a scenario's, and finding room in them."""

import math
from collections.abc import Collection, Iterable

import numpy as np
import shapely
from numpy.typing import NDArray

from game.content.maps.tiled import Zone
from game.content.reading.structs import read_value
from game.content.reading.text import fold
from game.content.reading.toml_table import TomlTable
from game.content.scenario.terrain import read_area
from game.core import limits
from game.core.grid.geometry import Cell
from game.core.schema import Name


def read_zones(entry: TomlTable, size: tuple[int, int], mapped: Iterable[Zone]) -> tuple[Zone, ...]:
    """The scenario's zones, and the map's for any side that has none in the scenario."""
    zones, covered = [], 0
    for zone in entry.tables("zone"):
        zone.allow(("side", "area"))
        zone.need("side", "area")
        side = read_value(zone, "side", Name)
        if (covered := covered + _cells_in_bounds(zone, size)[0].size) > limits.ZONE_CELLS:
            raise zone.error("", f"the zones span more than the limit of {limits.ZONE_CELLS:,} cells")
        if not (cells := cells_within(zone, size)):
            zone.warn("this zone covers no cell's centre")
        zones.append(Zone(side, cells))
    replaced = {fold(zone.side) for zone in zones}
    return (*(zone for zone in mapped if fold(zone.side) not in replaced), *zones)


def _cells_in_bounds(entry: TomlTable, size: tuple[int, int]) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
    bounds = shapely.Polygon(read_area(entry)).bounds
    left, top, right, bottom = np.clip(bounds, 0, np.array(size * 2) - 1).astype(int)
    ys, xs = np.mgrid[top : bottom + 1, left : right + 1]
    return xs, ys


def cells_within(entry: TomlTable, size: tuple[int, int]) -> tuple[Cell, ...]:
    """The cells whose centres lie in the entry's area."""
    xs, ys = _cells_in_bounds(entry, size)
    inside = shapely.intersects_xy(shapely.Polygon(read_area(entry)), xs + 0.5, ys + 0.5)
    return tuple(zip(xs[inside].tolist(), ys[inside].tolist(), strict=True))


def cells_of(zones: Iterable[Zone], side: str) -> set[Cell]:
    return {cell for zone in zones if fold(zone.side) == fold(side) for cell in zone.cells}


def from_the_middle(cells: Collection[Cell]) -> list[Cell]:
    middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    return sorted(cells, key=lambda cell: (math.dist(cell, middle), cell))
