import multiprocessing
import time

import pygame
import pytest

from game.ui.dialogs.simulator import SimulatorBox, time_left
from tests.content.writing import MAT
from tests.play.test_simulator import FIGHT
from tests.ui.player import Player


@pytest.fixture
def player(tmp_path):
    (tmp_path / "fight.toml").write_text(MAT + FIGHT)
    player = Player()
    player.drop(tmp_path / "fight.toml")
    yield player
    player.window.quit()


def test_the_picker_seats_the_computer_at_the_level_chosen(player):
    assert player.ids.count("level:hard") == 1
    player.press("level:hard")
    player.press("start")
    assert [side.controller for side in player.battle.table.setup.sides] == ["person", "hard"]


def test_the_charts_fill_in_until_stopped(player):
    player.press("level:rush")
    player.press("simulate")
    assert [side.controller for side in player.dialog.run.tally.setup.sides] == ["normal", "rush"]
    player.press("level:rush")
    run, deadline = player.dialog.run, time.monotonic() + 120
    assert [side.controller for side in run.tally.setup.sides] == ["rush", "rush"]
    while not run.tally.battles:
        assert time.monotonic() < deadline
        time.sleep(0.02)
        player.send()
    if "stop" in player.ids:
        player.press("stop")
    player.send()
    assert "run_again" in player.ids
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("leave", ["escape", "drop"])
def test_leaving_it_stops_the_battles(player, tmp_path, leave):
    player.press("simulate")
    run = player.dialog.run
    if leave == "escape":
        player.key(pygame.K_ESCAPE)
    else:
        player.drop(tmp_path / "fight.toml")
    assert not run.running
    assert multiprocessing.active_children() == []


def test_the_gms_table_simulates_its_scene(player):
    player.press("edit")
    player.press("simulate")
    assert isinstance(player.dialog, SimulatorBox)
    assert list(player.dialog.run.tally.figures) == ["knight", "pike", "chief", "orc"]


@pytest.mark.parametrize(
    ("played", "seconds", "said"),
    [(0, 14.2, "14 s so far"), (50, 21, "about 25 s left"), (10, 40, "about 6 min left")],
)
def test_it_says_how_long_a_hundred_battles_will_take(played, seconds, said):
    assert time_left(played, 100, seconds) == said


def test_a_second_click_on_stop_keeps_the_results(player):
    player.press("simulate")
    run, stop = player.dialog.run, player.spot("stop").rect.center
    player.click(stop)
    player.click(stop)
    assert player.dialog.run is run
    assert not run.running
