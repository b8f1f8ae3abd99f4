"""Setting up a scene, with only the mouse and keys."""

import shutil

import pygame
import pytest
from PIL import ExifTags, Image

from game.content.editing.drafts import scenarios_folder
from game.content.scenario.scenarios import read_scenario
from game.core.terrain import KINDS
from game.model.components import Figure
from game.play.saves import saves
from game.rules.savage.state import Health
from game.ui.battle.scene import BattleScene
from game.ui.dialogs.leaving import Unsaved
from game.ui.editor.scene import GmTable
from game.ui.kit import art
from game.ui.menus.menu import Menu
from tests.ui.player import Player


class Gm(Player):
    @property
    def scenario(self):
        return self.scene.sandbox.draft.scenario

    @property
    def places(self):
        return {one.id: one.at for one in self.scenario.recruits}

    @property
    def terrain(self):
        return [(piece.kind, piece.line or piece.area) for piece in self.scenario.setup.terrain]

    def pull(self, start, end):
        self.point(start)
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        self.point(end)
        self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1))

    def stroke(self, start, end):
        self.pull(self.pixel(start), self.pixel(end))

    def put(self, name, x, y):
        self.pull(self.spot(name).rect.center, self.cell(x, y))

    def fill(self, label, text):
        self.click(self.spot(label).rect.center)
        for letter in text:
            self.send(pygame.Event(pygame.TEXTINPUT, text=letter))

    def undo(self):
        self.key(pygame.K_z, pygame.KMOD_CTRL)

    def save_as(self, name):
        self.press("save")
        self.fill("name", name)
        self.key(pygame.K_RETURN)
        return scenarios_folder() / f"{name}.toml"


@pytest.fixture
def gm():
    gm = Gm()
    gm.press("gm_table")
    return gm


@pytest.fixture
def skirmish(gm):
    gm.put("listing:Knight", 3, 3)
    gm.press("side:red")
    gm.put("listing:Orc", 10, 3)
    gm.put("listing:Orc", 10, 5)
    return gm


def test_a_figure_is_dragged_from_the_library_or_clicked_down_again_and_again(gm):
    gm.put("listing:Knight", 3, 3)
    gm.click(gm.cell(4, 4))
    gm.fill("search", "gob")
    assert "Knight" not in gm.labels
    gm.click(gm.reading("Goblin").rect.center)
    gm.click(gm.cell(8, 3))
    gm.click(gm.cell(8, 4))
    assert gm.places == {"knight": (3, 3), "goblin": (8, 3), "goblin_2": (8, 4)}


def test_a_refused_edit_says_why_and_changes_nothing(skirmish):
    before = skirmish.places
    skirmish.pull(skirmish.on("knight"), skirmish.on("orc"))
    assert skirmish.scene.complaint == "Another figure stands there."
    skirmish.press("tool:terrain")
    skirmish.press("terrain:pit")
    skirmish.click(skirmish.cell(10, 5))
    assert skirmish.scene.complaint == "Orc 2: at [10, 5] it stands in a wall, a closed door or a pit."
    assert (skirmish.places, skirmish.terrain) == (before, [])


def test_a_click_on_the_bare_sidebar_draws_nothing(gm):
    gm.press("tool:terrain")
    gm.press("terrain:water")
    gm.click((1130, 640))
    assert gm.terrain == []


def test_a_box_selects_figures_to_move_group_copy_and_delete_and_each_step_is_undone(skirmish):
    gm, history = skirmish, [skirmish.scenario.recruits]
    gm.pull(gm.cell(9, 2), gm.cell(11, 6))
    for act in (
        lambda: gm.pull(gm.on("orc"), gm.cell(12, 4)),
        lambda: gm.press("group"),
        lambda: gm.press("condition:prone"),
        lambda: gm.press("duplicate"),
        lambda: gm.press("side:blue"),
        lambda: gm.key(pygame.K_DELETE),
    ):
        act()
        history.append(gm.scenario.recruits)
    assert [(one.at, one.side, one.group, one.conditions) for one in history[5][1:]] == [
        (at, side, "group 1", ("prone",))
        for at, side in (((12, 4), "red"), ((12, 6), "red"), ((13, 4), "blue"), ((13, 6), "blue"))
    ]
    assert history[6] == history[3]
    for recruits in reversed(history[:-1]):
        gm.undo()
        assert gm.scenario.recruits == recruits
    gm.press("redo")
    assert gm.scenario.recruits == history[1]


def test_a_name_is_typed_as_one_edit_and_wounds_stop_short_of_incapacitation(skirmish):
    gm = skirmish
    gm.click(gm.on("knight"))
    for _ in range(3):
        gm.press("start:wounds:more")
    assert gm.spot("start:wounds:more").click is None
    gm.fill("figure_name", 'Sir "Kay"')
    assert gm.battle.table.name("knight") == 'Sir "Kay"'
    gm.press("undo")
    assert (gm.battle.table.name("knight"), gm.battle.table.world.get("knight", Health).wounds) == (
        "Knight",
        3,
    )


