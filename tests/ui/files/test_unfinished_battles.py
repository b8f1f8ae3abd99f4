"""Every battle that a person has played in stays until it is finished or deleted."""

import json
import shutil

import pygame
import pytest

from game.cli.app import run
from game.play.saves import finished, saves
from game.play.saves.save_paths import autosave_path, saves_folder
from game.play.saves.unfinished import unfinished_battles
from game.rules.tactics.gm.overrides import Remove
from game.ui.kit import fonts
from tests.play.formats import start
from tests.support.disks import contents
from tests.ui.battle.test_duels import play_until
from tests.ui.filling import Filler
from tests.ui.player import Player


@pytest.fixture
def player():
    return Filler()


@pytest.fixture
def played(practice):
    practice.click(practice.cell(4, 6))
    return practice


def listed():
    user = Player()
    user.press("load")
    return [row.label for row in user.dialog.rows]


def rename(user, title):
    user.press("rename")
    user.send(pygame.Event(pygame.TEXTINPUT, text=title))
    user.key(pygame.K_RETURN)


def to_menu(user):
    user.window.show_menu()
    user.send()


def win(user):
    user.scene.override([Remove(foe) for foe in ("covered", "open", "walled")])
    user.settle()


def test_a_played_battle_outlasts_any_number_of_others_that_nobody_plays(played):
    for _ in range(3):
        to_menu(played)
        played.press("learn")
    to_menu(played)
    played.press("load")
    ((title, note, _),) = played.dialog.rows
    assert (title, note.split(" · ")[0]) == ("Practice", "Unfinished, round 1")
    played.pick("Practice")
    assert played.where("hero") == (4, 6)


@pytest.mark.parametrize("way", [("learn",), ("skirmish", "level:rush", "start"), ("duel", "start")])
def test_each_kind_of_battle_is_kept_from_a_persons_first_answer(player, way):
    player.window.settings.speed = 0
    player.do(*way)
    assert unfinished_battles() == []
    if "duel" in way:
        play_until(player, unfinished_battles)
    else:
        player.play_a_step()
    battle = player.battle
    to_menu(player)
    player.press("learn")
    assert [path.read_bytes() for path in unfinished_battles()] == [saves.encode(battle)]


def test_continuing_a_battle_makes_no_second_file(played):
    for way, x in ((["continue"], 5), (["load", "battle:Practice"], 6)):
        played.do("menu", "main_menu", *way)
        played.click(played.cell(x, 6))
    played.drop(autosave_path())
    played.click(played.cell(7, 6))
    assert listed() == ["Practice"]
    assert unfinished_battles()[0].read_bytes() == saves.encode(played.battle)


def test_playing_on_from_a_named_save_is_kept_apart_from_that_save(played):
    saves.save(played.battle, named := saves.save_path("Mine"))
    before = named.read_bytes()
    played.click(played.cell(5, 6))
    played.drop(named)
    assert sorted(listed()) == ["Mine", "Practice"]
    played.click(played.cell(4, 7))
    assert (sorted(listed()), named.read_bytes()) == (["Mine", "Practice", "Practice 2"], before)


def test_a_finished_battle_moves_to_the_finished_ones(played):
    win(played)
    assert (listed(), len(finished.finished_battles())) == ([], 1)


def test_a_renamed_finished_battle_becomes_a_named_save(played):
    win(played)
    to_menu(played)
    played.do("load", "tab:finished")
    rename(played, "Glory")
    assert (saves.save_path("Glory").is_file(), finished.finished_battles()) == (True, [])


def test_the_battle_in_play_can_be_renamed_but_not_deleted(played):
    played.do("menu", "load")
    rename(played, "../Friday")
    assert played.spot("delete").click is None
    played.press("close")
    played.click(played.cell(5, 6))
    assert listed() == ["_Friday"]
    assert unfinished_battles()[0].read_bytes() == saves.encode(played.battle)


def test_renaming_never_replaces_another_battle(player, home):
    for seed, title in enumerate("ab"):
        saves.save(start(seed), saves.save_path(title))
    before = contents(home)
    player.press("load")
    rename(player, player.dialog.rows[0].label)
    assert (player.spot("rename").click, contents(home)) == (None, before)


def test_deleting_asks_first_and_leaves_nothing_to_continue(played, home):
    played.do("menu", "main_menu", "load", "delete", "cancel")
    assert listed() == ["Practice"]
    played.do("delete", "confirm", "close")
    assert (contents(home), played.spot("continue").click) == ({}, None)


@pytest.fixture
def older_autosaves():
    """Unmarked, as the first release wrote them."""
    saves.save(start(1), saves_folder() / "autosave of the battle before.json")
    saves.save(start(2), autosave_path())
    return set(contents(saves_folder()).values())


def test_the_first_releases_autosaves_are_offered_and_outlast_new_battles(older_autosaves, player):
    assert sorted(listed()) == ["autosave", "autosave of the battle before"]
    for _ in range(3):
        player.press("learn")
        to_menu(player)
    assert sorted(listed(), key=str.islower) == [start(2).table.setup.name, "autosave of the battle before"]
    assert older_autosaves <= set(contents(saves_folder()).values())


def test_the_first_releases_autosave_is_continued_in_one_file(older_autosaves, player):
    player.press("continue")
    player.scene.switch_dice("people")
    player.settle()
    assert [path.read_bytes() for path in unfinished_battles()] == [saves.encode(player.battle)]


def test_a_damaged_autosave_is_not_replaced(player):
    saves_folder().mkdir(parents=True)
    autosave_path().write_text("{")
    player.press("learn")
    assert [path.read_text() for path in unfinished_battles()] == ["{"]


def test_a_script_still_finds_the_last_battle_in_autosave_json(played, tmp_path, capsys):
    shutil.copy(autosave_path(), copy := tmp_path / "copy.json")
    assert run(["check", str(copy), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["figures"][0]["at"] == [4, 6]


def test_the_rename_box_says_what_a_name_that_no_file_can_have_becomes(played, monkeypatch):
    played.do("menu", "load", "rename")
    played.send(pygame.Event(pygame.TEXTINPUT, text="Tuesday: Zoe/Bob"))
    drawn, render = [], fonts.render
    monkeypatch.setattr(fonts, "render", lambda text, *rest: drawn.append(text) or render(text, *rest))
    played.point((1, 1))
    played.key(pygame.K_RETURN)
    assert listed() == ["Tuesday_ Zoe_Bob"]
    assert any("“Tuesday_ Zoe_Bob”" in text for text in drawn)
