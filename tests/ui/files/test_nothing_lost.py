"""A failing disk, a damaged save and a closing window, as the player meets them."""

import pygame
import pytest

from game.engine.ruleset import bout_on
from game.play.battle.match import Match
from game.play.saves import saves
from game.play.saves.save_paths import autosave_path, saves_folder
from game.play.saves.unfinished import unfinished_battles
from game.rules.tactics.gm.overrides import Remove
from game.ui.characters.builder.gear import AttackDialog
from game.ui.dialogs.leaving import Unsaved
from game.ui.dialogs.victory import Victory
from tests.support.disks import autosaved, contents, full_disk, read_only
from tests.ui.battle.test_duels import is_over, play_until
from tests.ui.editing import EDITS, edit
from tests.ui.filling import Filler
from tests.ui.player import Player


@pytest.fixture(params=["No space left", "Permission denied"])
def failing(request, home):
    """Makes the disk fail, and has the words for how."""

    def fail():
        return full_disk() if request.param == "No space left" else read_only(home)

    fail.words = request.param
    return fail


def close(player):
    player.send(pygame.Event(pygame.QUIT))


def win_unsaved(player):
    player.click(player.cell(4, 6))
    player.press("ok")
    player.scene.override([Remove(foe) for foe in ("covered", "open", "walled")])
    player.settle()
    player.send(seconds=5)


def test_each_decision_of_the_computer_is_saved(player, monkeypatch):
    advance, matched = Match.advance, []

    def checked(match):
        matched.append(autosaved() == saves.encode(match.battle))
        return advance(match)

    player.press("skirmish")
    player.press("level:rush")
    player.press("start")
    monkeypatch.setattr(Match, "advance", checked)
    while len(matched) < 5:
        player.play_a_step()
    assert all(matched)


def test_a_failing_autosave_is_told_once_harms_nothing_and_takes_up_again(practice, home, failing):
    before = contents(home)
    with failing():
        practice.click(practice.cell(3, 6))
        assert practice.dialog.title == "The battle is not being saved"
        assert failing.words in practice.dialog.text
        practice.press("ok")
        practice.click(practice.cell(4, 6))
        assert (practice.dialog, contents(home)) == (None, before)
        assert "not_saved" in practice.ids
    practice.click(practice.cell(5, 6))
    assert "not_saved" not in practice.ids
    assert autosaved() == saves.encode(practice.battle)


def test_leaving_a_battle_that_could_not_be_saved_asks_first(practice):
    with full_disk():
        practice.click(practice.cell(4, 6))
        for id in ("ok", "menu", "main_menu", "stay"):
            practice.press(id)
        close(practice)
        assert practice.window.running
        practice.press("stay")
    close(practice)
    assert not practice.window.running
    assert autosaved() == saves.encode(practice.battle)


def test_a_named_save_that_fails_leaves_the_one_it_would_replace(practice, home, failing):
    practice.key(pygame.K_s, pygame.KMOD_CTRL)
    practice.key(pygame.K_RETURN)
    practice.click(practice.cell(4, 6))
    before = contents(home)
    with failing():
        practice.key(pygame.K_s, pygame.KMOD_CTRL)
        practice.press("replace")
    assert (practice.dialog.title, contents(home)) == ("The battle was not saved", before)


def test_settings_and_a_campaign_say_when_they_are_not_saved(home, failing):
    user = Filler()
    user.do("settings", "speed:2.0", "done", "campaign", "begin")
    before = contents(home)
    with failing():
        user.press("level:rush")
        assert user.dialog.title == "The campaign was not saved"
        user.do("ok", "back", "leave", "settings", "speed:0.0")
        if "done" in user.ids:
            user.press("done")
    assert (user.dialog.title, contents(home)) == ("Settings not saved", before)


def test_the_next_launch_continues_a_duel_in_mid_bout(player):
    player.press("duel")
    player.key(pygame.K_RETURN)
    later = Player()
    later.press("continue")
    assert bout_on(later.battle.table)
    assert saves.encode(later.battle) == saves.encode(player.battle)


def test_the_next_launch_continues_a_campaigns_fight():
    user = Filler()
    user.do("campaign", "begin", "level:rush", "set_out")
    user.play_a_step()
    later = Player()
    later.press("continue")
    assert saves.encode(later.battle) == saves.encode(user.battle)
    assert later.scene.onward[0] == "back_to_camp"


