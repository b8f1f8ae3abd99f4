"""Where `rush` goes when it knows of no foe."""

from collections.abc import Iterator

import numpy as np

from game.core.grid.geometry import Cell
from game.core.sight.seen_terrain import Cells
from game.engine.table import Table
from game.rules.tactics.fog.memory import memory_of
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.position import base_of, fighters, side_of

_RADII = (4, 1)  # how far round a stop counts as searched: first at a glance, then for a hidden foe


def places_to_search(table: Table, side: str, explored: Cells | None) -> Iterator[Cells]:
    """Areas to search, best first: a foe's last sighting, unseen ground, then the least recently visited.

    Only the side's own memory and moves are read.
    """
    size = table.setup.size
    if (cell := memory_of(table, side).last_seen) is not None:
        yield _around([cell], 0, size)
    if explored is not None:
        yield ~explored
    stops = [it.path[-1] for it in table.events if isinstance(it, Moved) and side_of(table, it.who) == side]
    stops += [base_of(table, who).cell for who in fighters(table) if side_of(table, who) == side]
    for radius in _RADII:
        yield ~_around(stops, radius, size)
    while len(stops) > 1:
        stops = stops[len(stops) // 2 :]
        yield ~_around(stops, _RADII[-1], size)


def _around(cells: list[Cell], radius: int, size: tuple[int, int]) -> Cells:
    near = np.zeros(size, bool)
    for x, y in cells:
        near[max(0, x - radius) : x + radius + 1, max(0, y - radius) : y + radius + 1] = True
    return near
