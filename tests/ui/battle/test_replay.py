"""Replaying a finished battle with the pointer and the keys."""

from dataclasses import replace

import pygame
import pytest
from msgspec import structs

from game.content.library.lessons import GUIDED_BATTLE
from game.content.scenario.scenarios import read_scenario
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.model.components import Figure
from game.model.setup import Options
from game.play.battle.starting import lay_table
from game.play.saves import finished, saves
from game.play.saves.save_paths import autosave_path
from game.ui.battle.replay import ReplayScene
from tests.play.formats import finish, start
from tests.support.invariants import components


@pytest.fixture
def battle():
    scenario = read_scenario(GUIDED_BATTLE)
    foggy = replace(scenario, setup=structs.replace(scenario.setup, options=Options(fog=True)))
    return finish(Battle(lay_table(foggy, Rng(2))))


@pytest.fixture
def viewer(player, battle):
    """Paused at the start, with the fog lifted."""
    saves.save(battle, saves.save_path("done"))
    player.press("load")
    player.press("replay")
    player.press("play")
    player.key(pygame.K_HOME)
    assert player.scene.playback.side == "blue"
    player.press("view:None")
    return player


def on_show(player):
    player.send(seconds=0)
    player.scene.animator.skip()
    return components(player.scene.animator.truth.world), player.log


def test_it_plays_to_the_battles_own_end_and_stops(viewer, battle):
    viewer.press("play")
    for _ in range(500):
        if viewer.spot("next_action").click or viewer.scene.playback.playing:
            viewer.scene.animator.skip()
            viewer.send()
    assert components(viewer.scene.animator.shown.world) == components(battle.table.world)
    assert viewer.spot("next_action").tip().warnings == ("This is the end of the battle.",)
    viewer.press("play")
    assert viewer.scene.playback.place < viewer.scene.playback.replay.end


@pytest.mark.parametrize(("on", "back"), [("next_action", "back_action"), ("next_turn", "back_turn")])
def test_stepping_back_shows_what_stepping_on_did(viewer, on, back):
    shown = []
    for _ in range(6):
        shown.append(on_show(viewer))
        viewer.press(on)
        assert len(on_show(viewer)[1]) > len(shown[-1][1])
    for earlier in reversed(shown):
        viewer.press(back)
        assert on_show(viewer) == earlier
    assert viewer.spot(back).click is None


def test_the_timeline_jumps_to_a_round_and_keys_step(viewer):
    viewer.press("round:2")
    assert viewer.scene.animator.shown.clock.round == 2
    viewer.key(pygame.K_COMMA, pygame.KMOD_SHIFT)
    assert viewer.scene.animator.shown.clock.round == 1
    viewer.key(pygame.K_z, pygame.KMOD_CTRL)
    viewer.key(pygame.K_PERIOD)
    assert on_show(viewer)[1].count("Round 2") == 1


def test_a_higher_speed_gets_further_in_the_same_time(viewer):
    reached = []
    for speed in ("speed:1.0", "speed:4.0"):
        viewer.press(speed)
        viewer.key(pygame.K_HOME)
        viewer.click(viewer.spot("play").rect.center, wait=False)
        for _ in range(15):
            viewer.send(seconds=0.1)
        reached.append(viewer.scene.playback.place)
        viewer.press("play")
    assert reached[0] < reached[1]


def test_the_view_is_of_everything_or_of_one_side(viewer):
    viewer.press("round:1")
    assert viewer.scene.animator.shown.world.find("foreman", Figure)
    viewer.press("view:blue")
    assert viewer.scene.animator.shown.world.find("foreman", Figure) is None


def test_a_battle_that_ends_is_kept_and_replays_from_its_result(player):
    player.window.start(read_scenario(GUIDED_BATTLE), {"blue": "rush"})
    player.settle()
    player.send()
    fought = player.scene
    player.press("replay")
    assert isinstance(player.scene, ReplayScene)
    player.key(pygame.K_ESCAPE)
    assert player.scene is fought
    player.press("main_menu")
    player.press("load")
    player.press("tab:finished")
    assert player.labels.count("First Fight") == 1
    player.press("replay")
    assert player.scene.playback.replay.events == tuple(fought.battle.table.events)


def test_load_offers_no_replay_of_an_unfinished_or_damaged_save(player, battle):
    saves.save(start(1), saves.save_path("going on"))
    saves.save_path("torn").write_bytes(saves.encode(battle)[:900])
    player.press("load")
    assert "going on" in player.labels
    assert "replay" not in player.ids


def test_a_replay_leaves_the_autosave_and_the_kept_battles_alone(viewer):
    viewer.press("close")
    assert not autosave_path().exists()
    assert not finished.finished_battles()
