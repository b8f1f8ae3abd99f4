"""The cells within 12 inches of movement, against tcod's dijkstra2d on the same 25×25 window."""

import numpy as np
import tcod.path

from game.core.board import Board
from game.core.grid.paths import Routes, Stride, Walker
from tests.bench.measure import Row, side_by_side


def rows():
    walker, cost = Walker(Board((25, 25)), 1, "tape"), np.ones((25, 25), np.int32)

    def dijkstra():
        distance = tcod.path.maxarray((25, 25))
        distance[12, 12] = 0
        return tcod.path.dijkstra2d(distance, cost, 100, 141, out=distance)

    ours, theirs = side_by_side(lambda: Routes(walker, Stride((12, 12)), 12).costs, dijkstra, number=20)
    detail = f"{1000 * ours:.0f} µs; tcod {1000 * theirs:.0f} µs"
    yield Row("cells within 12″ of movement", ours / theirs, most=5, detail=detail)
