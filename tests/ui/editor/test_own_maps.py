"""Marking a map that has no terrain, and maps whose files change while they are open."""

import math
import shutil

import pygame
import pytest

from game.content.editing.drafts import scenarios_folder
from game.content.reading.errors import BadFileError
from game.content.scenario.scenarios import read_scenario
from game.play.battle import map_watch
from game.play.battle.opening import open_file
from game.play.battle.starting import playable
from game.play.saves import saves
from game.ui.dialogs.unmarked import Unmarked
from game.ui.editor.scene import GmTable
from tests.support.own_maps import walls, write_map
from tests.ui.player import Player

BLOCKS = {(0, 0), (1, 0), (5, 1)}
MOVED = ["000000000002"]
SCENE = """
map = "maps/keep.tmx"
side = [{ id = "blue" }, { id = "red", controller = "person" }]
mark = [{ kind = "wall", layer = "Blocks" }]
figure = [{ side = "blue", at = [3, 3], character = "orc" }, { side = "red", at = [9, 6], character = "orc" }]
"""


class Mapper(Player):
    @property
    def walls(self):
        return walls(self.battle.table.board)

    def wait(self):
        """Returns whether anything was drawn."""
        return [self.send(seconds=5) for _ in range(6)].count(True) > 0

    def colour(self, x, y):
        return self.surface.get_at(self.pixel((x + 0.3, y + 0.3)))

    def reads(self, words):
        return any(words in label for label in self.labels)


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr(map_watch, "_INTERVAL", 0)
    return Mapper()


@pytest.fixture
def picking(player, tmp_path):
    write_map(tmp_path)
    (file := tmp_path / "scene.toml").write_text(SCENE)
    player.drop(file)
    player.settle()
    return player


@pytest.fixture
def editing(picking):
    picking.press("edit")
    return picking


@pytest.fixture
def fighting(picking):
    picking.press("start")
    return picking


def test_a_map_with_no_terrain_is_marked_by_pointing_and_its_file_is_left_alone(player, tmp_path):
    before = (path := write_map(tmp_path)).read_bytes()
    player.drop(path)
    assert isinstance(player.dialog, Unmarked)
    player.press("mark")
    assert isinstance(player.scene, GmTable)
    player.point((5, 5))
    alike, other = player.colour(1, 0), player.colour(5, 1)
    player.click(player.cell(0, 0))
    assert (player.colour(1, 0) == alike, player.colour(5, 1) == other) == (False, True)
    player.press("terrain:wall")
    assert player.walls == {(0, 0), (1, 0)}
    player.press("layer:Blocks")
    player.press("terrain:pit")
    assert player.walls == BLOCKS
    player.press("not_terrain")
    assert player.walls == {(0, 0), (1, 0)}
    player.press("undo")
    player.press("save")
    player.key(pygame.K_RETURN)
    kept = read_scenario(scenarios_folder() / "Keep.toml")
    assert (walls(kept.board), kept.warnings) == (BLOCKS, ())
    assert playable(kept).setup.sides == kept.setup.sides
    assert path.read_bytes() == before
    player.drop(path)
    assert not player.walls
    player.press("open_scenario")
    assert player.walls == BLOCKS


def test_a_mark_that_would_wall_a_figure_in_is_refused(editing):
    editing.press("tool:marks")
    editing.press("layer:Floor")
    editing.press("terrain:wall")
    assert "stands in a wall" in editing.scene.complaint
    assert editing.walls == BLOCKS


def test_the_table_follows_its_map_even_through_undo_and_is_otherwise_idle(editing, tmp_path):
    editing.drag(editing.cell(3, 3), editing.cell(3, 4))
    editing.wait()
    assert not editing.wait()
    write_map(tmp_path, MOVED)
    assert editing.wait()
    assert editing.walls == {(11, 0)}
    editing.press("undo")
    editing.wait()
    assert (editing.walls, editing.where("orc_1")) == ({(11, 0)}, (3, 3))
    assert editing.scene.sandbox.can_redo
    assert not editing.scene.sandbox.unsaved


