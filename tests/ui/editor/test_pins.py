"""Pinned templates are saved, undone, shown on the TV, and kept from the other seat."""

import math

import pygame
import pytest

from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario
from game.play.saves.save_paths import autosave_path
from tests.ui.secrets import at_the_keep


def pin(player, point, shape="shape:medium"):
    player.press(shape)
    player.click(player.pixel(point))
    player.press("pin")


def test_a_battle_is_saved_with_its_pins(practice):
    practice.press("tool:template")
    pin(practice, (9, 7))
    practice.press("tool:tape")
    practice.window.show_menu()
    practice.drop(autosave_path())
    practice.press("tool:template")
    [kept] = practice.scene.toolbar.in_hand.held.pins
    assert (kept.label, kept.template.origin) == ("Grenade 1", (9, 7))


def test_a_scenes_pins_are_undone_saved_and_taken_into_the_fight(player):
    player.press("gm_table")
    for side, cell in (("side:blue", (2, 2)), ("side:red", (20, 2))):
        player.press(side)
        player.drag(player.reading("Orc").rect.center, player.cell(*cell))
    player.press("tool:template")
    pin(player, (9, 7))
    player.key(pygame.K_r)
    pin(player, (4, 12), "shape:cone")
    tool = player.scene.toolbar.in_hand.held
    player.press("undo")
    assert len(tool.pins) == 1
    player.press("redo")
    player.scene.sandbox.save("Pinned")
    pins = read_scenario(player.scene.sandbox.file).pins
    assert [(each.template.shape, each.template.origin) for each in pins] == [
        ("medium", (9, 7)),
        ("cone", (4, 12)),
    ]
    assert pins[1].template.angle == pytest.approx(math.radians(-75))
    player.press("start_fight")
    assert player.battle.pins == pins


def test_the_tv_shows_a_pin_on_explored_ground_unless_it_is_kept_off(tmp_path):
    def picture():
        return pygame.image.tobytes(player.window.tv.window.get_surface(), "RGB")

    player = at_the_keep(tmp_path, (12, 2))
    player.window.tv.open()
    player.press("tool:template")
    bare = picture()
    pin(player, (15, 7))
    assert picture() == bare
    player.press("remove_pin:1")
    pin(player, (3, 3))
    assert picture() != bare
    player.press("pin_on_tv:1", -1)
    assert picture() == bare
    player.window.tv.close()


def test_behind_a_curtain_a_pin_is_its_sides_secret(tmp_path):
    player = at_the_keep(tmp_path, (12, 2), fog=True, red="person")
    player.press("ready")
    player.press("tool:template")
    pin(player, (5, 5))
    owner = player.scene.hot_seat.side
    assert [(kept.side, kept.on_tv) for kept in player.battle.pins] == [(owner, False)]
    player.press("tool:template")
    while player.scene.hot_seat.side == owner:
        player.key(pygame.K_RETURN)
    player.press("ready")
    player.press("tool:template")
    assert (player.scene.toolbar.in_hand.held.pins, len(player.battle.pins)) == ([], 1)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('template = "cube", at = [1, 1]', "cube"),
        ('template = "cone", at = [1, 1], radius = 2', "only a Blast"),
        ('template = "small", at = [-1, 1]', "from 0 to 500"),
        ('template = "small"', "at"),
    ],
)
def test_a_pin_that_cannot_be_is_refused(tmp_path, keys, cause):
    (file := tmp_path / "scene.toml").write_text(f"size = [9, 9]\npin = [{{ {keys} }}]")
    with pytest.raises(BadFileError, match=f"pin 1.*{cause}"):
        read_scenario(file)
