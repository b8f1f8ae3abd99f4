"""Every level against every other in shipped scenarios: python -m tests.bench.opponent_levels 10 NAME ...

`--deeds` also counts what each level chose to do.
"""

import argparse
from collections import Counter, defaultdict
from itertools import product

from game.ai import levels
from game.content.reading.bundled import MAPS
from game.content.scenario.scenarios import read_scenario
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.decisions import Choose
from game.play.battle.starting import lay_table


def deed(battle, answer):
    if isinstance(answer, Choose):
        return f"{battle.pending.kind}:{answer.option.partition(':')[0]}"
    manner = getattr(answer, "manner", None)
    ways = [way for way in ("aimed", "rapid", "mighty") if getattr(manner, way, False)]
    return " ".join((type(answer).__name__, *ways))


def fight(scenario, seed, controllers, stats):
    """The finished battle, and how many of its answers the rules refused."""
    battle, refused = Battle(lay_table(scenario, Rng(seed), controllers)), 0
    while battle.pending:
        level = levels.controller_of(battle)
        answer = levels.LEVELS[level](battle)
        refused += bool(battle.check(answer))
        stats[level][deed(battle, answer)] += 1
        levels.carry_out(battle, answer)
    return battle, refused


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("seeds", type=int, help="for each of the nine pairings")
    parser.add_argument("names", nargs="+")
    parser.add_argument("--seed", type=int, default=1000, help="the first; tune with lower ones")
    parser.add_argument("--deeds", action="store_true")
    given = parser.parse_args()
    for name in given.names:
        scenario, stats = read_scenario(MAPS / f"{name}.toml"), defaultdict(Counter)
        sides, seeds = [side.id for side in scenario.setup.sides], range(given.seed, given.seed + given.seeds)
        rounds, refused, wins = [], 0, Counter()
        for pairing, seed in product(product(levels.LEVELS, repeat=2), seeds):
            battle, refusals = fight(scenario, seed, dict(zip(sides, pairing, strict=True)), stats)
            wins[pairing] += battle.outcome.winner == sides[0]
            rounds.append(battle.table.clock.round)
            refused += refusals
        print(f"{name}: wins of {sides[0]} in {given.seeds}, against {', '.join(levels.LEVELS)}")
        for level in levels.LEVELS:
            print(f"  {level:7}", *(f"{wins[level, other]:4}" for other in levels.LEVELS))
        mean = sum(rounds) / len(rounds)
        limited = sum(count >= scenario.setup.options.max_rounds for count in rounds)
        print(f"  {mean:.1f} rounds, at most {max(rounds)}; {limited} at the limit; {refused} refused")
        for level, tally in stats.items() if given.stats else ():
            print(f"  {level}:", ", ".join(f"{what} {count}" for what, count in sorted(tally.items())))


if __name__ == "__main__":
    main()
