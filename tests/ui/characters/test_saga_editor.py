"""Saga characters made in the editor's screens, by pointing and typing."""

from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.content.library import library
from game.content.library.roster import roster
from game.core.dice.notation import Damage
from game.rules.saga.character import stats
from game.rules.saga.character.gear import Affliction
from tests.ui.filling import Filler

ORU = Path(__file__).parents[2] / "fixtures" / "oru.toml"


@pytest.fixture
def user():
    user = Filler()
    user.do("characters", "page:Saga d20")
    return user


def mine():
    return [each.character for each in roster("saga") if each.is_own]


def test_the_worked_soldier_comes_out_exactly(user):
    user.press("new")
    assert user.refusal("save") == "Give it a name, under Concept."
    user.fill("name", "Oru")
    user.do(*["level:more"] * 5, "page:abilities", *["dexterity:more"] * 4, *["constitution:more"] * 2)
    user.do("page:gear", "choice:Pulse rifle", "tab:Armour", "choice:Combat armour", "page:talents")
    assert {"Reflex 18", "Fortitude 19", "Threshold 19"} <= set(user.labels)
    assert user.refusal("choice:Armoured Defense") == "Needs Armour Proficiency."
    user.do("choice:Armour Proficiency", "choice:Armoured Defense")
    assert "Reflex 19" in user.labels
    user.press("choice:Improved Armoured Defense")
    assert {"Reflex 21", "Fortitude 21", "Threshold 21"} <= set(user.labels)
    assert user.scene.draft.sheet.sections[0].rows[0][1].startswith("+8 for 3d8+3")
    user.press("save")
    (oru,) = mine()
    assert (
        user.scene.chosen.name,
        stats.defense(oru, "reflex"),
        stats.damage_bonus(oru, oru.weapons[0]),
    ) == ("Oru", 21, 3)
    assert not any(each.is_own for each in roster())


def test_a_copy_of_a_shipped_character_is_still_a_saga_character(user):
    user.pick("Guardian")
    original = user.scene.chosen.character
    user.press("copy")
    assert mine() == [replace(original, name="Guardian (copy)")]


def test_a_change_of_class_shows_the_talent_that_it_breaks_and_can_be_undone(user):
    user.do("listing:Guardian", "edit", "choice:Noble", "verdict")
    assert user.spot("owned:Inner Resolve").tip().warnings == ("Only for a mystic.",)
    user.key(pygame.K_z, pygame.KMOD_CTRL)
    assert "Not legal" not in user.labels


def test_a_creature_gets_its_own_attack_and_figures_and_bad_ones_are_refused(user):
    user.press("new")
    user.fill("name", "Spitter")
    user.do("choice:Nonheroic", "size:large", "page:gear", "choice:Sonic blade", "tab:Adjust")
    assert user.refusal("choice:Autofire") == "Only a pistol or a rifle can have autofire."
    user.do("choice:Pistol", "choice:Natural")
    for label, text in (
        ("field:Called", "Spit"),
        ("field:Damage", "2d4+1"),
        ("field:Inflicts", "Acid"),
        ("field:Steps down", "2"),
    ):
        user.fill(label, text)
    user.fill("field:Reach", "3")
    assert user.scene.tabs()[3].trouble == "Reach: only a melee weapon has reach"
    user.press("page:numbers")
    user.fill("field:Hit points", "40")
    user.fill("field:Will", "lots")
    assert user.scene.tabs()[4].trouble == "Will: give a whole number from 0 to 99"
    user.press("save")
    (spitter,) = mine()
    (spit,) = spitter.weapons
    assert (spit.name, spit.damage, spit.natural, spit.reach) == ("Spit", Damage((4, 4), 1), True, 1)
    assert spit.inflicts == Affliction("Acid", steps=2)
    assert (stats.hit_points(spitter), stats.defense(spitter, "will"), stats.threshold(spitter)) == (
        40,
        10,
        15,
    )


def test_a_dropped_file_is_imported_shown_on_its_own_page_and_deleted_there(user):
    user.press("page:Characters")
    user.drop(ORU)
    user.press("save")
    assert (user.scene.title, user.scene.chosen.name) == ("Saga d20", "Sergeant Oru")
    user.do("delete", "confirm", "page:Characters", "tab:deleted")
    assert "Sergeant Oru" not in user.labels
    user.do("page:Saga d20", "tab:deleted", "restore", "export", "save_text")
    assert "Dart gun: +9 for 2d6+4" in next((library.home() / "exports").iterdir()).read_text(
        encoding="utf-8"
    )
