"""1,000 simulated battles of four against four on two cores, scaled up from a shorter run.

The figure is half the processor time, which counts the workers' except on Windows.
"""

import os
import tempfile
from pathlib import Path

from game.content.reading.bundled import MAPS
from game.content.scenario.scenarios import read_scenario
from game.play.simulation.batch_battles import encounter
from game.play.simulation.worker_pool import WorkerPool
from tests.bench.measure import Row

BATTLES = 200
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


def played(scenario, level):
    """The seconds for 1,000, and the mean length in rounds."""
    before = sum(os.times()[:4])
    run = WorkerPool(encounter(scenario, {"blue": level, "red": level}), BATTLES, 1, cores=2)
    while run.running:
        run.collect(wait=0.5)
    assert run.tally.battles == BATTLES, run.fault
    return (sum(os.times()[:4]) - before) / 2 * 1000 / BATTLES, run.tally.mean_rounds


def rows():
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "four.toml")).write_text(FOUR_A_SIDE, encoding="utf-8")
        scenario = read_scenario(file)
    (rush, _), (normal, rounds) = (played(scenario, level) for level in ("rush", "normal"))
    detail = f"from {BATTLES} battles of {rounds:.1f} rounds; at rush {rush:.0f} s"
    yield Row("1,000 battles at normal, on two cores", normal, most=300, unit=" s", detail=detail)
