"""A save finds its map after a move or on another computer, and can be pointed to it."""

import shutil

import pygame
import pytest
from msgspec import structs

from game.content.editing.drafts import scenarios_folder
from game.content.reading.bundled import MAPS
from game.content.savage.campaigns import read_campaign
from game.play.battle.opening import open_scenario
from game.play.battle.starting import playable
from game.play.savage.campaign_run import CampaignRun
from game.play.saves import finished, saves
from game.rules.tactics.gm.overrides import Remove
from game.rules.tactics.systems.position import fighters
from game.ui.dialogs.lost_map import LostMap
from game.ui.menus.camp import show_campaign
from tests.play.formats import start
from tests.ui.files.test_files_in_the_window import enter_path
from tests.ui.filling import Filler

NAME = "crypt 12x8.png"


def paint(path, colour="red", size=(240, 160)):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface(size)
    picture.fill(colour)
    pygame.image.save(picture, path)
    return path


def move(path, new):
    new.parent.mkdir(parents=True, exist_ok=True)
    return path.rename(new)


@pytest.fixture(params=["with a checksum", "from the first release"])
def save_on(request, tmp_path):
    """Makes a save of a battle on a map."""

    def save(file, **changes):
        user = Filler()
        user.window.start(playable(open_scenario(file)), {})
        if request.param == "from the first release":
            changes["map_checksum"] = None
        user.battle.table.setup = structs.replace(user.battle.table.setup, **changes)
        saves.save(user.battle, path := tmp_path / "sent" / "fight.json")
        return path

    save.has_checksum = request.param == "with a checksum"
    return save


@pytest.fixture
def picture(tmp_path):
    return paint(tmp_path / "old" / "art" / NAME)


def opened(save):
    user = Filler()
    user.drop(save)
    user.settle()
    return user


def art(user):
    return user.scene.mat.map and user.scene.mat.map.art.file


def bundle(picture, scene="Tomb", original=None):
    """A scenario in the user's folder, as it is once only its copy of the map is left."""
    original, copy = original or picture.as_posix(), f"{scene}-files/map/{picture.name}"
    moved = move(picture, scenarios_folder() / copy)
    text = f'map = "{original}"\n[[copy]]\nof = "{original}"\nfile = "{copy}"\n'
    (scenarios_folder() / f"{scene}.toml").write_text(text)
    return moved


@pytest.mark.parametrize("place", ["sent", "sent/art", "home/art"])
def test_a_map_is_found_beside_the_save_or_in_its_old_folder_under_the_users(
    save_on, picture, tmp_path, place
):
    save = save_on(picture)
    moved = move(picture, tmp_path / place / NAME)
    assert art(opened(save)) == moved


def test_the_scenes_copy_is_used_and_not_another_picture_of_the_same_name(save_on, picture):
    save = save_on(picture)
    copy = bundle(picture)
    paint(save.parent / NAME, "blue")
    assert art(opened(save)) == copy


def test_a_save_from_windows_finds_the_copy_that_came_with_its_scene(save_on, picture):
    save = save_on(picture, map=rf"C:\Users\Ann\Pictures\{NAME}")
    copy = bundle(picture, original=f"../../Pictures/{NAME}")
    assert art(opened(save)) == copy


def test_another_scenes_picture_of_the_same_name_is_not_used(save_on, picture, tmp_path):
    save = save_on(picture)
    picture.unlink()
    bundle(paint(tmp_path / "theirs" / NAME, "blue"), "Theirs")
    assert isinstance(opened(save).dialog, LostMap)


def test_of_two_different_pictures_only_a_checksum_chooses(save_on, picture, home):
    save = save_on(picture)
    moved = move(picture, home / "art" / NAME)
    paint(save.parent / NAME, "blue")
    assert art(opened(save)) == (moved if save_on.has_checksum else None)


