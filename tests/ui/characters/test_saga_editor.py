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
    user.do("Characters", "Saga d20")
    return user


def mine():
    return [each.character for each in roster("saga") if each.is_own]


def test_the_worked_soldier_comes_out_exactly(user):
    user.press("New")
    assert user.refusal("Save and close") == "Give it a name, under Concept."
    user.fill("Name", "Oru")
    user.do(*["Level +"] * 5, "Page Abilities", *["Dexterity +"] * 4, *["Constitution +"] * 2)
    user.do("Page Gear", "Pulse rifle", "Armour", "Combat armour", "Page Talents")
    assert {"Reflex 18", "Fortitude 19", "Threshold 19"} <= set(user.labels)
    assert user.refusal("Armoured Defense") == "Needs Armour Proficiency."
    user.do("Armour Proficiency", "Armoured Defense")
    assert "Reflex 19" in user.labels
    user.press("Improved Armoured Defense")
    assert {"Reflex 21", "Fortitude 21", "Threshold 21"} <= set(user.labels)
    assert user.scene.draft.sheet.sections[0].rows[0][1].startswith("+8 for 3d8+3")
    user.press("Save and close")
    (oru,) = mine()
    assert (
        user.scene.chosen.name,
        stats.defense(oru, "reflex"),
        stats.damage_bonus(oru, oru.weapons[0]),
    ) == ("Oru", 21, 3)
    assert not any(each.is_own for each in roster())


def test_a_copy_of_a_shipped_character_is_still_a_saga_character(user):
    user.press("Guardian")
    original = user.scene.chosen.character
    user.press("Copy")
    assert mine() == [replace(original, name="Guardian (copy)")]


def test_a_change_of_class_shows_the_talent_that_it_breaks_and_can_be_undone(user):
    user.do("Guardian", "Edit a copy", "Noble", "Not legal")
    assert user.spot("Has Inner Resolve").tip().warnings == ("Only for a mystic.",)
    user.key(pygame.K_z, pygame.KMOD_CTRL)
    assert "Not legal" not in user.labels


def test_a_creature_gets_its_own_attack_and_figures_and_bad_ones_are_refused(user):
    user.press("New")
    user.fill("Name", "Spitter")
    user.do("Nonheroic", "Large", "Page Gear", "Sonic blade", "Adjust")
    assert user.refusal("Autofire") == "Only a pistol or a rifle can have autofire."
    user.do("Pistol", "Natural")
    for label, text in (("Called", "Spit"), ("Damage", "2d4+1"), ("Inflicts", "Acid"), ("Steps down", "2")):
        user.fill(label, text)
    user.fill("Reach", "3")
    assert user.scene.leaves()[3].trouble == "Reach: only a melee weapon has reach"
    user.press("Page Numbers")
    user.fill("Hit points", "40")
    user.fill("Will", "lots")
    assert user.scene.leaves()[4].trouble == "Will: give a whole number from 0 to 99"
    user.press("Save and close")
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
    user.press("Characters")
    user.drop(ORU)
    user.press("Save")
    assert (user.scene.title, user.scene.chosen.name) == ("Saga d20", "Sergeant Oru")
    user.do("Delete", "Delete", "Characters", "Deleted")
    assert "Sergeant Oru" not in user.labels
    user.do("Saga d20", "Deleted", "Restore", "Export…", "Save the text")
    assert "Dart gun: +9 for 2d6+4" in next((library.home() / "exports").iterdir()).read_text(
        encoding="utf-8"
    )
