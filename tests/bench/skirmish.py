"""How often the player's warband wins at each difficulty, with one level of the computer on both sides.

python -m tests.bench.skirmish [BATTLES FOR EACH DIFFICULTY] [LEVEL] [SEED]
"""

import random
import sys
from collections import Counter

from game.content.savage.warbands import SHIPPED, read_warband, toml_files
from game.content.scenario.scenarios import read_map_alone
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.play.battle.starting import lay_table
from game.play.savage.skirmish import DIFFICULTIES, OURS, build_skirmish, skirmish_maps
from game.play.simulation.batch_battles import play_out


def main(battles="100", level="normal", seed="1"):
    grounds = [read_map_alone(path) for path in skirmish_maps()]
    warbands = [read_warband(path) for path in toml_files(SHIPPED)]
    chance, results = random.Random(seed), {name: Counter() for name in DIFFICULTIES}
    for done in range(1, int(battles) + 1):
        for name, wanted in DIFFICULTIES.items():
            while True:
                ours, kind, number = chance.choice(warbands), chance.choice(warbands), chance.randrange(10**9)
                skirmish = build_skirmish(chance.choice(grounds), ours, kind, wanted, level, number)
                if not skirmish.doubt:  # a pairing that the screen warns of is left out
                    break
            winner = play_out(Battle(lay_table(skirmish.scenario, Rng(number), {OURS: level}))).winner
            results[name]["won" if winner == OURS else "lost" if winner else "drawn"] += 1
        print(done, {name: dict(counts) for name, counts in results.items()}, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
