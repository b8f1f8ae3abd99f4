"""Places figures that have no position of their own in a map's zones."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np
import shapely

from game.content.library.character_lookup import footprint
from game.content.reading.errors import BadFileError
from game.content.reading.text import fold
from game.content.scenario.figures import PlacedFigure, name_figures
from game.content.scenario.scenarios import Scenario
from game.core.board import Board
from game.core.grid.geometry import Base, Cell
from game.core.sight.shapes import shape_of
from game.engine.contracts.recruits import Recruit

_FARTHEST_FROM_CENTRE = 9
_LEAST_ARENA = 20  # cells


def _zones(scenario: Scenario) -> dict[str, set[Cell]]:
    """Each side's cells. A side with no zone in its own name takes the first unused one."""
    zones: dict[str, set[Cell]] = {}
    for zone in scenario.zones:
        zones.setdefault(fold(zone.side), set()).update(zone.cells)
    ids = [side.id for side in scenario.setup.sides]
    spare = (cells for side, cells in zones.items() if side not in map(fold, ids))
    return {side: zones.get(fold(side)) or next(spare, set()) for side in ids}


def _arena(board: Board) -> shapely.Polygon:
    """The walled part of the map to fight in, so that nobody starts in the rock round a dungeon."""
    mat = shapely.box(0, 0, *board.size)
    thin = [piece for piece in board.terrain if piece.line and piece.traits.movement == "blocks"]
    walls = [shape_of(piece) for piece in thin if piece.kind != "door"]
    doors = shapely.STRtree([shape_of(piece) for piece in thin if piece.kind == "door"])
    parts = shapely.get_parts(shapely.polygonize([shapely.union_all([mat.exterior, *walls], grid_size=0.01)]))
    roomy = [part for part in parts if part.area >= _LEAST_ARENA and mat.contains(part.point_on_surface())]

    def appeal(part: shapely.Polygon) -> tuple[int, bool, float]:
        cave = part.area > mat.area / 5 and not part.intersects(mat.exterior)
        return len(doors.query(part, "intersects")), cave, part.area

    return max(roomy, key=appeal, default=mat)


def _cells(scenario: Scenario, number: int, zone: set[Cell]) -> list[Cell]:
    """Every cell, best first for a side: in its zone, or else to one side of the arena's centre."""
    cells = [(x, y) for x in range(scenario.board.size[0]) for y in range(scenario.board.size[1])]
    if zone:
        home = (sum(x for x, _ in zone) / len(zone), sum(y for _, y in zone) / len(zone))
    else:
        left, top, right, bottom = (arena := _arena(scenario.board)).bounds
        aside = min((right - left) / 2, _FARTHEST_FROM_CENTRE) * (1 if number else -1)
        home = ((left + right) / 2 + aside, (top + bottom) / 2)
        zone = set(compress(cells, shapely.contains_xy(arena, np.array(cells) + 0.5)))
    return sorted(cells, key=lambda cell: (cell not in zone, math.dist(cell, home)))


def deploy(scenario: Scenario, newcomers: Sequence[Recruit]) -> Scenario:
    """Adds the newcomers to the scenario's figures. Any for which there is no room are left out."""
    taken = {cell for old in scenario.recruits for cell in Base(old.at, footprint(old.character)).cells}
    places: dict[int, Cell] = {}
    for number, (side, zone) in enumerate(_zones(scenario).items()):
        cells = _cells(scenario, number, zone)
        ours = [(n, footprint(new.character)) for n, new in enumerate(newcomers) if new.side == side]
        for index, size in sorted(ours, key=lambda pair: -pair[1]):
            bases = (Base(cell, size) for cell in cells)
            if base := next((b for b in bases if taken.isdisjoint(b.cells) and scenario.board.fits(b)), None):
                taken.update(base.cells)
                places[index] = base.cell
    placed = [replace(newcomers[index], at=cell) for index, cell in sorted(places.items())]
    everyone = [PlacedFigure(recruit, str(scenario.file), "") for recruit in (*placed, *scenario.recruits)]
    if {new.side for new in newcomers} - {figure.recruit.side for figure in everyone}:
        raise BadFileError(scenario.file, "", "there is no room on this map for two sides")
    return replace(scenario, recruits=name_figures(everyone, {}))
