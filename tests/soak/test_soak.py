"""A short soak of battles, and proof that the soak sees what it is meant to."""

import multiprocessing
import os
import shutil
import subprocess
import sys
import threading

import pytest

from game.ui.menus.menu import Menu
from game.ui.window import Window
from tests.soak import battles
from tests.soak.desk import desk_for
from tests.soak.input import sitting
from tests.soak.running import new_tally, soak


def test_a_short_soak_of_battles_under_every_rule_set():
    tally = new_tally()
    for seed in range(30):
        battles.fight(seed, tally)
    assert {"savage", "saga", "duel"} <= set(tally["rules"])
    assert {"reloads", "undos", "overrides"} <= set(tally["checks"])


@pytest.mark.parametrize("one", [battles.fight, lambda seed, tally: sitting(seed, tally, 25)])
def test_a_seed_goes_the_same_way_twice(one):
    one(1, first := new_tally())
    one(1, second := new_tally())
    assert first == second


def test_it_carries_on_past_a_fault_and_says_how_to_see_it_again(capsys):
    assert soak("battles", lambda seed, tally: 1 / (seed - 6), range(5, 9)) == 1
    said = capsys.readouterr().out
    assert "again with: python -m tests.soak battles 6\n" in said
    assert "4 seeds from 5, 1 faults" in said


def test_when_stopped_it_says_how_to_go_on(capsys):
    def one(seed, tally):
        if seed == 7:
            raise KeyboardInterrupt

    soak("input", one, range(5, 10))
    assert "go on with: python -m tests.soak input 7 9\n" in capsys.readouterr().out


def _fail(*_):
    raise ZeroDivisionError


def _fail_on_a_thread(*_):
    (thread := threading.Thread(target=_fail)).start()
    thread.join()


@pytest.mark.parametrize(
    ("owner", "method", "fault"),
    [(Menu, "draw", _fail), (Window, "_handle", _fail), (Window, "_handle", _fail_on_a_thread)],
)
def test_no_error_in_the_window_is_hidden_from_it(monkeypatch, owner, method, fault):
    monkeypatch.setattr(owner, method, fault)
    with pytest.raises(ZeroDivisionError):
        sitting(0, new_tally(), 10)


@pytest.mark.parametrize(
    "stray",
    [
        lambda file: file.write_text("changed"),
        lambda file: file.unlink(),
        lambda file: file.rename("taken"),
        lambda file: file.with_name("new").mkdir(),
        lambda file: shutil.rmtree(file.parent),
        lambda file: subprocess.run([sys.executable, "-c", ""]),
        lambda file: multiprocessing.get_context("spawn").Process(target=int).start(),
    ],
)
def test_random_input_can_change_nothing_off_its_desk_and_start_no_program(tmp_path, stray):
    (file := tmp_path / "precious").write_text("kept")
    with desk_for(0) as desk:
        (desk.folder / "own").write_text("allowed")
        with pytest.raises(PermissionError):
            stray(file)
    assert len(desk.faults) == 1
    assert (os.listdir(tmp_path), file.read_text()) == (["precious"], "kept")
