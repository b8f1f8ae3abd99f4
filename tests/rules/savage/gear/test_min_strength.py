"""Too heavy a weapon, and layers of armour."""

import pytest
from msgspec.structs import replace

from game.content.savage.imports.export import stat_block
from game.play.savage.sheet import sheet_of
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.body import armor_at, armor_drag
from game.rules.savage.character.sheet import Armor
from tests.support.cast import SPEAR, blue, extra, red
from tests.support.scene import Scene

GLAIVE = replace(SPEAR, name="Glaive", parry=1, min_strength=8)
MAIL = Armor("Mail", 3, ("torso", "arms"), min_strength=8)
PADDING = Armor("Padding", 2, ("torso", "legs"))


@pytest.mark.parametrize(
    ("fields", "reaches", "parry"),
    [({"strength": "d8"}, True, "6 (1)"), ({}, False, "5"), ({"edges": ["Soldier"]}, True, "6 (1)")],
)
def test_too_heavy_a_weapon_loses_its_reach_and_parry_bonus(fields, reaches, parry):
    scene = Scene(blue("hero", (5, 5), extra(GLAIVE, **fields)), red("orc", (7, 5)))
    assert (scene.refusal(Attack(0, "orc")) is None, scene.stat("hero", "Parry")) == (reaches, parry)


def test_the_figures_panel_says_what_it_loses():
    table = Scene(blue("hero", (5, 5), extra(GLAIVE)), red("orc", (7, 5))).table
    assert dict(table.rules.profile(table, "hero").lines)["Too heavy"].startswith(
        "Under Strength d8: no Reach"
    )
    assert "Too heavy" not in dict(table.rules.profile(table, "orc").lines)


def test_it_keeps_a_parry_penalty():
    assert "Parry: 4" in stat_block(extra(replace(GLAIVE, parry=-1)))


def test_the_lesser_of_two_layers_adds_half_and_a_third_nothing():
    wearer = extra(worn=(PADDING, MAIL, Armor("Shirt", 2)))
    assert [armor_at(wearer, place) for place in ("torso", "arms", "legs", "head")] == [4, 3, 2, 0]
    assert armor_at(extra(worn=(MAIL, Armor("Shirt", 1)))) == 3


@pytest.mark.parametrize(
    ("strength", "worn", "drag"),
    [
        ("d8", (MAIL, Armor("Helm", 3, ("head",))), 0),
        ("d8", (PADDING, MAIL), 1),
        ("d10", (PADDING, MAIL), 0),
        ("d4", (PADDING, Armor("Shirt", 1)), 1),
        ("d12", (PADDING, replace(MAIL, min_strength=12)), 1),
    ],
)
def test_a_second_layer_raises_the_greaters_minimum_strength_a_step(strength, worn, drag):
    assert armor_drag(extra(strength=strength, worn=worn)) == drag


def test_the_sheet_says_what_is_lost():
    sections = sheet_of(extra(GLAIVE, worn=(MAIL, PADDING))).sections
    rows = {name: text for section in sections for name, text in section.rows}
    assert "Under Strength d8: no Reach, no Parry bonus, it does only d6+d6." in rows["Glaive"]
    assert "Under Strength d10, as an outer layer: −2 to Pace" in rows["Mail"]
