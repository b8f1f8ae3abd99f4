"""The cover of every cell within 12 inches, against one STRtree query of the same sight lines."""

import math
import random
from pathlib import Path

import shapely

from game.core.board import Board
from game.core.grid.geometry import Base, advance
from game.core.sight.sight_batch import shares_hidden
from game.core.sight.sight_lines import look
from game.play.battle.opening import open_board
from game.play.battle.starting import lay_table
from game.rules.tactics.gm.survey import Patch, distances
from game.rules.tactics.systems.position import base_of, fighters
from tests.bench.measure import Row, side_by_side
from tests.support.cast import line


def strewn():
    rng, pieces = random.Random(1), []
    for _ in range(200):
        start = (rng.uniform(8, 32), rng.uniform(8, 32))
        end = advance(start, rng.uniform(0, math.tau), rng.uniform(1, 2))
        pieces.append(line(rng.choice(["wall", "wall", "low_wall", "window"]), start, end))
    return Board((40, 40), pieces), Base((20, 20))


def shipped(name):
    scenario = open_board(Path(name))
    table = lay_table(scenario)
    middle = [side / 2 for side in table.setup.size]
    bases = [base_of(table, who) for who in fighters(table)]
    return table.board, min(bases, key=lambda base: math.dist(base.centre, middle))


def measure(name, board, base):
    cells = Patch.around(board, base, 12).cells
    inches = distances(*base, cells, "tape")
    cells = cells[(inches > 0) & (inches <= 12)]
    targets = [Base((x, y)) for x, y in cells.tolist()]
    sights = [look(board, base.centre, target, base) for target in targets]
    rays = shapely.linestrings([(base.centre, each.end) for sight in sights for each in sight.lines])
    tree = shapely.STRtree(board.screens.parts)
    assert shares_hidden(board, base.centre, cells + 0.5, own=base.radius).tolist() == [
        s.hidden for s in sights
    ]
    ours, query = side_by_side(
        lambda: shares_hidden(board, base.centre, cells + 0.5, own=base.radius),
        lambda: tree.query(rays, predicate="intersects"),
    )
    detail = f"{len(cells)} cells in {ours:.1f} ms; STRtree {query:.1f} ms"
    return Row(f"cover within 12″, times faster: {name}", query / ours, least=3, detail=detail)


def rows():
    yield measure("200 walls", *strewn())
    for name in ("village", "dungeon", "yard"):
        yield measure(name, *shipped(name))
