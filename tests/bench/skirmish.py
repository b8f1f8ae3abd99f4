"""How often the player's warband wins at each difficulty, with one level of the computer on both sides.

python -m tests.bench.skirmish [BATTLES FOR EACH DIFFICULTY] [LEVEL] [SEED]
"""

import random
import sys

from game.content.scenarios import read_map_alone
from game.content.warbands import SHIPPED, read_warband, toml_files
from game.core.fortune import Fortune
from game.engine.battle import Battle
from game.play.simulation import play_out
from game.play.skirmish import DIFFICULTIES, OURS, build_skirmish, skirmish_maps
from game.play.starting import lay_table


def main(battles="100", level="normal", seed="1"):
    grounds = [read_map_alone(path) for path in skirmish_maps()]
    warbands = [read_warband(path) for path in toml_files(SHIPPED)]
    for name, wanted in DIFFICULTIES.items():
        chance, winners, doubted = random.Random(f"{name} {seed}"), [], 0
        while len(winners) < int(battles):
            ours, kind, number = chance.choice(warbands), chance.choice(warbands), chance.randrange(10**9)
            skirmish = build_skirmish(chance.choice(grounds), ours, kind, wanted, level, number)
            if skirmish.doubt:  # the screen says so too
                doubted += 1
                continue
            table = lay_table(skirmish.scenario, Fortune(number), {OURS: level})
            winners.append(play_out(Battle(table)).winner)
        wins, draws = winners.count(OURS), winners.count(None)
        print(f"{name}: won {wins} and drew {draws} of {battles}; {doubted} pairings left out", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
