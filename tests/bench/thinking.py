"""How long a level thinks: python -m tests.bench.thinking hard [GAME]

Battles of 8 against 8 are played from a cold start, so the first sight of each map is counted.
A "turn" is all that one figure decides in a round, its bouts included. Bouts alone are one against one.
"""

import sys
import time
from collections import defaultdict

import numpy as np

from game.ai import levels
from game.engine.bouts import BOUT_KINDS
from game.engine.decisions import TURN
from tests.bench.opponent import GAMES, lay

MAPS = ("village", "yard", "dungeon", "marsh")


def main():
    level, turns, pauses = sys.argv[1], defaultdict(float), []
    game = sys.argv[2] if sys.argv[2:] else "savage"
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
    for label, seconds in (("turns", list(turns.values())), ("slices", pauses)):
        median, high, most = np.percentile(seconds, (50, 95, 100)) * 1000
        print(f"{len(seconds)} {label}: median {median:.1f} ms, 95% within {high:.1f}, longest {most:.0f}")


if __name__ == "__main__":
    main()