def test_a_map_from_another_installations_folder_is_found_among_the_shipped(save_on, tmp_path):
    shutil.copytree(MAPS, old := tmp_path / "elsewhere" / "maps")
    shutil.copytree(MAPS.parent / "assets", old.parent / "assets")
    save = save_on(old / "yard.tmx")
    shutil.rmtree(old.parent)
    assert art(opened(save)) == MAPS / "yard.tmx"


def test_a_picture_that_was_retouched_in_its_place_is_still_used(save_on, picture):
    save = save_on(picture)
    paint(picture, "blue")
    assert art(opened(save)) == picture


def test_the_scenes_copy_of_a_retouched_picture_is_used(save_on, picture):
    save = save_on(picture)
    copy = bundle(paint(picture, "blue"))
    assert art(opened(save)) == copy


@pytest.mark.parametrize(
    "reference", ["", "/", "a\0b.png", "a/" * 5000 + "b.tmx", "shipped:gone.tmx"], ids=range(5)
)
def test_a_save_opens_whatever_it_names_as_its_map(reference, tmp_path):
    battle = start(1)
    battle.table.setup = structs.replace(battle.table.setup, map=reference)
    saves.save(battle, save := tmp_path / "fight.json")
    assert isinstance(opened(save).dialog, LostMap)


def test_playing_on_a_plain_mat_keeps_the_maps_place(save_on, picture, tmp_path):
    save = save_on(picture)
    away = move(picture, tmp_path / "away.png")
    user = opened(save)
    user.press("plain_mat")
    user.play_a_step()
    move(away, picture)
    (later := Filler()).press("continue")
    assert (art(later), later.log) == (picture, user.log)


def test_a_battle_that_played_on_a_copy_goes_back_to_the_original(save_on, picture):
    save = save_on(picture)
    copy = move(picture, save.parent / NAME)
    opened(save).play_a_step()
    move(copy, picture)
    (later := Filler()).press("continue")
    assert art(later) == picture


def test_the_player_points_to_a_lost_map_once(save_on, picture, tmp_path):
    save = save_on(picture)
    moved = move(picture, tmp_path / "far" / "renamed.png")
    paint(moved.with_name("small.png"), size=(100, 100))
    user = opened(save)
    user.press("find_map")
    enter_path(user, str(moved.parent))
    user.pick("small.png")
    assert "5×5 squares, and this battle's map is 12×8" in user.dialog.text
    user.do("ok", "file:renamed.png")
    assert (art(user), user.dialog, art(opened(save))) == (moved, None, moved)


def test_the_battles_menu_points_to_another_map(save_on, picture, tmp_path):
    user = opened(save_on(picture))
    user.press("menu")
    assert user.spot("find_map").label == "Use another map…"
    user.press("find_map")
    user.drop(other := paint(tmp_path / "night.png", "blue"))
    (later := Filler()).press("continue")
    assert art(user) == art(later) == other


def test_a_replay_is_pointed_to_its_map(picture, tmp_path):
    user = Filler()
    user.window.start(playable(open_scenario(picture)), {})
    table = user.battle.table
    user.scene.override([Remove(who) for who in fighters(table) if table.side(who).id != "blue"])
    user.settle()
    assert finished.finished_battles()
    moved = move(picture, tmp_path / "far" / NAME)
    (later := Filler()).do("load", "tab:finished", "replay")
    later.drop(moved)
    assert art(later) == moved


def test_a_campaigns_fight_finds_its_map_after_the_users_folder_moves(home, tmp_path, monkeypatch):
    paint(home / "campaigns" / NAME)
    (home / "campaigns" / "tomb.toml").write_text(
        f'name = "Tomb"\n[[member]]\ncharacter = "knight"\n[[fight]]\nscenario = "{NAME}"\nfoes = ["goblin"]'
    )
    user = Filler()
    show_campaign(user.window, CampaignRun.begin(read_campaign(home / "campaigns" / "tomb.toml"), 1))
    user.send()
    user.press("set_out")
    monkeypatch.setenv("INCHWISE_HOME", str(moved := move(home, tmp_path / "new")))
    (later := Filler()).press("continue")
    assert art(later) == moved / "campaigns" / NAME
