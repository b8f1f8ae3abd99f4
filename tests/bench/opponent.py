"""How the computer's levels fare against each other: python -m tests.bench.opponent hard rush --pairs 50

Both sides get the same band. Each seed is played twice, with the levels changing ends.
"""

import argparse
import math
import random
import time
from collections import Counter
from functools import cache

from msgspec.structs import replace

from game.ai import levels
from game.content.bundled import MAPS
from game.content.rulebooks import find_character
from game.content.scenarios import read_map_alone
from game.core.fortune import Fortune
from game.core.geometry import Base
from game.engine.battle import Battle
from game.engine.recruits import Recruit
from game.engine.table import Table
from game.model.setup import Options, Setup, Side
from game.model.temperament import Temperament
from game.rules.savage.muster import muster
from game.rules.savage.ruleset import SAVAGE

BANDS = (
    ("knight", "ranger", "pikeman", "adventurer"),
    ("orc_chief", "orc", "goblin", "goblin"),
    ("sergeant", "trooper", "trooper", "flamer"),
    ("gang_boss", "gunman", "gunman", "bruiser"),
    ("mage", "dwarf", "adventurer", "goblin"),
)
ENDS = ("blue", "red")


@cache
def ground(name):
    """A shipped map, and the free cells of its two deployment zones."""
    scenario = read_map_alone(MAPS / f"{name}.tmx")
    zones = [[cell for zone in scenario.zones if zone.side == end for cell in zone.cells] for end in ENDS]
    camps = [sorted(cell for cell in set(zone) if scenario.board.fits(Base(cell))) for zone in zones]
    return scenario, camps


@cache
def character(name):
    return replace(find_character(name, MAPS / "bench.toml", ""), temperament=Temperament())


def lay(name, band, controllers, seed):
    (scenario, camps), rng = ground(name), random.Random(seed)
    sides = tuple(Side(end, end, "players", level) for end, level in zip(ENDS, controllers, strict=True))
    old = scenario.setup
    setup = Setup(name, SAVAGE.id, old.size, sides, old.terrain, old.light, Options())
    recruits = [
        Recruit(f"{end}{n}", f"{end} {kind} {n}", end, cell, character(kind))
        for end, camp in zip(ENDS, camps, strict=True)
        for n, (kind, cell) in enumerate(zip(band, rng.sample(camp, len(band)), strict=True))
    ]
    return Battle(Table(SAVAGE, setup, scenario.board, muster(setup, recruits), Fortune(seed)))


def duel(name, first, second, seed):
    """The first level's two results: "won", "lost" or "drawn", with the rounds taken."""
    for end, controllers in zip(ENDS, ((first, second), (second, first)), strict=True):
        battle = lay(name, BANDS[seed % len(BANDS)], controllers, seed)
        while battle.pending:
            levels.play(battle)
        winner = battle.outcome.winner
        yield "drawn" if winner is None else "won" if winner == end else "lost", battle.table.clock.round


def report(label, results):
    count, tally = len(results), Counter(result for result, _ in results)
    share, rounds = tally["won"] / count, sum(rounds for _, rounds in results) / count
    error = 1.96 * math.sqrt(share * (1 - share) / count)
    print(
        f"{label:12} won {tally['won']}/{count} = {share:.1%} ±{error:.1%},",
        f"drawn {tally['drawn']}, {rounds:.1f} rounds",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("--maps", nargs="+", default=["village", "yard", "dungeon", "marsh"])
    parser.add_argument("--pairs", type=int, default=50, help="on each map")
    parser.add_argument("--seed", type=int, default=1000, help="the first; tune with lower ones")
    given, start, results = parser.parse_args(), time.process_time(), {}
    for name in given.maps:
        for seed in range(given.seed, given.seed + given.pairs):
            results[name, seed] = list(duel(name, given.first, given.second, seed))
        report(name, [each for (at, _), pair in results.items() if at == name for each in pair])
    for number, band in enumerate(BANDS):
        if some := [
            each for (_, seed), pair in results.items() if seed % len(BANDS) == number for each in pair
        ]:
            report(band[0], some)
    report("all", [each for pair in results.values() for each in pair])
    print(f"{(time.process_time() - start) / (2 * len(results)):.2f} s of CPU a battle")


if __name__ == "__main__":
    main()