def test_every_kind_of_terrain_is_drawn_and_erased(gm):
    gm.press("tool:terrain")
    for number, kind in enumerate(KINDS):
        gm.press(f"terrain:{kind}")
        gm.stroke((2 * number + 1.1, 4.1), (2 * number + 1.1, 5.1))
    assert [kind for kind, _ in gm.terrain] == list(KINDS)
    gm.press("erase_terrain")
    for number in range(len(KINDS)):
        gm.click(gm.pixel((2 * number + 1.05, 4.5)))
        assert len(gm.terrain) == len(KINDS) - number - 1


def test_a_door_drawn_on_a_rooms_wall_is_a_way_in(gm):
    gm.press("tool:terrain")
    gm.press("form:box")
    gm.pull(gm.cell(4, 4), gm.cell(7, 7))
    gm.press("terrain:door")
    gm.press("starts_open")
    gm.stroke((4, 4), (5, 4))
    gm.press("erase_terrain")
    gm.stroke((8, 5), (8, 6))
    crossings = [((4.5, 3), (4.5, 5)), ((7, 5.5), (9, 5.5)), ((5.5, 3), (5.5, 5)), ((3, 4.05), (4.5, 4.05))]
    assert [gm.battle.table.board.wall_between(*ends) for ends in crossings] == [False, False, True, True]


def test_corners_are_clicked_freely_and_a_pieces_properties_changed(gm):
    gm.press("tool:terrain")
    gm.press("snap")
    for corner in ((2.4, 2.4), (6.4, 2.4), (6.4, 5.4), (6.4, 5.4)):
        gm.click(gm.pixel(corner))
    gm.press("change_terrain")
    gm.click(gm.pixel((4, 2.4)))
    for id in ("armor:less", "hides:less", "hardness:more"):
        gm.press(id)
    gm.fill("immune", "fire, ice")
    (wall,) = gm.scenario.setup.terrain
    assert sum(wall.line, ()) == pytest.approx((2.4, 2.4, 6.4, 2.4, 6.4, 5.4), abs=0.03)
    assert (wall.armor, wall.hides, wall.hardness, wall.immune) == (9, 0.9, 1, ("fire", "ice"))


def test_the_mat_is_resized_and_darkened_but_for_a_drawn_light(gm):
    gm.press("tool:scene")
    gm.fill("size:0", "0")
    gm.press("resize")
    assert "from 1 to 500" in gm.scene.complaint
    gm.fill("size:0", "40")
    gm.press("resize")
    by_day = gm.surface.get_at(gm.cell(30, 5))
    gm.press("light:pitch")
    assert gm.surface.get_at(gm.cell(30, 5)).g < by_day.g / 2
    gm.press("tool:terrain")
    gm.press("terrain:light")
    gm.pull(gm.cell(30, 5), gm.cell(32, 5))
    assert [gm.battle.table.board.light_at((x, 5)) for x in (27, 28, 32, 33)] == [
        "pitch",
        "day",
        "day",
        "pitch",
    ]


def test_a_new_side_is_named_and_deployed_in_its_zone(gm):
    gm.press("tool:sides")
    gm.press("add_side")
    gm.fill("side_name", "Wolves")
    gm.click(gm.cell(20, 10))
    gm.press("tool:figures")
    gm.put("listing:Goblin", 1, 1)
    gm.put("listing:Goblin", 2, 1)
    gm.press("tool:sides")
    gm.press("deploy")
    assert gm.scene.complaint == "The zone has no room for Goblin 2. Draw a larger one."
    gm.pull(gm.cell(20, 11), gm.cell(20, 11))
    gm.press("deploy")
    assert set(gm.places.values()) == {(20, 10), (20, 11)}
    assert gm.battle.table.side("goblin").name == "Wolves"


def test_a_picture_becomes_a_token_that_travels_with_the_scenario_and_its_saves(skirmish, tmp_path):
    gm, picture = skirmish, pygame.Surface((300, 400))
    picture.fill("magenta")
    pygame.image.save(picture, file := tmp_path / "Sir Kay.png")
    gm.click(gm.on("knight"))
    gm.press("own_picture")
    gm.drop(file)
    moved = shutil.move(gm.save_as("Tokens"), tmp_path / "moved.toml")
    file.unlink()
    gm.drop(moved)
    gm.press("start_fight")
    saves.save(gm.battle, save := tmp_path / "save.json")
    gm.drop(save)
    token = gm.battle.table.world.get("knight", Figure).miniature
    assert art.miniature(token, 100).get_at((50, 61))[:3] == pytest.approx((255, 0, 255), abs=6)


def test_a_photograph_taken_sideways_is_turned_upright(skirmish, tmp_path):
    photo, notes = Image.new("RGB", (200, 200), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 100, 200))
    notes[ExifTags.Base.Orientation] = 6  # its left is the top
    photo.save(file := tmp_path / "photo.jpg", exif=notes)
    skirmish.click(skirmish.on("knight"))
    skirmish.drop(file)
    token = art.miniature(skirmish.battle.table.world.get("knight", Figure).miniature, 100)
    assert token.get_at((60, 45)).r > 200 > token.get_at((40, 77)).r


