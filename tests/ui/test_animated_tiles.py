import shutil

import pygame
import pytest

from game.ui.board.ground.map_art import MapPainter
from tests.content.tiled.conftest import SAMPLES

MAP = """<map width="8" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>
<tile id="0">
<animation><frame tileid="0" duration="500"/><frame tileid="1" duration="500"/></animation></tile>
</tileset>
<layer width="8" height="1"><data encoding="csv">3,3,3,{},3,3,3,3</data></layer></map>"""
SCENARIO = """map = "pond.tmx"
figure = [{ character = "knight", side = "blue", at = [0, 0] },
  { character = "knight", side = "red", at = [7, 0] }]
side = [{ id = "blue", controller = "person" }, { id = "red", controller = "person" }]"""


@pytest.fixture
def watch(player, tmp_path):
    """Gives the tile's colour at each redrawing, in three seconds of doing nothing."""

    def watch(gid, speed=1):
        shutil.copy(SAMPLES / "loads" / "tiles.png", tmp_path)
        (tmp_path / "pond.tmx").write_text(MAP.format(gid))
        (tmp_path / "pond.toml").write_text(SCENARIO)
        player.drop(tmp_path / "pond.toml")
        player.press("start")
        for _ in range(4):
            player.send(seconds=5)
        player.window.settings.speed = speed
        pixel = player.pixel((3.5, 0.5))
        return [tuple(player.surface.get_at(pixel)) for _ in range(150) if player.send(seconds=0.02)]

    return watch


def test_the_window_is_drawn_once_for_each_frame_and_paints_it_only_once(watch, monkeypatch):
    painted, paint = [], MapPainter.painting

    def counted(self, cells: pygame.Rect, ppi, milliseconds=0):
        painted.append((self, *cells, ppi, milliseconds // 500 % 2))
        return paint(self, cells, ppi, milliseconds)

    monkeypatch.setattr(MapPainter, "painting", counted)
    colours = watch(1)
    assert colours == colours[:2] * 3
    assert colours[0] != colours[1]
    assert len(painted) == len(set(painted))


@pytest.mark.parametrize(("gid", "speed"), [(3, 1), (1, 0)])
def test_a_still_map_or_instant_animation_leaves_the_window_idle(watch, gid, speed):
    assert watch(gid, speed) == []


def test_an_idle_window_sleeps_only_until_the_next_frame_is_due(watch, player):
    watch(1)
    while not player.send(seconds=0.02):
        pass
    assert player.scene.patience == pytest.approx(0.5, abs=0.05)
    assert player.send(seconds=player.scene.patience)
    player.window.settings.speed = 0
    assert player.scene.patience == float("inf")
