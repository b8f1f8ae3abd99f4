"""Two windows on one user's folder: the work of both survives."""

import pygame
import pytest

from game.play.saves import saves
from game.play.saves.unfinished import unfinished_battles
from tests.ui.files.test_unfinished_battles import listed, rename
from tests.ui.filling import Filler
from tests.ui.player import Player


@pytest.fixture
def first(practice):
    practice.click(practice.cell(4, 6))
    return practice


def window(*labels):
    user = Filler()
    user.do(*labels)
    return user


def kept():
    return sorted(path.read_bytes() for path in unfinished_battles())


def on_show(*users):
    return sorted(saves.encode(user.battle) for user in users)


def test_each_window_keeps_its_own_battle(first):
    second = window("learn")
    second.play_a_step()
    first.click(first.cell(5, 6))
    assert kept() == on_show(first, second)


def test_a_battle_that_both_play_on_becomes_two(first):
    second = window("continue")
    for x in (5, 6):
        second.click(second.cell(x, 7))
        first.click(first.cell(x, 6))
    assert (kept(), sorted(listed())) == (on_show(first, second), ["Practice", "Practice 2"])


def test_closing_an_idle_window_does_not_take_the_battle_back(first):
    second = window("continue")
    second.click(second.cell(5, 7))
    first.window.quit()
    assert kept() == on_show(second)
    assert window("continue").where("hero") == (5, 7)


def test_a_battle_that_another_window_renames_goes_on_under_its_new_name(first):
    rename(window("load"), "Friday")
    first.click(first.cell(5, 6))
    assert (listed(), kept()) == (["Friday"], on_show(first))


@pytest.mark.parametrize("then", [lambda user: user.click(user.cell(5, 6)), lambda user: user.window.quit()])
def test_a_battle_that_another_window_deletes_is_saved_again(first, then):
    window("load", "delete", "confirm")
    then(first)
    assert kept() == on_show(first)


def test_moves_made_since_the_list_was_read_are_not_deleted(first):
    second = window("load", "delete")
    first.click(first.cell(5, 6))
    second.press("confirm")
    assert (second.dialog.title, kept()) == ("The battle was not deleted", on_show(first))


def test_a_name_that_another_window_has_just_saved_under_is_not_replaced_unasked(first):
    second = window("continue")
    second.click(second.cell(5, 7))
    for user in (first, second):
        user.key(pygame.K_s, pygame.KMOD_CTRL)
    for user in (first, second):
        user.key(pygame.K_RETURN)
    assert saves.save_path("Practice, round 1").read_bytes() == saves.encode(first.battle)
    assert "replace" in second.ids


def test_the_settings_that_each_window_changes_are_kept(first):
    second = window("continue")
    for id in ("menu", "settings", "speed:2.0", "free_attack:never", "done"):
        first.press(id)
    second.window.settings.set_policy("blue", "soak", "always")
    second.window.settings.volume = 0
    second.window.keep_settings()
    settings = window().window.settings
    assert (settings.speed, settings.volume) == (2, 0)
    assert settings.prompts == {"blue": {"free_attack": "never", "soak": "always"}}


def campaigns_in_progress():
    """The scene that each Resume leads to."""
    count = window("campaign").ids.count("resume")
    users = [window("campaign") for _ in range(count)]
    for number, user in enumerate(users):
        user.click(Player.spot(user, "resume", number).rect.center)
    return [user.scene for user in users]


def fights(scenes):
    return sorted(saves.encode(scene.battle) for scene in scenes if hasattr(scene, "battle"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("campaign", "begin"), ("level:hard",)),
        (("campaign",), ("begin",)),
        (("campaign", "begin", "back", "campaign"), ("restart", "confirm")),
    ],
)
def test_a_click_in_an_older_window_leaves_the_others_campaign_fight(before, after):
    older = window(*before)
    newer = window("campaign", "resume" if "begin" in before else "begin", "level:rush", "set_out")
    newer.play_a_step()
    older.do(*after)
    scenes = campaigns_in_progress()
    assert (len(scenes), fights(scenes)) == (2, on_show(newer))


def test_a_campaign_fight_that_both_play_on_becomes_two_and_either_can_be_deleted():
    first = window("campaign", "begin", "level:rush", "set_out")
    second = window("continue")
    first.play_a_step()
    second.scene.switch_dice("people")
    second.settle()
    assert fights(campaigns_in_progress()) == on_show(first, second)
    window("campaign", "delete_copy", "confirm")
    assert len(campaigns_in_progress()) == 1