def test_an_image_that_is_repainted_is_shown(editing, tmp_path):
    image = pygame.Surface((32, 32))
    image.fill("magenta")
    pygame.image.save(image, tmp_path / "art/tiles.png")
    editing.wait()
    assert editing.colour(6, 4)[:3] == pytest.approx((255, 0, 255), abs=4)


@pytest.mark.parametrize(
    ("name", "kept", "cause"),
    [
        ("maps/keep.tmx", 90, "keep.tmx: line 1: damaged XML"),
        ("art/stone.tsx", 0, "stone.tsx: not a Tiled tileset: it is empty"),
        ("art/tiles.png", 40, "tiles.png"),
    ],
)
def test_a_broken_save_leaves_the_last_good_map_until_it_is_mended(editing, tmp_path, name, kept, cause):
    good, colour = (tmp_path / name).read_bytes(), editing.colour(0, 0)
    (tmp_path / name).write_bytes(good[:kept])
    editing.wait()
    assert editing.reads(cause)
    assert (editing.walls, editing.colour(0, 0)) == (BLOCKS, colour)
    assert not editing.wait()
    (tmp_path / name).write_bytes(good)
    editing.wait()
    assert not editing.reads("last good map")


def test_a_tileset_that_was_missing_is_noticed_when_it_comes(editing, tmp_path):
    path = write_map(tmp_path, MOVED)
    path.write_text(path.read_text().replace("stone.tsx", "new.tsx"))
    editing.wait()
    assert editing.reads('"../art/new.tsx" is missing')
    shutil.copy(tmp_path / "art/stone.tsx", tmp_path / "art/new.tsx")
    editing.wait()
    assert editing.walls == {(11, 0)}


def test_a_wall_painted_on_a_figure_waits_until_the_figure_is_moved(editing, tmp_path):
    write_map(tmp_path, ["0" * 36, "0002"])
    editing.wait()
    assert editing.reads("stands in a wall")
    editing.drag(editing.cell(3, 3), editing.cell(3, 4))
    assert editing.walls == {(3, 3)}


def test_the_picker_starts_on_the_map_as_it_now_is(picking, tmp_path):
    write_map(tmp_path, MOVED)
    picking.wait()
    picking.press("start")
    assert picking.walls == {(11, 0)}


def test_a_battle_takes_the_new_art_and_keeps_its_terrain_in_sight(fighting, tmp_path):
    fighting.key(pygame.K_f)
    fighting.press("tool:tape")  # so that no cells are tinted for a move
    floor, block = fighting.colour(11, 1), fighting.colour(0, 0)
    write_map(tmp_path, MOVED)
    fighting.wait()
    assert "when you next open the scenario" in fighting.dialog.text
    fighting.press("ok")
    assert fighting.walls == BLOCKS
    assert fighting.colour(11, 0)[:3] == pytest.approx(block[:3], abs=4)
    assert min(math.dist(fighting.colour(0, 0), each) for each in (floor, block)) > 40


def test_a_save_whose_art_has_gone_opens_on_a_plain_mat_with_its_terrain(fighting, tmp_path):
    (save := tmp_path / "fight.json").write_bytes(saves.encode(fighting.battle))
    shutil.rmtree(tmp_path / "maps")
    fighting.drop(save)
    assert "plain mat" in fighting.dialog.text
    assert (fighting.scene.mat.map, fighting.walls) == (None, BLOCKS)


def test_the_maps_are_unrolled_behind_the_offer_to_mark(player, tmp_path):
    player.drop(write_map(tmp_path))
    assert [player.wait() for _ in range(4)].count(True)
    assert isinstance(player.dialog, Unmarked)
    assert not player.scene.update(0)


@pytest.mark.parametrize(("name", "part"), [("keep.TSX", "tileset"), ("keep.tiled-project", "project")])
def test_another_of_tileds_files_is_named_for_what_it_is(tmp_path, name, part):
    (file := tmp_path / name).touch()
    with pytest.raises(BadFileError, match=f"this is a Tiled {part}; open one of its maps"):
        open_file(file)
