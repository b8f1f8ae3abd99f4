"""The cover of every cell within 12 inches, against one STRtree query of the same sight lines."""

import math
import random
import sys
import time
from pathlib import Path

import shapely

from game.core.board import Board
from game.core.geometry import Base, advance
from game.core.sight import look
from game.core.sightings import shares_hidden
from game.play.opening import open_board
from game.play.starting import lay_table
from game.rules.tactics.position import base_of, fighters
from game.rules.tactics.survey import Patch, distances
from tests.support.cast import line

TARGET = 3


def best(work):
    """In milliseconds of processor time."""
    times = []
    for _ in range(15):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1000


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
    ours = best(lambda: shares_hidden(board, base.centre, cells + 0.5, own=base.radius))
    query = best(lambda: tree.query(rays, predicate="intersects"))
    each = [
        best(lambda call=call: [call(target) for target in targets]) * 1000 / len(targets)
        for call in (
            lambda target: look.__wrapped__(board, base.centre, target, base),
            lambda target: board.wall_between(base.centre, target.centre),
            lambda target: board.carry(base.centre, target.centre),
        )
    ]
    print(f"{name}: {len(cells)} cells in {ours:.2f} ms; STRtree {query:.2f} ms; {query / ours:.1f} times")
    print("    one look {:.0f} µs, wall_between {:.1f} µs, carry {:.1f} µs".format(*each))
    return query / ours


if __name__ == "__main__":
    scenes = {"200 segments": strewn(), **{name: shipped(name) for name in ("village", "dungeon", "yard")}}
    sys.exit(min([measure(name, *scene) for name, scene in scenes.items()]) < TARGET)
