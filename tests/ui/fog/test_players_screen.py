import pygame
import pytest

from game.content.reading.bundled import MAPS
from game.content.scenario.scenarios import read_scenario
from game.play.user.settings import load_settings
from game.rules.tactics.systems.position import fighters
from tests.ui.secrets import at_the_keep


def with_tv(folder, at=(12, 2), **secret):
    player = at_the_keep(folder, at, **secret)
    player.press("tool:tv")
    player.press("open_tv")
    return player


def picture(player):
    return pygame.image.tobytes(player.window.tv.window.get_surface(), "RGB")


def test_it_keeps_a_secret_that_the_gm_sees(tmp_path):
    pictures, mains = [], []
    for at in ((12, 2), (15, 8), (8, 1)):
        player = with_tv(tmp_path, at)
        player.press("gm_view")
        pictures.append(picture(player))
        mains.append(pygame.image.tobytes(player.surface, "RGB"))
        player.press("close_tv")
    assert pictures[0] == pictures[1] != pictures[2]
    assert mains[0] != mains[1]


def test_it_follows_the_edits_on_the_gms_table(player):
    player.press("gm_table")
    player.press("tool:tv")
    player.press("open_tv")
    player.press("tool:tv")
    before = picture(player)
    player.click(player.spot("listing:Orc").rect.center)
    player.click(player.cell(5, 5))
    player.scene.host.tv.side = player.battle.table.side(fighters(player.battle.table)[0]).id
    player.send()
    assert picture(player) != before
    player.window.tv.close()


def test_its_events_do_not_steer_the_main_window(tmp_path):
    player = with_tv(tmp_path)
    tv, events = player.window.tv, len(player.battle.table.events)
    player.press("tool:tv")
    player.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="", window=tv.window))
    assert len(player.battle.table.events) == events
    player.send(pygame.Event(pygame.WINDOWCLOSE, window=tv.window))
    assert tv.window is None
    assert player.window.running


def test_closing_the_main_window_closes_both(tmp_path):
    player = with_tv(tmp_path)
    player.send(pygame.Event(pygame.WINDOWCLOSE, window=None))
    assert not player.window.running
    assert player.window.tv.window is None


@pytest.mark.parametrize(("typed", "ppi"), [("43", 51), ("nan", 0), ("0", 0), ("wide", 0), ("9999", 0)])
def test_the_diagonal_sets_the_scale_for_good(tmp_path, monkeypatch, typed, ppi):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    player = with_tv(tmp_path)
    player.click(player.spot("diagonal").rect.center)
    player.send(pygame.Event(pygame.TEXTINPUT, text=typed))
    player.press("set_scale")
    assert load_settings().tv_ppi == ppi
    if ppi:
        player.press("ppi:more")
        assert player.window.tv.camera.ppi == load_settings().tv_ppi == ppi + 1
    player.press("close_tv")


def test_following_a_figure_at_the_edge_shows_mat_and_not_table(player):
    player.window.settings.tv_ppi = 67
    player.window.start(read_scenario(MAPS / "dungeon.toml"), {})
    player.settle()
    player.press("tool:tv")
    player.press("open_tv")
    camera = player.window.tv.camera
    assert camera.view.right - camera.mat.right == 67
    player.window.tv.close()
