"""What the autosave adds to the frame in which a decision is made, late in a long, large battle.

The log is lengthened with copies of its own events: playing that many would take minutes.
"""

import tempfile
import time
from copy import copy
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from game.ai import rush
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.play.battle.opening import open_scenario
from game.play.battle.starting import lay_table
from game.play.saves import saves
from game.play.saves.autosave import BattleAutosave
from tests.bench.big_scene import write_scene
from tests.bench.measure import Row
from tests.support.disks import autosaved

EVENTS, DECISIONS = 50_000, 100
FRAME = 1000 / 60


def long_battle():
    with tempfile.TemporaryDirectory() as folder:
        battle = Battle(lay_table(open_scenario(write_scene(Path(folder), 200, 200)), Rng(1)))
    opening = len(battle.table.events)
    for _ in range(DECISIONS):
        battle.submit(rush.answer(battle))
    played = battle.table.events[opening:]
    battle.table.events += map(copy, islice(cycle(played), EVENTS))
    return battle


def rows():
    battle = long_battle()
    autosave, ours, whole = BattleAutosave(battle), [], []
    autosave.keep()
    for _ in range(DECISIONS):
        autosave.finish()
        battle.submit(rush.answer(battle))
        start = time.thread_time()
        autosave.keep(asked=True, played=True)
        ours.append(1000 * (time.thread_time() - start))
        autosave.finish()
        start = time.thread_time()
        save = saves.encode(battle)
        whole.append(1000 * (time.thread_time() - start))
    assert autosaved() == save
    slow = quantiles(ours, n=20)[-1]
    detail = (
        f"{slow:.1f} ms, worst {max(ours):.1f}; encoding all {len(save) / 1e6:.1f} MB {median(whole):.0f} ms"
    )
    yield Row(
        "autosave, of a 60 Hz frame (95th percentile)", 100 * slow / FRAME, most=25, unit="%", detail=detail
    )
