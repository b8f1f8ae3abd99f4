import random

import pygame
import pytest

from game.ui.scenes.battle import BattleScene
from tests.ui.player import Player

KEYS = (
    pygame.K_ESCAPE,
    pygame.K_RETURN,
    pygame.K_SPACE,
    pygame.K_z,
    pygame.K_y,
    pygame.K_t,
    pygame.K_f,
    pygame.K_w,
)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_every_button_is_inside_the_window_and_clear_of_the_others(size):
    player = Player(size)
    for label in ("New battle", "Start battle", "Menu", "Settings", "Done", "Menu", "How to play", "Close"):
        player.press(label)
        buttons = [spot.rect for spot in player.window.canvas.hotspots if spot.click]
        assert buttons
        assert all(rect and player.surface.get_rect().contains(rect) for rect in buttons)
        assert all(len(rect.collidelistall(buttons)) == 1 for rect in buttons)


def fumble(player, chance):
    """One random click, key, scroll or wait."""
    spots = [
        spot
        for spot in player.window.canvas.hotspots
        if spot.click and spot.label not in ("Quit", "Open a file…")
    ]
    anywhere = (chance.randrange(player.surface.width), chance.randrange(player.surface.height))
    roll = chance.random()
    if roll < 0.3 and spots:
        player.click(chance.choice(spots).rect.center, wait=False)
    elif roll < 0.6 and getattr(player.window.canvas.at(anywhere), "label", "") not in (
        "Quit",
        "Open a file…",
    ):
        player.click(anywhere, chance.choice((1, 1, 3)), wait=False)
    elif roll < 0.7:
        key, mod = chance.choice(KEYS), chance.choice((0, pygame.KMOD_CTRL))
        player.send(
            *(pygame.Event(kind, key=key, mod=mod, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP))
        )
    elif roll < 0.73:
        player.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=chance.choice((-2, 1))))
    else:
        player.send(seconds=chance.choice((0.05, 0.4, 3)))


def test_random_input_never_leaves_the_screen_out_of_step_with_the_battle(practice):
    chance, compared = random.Random(1), 0
    for _ in range(400):
        fumble(practice, chance)
        if isinstance(practice.scene, BattleScene) and not practice.scene.director.busy:
            shown, real = (
                practice.scene.director.shown.world.snapshot(),
                practice.battle.table.world.snapshot(),
            )
            assert {who: set(map(repr, parts)) for who, parts in shown.items()} == {
                who: set(map(repr, parts)) for who, parts in real.items()
            }
            compared += 1
    assert compared > 50
