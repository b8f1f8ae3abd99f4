"""How long a level thinks: python -m tests.bench.thinking hard

Battles of 8 against 8 are played from a cold start, so the first sight of each map is counted.
"""

import sys
import time
from collections import defaultdict

import numpy as np

from game.ai import levels
from game.engine.decisions import TURN
from tests.bench.opponent import BANDS, lay

MAPS = ("village", "yard", "dungeon", "marsh")


def main():
    level, turns, pauses = sys.argv[1], defaultdict(float), []
    for seed, name in enumerate(MAPS):
        battle = lay(name, BANDS[seed] + BANDS[seed + 1], (level, level), seed)
        while decision := battle.pending:
            thought, done = levels.Thought(level, battle), False
            while not done:
                start = time.process_time()
                done = thought.go_on(0)
                pauses.append(time.process_time() - start)
                if decision.kind == TURN:
                    turns[name, battle.table.clock.round, decision.who] += pauses[-1]
            levels.carry_out(battle, thought.choice().answer)
    for label, seconds in (("turns", list(turns.values())), ("slices", pauses)):
        median, high, most = np.percentile(seconds, (50, 95, 100)) * 1000
        print(f"{len(seconds)} {label}: median {median:.1f} ms, 95% within {high:.1f}, longest {most:.0f}")


if __name__ == "__main__":
    main()