@pytest.mark.parametrize(
    ("spoil", "words", "note"),
    [
        (lambda save: save[: len(save) // 2], "damaged", "Damaged"),
        (lambda save: save[20:], "damaged", "Damaged"),
        (lambda save: b"", "damaged", "Damaged"),
        (lambda save: bytes(len(save)), "damaged", "Damaged"),
        (lambda save: save.replace(b"Hero", b"H\xffro"), "damaged", "Damaged"),
        (lambda save: save.replace(b"Hero", b"Nero"), "damaged", "Damaged"),
        (lambda save: save.replace(b'"format":2', b'"format":7'), "newer Inchwise", "From a newer version"),
    ],
)
def test_a_damaged_or_newer_save_is_named_as_such_and_left_alone(practice, spoil, words, note):
    practice.click(practice.cell(4, 6))
    (file,) = unfinished_battles()
    file.write_bytes(spoil(file.read_bytes()))
    before = contents(saves_folder())
    later = Player()
    later.press("continue")
    assert words in later.dialog.text.partition("Practice.json")[2]
    assert later.dialog.title == f"That file is {note.lower()}"
    later.press("ok")
    later.press("load")
    assert [row.note for row in later.dialog.rows] == [note]
    assert contents(saves_folder()) == before


@pytest.mark.parametrize("kind", EDITS)
def test_closing_with_unsaved_edits_asks_once_whatever_dialog_is_open(kind):
    user = edit(kind)
    user.window.tell("Something else", "is being said")
    close(user)
    close(user)
    assert [isinstance(each, Unsaved) for each in user.window.dialogs] == [False, True]
    user.press("cancel")
    assert user.window.running
    close(user)
    user.press("dont_save")
    assert not user.window.running


@pytest.mark.parametrize("kind", EDITS)
def test_the_window_closes_only_once_the_edits_are_safe(kind, home):
    user = edit(kind)

    def save():
        close(user)
        user.key(pygame.K_RETURN)
        if kind == "scene":
            user.key(pygame.K_RETURN)

    before = contents(home)
    with full_disk():
        save()
    assert (user.window.running, contents(home)) == (True, before)
    assert user.dialog.title.endswith("was not saved")
    save()
    assert (user.window.running, len(list(home.rglob("*.toml")))) == (False, 1)


@pytest.mark.parametrize("kind", EDITS)
@pytest.mark.parametrize("way", ["escape", "drop a save"])
def test_leaving_unsaved_edits_asks_first(kind, way, practice):
    user = edit(kind)
    scene = user.scene
    for _ in range(3):  # the first may only leave a field
        if not user.dialog:
            user.key(pygame.K_ESCAPE) if way == "escape" else user.drop(autosave_path())
    assert (user.scene, type(user.dialog)) == (scene, Unsaved)


def test_closing_on_a_half_typed_attack_asks_first():
    user = Filler()
    user.do("characters", "new")
    user.window.open(AttackDialog(user.window, user.scene.draft, None))
    user.send()
    user.fill("name", "Tail")
    close(user)
    assert (user.window.running, user.dialog.text) == (
        True,
        "The attack that you are typing is not kept yet.",
    )


@pytest.mark.parametrize("label", ["another", "again", "main_menu"])
def test_the_results_screen_asks_before_leaving_a_battle_that_could_not_be_saved(practice, label):
    scene = practice.scene
    with full_disk():
        win_unsaved(practice)
        practice.press(label)
        assert isinstance(practice.dialog, Unsaved)
        practice.press("stay")
        assert (practice.scene, type(practice.dialog)) == (scene, Victory)
        practice.press(label)
        practice.press("leave")
    assert practice.scene is not scene


def test_closing_on_the_replay_of_a_battle_that_could_not_be_saved_asks_first(practice):
    with full_disk():
        win_unsaved(practice)
        practice.press("replay")
        close(practice)
    assert (practice.window.running, type(practice.dialog)) == (True, Unsaved)


def test_a_duels_result_asks_before_leaving_one_that_could_not_be_saved(player):
    player.window.settings.speed = 0
    for id in ("duel", "start"):
        player.press(id)
    with full_disk():
        play_until(player, lambda: player.dialog)
        player.press("ok")
        play_until(player, lambda: is_over(player))
        for id in ("again", "another", "main_menu"):
            player.press(id)
            assert isinstance(player.dialog, Unsaved)
            player.press("stay")
