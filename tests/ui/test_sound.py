"""What is heard and when, and the level and smoothness of each sound."""

import numpy as np
import pygame
import pytest

from game.engine.events import Rolled
from game.model.components import PaceSpent
from game.rules.tactics.systems.movement import Moved
from game.ui.sound import synthesis
from game.ui.sound.speaker import VOICES, Speaker
from tests.ui.conftest import YARD
from tests.ui.secrets import at_the_keep


class Room:
    """Notes what reaches the mixer, by a clock that goes with the frames."""

    def __init__(self, player, monkeypatch):
        self.player, self.now, self.heard = player, 1e8, []
        player.window.speaker._clock = lambda: self.now
        samples = synthesis.samples
        monkeypatch.setattr(
            synthesis, "samples", lambda name, take: self.heard.append(name) or samples(name, take)
        )

    def wait(self, seconds, frame=0.1):
        for _ in range(round(seconds / frame)):
            self.now += frame
            self.player.send(seconds=frame)
        heard, self.heard = self.heard, []
        return heard


@pytest.fixture(autouse=True)
def mixer_closed():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", synthesis.SOUNDS)
def test_a_sound_is_short_and_quiet_and_starts_and_ends_without_a_click(name):
    takes = [synthesis.samples(name, take) / 32768 for take in range(synthesis.TAKES)]
    assert len({take.tobytes() for take in takes}) == synthesis.TAKES
    for wave in takes:
        assert 0.05 < len(wave) / synthesis.RATE < 0.8
        assert 0.1 < np.abs(wave).max() <= 1 / VOICES
        assert max(np.abs(wave[:2]).max(), np.abs(wave[-8:]).max()) < 0.005
        assert abs(wave.mean()) < 0.002


def test_cards_steps_dice_and_a_hit_are_heard_in_their_turn(player, tmp_path, monkeypatch):
    room = Room(player, monkeypatch)
    frail = YARD.replace('"Open", toughness = 90', '"Open", toughness = 1')
    (file := tmp_path / "yard.toml").write_text(frail.replace('shooting = "d8"', 'shooting = "d12+9"'))
    for side in ("blue", "red"):
        player.window.settings.set_policy(side, "redraw", "never")
    player.drop(file)
    player.click(player.spot("start").rect.center, wait=False)
    assert set(room.wait(3)) == {"card"}
    player.settle()
    room.wait(0.5)
    player.click(player.cell(6, 8), wait=False)
    assert room.wait(1, 0.05) in (["step"] * 3, ["step"] * 4)
    player.click(player.on("open"), wait=False)
    assert room.wait(6)[:4] == ["swish", "dice", "dice", "hit"]


def test_what_is_skipped_or_instant_makes_one_sound(practice, monkeypatch):
    room = Room(practice, monkeypatch)
    practice.window.settings.speed = 0
    practice.press("menu:attack")
    practice.press("attack:Grenade")
    before = len(practice.battle.table.events)
    practice.click(practice.on("open"))
    while practice.battle.pending.options:
        practice.answer(practice.battle.pending.options[-1])
    assert sum(isinstance(event, Rolled) for event in practice.battle.table.events[before:]) > 1
    assert len(room.wait(2)) == 1


@pytest.mark.parametrize(("fog", "steps"), [(False, True), (True, False)])
def test_a_foe_in_the_fog_walks_unheard(tmp_path, monkeypatch, fog, steps):
    player = at_the_keep(tmp_path, (16, 9), fog=fog)
    room = Room(player, monkeypatch)
    player.scene.animator.play([Moved("lurker", ((16, 8), (16, 7)), PaceSpent(2.0))])
    assert bool(room.wait(1)) == steps


@pytest.mark.parametrize(("fog", "steps"), [(False, True), (True, False)])
def test_nothing_is_heard_while_the_other_player_must_look_away(tmp_path, monkeypatch, fog, steps):
    player = at_the_keep(tmp_path, (16, 9), fog=fog, red="person")
    while player.scene.hot_seat.curtained or player.battle.pending.who != "hero":
        player.press("ready" if player.scene.hot_seat.curtained else "end:")
    room = Room(player, monkeypatch)
    player.click(player.cell(4, 1), wait=False)
    assert bool(room.wait(1)) == steps
    assert player.where("hero") == (4, 1)


def test_with_a_players_screen_the_room_hears_only_what_that_shows(tmp_path, monkeypatch):
    player = at_the_keep(tmp_path, (16, 9))
    for id in ("tool:tv", "open_tv", "gm_view", "tool:tv"):
        player.press(id)
    room = Room(player, monkeypatch)
    player.scene.animator.play([Moved("lurker", ((16, 8), (16, 7)), PaceSpent(2.0))])
    assert room.wait(1) == []
    player.click(player.cell(4, 1), wait=False)
    assert "step" in room.wait(1)
    player.window.tv.close()


def test_the_device_is_open_only_from_the_first_sound_until_a_silence(player, monkeypatch):
    room = Room(player, monkeypatch)
    player.press("settings")
    player.press("volume:0.0")
    assert not pygame.mixer.get_init()
    player.press("volume:1.0")
    assert pygame.mixer.get_busy()
    room.wait(25, 5)
    assert not pygame.mixer.get_init()


def test_no_audio_device_is_no_error(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    speaker = Speaker()
    speaker.play("dice", 1)
    speaker.rest()
    assert not pygame.mixer.get_init()
    assert capfd.readouterr().err == ""
