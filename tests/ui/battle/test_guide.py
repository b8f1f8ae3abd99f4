"""The guided battle, followed and not followed."""

import random

import pygame
import pytest

from game.content.library.lessons import GUIDED_BATTLE, course
from game.content.scenario.scenarios import read_scenario
from game.play.battle.starting import lay_table
from game.play.saves.save_paths import autosave_path
from game.rules.savage.manoeuvres.simple import Surrender
from game.rules.tactics.gm.overrides import Flip, Place, Remove, TurnDial
from game.rules.tactics.systems.cover import cover_of
from game.rules.tactics.systems.position import Displaced
from tests.ui.pupil import Pupil

LESSONS = [card.id for card in course().lesson]


@pytest.fixture
def pupil():
    pupil = Pupil(seed=3)
    assert pupil.card == "move"
    return pupil


def rule(pupil, *steps):
    pupil.scene.override(steps)
    pupil.settle()


def test_following_the_arrows_meets_every_lesson_and_ends_the_battle(pupil):
    pupil.obey_until(None)
    assert set(pupil.seen) >= {*LESSONS, "spent", "finish"}
    assert any(line.startswith("Sergeant, Soak:") for line in pupil.log)


def test_the_cards_tell_the_truth_about_cover():
    table, cell = lay_table(read_scenario(GUIDED_BATTLE)), course().lesson[1].cell
    table.emit(Displaced("sergeant", cell, ""))
    for smuggler in ("smuggler1", "smuggler2", "smuggler3"):
        assert cover_of(table, smuggler, "sergeant").level == "medium"
        assert cover_of(table, "sergeant", smuggler).level == "none"
    assert cover_of(table, "sergeant", "lookout").level == "medium"


def test_a_staged_hit_is_owned_up_to_and_can_be_soaked_with_no_benny_left(pupil):
    rule(pupil, TurnDial("sergeant", "bennies", 0))
    for _ in range(4):
        pupil.press("skip_lesson")
    pupil.press("stage_hit")
    assert "The guide stages a hit on Sergeant: no die was rolled for it." in pupil.log
    pupil.window.open_file(autosave_path())
    pupil.settle()
    assert pupil.card == "soak"
    pupil.press("option:yes")
    pupil.pass_prompts()
    assert pupil.card == "finish"


def test_undo_brings_a_lesson_back_but_not_one_that_was_skipped(pupil):
    pupil.obey()
    assert pupil.card == "take_cover"
    pupil.press("skip_lesson")
    pupil.press("undo")
    assert pupil.card == "move"
    pupil.press("redo")
    assert pupil.card == "shoot"


def test_a_closed_guide_stays_closed_after_undo_and_loading(pupil):
    pupil.obey()
    pupil.press("close_guide")
    pupil.key(pygame.K_z, pygame.KMOD_CTRL)
    assert pupil.card is None
    pupil.window.show_menu()
    pupil.send()
    pupil.press("continue")
    assert pupil.scene.listening
    assert pupil.card is None


def test_a_grenade_thrown_early_is_not_asked_for_again(pupil):
    pupil.press("menu:attack")
    pupil.press("attack:Grenade")
    pupil.click(pupil.on("smuggler2"))
    pupil.obey_until("finish")
    assert "soak" in pupil.seen
    assert "grenade" not in pupil.seen


def test_wandering_out_of_reach_of_the_cell_says_so(pupil):
    pupil.click(pupil.cell(2, 14))
    assert pupil.card == "stranded"
    pupil.press("undo")
    assert pupil.card == "move"
    pupil.press("redo")
    pupil.obey()
    pupil.pass_prompts()
    assert pupil.scene.guide.lesson.id == "shoot"


def test_a_shaken_pupil_is_shown_the_way_out(pupil):
    pupil.obey_until("shoot")
    rule(pupil, Flip("sergeant", "shaken"))
    pupil.pass_prompts()
    assert pupil.card == "shaken"
    pupil.obey()
    assert pupil.card == "shoot"


def test_a_lesson_waits_while_its_figure_cannot_be_shot_at(pupil):
    pupil.obey_until("shoot")
    rule(pupil, Place("lookout", (22, 2)))
    assert pupil.card == "grenade"
    rule(pupil, Place("lookout", (16, 12)))
    assert pupil.card == "shoot"
    rule(pupil, Remove("lookout"))
    assert pupil.card == "grenade"


def test_a_battle_that_ends_early_leaves_no_card(pupil):
    pupil.scene.answer(Surrender())
    pupil.settle()
    pupil.press("see_map")
    assert pupil.battle.outcome
    assert "lesson" not in pupil.ids


def test_a_pupil_who_strays_is_still_led_to_the_end():
    pupil, rng = Pupil(seed=1), random.Random(1)
    for _ in range(6):
        pupil.stray(rng)
    pupil.obey_until("finish")
    assert pupil.battle.outcome or all(map(pupil.scene.guide.learned, course().lesson))


def test_other_battles_have_no_cards(practice):
    assert "lesson" not in practice.ids
