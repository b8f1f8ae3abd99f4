import dataclasses
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.play.simulation.batch_battles import Ending, encounter, simulate
from game.play.simulation.tally import Tally
from game.play.simulation.worker_pool import WorkerPool
from tests.content.writing import MAT, read

RUSH = {"blue": "rush", "red": "rush"}
FIGHT = """figure = [
  { id = "knight", side = "blue", at = [1, 1], character = "knight" },
  { id = "pike", side = "blue", at = [1, 2], character = "pikeman" },
  { id = "chief", side = "red", at = [8, 1], character = "orc_chief" },
  { id = "orc", side = "red", at = [8, 2], character = "orc" },
]
"""


@pytest.fixture
def scenario(tmp_path):
    return read(tmp_path, MAT + FIGHT)


def tally_of(scenario, endings):
    tally = Tally(encounter(scenario, RUSH))
    for ending in endings:
        tally.add(ending)
    return tally


def until(run, battles):
    deadline = time.monotonic() + 120
    while run.running and run.tally.battles < battles:
        assert time.monotonic() < deadline
        run.collect(wait=0.1)
    return run


@pytest.mark.parametrize("cores", [1, 3])
def test_the_same_seed_gives_the_same_result_on_any_number_of_cores(scenario, cores):
    levels = {"blue": "normal", "red": "rush"}
    run = until(WorkerPool(encounter(scenario, levels), 9, 4, cores), 9)
    alone = tally_of(scenario, simulate(scenario, 9, 4, levels))
    assert vars(run.tally) | {"setup": None} == vars(alone) | {"setup": None}
    assert len(alone.lengths) > 1
    assert multiprocessing.active_children() == []


def test_a_run_cut_short_equals_a_shorter_run_and_leaves_no_worker(scenario):
    run = until(WorkerPool(encounter(scenario, RUSH), 10**9, 4, 2), 3)
    run.stop()
    assert multiprocessing.active_children() == []
    assert vars(run.tally) == vars(tally_of(scenario, simulate(scenario, run.tally.battles, 4, RUSH)))


def test_a_lost_worker_stops_the_run_and_says_so(scenario):
    run = until(WorkerPool(encounter(scenario, RUSH), 10**9, 4, 1), 1)
    multiprocessing.active_children()[0].kill()
    assert "was lost" in until(run, 10**9).fault


def test_a_battle_that_fails_is_named(scenario):
    laid = encounter(scenario, {"blue": "no such level"})
    assert until(WorkerPool(laid, 2, 4, 1), 2).fault.startswith("Battle 1 of seed 4 could not be played")


def test_a_person_is_played_at_normal_and_real_dice_are_put_away(scenario):
    setup = replace(scenario.setup, options=replace(scenario.setup.options, real_dice="all"))
    laid = encounter(dataclasses.replace(scenario, setup=setup), {"red": "hard"})
    assert [side.controller for side in laid.setup.sides] == ["normal", "hard"]
    assert laid.setup.options.real_dice == "nobody"


def test_the_losers_all_go_down_and_only_the_fallen_die(scenario):
    for ending in simulate(scenario, 12, 1, RUSH):
        assert ending.down >= ({"chief", "orc"} if ending.winner == "blue" else {"knight", "pike"})
        assert ending.dead <= ending.down != {"knight", "pike", "chief", "orc"}


def test_a_tally_counts_losses_deaths_and_rounds(scenario):
    won = Ending("blue", 4, frozenset({"chief", "orc", "pike"}))
    lost = Ending("red", 6, frozenset({"knight", "pike"}), frozenset({"knight"}))
    tally = tally_of(scenario, [won, won, lost, Ending(None, 50)])
    assert (tally.losses["blue"], tally.deaths, tally.down["pike"]) == ({1: 2, 2: 1, 0: 1}, {"blue": 1}, 3)
    assert (tally.rounds, tally.mean_rounds, tally.at_round_limit) == ({4: 2, 6: 1, 50: 1}, 16, 1)


@pytest.mark.parametrize(
    ("wins", "battles", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(scenario, wins, battles, interval):
    tally = tally_of(scenario, [Ending(None, 1)] * battles)
    assert tally.interval(wins) == pytest.approx(interval, abs=5e-5)


def workers_of(program):
    lists = Path(f"/proc/{program.pid}/task").glob("*/children")
    children = [Path("/proc", child) for each in lists for child in each.read_text().split()]
    return [child for child in children if b"spawn_main" in (child / "cmdline").read_bytes()]


def sent(worker):
    """Bytes written, which are all results."""
    return int((worker / "io").read_text().split("wchar:")[1].split()[0])


@pytest.fixture
def playing(scenario):
    """The real command, with a worker that has been playing for a while."""
    if not all(Path("/proc/thread-self", name).exists() for name in ("children", "io")):
        pytest.skip("needs Linux's accounts of processes")
    flags = ["-n", "1000000", "--cores", "1", "--json", "--ai", "blue=rush", "--ai", "red=rush"]
    command = [sys.executable, "-B", Path(__file__).parents[2] / "main.py", "simulate", scenario.file, *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as program:
        try:
            deadline = time.monotonic() + 120
            while not any(sent(worker) > 1000 for worker in workers_of(program)):
                assert time.monotonic() < deadline
                time.sleep(0.05)
            yield program
        finally:
            program.kill()


def test_ctrl_c_prints_what_was_played(playing):
    os.killpg(playing.pid, signal.SIGINT)
    out, err = playing.communicate(timeout=60)
    assert err == f"Stopped after {json.loads(out)['battles']} of 1000000 battles.\n"
    assert playing.returncode == 130


def test_workers_end_with_a_program_that_is_killed(playing):
    playing.kill()
    # The workers share its output, which so stays open until the last of them has gone.
    assert playing.communicate(timeout=60) == ("", "")
