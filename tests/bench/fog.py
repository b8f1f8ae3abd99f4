"""CPU time to work out what a side knows: python -m tests.bench.fog

It plays each shipped scenario, then a large map.
"""

import dataclasses
import tempfile
import time
from pathlib import Path
from statistics import quantiles

from msgspec.structs import replace

from game.ai import levels, rush
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.play.battle.starting import lay_table
from game.rules.tactics.fog.knowledge import Knowledge
from tests.bench.big_scene import write_scene

ANSWERS = 60


def known_board(battle):
    return Knowledge(battle.table, battle.table.setup.sides[0].id).battle(battle).table.board


def milliseconds(scenario, fog):
    """For each answer: the engine's part, which includes each side's memory, and the censored copy."""
    setup = replace(scenario.setup, options=replace(scenario.setup.options, fog=fog))
    table = lay_table(dataclasses.replace(scenario, setup=setup), Rng(1), {})
    battle, engine, copy, count = Battle(table), 0, 0, 0
    while battle.pending and count < ANSWERS:
        answer, start = rush.answer(battle), time.process_time()
        levels.carry_out(battle, answer)
        middle = time.process_time()
        known_board(battle)
        engine, copy, count = engine + middle - start, copy + time.process_time() - middle, count + 1
    return 1000 * engine / count, 1000 * copy / count


def at_large():
    with tempfile.TemporaryDirectory() as folder:
        table = lay_table(read_scenario(write_scene(Path(folder), 200, 200, fog=True)), Rng(1))
    start = time.process_time()
    battle, opening, turns = Battle(table), time.process_time() - start, []
    while len(turns) < 2 * ANSWERS:
        answer, on_turn, start = rush.answer(battle), battle.pending.kind == TURN, time.process_time()
        levels.carry_out(battle, answer)
        known_board(battle)
        turns += [1000 * (time.process_time() - start)] * on_turn
    slow = quantiles(turns, n=20)[-1]
    return f"first look {opening:.1f} s; an action {slow:.0f} ms (95th percentile), worst {max(turns):.0f}"


if __name__ == "__main__":
    for path in shipped_scenarios():
        for fog in (False, True):
            engine, copy = milliseconds(read_scenario(path), fog)
            print(f"{path.stem:10} fog={fog!s:5} engine {engine:6.2f} ms   knowledge {copy:6.2f} ms")
    print("200 figures on 200×200:", at_large())
