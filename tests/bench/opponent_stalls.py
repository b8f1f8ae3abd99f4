"""How many shipped battles reach the round limit: python -m tests.bench.opponent_stalls 12 [NAME ...]"""

import sys

from game.ai import levels
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.play.battle.starting import lay_table


def main():
    count, names = int(sys.argv[1]), sys.argv[2:]
    for path in (path for path in shipped_scenarios() if not names or path.stem in names):
        scenario, rounds = read_scenario(path), []
        for seed in range(count):
            normal = {side.id: "normal" for side in scenario.setup.sides}
            battle = Battle(lay_table(scenario, Rng(seed), normal))
            while battle.pending:
                levels.play(battle)
            rounds.append(battle.table.clock.round)
        stalled = rounds.count(scenario.setup.options.max_rounds)
        print(f"{path.stem:12} {stalled} of {count} at the limit; the longest took {max(rounds)}", flush=True)


if __name__ == "__main__":
    main()
