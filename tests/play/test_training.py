"""Advances, through the choices that the screen lists."""

import tomllib
from pathlib import Path

import pytest

from game.content.reading.toml_table import TomlTable
from game.content.savage.characters import read_character
from game.play.savage.training import KINDS, Training
from game.rules.savage.character.advances import Career

FIGHTER = """
attributes = { agility = "d8" }
skills = { athletics = "d6", notice = "d6", fighting = "d8", shooting = "d8", battle = "d6" }
edges = ["Soldier", "Trademark Weapon (long sword)"]
hindrances = ["Slow", "Driven (Major)", "One Eye"]
weapons = ["long_sword"]
shield = "medium_shield"
"""
MAGE = """
attributes = { smarts = "d10", strength = "d4" }
skills = { spellcasting = "d10", occult = "d8", fighting = "d4" }
edges = ["Arcane Background (Magic)", "Luck"]
powers = ["bolt", "deflection", "illusion"]
weapons = ["staff"]
"""


def training(text, earned=4, before=0, **options):
    character = read_character(TomlTable(Path("hero.toml"), "", tomllib.loads(text)))
    return Training(Career(character, before=before), earned, **options)


def choice(hero, label):
    return next(each for kind in KINDS for each in hero.choices(kind) if each.label == label)


def take(hero, *labels):
    for label in labels:
        choice(hero, label).take()
    return hero


def test_a_fighter_is_seasoned_in_time_for_the_fourth_advance():
    hero = take(training(FIGHTER), "First Strike", "Agility d10")
    assert choice(hero, "Frenzy").lack == "Needs Seasoned Rank."
    take(hero, "Fighting d10", "Shooting d10")
    assert hero.rank == "Novice"
    take(hero, "Frenzy")
    assert (hero.rank, hero.left, dict(hero.figures)["Parry"]) == ("Seasoned", 0, "10")
    assert hero.history == [
        "1. First Strike",
        "2. Agility d10",
        "3. Fighting d10 and Shooting d10",
        "4. Frenzy",
    ]
    assert choice(hero, "Luck").lack == "No Advance is left to spend."


def test_a_skill_at_its_attribute_takes_a_whole_advance():
    hero = take(training(FIGHTER), "Fighting d10")
    assert (hero.left, hero.begun) == (3, None)
    take(hero, "Healing d4")
    assert (
        choice(hero, "Shooting d10").lack == "Shooting is not below Agility d8, so it takes a whole Advance."
    )
    with pytest.raises(ValueError, match="whole Advance"):
        take(hero, "Shooting d10")
    assert hero.left == 3


def test_a_mage_gains_points_and_seasoned_powers():
    hero = take(training(MAGE), "Power Points")
    assert choice(hero, "Power Points").lack == "Once a Rank, and it has been taken at Novice."
    take(hero, "New Powers")
    assert choice(hero, "Blast").lack == "Needs Seasoned Rank."
    assert choice(hero, "Bolt").lack == "This power is already known."
    assert not choice(hero, "Bolt (ice)").lack
    hero.cancel()
    take(hero, "Smarts d12", "Fighting d6", "Spellcasting d12", "New Powers", "Blast", "Invisibility")
    assert (dict(hero.figures)["Parry"], dict(hero.figures)["Power Points"]) == ("6", "15")
    assert [power.effect for power in hero.career.character.powers[3:]] == ["blast", "invisibility"]


def test_an_edge_says_all_that_it_lacks():
    hero = training(MAGE)
    assert choice(hero, "Improved Block").lack == "Needs Seasoned Rank, Fighting d8 (it has d4), Block."
    assert choice(hero, "Trademark Weapon (Staff)").lack == "Needs Fighting d8 (it has d4)."
    assert choice(hero, "Marksman").lack == "Needs Seasoned Rank, Shooting or Athletics d8 (it has d4)."
    assert choice(hero, "Luck").lack == "It has this Edge already."
    assert choice(hero, "Arcane Background (Gifted)").lack == "It has an Arcane Background already."


@pytest.mark.parametrize(
    ("before", "rank"), [(3, "Novice"), (4, "Seasoned"), (8, "Veteran"), (15, "Heroic"), (40, "Legendary")]
)
def test_ranks(before, rank):
    assert training(FIGHTER, before=before).rank == rank


def test_an_attribute_rises_once_a_rank_and_every_other_advance_at_legendary():
    hero = take(training(FIGHTER), "Vigor d8")
    assert "One attribute a Rank" in choice(hero, "Spirit d8").lack
    assert take(hero, "Luck", "Quick", "Spirit d8").left == 0
    legend = take(training(FIGHTER, before=15), "Vigor d8")
    assert "every other" in choice(legend, "Spirit d8").lack
    assert take(legend, "Luck", "Spirit d8").left == 1


def test_the_ancestrys_maximum_holds():
    nimble = 'attributes = { agility = "d12" }\nskills = { fighting = "d12" }'
    assert choice(training(nimble), "Agility d12+1").lack == "Agility cannot go past d12."
    elf = take(training(nimble + '\nmaximums = { agility = "d12+1" }'), "Agility d12+1")
    assert choice(elf, "Fighting d12+1").lack == "Fighting cannot go past d12."


def test_hindrances_are_bought_off_a_step_at_a_time():
    hero = take(training(FIGHTER), "Remove Slow", "Make Driven Minor", "Remove Driven (Minor)")
    assert [edge.name for edge in hero.career.character.edges[2:]] == ["One Eye"]
    assert choice(hero, "Remove One Eye").lack == "Needs the GM's permission."
    assert choice(training(FIGHTER, 1, gm_allows=True), "Remove One Eye").lack == "Needs two saved Advances."
    assert take(training(FIGHTER, gm_allows=True), "Remove One Eye").left == 2
    assert all(each.lack for each in training(FIGHTER, at_creation=True).choices("Hindrance"))


def test_undo_goes_back_as_far_as_the_settled_advances():
    hero = take(training(FIGHTER, settled=1), "Luck")
    before = hero.career
    take(hero, "Vigor d8").undo()
    assert (hero.career, hero.left) == (before, 3)
    assert "settled" in hero.undo_lack


def test_figures_given_outright_move_with_an_advance():
    hero = take(
        training(f"parry = 20\ntoughness = 12\npace = 5\n{FIGHTER}"),
        "Fighting d10",
        "Vigor d8",
        "Fleet-Footed",
    )
    character = hero.career.character
    assert (character.parry, character.toughness, character.pace) == (21, 13, 7)


def test_the_users_own_edge_can_be_taken(home):
    (home / "library").mkdir(parents=True)
    (home / "library" / "edges.toml").write_text('[grit]\nname = "Grit"\nneeds = { spirit = "d8" }')
    assert choice(training(FIGHTER), "Grit").lack == "Needs Spirit d8 (it has d6)."


def test_a_new_power_says_what_it_does():
    hero = take(training(MAGE), "New Powers")
    assert choice(hero, "Stun").detail == "Vigor or Stunned · 2 PP"
