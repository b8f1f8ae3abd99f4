"""CPU time to work out what a side knows, in each shipped scenario: python -m tests.bench.fog"""

import time

from msgspec.structs import replace

from game.ai import rush
from game.content.scenarios import read_scenario, shipped_scenarios
from game.core.fortune import Fortune
from game.engine.battle import Battle
from game.play.starting import lay_table
from game.rules.tactics.knowledge import Knowledge

ANSWERS = 60


def milliseconds(scenario, fog):
    """For each answer: the engine's part, which includes each side's memory, and the censored copy."""
    table = lay_table(scenario, Fortune(1), {})
    table.options = replace(table.options, fog=fog)
    battle, engine, copy, count = Battle(table), 0, 0, 0
    while battle.pending and count < ANSWERS:
        answer, start = rush.answer(battle), time.process_time()
        battle.submit(answer)
        middle = time.process_time()
        Knowledge(table, table.setup.sides[0].id).battle(battle)
        engine, copy, count = engine + middle - start, copy + time.process_time() - middle, count + 1
    return 1000 * engine / count, 1000 * copy / count


if __name__ == "__main__":
    for path in shipped_scenarios():
        for fog in (False, True):
            engine, copy = milliseconds(read_scenario(path), fog)
            print(f"{path.stem:10} fog={fog!s:5} engine {engine:6.2f} ms   knowledge {copy:6.2f} ms")
