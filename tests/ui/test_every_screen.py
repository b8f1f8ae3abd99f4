import pygame
import pytest

from tests.soak.input import sitting
from tests.soak.openings import OPENINGS
from tests.soak.running import new_tally
from tests.ui.player import Player


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_every_button_is_inside_the_window_and_clear_of_the_others(size):
    player = Player(size)
    for id in ("new_battle", "start", "menu", "settings", "done", "menu", "help", "close"):
        player.press(id)
        buttons = [spot.rect for spot in player.window.canvas.hotspots if spot.click]
        assert buttons
        assert all(rect and player.surface.get_rect().contains(rect) for rect in buttons)
        assert all(len(rect.collidelistall(buttons)) == 1 for rect in buttons)


@pytest.mark.parametrize("size", [(1, 1), (120, 80), (2000, 40), (30, 900)])
def test_a_window_too_small_for_the_panels_shows_the_corner_that_fits(practice, size):
    practice.surface = pygame.display.set_mode(size)
    practice.surface.fill("magenta")
    assert practice.send(pygame.Event(pygame.WINDOWSIZECHANGED))
    assert practice.surface.get_at((0, 0)) != pygame.Color("magenta")


def test_a_short_soak_of_random_input_from_every_opening():
    tally = new_tally()
    for seed in range(len(OPENINGS)):
        sitting(seed, tally, inputs=12)
    assert sum(map(bool, tally["screens"].values())) >= 18
    assert tally["checks"]["tables compared"] > 50