@pytest.mark.parametrize("data", [b"", b"not a picture", b"\x89PNG\r\n\x1a\n" + b"\0\0\0\1" * 9])
def test_a_bad_picture_is_refused_by_name(skirmish, tmp_path, data):
    (file := tmp_path / "bad.png").write_bytes(data)
    skirmish.click(skirmish.on("knight"))
    skirmish.drop(file)
    assert skirmish.dialog.text == f"{file}: it is damaged, or not a PNG, JPEG, WebP, GIF or BMP"
    assert "tokens" not in skirmish.scene.sandbox.draft.written


def test_a_saved_scene_is_in_the_picker_to_edit_again_and_to_fight(skirmish):
    gm = skirmish
    file = gm.save_as("Ambush")
    gm.press("main_menu")
    gm.press("new_battle")
    gm.pick("Ambush")
    gm.press("edit")
    gm.put("listing:Mage", 1, 1)
    gm.press("start_fight")
    gm.press("save")
    gm.key(pygame.K_RETURN)
    assert isinstance(gm.scene, BattleScene)
    assert gm.where("mage") == (1, 1)
    assert [one.id for one in read_scenario(file).recruits] == ["knight", "orc", "orc_2", "mage"]


def test_a_fight_needs_two_sides(gm):
    gm.put("listing:Knight", 3, 3)
    assert gm.spot("start_fight").tip().warnings == ("A fight needs figures on at least two sides.",)
    gm.save_as("Alone")
    gm.press("main_menu")
    gm.press("new_battle")
    gm.key(pygame.K_RETURN)
    assert gm.spot("start").click is None


def test_leaving_or_closing_with_unsaved_edits_asks_first(skirmish):
    gm = skirmish
    for leave in (lambda: gm.send(pygame.Event(pygame.QUIT)), lambda: gm.press("main_menu")):
        leave()
        assert isinstance(gm.dialog, Unsaved)
        gm.press("cancel")
        assert gm.window.running
        assert isinstance(gm.scene, GmTable)
    gm.press("main_menu")
    gm.press("dont_save")
    assert isinstance(gm.scene, Menu)


def test_a_scene_that_cannot_be_saved_stays_open(skirmish):
    scenarios_folder().parent.mkdir(exist_ok=True)
    scenarios_folder().write_text("in the way")
    skirmish.send(pygame.Event(pygame.QUIT))
    skirmish.press("save")
    skirmish.key(pygame.K_RETURN)
    assert "cannot be written" in skirmish.dialog.text
    assert skirmish.window.running


def test_a_scene_starts_from_a_shipped_map_whose_own_walls_stay(gm):
    gm.press("start_from")
    gm.pick("Dungeon")
    assert (gm.scenario.setup.map, gm.places) == ("shipped:dungeon.tmx", {})
    before = gm.terrain
    gm.press("tool:terrain")
    gm.press("erase_terrain")
    gm.click(gm.pixel(next(points for kind, points in before if kind == "door")[0]))
    assert (gm.terrain, gm.scene.complaint) == (
        before,
        "That is part of the map, and is changed with Marks, or in Tiled.",
    )


def test_the_picker_pages_through_many_scenarios_and_names_a_broken_one(gm):
    scenarios_folder().mkdir(parents=True)
    for number in range(20):
        (scenarios_folder() / f"scene {number}.toml").write_text("size = [8, 8]")
    (scenarios_folder() / "broken.toml").write_text("size = 8")
    gm.press("main_menu")
    gm.press("new_battle")
    seen = set(gm.labels)
    while gm.spot("next").click:
        gm.press("next")
        seen |= set(gm.labels)
    assert seen >= {*(f"scene {number}" for number in range(20)), "broken.toml", "The Giant's Toll"}


def test_a_rolled_template_is_logged_and_undone_and_is_no_edit(skirmish):
    gm = skirmish
    gm.save_as("Tried")
    gm.press("tool:template")
    gm.click(gm.cell(10, 4))
    gm.press("roll")
    for _ in range(40):
        gm.send(seconds=5)
    told = gm.log
    assert told
    assert not gm.scene.sandbox.unsaved
    gm.undo()
    assert gm.log == []
    gm.press("redo")
    assert gm.log == told


def test_every_table_option_is_set_and_goes_into_the_fight(skirmish):
    gm, settings = skirmish, skirmish.battle.table.rules.settings
    gm.press("tool:sides")
    gm.press("add_side")
    gm.press("tool:scene")
    gm.press("table_options")
    wanted = {}
    for setting in settings:
        wanted[setting.key] = setting.choices[-1][1]
        gm.press(f"{setting.key}:{wanted[setting.key]}")
    gm.press("done")
    gm.press("start_fight")
    gm.press("dont_save")
    assert {key: getattr(gm.battle.table.options, key) for key in wanted} == wanted
