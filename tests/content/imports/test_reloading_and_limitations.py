"""How an imported gun is loaded, and what an imported power is limited to."""

import pytest

from game.content.savage.imports.export import stat_block
from tests.content.imports.test_pasting import one

BLOCK = "Drifter\nAttributes: Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d6\nSkills: Shooting d8\n"


@pytest.mark.parametrize(
    ("name", "more", "rounds"),
    [
        ("Colt Peacemaker", "Shots 6", 1),
        ("Pump-action shotgun", "Shots 6", 1),
        ("Revolver", "Shots 6, loads all at once", None),
        ("Drum shotgun", "Shots 12", None),
        ("Glock", "Shots 17", None),
        ("Mauser", "Shots 10, loads 5 at a time", 5),
    ],
)
def test_a_gun_is_loaded_as_its_kind_is_and_survives_export(name, more, rounds):
    character = one(f"{BLOCK}Gear: {name} (Range 12/24/48, Damage 2d6+1, {more})").character
    assert character.weapons[0].reload_rounds == rounds
    assert one(stat_block(character)).character.weapons == character.weapons


def test_boost_only_is_a_limitation_and_no_trapping():
    (power,) = one(f"{BLOCK}Powers: boost/lower Trait (boost only)").character.powers
    assert (power.limitation, power.trapping) == ("boost only", "")
