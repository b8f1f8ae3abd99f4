import re

import pytest

from game.content.library import library
from game.content.library.library_check import READERS
from game.content.library.roster import roster
from game.core.dice.notation import Damage
from game.play.saga.sheet import sheet_of as saga_sheet_of
from game.play.savage.sheet import sheet_of
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.sheet import Armor, Weapon


def stocked(shelf):
    return {key: READERS[shelf](entry) for key, entry in library.entries(shelf).items()}


@pytest.mark.parametrize("shelf", library.CATEGORIES)
def test_everything_reads_without_a_warning_and_is_found_by_id_or_name(shelf):
    for key, entry in library.entries(shelf).items():
        name = READERS[shelf](entry).name
        assert library.look_up(shelf, key.upper()) is library.look_up(shelf, name) is entry
        assert list(entry.warnings) == []


def test_the_gear_with_fixed_figures_has_them():
    weapons, armor, shield = stocked("weapons"), stocked("armor"), stocked("shields")["medium_shield"]
    sword, staff = weapons["long_sword"], weapons["staff"]
    assert (sword.damage, sword.min_strength) == (Damage((8,), strength=True), 8)
    assert (staff.damage, staff.reach, staff.parry) == (Damage((4,), strength=True), 1, 1)
    assert (staff.two_handed, weapons["bow"].range, shield.parry, shield.cover) == (True, (12, 24, 48), 2, 2)
    assert armor["hide_jacket"] == Armor("Thick hide jacket", 2, ("torso", "arms"), weight=9)
    assert armor["cloth_robes"] == Armor("Cloth robes", 1, ("torso", "arms", "legs"), weight=6)


def test_the_armoury_uses_every_figure_of_a_weapon():
    plain, weapons = Weapon("", "", Damage()), stocked("weapons").values()
    unused = [
        key
        for key in Weapon.__struct_fields__
        if all(getattr(weapon, key) == getattr(plain, key) for weapon in weapons)
    ]
    assert unused == ["natural", "abilities"]


def test_the_characters_each_have_a_miniature_and_between_them_every_power():
    cast = stocked("characters").values()
    assert len({character.miniature for character in cast}) == len(cast) >= 24
    powers = [power for character in cast for power in character.powers]
    assert {power.effect for power in powers if power.trapping} == set(library.shipped("powers"))


def test_every_character_is_strong_enough_for_its_gear():
    for character in stocked("characters").values():
        strength = character.traits["strength"].sides + 2 * amount(character, "carrying")
        for gear in (*character.weapons, *character.worn):
            assert (gear.min_strength or 0) <= strength, (character.name, gear.name)


@pytest.mark.parametrize(("rules", "sheet"), [("savage", sheet_of), ("saga", saga_sheet_of)])
def test_sheets_spell_armour_one_way(rules, sheet):
    text = " ".join(str(sheet(listing.character)) for listing in roster(rules))
    assert {word.lower() for word in re.findall(r"(?i)\barmou?r(?!=)", text)} == {"armour"}
