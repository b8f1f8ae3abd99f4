"""Each setting takes effect at once and outlasts the window; the colour-blind colours stay apart."""

import re
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.content.reading.bundled import ASSETS
from game.core.dice.rng import Rng
from game.engine.table import Table
from game.model.setup import Setup, Side
from game.play.user.settings import Settings, settings_path
from game.rules.catalogue import RULE_SETS
from game.ui.board.overlays.heat import colour_of
from game.ui.dialogs.settings import SettingsBox
from game.ui.kit import palette
from tests.ui.player import Player

# Machado, Oliveira and Fernandes (2009), at full severity, on linear light.
EYES = {
    "usual": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.01182, 0.04294, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.3039],
    ],
}
XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])  # over white
GROUNDS = ("#707070", "#687c54", "#b09a6a")
SIDES = ("blue", "red", "green", "yellow", "purple", "orange", "white")


@pytest.fixture(autouse=True)
def usual_colours_after():
    yield
    palette.use(False)


def lab(colour, eye, ground="#000000"):
    colour = pygame.Color(colour)
    light = np.array(pygame.Color(ground).lerp(colour, colour.a / 255).normalized[:3])
    linear = np.where(light <= 0.04045, light / 12.92, ((light + 0.055) / 1.055) ** 2.4)
    xyz = XYZ @ np.clip(np.array(EYES[eye]) @ linear, 0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def least_apart(colours):
    """CIE76, for the worst pair, eye and ground."""
    return min(
        np.linalg.norm(lab(one, eye, ground) - lab(other, eye, ground))
        for one, other in combinations(colours, 2)
        for eye in EYES
        for ground in GROUNDS
    )


def sides():
    setup = Setup(
        name="", rules="", size=(1, 1), sides=tuple(Side(name, name, "gm", "person") for name in SIDES)
    )
    return [palette.livery(setup, name).colour for name in SIDES]


def tones():
    return [palette.TONES[tone] for tone in ("plain", "gold", "good", "bad", "harm")]


def washes():
    return list(palette.TINTS.values())[:-1]


@pytest.mark.parametrize(("colours", "least"), [(sides, 20), (tones, 20), (washes, 12)])
def test_colour_blind_colours_stay_apart_where_the_usual_ones_do_not(colours, least):
    assert least_apart(colours()) < least
    palette.use(True)
    assert least_apart(colours()) >= least


def test_walking_cells_running_cells_and_reach_differ_to_every_eye():
    palette.use(True)
    assert least_apart([palette.WALK + "57", palette.RUN + "3d", palette.REACH]) >= 20


@pytest.mark.parametrize("eye", EYES)
def test_the_heat_map_grows_lighter_with_the_chance_to_every_eye(eye):
    lightness = [lab(colour_of(chance), eye, GROUNDS[0])[0] for chance in (0.04, 0.15, 0.33, 0.6, 1)]
    assert min(np.diff(lightness)) > 3


def test_every_choice_is_there_at_the_next_launch():
    player = Player((1920, 1080))
    for id in (
        "settings",
        "scale:1.25",
        "colour_blind:True",
        "volume:0.25",
        "speed:2.0",
        "reasons:True",
        "full_screen:True",
        "done",
    ):
        player.press(id)
    palette.use(False)
    again = Player((1920, 1080))
    chosen = Settings(scale=1.25, speed=2, volume=0.25, colour_blind=True, full_screen=True, reasons=True)
    assert again.window.settings == chosen
    assert palette.colour_blind
    assert pygame.display.is_fullscreen()
    again.key(pygame.K_F11)
    assert not pygame.display.is_fullscreen()
    assert pygame.display.get_surface().size == (1920, 1080)
    assert not Player().window.settings.full_screen


def test_a_change_of_colours_leaves_none_of_the_old_ones_in_a_battle(practice):
    old = [pygame.Color(colour) for colour in (palette.GOOD, *sides()[:2])]

    def counts():
        practice.point(practice.on("open"))
        pixels = pygame.surfarray.array3d(practice.surface)
        return [(abs(pixels.astype(int) - it[:3]) < 7).all(axis=2).sum() for it in old]

    assert all(counts())
    for id in ("menu", "settings", "colour_blind:True", "done"):
        practice.press(id)
    assert not any(counts())


def test_a_volume_out_of_range_is_named_and_the_file_is_left():
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text('{"volume": 7}')
    player = Player()
    assert "volume" in player.dialog.text
    assert settings_path().read_text() == '{"volume": 7}'


def test_no_lesson_or_term_names_a_colour_that_the_colour_blind_palette_changes():
    terms = (str(rules.words) for rules in RULE_SETS.values())
    lessons = (ASSETS / "guide.toml").read_text(encoding="utf-8")
    assert not re.findall(r"(?i)\b(?:green|red)\b", " ".join((lessons, *terms)))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_box_fits_the_smallest_window_with_every_prompt_listed(player, rules):
    setup = Setup("", rules, (8, 8), (Side("blue", "Blue", "players", "person"),))
    table = Table(RULE_SETS[rules], setup, setup.lay_board(), {}, Rng(0))
    player.window.open(SettingsBox(player.window, table))
    player.settle()
    assert sum(id.endswith(":never") for id in player.ids) == len(table.rules.prompts)
    assert player.spot("done").rect.bottom + 20 < player.surface.height
