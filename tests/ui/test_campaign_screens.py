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
    player.press("campaign")
    player.press("begin", 1)
    player.press("level:rush")
    player.press("set_out")
    return player


def end_fight(player, winner, *events):
    for event in events:
        player.battle.table.emit(event)
    player.scene.override([EndBattle(winner)])
    player.settle()
    player.press("back_to_camp")


def assert_tidy(player):
    buttons = [spot.rect for spot in player.window.canvas.hotspots if spot.click]
    assert all(player.surface.get_rect().contains(rect) for rect in buttons)
    assert all(len(rect.collidelistall(buttons)) == 1 for rect in buttons)


def test_a_skirmish_leads_back_to_its_own_screen_even_when_played_again(player):
    player.press("skirmish")
    screen = player.scene
    player.press("level:rush")
    player.press("start")
    for choice in ("again", "another"):
        player.scene.override([EndBattle(None)])
        player.settle()
        player.press(choice)
    assert player.scene is screen


def test_a_skirmish_starts_with_what_was_chosen(player):
    warbands.own_folder().mkdir(parents=True)
    (warbands.own_folder() / "mine.toml").write_text('name = "<i>Mine</i>"\nmember = ["dwarf", "rogue"]')
    (warbands.own_folder() / "torn.toml").write_text("member = [")
    assert_tidy(player)
    player.press("skirmish")
    assert "not valid TOML" in player.reading("torn.toml").tip().warnings[0]
    for label, which in (
        ("warband:<i>Mine</i>", 0),
        ("warband:Orc raiders", 1),
        ("difficulty:Deadly", 0),
        ("level:rush", 0),
    ):
        player.press(label, which)
    before = [recruit.name for recruit in player.scene.skirmish.scenario.recruits]
    player.press("roll_again")
    shown = [recruit.name for recruit in player.scene.skirmish.scenario.recruits]
    assert shown != before
    assert player.scene.skirmish.ratio > 1.2
    assert_tidy(player)
    player.press("start")
    table = player.battle.table
    assert [figure.name for _, figure in table.world.each(Figure)] == shown
    assert [(side.name, side.controller) for side in table.setup.sides] == [
        ("<i>Mine</i>", "person"),
        ("Orc raiders", "rush"),
    ]


def test_a_campaign_is_played_to_its_ending(ratter):
    end_fight(ratter, "blue", Wounded("party 1", 1, 1), WeaponUsedUp("party 1", 1, last=False))
    assert_tidy(ratter)
    assert ratter.spot("care:treat party 1").tip().chances[0].label == "Heals"
    assert "not enough time" in ratter.spot("care:days").tip().warnings[0]
    ratter.press("resupply:party 1 1")
    assert ratter.scene.campaign_run.standing.supplies == 0
    ratter.press("advances")
    for id in ("kind:Attribute", "choice:Vigor d10", "undo_advance", "kind:Attribute", "choice:Agility d10"):
        ratter.press(id)
    assert_tidy(ratter)
    assert ratter.spot("choice:Vigor d10").tip().warnings
    ratter.press("done")
    ratter.press("set_out")
    traits = sheet(ratter.battle.table, "party 1").traits
    assert (traits["agility"].sides, traits["vigor"].sides) == (10, 8)
    end_fight(ratter, "blue")
    ratter.press("the_end")
    assert not autosave_path().exists()


def test_a_defeat_leads_back_to_the_same_fight(ratter):
    end_fight(ratter, "red")
    ratter.press("set_out")
    assert ratter.battle.table.setup.name == "The first rat"


@pytest.mark.parametrize("way", [["continue"], ["campaign", "resume"]])
def test_a_fight_resumes_in_another_window(ratter, way):
    while ratter.battle.pending.options:
        ratter.answer(ratter.battle.pending.options[-1])
    ratter.key(pygame.K_RETURN)
    pending, later = ratter.battle.pending, Player()
    for id in way:
        later.press(id)
    assert (later.battle.pending, later.log) == (pending, ratter.log)
    end_fight(later, "blue")
    assert later.scene.campaign_run.ahead.name == "The second rat"


def test_damaged_progress_is_kept_when_starting_again(ratter):
    path = progress_path(own_folder() / "campaign.toml")
    path.write_text("{")
    later = Player()
    later.press("continue")
    assert "damaged" in later.dialog.text
    for id in ("ok", "campaign", "restart", "confirm"):
        later.press(id)
    assert "set_out" in later.ids
    assert path.with_suffix(".before").read_text() == "{"
