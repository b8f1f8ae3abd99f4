"""How long `hard` thinks.

Battles of 8 against 8 are played from a cold start, so the first sight of each map is counted.
A "turn" is all that one figure decides in a round, its bouts included. Bouts alone are one against one.
"""

import time
from collections import defaultdict

import numpy as np

from game.ai import levels
from game.ai.search import ground_arrays
from game.engine.contracts.bouts import BOUT_KINDS
from game.engine.decisions import TURN
from tests.bench.measure import Row
from tests.bench.opponent import GAMES, ground, lay

MAPS = ("village", "yard", "dungeon", "marsh")


def timed(level, game):
    """The seconds of each turn, and of each slice between two of the window's frames."""
    turns, pauses = defaultdict(float), []
    ground_arrays._arrays.cache_clear()
    ground.cache_clear()
    bands = GAMES[game][1] * 2
    for seed, name in enumerate(MAPS):
        band = bands[seed] if game == "bouts" else bands[seed] + bands[seed + 1]
        battle = lay(name, band, (level, level), seed, game)
        while decision := battle.pending:
            thought, done = levels.Thought(level, battle), False
            while not done:
                start = time.process_time()
                done = thought.go_on(0)
                pauses.append(time.process_time() - start)
                if decision.kind == TURN or decision.kind in BOUT_KINDS:
                    turns[name, battle.table.clock.round, decision.who] += pauses[-1]
            levels.carry_out(battle, thought.choice().answer)
    return list(turns.values()), pauses


def rows():
    for game in GAMES:
        turns, slices = (1000 * np.array(seconds) for seconds in timed("hard", game))
        detail = (
            f"{len(turns)} turns, median {np.median(turns):.0f} ms; slices {np.percentile(slices, 95):.1f} ms"
        )
        yield Row(
            f"a turn at hard, 95th percentile: {game}",
            np.percentile(turns, 95),
            250,
            unit=" ms",
            detail=f"{detail}, longest {slices.max():.0f}",
        )
