"""The quick skirmish and the campaign, by mouse."""

import shutil

import pygame
import pytest

from game.content.savage import warbands
from game.content.savage.campaign_files import own_folder
from game.model.components import Figure
from game.play.saves.save_paths import autosave_path, progress_path
from game.rules.savage.character.body import sheet
from game.rules.savage.gear.weapons import WeaponUsedUp
from game.rules.savage.harm.wounds import Wounded
from game.rules.tactics.missions.victory import EndBattle
from tests.support.campaigning import CAMPAIGN_1
from tests.ui.player import Player


@pytest.fixture
def ratter(player):
    own_folder().mkdir(parents=True)
    shutil.copy(CAMPAIGN_1 / "campaign.toml", own_folder())
    player.press("Campaign")
    player.press("Begin", 1)
    player.press("Rush")
    player.press("Set out")
    return player


def end_fight(player, winner, *events):
    for event in events:
        player.battle.table.emit(event)
    player.scene.override([EndBattle(winner)])
    player.settle()
    player.press("Back to camp")


def assert_tidy(player):
    buttons = [spot.rect for spot in player.window.canvas.hotspots if spot.click]
    assert all(player.surface.get_rect().contains(rect) for rect in buttons)
    assert all(len(rect.collidelistall(buttons)) == 1 for rect in buttons)


def test_a_skirmish_leads_back_to_its_own_screen_even_when_played_again(player):
    player.press("Quick skirmish")
    screen = player.scene
    player.press("Rush")
    player.press("Start battle")
    for choice in ("Play again", "New skirmish"):
        player.scene.override([EndBattle(None)])
        player.settle()
        player.press(choice)
    assert player.scene is screen


def test_a_skirmish_starts_with_what_was_chosen(player):
    warbands.own_folder().mkdir(parents=True)
    (warbands.own_folder() / "mine.toml").write_text('name = "<i>Mine</i>"\nmember = ["dwarf", "rogue"]')
    (warbands.own_folder() / "torn.toml").write_text("member = [")
    assert_tidy(player)
    player.press("Quick skirmish")
    assert "not valid TOML" in player.spot("torn.toml").tip().warnings[0]
    for label, which in (("<i>Mine</i>", 0), ("Orc raiders", 1), ("Deadly", 0), ("Rush", 0)):
        player.press(label, which)
    before = [recruit.name for recruit in player.scene.skirmish.scenario.recruits]
    player.press("Roll again")
    shown = [recruit.name for recruit in player.scene.skirmish.scenario.recruits]
    assert shown != before
    assert player.scene.skirmish.ratio > 1.2
    assert_tidy(player)
    player.press("Start battle")
    table = player.battle.table
    assert [figure.name for _, figure in table.world.each(Figure)] == shown
    assert [(side.name, side.controller) for side in table.setup.sides] == [
        ("<i>Mine</i>", "person"),
        ("Orc raiders", "rush"),
    ]


def test_a_campaign_is_played_to_its_ending(ratter):
    end_fight(ratter, "blue", Wounded("party 1", 1, 1), WeaponUsedUp("party 1", 1, last=False))
    assert_tidy(ratter)
    assert ratter.spot("<b>Bo</b> treats Ríona").tip().chances[0].label == "Heals"
    assert "not enough time" in ratter.spot("Rest five days").tip().warnings[0]
    ratter.press("Grenade")
    assert ratter.scene.campaign_run.standing.supplies == 0
    ratter.press("Advance (1)")
    for label in ("Attribute", "Vigor d10", "Undo the last", "Attribute", "Agility d10"):
        ratter.press(label)
    assert_tidy(ratter)
    assert ratter.spot("Vigor d10").tip().warnings
    ratter.press("Done")
    ratter.press("Set out")
    traits = sheet(ratter.battle.table, "party 1").traits
    assert (traits["agility"].sides, traits["vigor"].sides) == (10, 8)
    end_fight(ratter, "blue")
    ratter.press("The end")
    assert not autosave_path().exists()


def test_a_defeat_leads_back_to_the_same_fight(ratter):
    end_fight(ratter, "red")
    ratter.press("Set out")
    assert ratter.battle.table.setup.name == "The first rat"


@pytest.mark.parametrize("way", [["Continue"], ["Campaign", "Resume"]])
def test_a_fight_resumes_in_another_window(ratter, way):
    while ratter.battle.pending.options:
        ratter.press(ratter.battle.pending.options[-1].label)
    ratter.key(pygame.K_RETURN)
    pending, later = ratter.battle.pending, Player()
    for label in way:
        later.press(label)
    assert (later.battle.pending, later.log) == (pending, ratter.log)
    end_fight(later, "blue")
    assert later.scene.campaign_run.ahead.name == "The second rat"


def test_damaged_progress_is_kept_when_starting_again(ratter):
    path = progress_path(own_folder() / "campaign.toml")
    path.write_text("{")
    later = Player()
    later.press("Continue")
    assert "damaged" in later.dialog.text
    for label in ("OK", "Campaign", "Start again", "Start again"):
        later.press(label)
    assert "Set out" in later.labels
    assert path.with_suffix(".before").read_text() == "{"
