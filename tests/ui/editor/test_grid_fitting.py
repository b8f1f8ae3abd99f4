"""Fitting a grid to a plain picture, in the window."""

import tomllib

import pygame
import pytest

from game.model.setup import Grid
from game.play.saves import saves
from game.ui.editor.scene import GmTable
from tests.support.exports import export, ruled


@pytest.fixture
def cave(tmp_path):
    ruled((1030, 720), 50, (12, 7)).save(file := tmp_path / "cave.png")
    return file


def drag_over(player, start, end):
    player.drag(*(tuple(map(round, player.dialog.view.pixel(point))) for point in (start, end)))


def type_in(player, id, text):
    player.click(player.spot(f"grid:{id}").rect.center)
    player.send(pygame.Event(pygame.TEXTINPUT, text=text))
    player.key(pygame.K_RETURN)


@pytest.mark.parametrize(("square", "ink"), [(50, "black"), (47.3, "white")])
def test_a_rough_drag_snaps_to_the_pictures_lines(player, tmp_path, square, ink):
    ruled((1030, 720), square, (12, 7), ink).save(file := tmp_path / "cave.jpg")
    player.drop(file)
    drag_over(player, (10 + 2 * square, 9 + 2 * square), (14 + 5 * square, 10 + 4 * square))
    assert player.dialog.fit.grid.square[0] == pytest.approx(square, abs=0.04)
    assert player.dialog.fit.corner == pytest.approx((12, 7), abs=1)


def test_with_no_lines_the_drag_and_its_count_decide(player, tmp_path):
    ruled((1030, 720), 50, (0, 0), ink=None).save(file := tmp_path / "cave.png")
    player.drop(file)
    drag_over(player, (340, 340), (100, 100))
    assert player.dialog.fit.grid.square[0] == pytest.approx(80, abs=0.5)
    player.press("counted:more")
    assert player.dialog.fit.grid.square[0] == pytest.approx(60, abs=0.5)
    assert "Snapped" not in player.dialog.fit.source
    player.press("undo")
    player.press("undo")
    assert player.dialog.fit.grid == Grid((70, 70))


def test_the_grid_is_kept_in_a_scenario_and_its_saves(player, cave, home):
    before = cave.read_bytes()
    player.drop(cave)
    type_in(player, "square", "50")
    type_in(player, "left", "12")
    player.key(pygame.K_DOWN)
    player.press("nudge:down")
    player.press("play_now")
    player.press("start")
    assert tomllib.loads((home / "scenarios" / "Cave.toml").read_text())["grid"] == {
        "square": 50,
        "offset": [12, 2],
    }
    saves.save(player.battle, save := home / "save.json")
    player.drop(save)
    assert (player.dialog, player.battle.table.setup.grid) == (None, Grid((50, 50), (12, 2)))
    assert cave.read_bytes() == before
    cave.unlink()
    player.drop(save)
    assert player.scene.mat.map.art.file.is_relative_to(home / "scenarios" / "Cave-files")


def test_a_picture_opened_again_has_its_grid_and_makes_no_second_scenario(player, cave, home):
    player.drop(cave)
    type_in(player, "across", "20")
    player.press("play_now")
    player.drop(cave)
    assert player.dialog.fit.cells == (20, 14)
    player.press("edit_scene")
    assert isinstance(player.scene, GmTable)
    assert len(list((home / "scenarios").glob("*.toml"))) == 1


@pytest.mark.parametrize("typed", ["0", "1", "nan", "wide"])
def test_an_impossible_size_is_refused_with_its_reason(player, cave, typed):
    player.drop(cave)
    type_in(player, "square", typed)
    spot = player.spot("play_now")
    assert spot.click is None
    assert spot.tip().warnings


def test_cancel_leaves_the_gms_table_as_it_was(player, cave, home):
    player.press("gm_table")
    table = player.scene
    player.drop(cave)
    player.press("cancel")
    assert (player.scene, player.dialog) == (table, None)
    assert not (home / "scenarios").exists()


def test_the_grid_can_be_fitted_again_on_the_table(player, cave):
    player.drop(cave)
    player.press("edit_scene")
    player.press("tool:scene")
    player.press("fit_grid")
    type_in(player, "square", "103")
    player.press("use_grid")
    assert player.battle.table.setup.size == player.scene.mat.map.size == (10, 7)
    player.scene.undo()
    assert player.battle.table.setup.size == player.scene.mat.map.size == (15, 10)


def test_a_universal_vtt_file_is_played_as_it_is(player, tmp_path):
    player.drop(export(tmp_path / "cellar.dd2vtt"))
    player.press("start")
    assert (player.battle.table.setup.light, len(player.battle.table.board.doors)) == ("dark", 2)
