"""What is kept from frame to frame, or painted over several, must look as if it were drawn afresh."""

import math
import random

import numpy as np
import pygame
import pytest

from game.content.reading.bundled import MAPS
from game.model.components import Position
from game.play.battle.opening import open_scenario
from game.ui.board.camera import Camera
from game.ui.board.ground.mat import Mat
from game.ui.board.ground.prerenderer import MapPrerenderer
from game.ui.board.miniatures import figure_at
from game.ui.kit.surface_cache import SurfaceCache
from game.ui.kit.vector_batch import VectorBatch

VIEW = pygame.Rect(0, 0, 640, 400)


def difference(one, other):
    return abs(pygame.surfarray.array3d(one).astype(int) - pygame.surfarray.array3d(other))


@pytest.mark.parametrize("seed", range(6))
def test_shapes_in_tiles_look_as_they_do_in_one_piece(seed):
    luck, ink = random.Random(seed), VectorBatch()
    for _ in range(5):
        points = [(luck.uniform(-200, 840), luck.uniform(-200, 600)) for _ in range(luck.randint(2, 5))]
        fill = luck.choice((None, None, "#2040ff60"))
        ink.shapes([points], fill, "#ffffff", luck.uniform(1, 9), luck.choice((0, 8)), luck.random() < 0.5)
        ink.circle(points[0], luck.uniform(2, 200), None, "#ff8000c0", 3)
    tiled, whole = pygame.Surface(VIEW.size), pygame.Surface(VIEW.size)
    ink.onto(tiled)
    ink.onto(whole, keep=False)
    assert pygame.surfarray.array3d(whole).any()
    assert difference(tiled, whole).max() < 64  # the rasteriser's edges drift a little along their length


def test_a_full_store_drops_what_has_gone_longest_unused():
    kept = SurfaceCache(1)
    for number in range(5):
        kept.put(number, pygame.Surface((240, 240)))
        kept.get(0)
    assert [number for number in range(5) if number in kept] == [0, 3, 4]


class Studio:
    def __init__(self):
        scenario = open_scenario(MAPS / "village.toml")
        self.board, self.camera = scenario.board, Camera(scenario.setup.size, VIEW, 48)
        self.mat, self.other = (Mat(scenario.setup, scenario.board, scenario.map) for _ in range(2))
        self.prerenderer, self.surface = MapPrerenderer(), pygame.Surface(VIEW.size)

    def error(self):
        """Of a frame drawn through the prerenderer, in levels of 255."""
        self.prerenderer.draw(self.surface, self.camera, self.mat, self.board)
        self.other.draw(true := pygame.Surface(VIEW.size), self.camera, self.board)
        shown = self.camera.mat.clip(VIEW)
        return np.mean(difference(self.surface.subsurface(shown), true.subsurface(shown)))


@pytest.mark.parametrize("notches", [2, -3])
def test_a_zoom_shows_a_likeness_at_once_and_then_the_true_picture(notches):
    studio = Studio()
    assert studio.error() == 0
    studio.camera.zoom(notches, (200, 120))
    assert 0 < studio.error() < 14
    assert studio.prerenderer.work(math.inf)
    assert studio.error() == 0
    assert not studio.prerenderer.work(math.inf)


def test_a_pan_is_never_rough_even_over_a_patch_half_painted():
    studio = Studio()
    for _ in range(12):
        assert studio.error() == 0
        studio.prerenderer.work(0.01)
        studio.camera.pan(-35, -20)


def test_the_wheel_comes_back_to_the_zoom_that_it_left():
    camera = Camera((200, 200), VIEW, 48)
    for notches in (1, 1, 1, -5, 2):
        camera.zoom(notches, VIEW.center)
    assert camera.ppi == 48


def test_a_figure_is_found_where_it_now_stands(practice):
    table = practice.battle.table.fork()
    assert figure_at(table, (2.5, 6.5)) == "hero"
    table.world.change("hero", Position, cell=(15, 12))
    assert (figure_at(table, (2.5, 6.5)), figure_at(table, (15.5, 12.5))) == (None, "hero")
