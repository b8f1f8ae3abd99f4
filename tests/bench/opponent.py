"""How the computer's levels fare against each other: python -m tests.bench.opponent hard rush --pairs 50

Both sides get the same band. Each seed is played twice, with the levels changing ends.
`--game saga` plays Saga d20, `--game duel` the map with bouts for melee, and `--game bouts` bouts alone.
"""

import argparse
import math
import random
import time
from collections import Counter
from functools import cache

from msgspec.structs import replace

from game.ai import levels
from game.content.library.character_lookup import find_character
from game.content.reading.bundled import MAPS
from game.content.scenario.scenarios import read_map_alone
from game.core.dice.notation import Die
from game.core.dice.rng import Rng
from game.core.grid.geometry import Base
from game.engine.battle import Battle
from game.engine.contracts.recruits import Recruit
from game.engine.table import Table
from game.model.setup import Options, Setup, Side
from game.model.temperament import Temperament
from game.rules.catalogue import RULE_SETS

BANDS = (
    ("knight", "ranger", "pikeman", "adventurer"),
    ("orc_chief", "orc", "goblin", "goblin"),
    ("sergeant", "trooper", "trooper", "flamer"),
    ("gang_boss", "gunman", "gunman", "bruiser"),
    ("mage", "dwarf", "adventurer", "goblin"),
)
SAGA_BANDS = (
    ("trooper", "trooper", "scout", "noble"),
    ("guardian", "sage", "scoundrel", "trooper"),
    ("sentry_robot", "sentry_robot", "scoundrel", "scout"),
    ("hull_stalker", "guardian", "noble", "sentry_robot"),
)
DUEL_BANDS = (BANDS[0], BANDS[1], ("rogue", "dwarf", "bruiser", "skeleton"))
BOUT_BANDS = (("knight",), ("rogue",), ("orc_chief",), ("adventurer",), ("dwarf", "orc"))
# Each with its rule set, its bands and its table options.
GAMES = {
    "savage": ("savage", BANDS, {}),
    "saga": ("saga", SAGA_BANDS, {}),
    "duel": ("savage", DUEL_BANDS, {"melee": "duel"}),
    "bouts": ("savage", BOUT_BANDS, {"melee": "bouts"}),
}
ENDS = ("blue", "red")


@cache
def ground(name):
    """A shipped map, and the free cells of its two deployment zones."""
    scenario = read_map_alone(MAPS / f"{name}.tmx")
    zones = [[cell for zone in scenario.zones if zone.side == end for cell in zone.cells] for end in ENDS]
    camps = [sorted(cell for cell in set(zone) if scenario.board.fits(Base(cell))) for zone in zones]
    return scenario, camps


@cache
def character(name, game):
    """In a duel everyone has Bluff d8, so that there is something to guess."""
    rules, _, options = GAMES[game]
    found = replace(find_character(name, MAPS / "bench.toml", "", None, rules), temperament=Temperament())
    return replace(found, traits={**found.traits, "bluff": Die(8)}) if options else found


def lay(name, band, controllers, seed, game="savage"):
    (scenario, camps), rng = ground(name), random.Random(seed)
    sides = tuple(Side(end, end, "players", level) for end, level in zip(ENDS, controllers, strict=True))
    old, rules = scenario.setup, RULE_SETS[GAMES[game][0]]
    options = replace(rules.options, **GAMES[game][2])
    setup = Setup(name, rules.id, old.size, sides, old.terrain, old.light, options)
    recruits = [
        Recruit(f"{end}{n}", f"{end} {kind} {n}", end, cell, character(kind, game))
        for end, camp in zip(ENDS, camps, strict=True)
        for n, (kind, cell) in enumerate(zip(band, rng.sample(camp, len(band)), strict=True))
    ]
    return Battle(Table(rules, setup, scenario.board, rules.muster(setup, recruits), Rng(seed)))


def duel(name, first, second, seed, game):
    """The first level's two results: "won", "lost" or "drawn", with the rounds taken."""
    bands = GAMES[game][1]
    for end, controllers in zip(ENDS, ((first, second), (second, first)), strict=True):
        battle = lay(name, bands[seed % len(bands)], controllers, seed, game)
        while battle.pending:
            levels.play(battle)
        winner = battle.outcome.winner
        yield "drawn" if winner is None else "won" if winner == end else "lost", battle.table.clock.round


def report(label, results):
    count, tally = len(results), Counter(result for result, _ in results)
    share, rounds = tally["won"] / count, sum(rounds for _, rounds in results) / count
    limited = sum(rounds >= Options().max_rounds for _, rounds in results)
    error = 1.96 * math.sqrt(share * (1 - share) / count)
    print(
        f"{label:12} won {tally['won']}/{count} = {share:.1%} ±{error:.1%},",
        f"drawn {tally['drawn']}, {limited} at the round limit, {rounds:.1f} rounds",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("--game", choices=GAMES, default="savage")
    parser.add_argument("--maps", nargs="+", default=["village", "yard", "dungeon", "marsh"])
    parser.add_argument("--pairs", type=int, default=50, help="on each map")
    parser.add_argument("--seed", type=int, default=1000, help="the first; tune with lower ones")
    given, start, results = parser.parse_args(), time.process_time(), {}
    for name in given.maps:
        for seed in range(given.seed, given.seed + given.pairs):
            results[name, seed] = list(duel(name, given.first, given.second, seed, given.game))
        report(name, [each for (at, _), pair in results.items() if at == name for each in pair])
    for number, band in enumerate(bands := GAMES[given.game][1]):
        if some := [
            each for (_, seed), pair in results.items() if seed % len(bands) == number for each in pair
        ]:
            report(band[0], some)
    report("all", [each for pair in results.values() for each in pair])
    print(f"{(time.process_time() - start) / (2 * len(results)):.2f} s of CPU a battle")


if __name__ == "__main__":
    main()
