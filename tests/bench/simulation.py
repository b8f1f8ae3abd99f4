"""How fast battles are played, and their parts: python -m tests.bench.simulation [BATTLES] [LEVEL ...]

Routes are compared with tcod, if it is installed. CPU time includes the workers', except on Windows.
"""

import os
import sys
import tempfile
import time
import timeit
from contextlib import suppress
from pathlib import Path

import icepool
import numpy as np

from game.content.bundled import MAPS
from game.content.scenarios import read_scenario
from game.core import odds
from game.core.board import Board
from game.core.fortune import Fortune
from game.core.paths import Routes, Stride, Walker
from game.core.rolls import DamageRoll, TraitRoll
from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.play.simulation import encounter
from game.play.simulator import Simulator
from game.play.starting import lay_table

FOUR_A_SIDE = f"""map = '{MAPS / "village.tmx"}'
figure = [
  {{ side = "blue", at = [8, 8], character = "knight" }},
  {{ side = "blue", at = [6, 9], character = "ranger" }},
  {{ side = "blue", at = [8, 7], character = "pikeman" }},
  {{ side = "blue", at = [8, 9], character = "pikeman" }},
  {{ side = "red", at = [21, 8], character = "orc_chief" }},
  {{ side = "red", at = [22, 8], character = "ogre" }},
  {{ side = "red", at = [21, 9], character = "orc" }},
  {{ side = "red", at = [21, 10], character = "goblin" }},
]"""


def microseconds(work, number=20):
    return 1e6 * min(timeit.repeat(work, timer=time.process_time, number=number, repeat=7)) / number


def battles(scenario, count, level):
    before, start = sum(os.times()[:4]), time.perf_counter()
    run = Simulator(encounter(scenario, {"blue": level, "red": level}), count, 1, cores=2)
    while run.running:
        run.collect(wait=0.5)
    wall, cpu = time.perf_counter() - start, sum(os.times()[:4]) - before
    print(f"{run.tally.battles} battles at {level}: {wall:.1f} s wall, {cpu:.1f} s CPU,", end=" ")
    print(f"{run.tally.mean_rounds:.1f} rounds, {run.tally.at_round_limit} at the limit {run.fault}")


def parts(scenario):
    battle = Battle(lay_table(scenario, Fortune(1)))
    while battle.pending.kind != TURN:
        battle.submit(battle.pending.decline)
    print(f"offers {microseconds(battle.offers):.0f} µs, fork {microseconds(battle.table.fork):.0f} µs")


def routes():
    walker = Walker(Board((25, 25)), 1, "tape")
    ours = microseconds(lambda: Routes(walker, Stride((12, 12)), 12).best)
    print(f"cells within 12 inches: {ours:.0f} µs")
    with suppress(ImportError):
        import tcod.path

        def dijkstra():
            distance = tcod.path.maxarray((25, 25))
            distance[12, 12] = 0
            tcod.path.dijkstra2d(distance, cost, 100, 141, out=distance)

        cost = np.ones((25, 25), np.int32)
        print(
            f"  tcod: {(theirs := microseconds(dijkstra)):.0f} µs; ours takes {ours / theirs:.1f} times that"
        )


def hit_and_wound():
    """A Wild Card's d8 against Parry 6, then d8+d6 against Toughness 7, with nothing cached."""

    def exact():
        odds._at_most.cache_clear()
        hit, raised = (odds.trait_at_least(TraitRoll(8, wild=True), goal) for goal in (6, 10))
        plain, more = (odds.damage_at_least(DamageRoll(dice), 11) for dice in ((8, 6), (8, 6, 6)))
        return (hit - raised) * plain + raised * more

    def pooled():
        d8, d6 = (icepool.Die(range(1, sides + 1)).explode(depth=9) for sides in (8, 6))
        hit, raised = (icepool.highest(d8, d6).probability(">=", goal) for goal in (6, 10))
        return float(
            (hit - raised) * (d8 + d6).probability(">=", 11) + raised * (d8 + d6 + d6).probability(">=", 11)
        )

    assert abs(exact() - pooled()) < 1e-9
    ours, theirs = microseconds(exact, 200), microseconds(pooled, 3)
    print(f"hit and Wound: {ours:.0f} µs; icepool {theirs:.0f} µs, {theirs / ours:.0f} times that")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "four.toml")).write_text(FOUR_A_SIDE, encoding="utf-8")
        four = read_scenario(file)
    parts(four)
    routes()
    hit_and_wound()
    for each in sys.argv[2:] or ("rush", "normal"):
        battles(four, int(sys.argv[1]) if sys.argv[1:] else 1000, each)
