"""Enter presses a dialog's usual button, and the picker is shown before its maps are read."""

import pygame
import pytest

from game.ui.dialogs.box import Confirm
from game.ui.dialogs.briefing import Briefing
from game.ui.dialogs.victory import Victory
from game.ui.menus import picker
from game.ui.menus.camp import CampScreen


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_KP_ENTER])
@pytest.mark.parametrize("button", ["settings", "help", "load"])
def test_enter_presses_the_usual_button(player, button, key):
    player.press(button)
    assert player.dialog
    player.key(key)
    assert player.dialog is None


def test_enter_resumes_a_paused_battle_without_ending_the_turn(practice):
    practice.press("menu")
    log = practice.log
    practice.key(pygame.K_RETURN)
    assert (practice.dialog, practice.log) == (None, log)


def test_enter_does_not_agree_to_a_loss(player):
    agreed = []
    player.window.open(Confirm(player.window, "Delete", "For ever.", lambda: agreed.append(True)))
    player.key(pygame.K_RETURN)
    assert (player.dialog, agreed) == (None, [])


def test_enter_begins_the_only_campaign(player):
    player.press("campaign")
    player.key(pygame.K_RETURN)
    assert isinstance(player.scene, CampScreen)


def test_enter_starts_a_skirmish_as_it_starts_a_scenario(player):
    player.press("skirmish")
    player.key(pygame.K_RETURN)
    assert player.battle.table.clock.round == 1


def test_an_enter_meant_for_the_turn_leaves_the_results_up(practice):
    practice.press("tool:gm")
    practice.click(practice.on("hero"))
    practice.click(practice.spot("remove").rect.center, wait=False)
    for _ in range(100):
        if not practice.dialog:
            practice.send(seconds=5)
    practice.key(pygame.K_RETURN)
    assert isinstance(practice.dialog, Victory)
    practice.key(pygame.K_RETURN)  # seconds later
    assert isinstance(practice.scene, picker.Picker)


@pytest.fixture
def read(monkeypatch):
    """The scenarios that the picker has asked for."""
    files, real = [], picker._shipped
    monkeypatch.setattr(picker, "_shipped", lambda file: files.append(file.stem) or real(file))
    return files


def test_the_picker_opens_on_one_map_and_reads_the_rest_one_a_frame(player, read):
    player.click(player.spot("new_battle").rect.center, wait=False)
    assert read == ["first-fight"]
    while (before := len(read)) < 6:
        assert player.send()
        assert len(read) <= before + 1


def test_a_card_can_be_chosen_before_its_map_is_read(player, read):
    player.click(player.spot("new_battle").rect.center, wait=False)
    name = picker.title_of(picker.MAPS / "yard.toml")
    player.click(player.reading(name).rect.center, wait=False)
    assert read[:2] == ["first-fight", "yard"]
    player.press("start")
    assert player.battle.table.setup.name == name


def test_a_newcomer_is_welcomed_before_any_foe_can_shoot(player):
    player.reads_briefings = True
    player.press("learn")
    assert isinstance(player.dialog, Briefing)
    assert not any("attacks" in line for line in player.log)
