"""Dropping and picking up, awkward weapons, Minimum Strength and load."""

import pytest
from msgspec.structs import replace

from game.core.dice.notation import parse_damage
from game.rules.savage.character.sheet import Armor, Edge, Effect, Shield
from game.rules.savage.character.stats import in_hand, pace
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.gear.ammunition import rounds_left
from game.rules.savage.gear.handling import Drop, Ready
from game.rules.savage.movement.pace import Run
from tests.support.cast import GRENADE, PISTOL, SPEAR, SWORD, blue, extra
from tests.support.duel import attack, duel, labels, log, next_round, rows

BOOT_KNIFE = replace(SWORD, name="Boot knife", awkward=True)
MAUL = replace(SWORD, damage=parse_damage("Str+d10"), min_strength=10)


def penalty(scene, trait, *tags):
    return sum(modifier.value for modifier in trait_roll(scene.table, "hero", trait, *tags).modifiers)


def test_dropping_is_free_and_picking_up_is_an_action():
    scene = duel()
    scene.do(scene.offer("Drop: Sword").action)
    assert (scene.refusal(attack()), scene.refusal(Drop(0))) == ("no_such_weapon", "not_held")
    pick_up = scene.offer("Pick up: Sword").action
    scene.do(pick_up)
    assert (in_hand(scene.table, "hero"), scene.offer("Sword").refusal.code) == (SWORD, "no_action_left")
    assert scene.refusal(pick_up) == "gone"
    assert "Hero picks up a weapon: Sword." in log(scene)


def test_a_dropped_weapon_stays_where_it_fell():
    scene = duel(inches=9)
    scene.do(Drop(0))
    scene.walk((1, 5), (2, 5))
    assert scene.offer("Pick up: Sword").refusal.code == "not_adjacent"


def test_a_foe_may_pick_up_a_gun_with_the_rounds_left_in_it():
    scene = duel(extra(replace(PISTOL, shots=6)))
    scene.do(attack(), 2)
    scene.do(Drop(0))
    scene.end_turn()
    scene.reload()
    scene.do(scene.offer("Pick up: Pistol").action)
    assert (in_hand(scene.table, "orc").name, rounds_left(scene.table, "orc", 1)) == ("Pistol", 5)


def test_an_awkward_weapon_takes_an_action_and_none_of_the_free_readies():
    scene = duel(extra(SWORD, BOOT_KNIFE))
    assert scene.refusal(attack(1)) == "not_ready"
    scene.do(scene.offer("Ready: Boot knife").action)
    assert (scene.refusal(attack(1)), scene.refusal(Ready(None))) == ("no_action_left", None)


@pytest.mark.parametrize(
    ("hero", "dice"),
    [
        (extra(MAUL, strength="d10"), "2d10"),
        (extra(MAUL), "2d6"),
        (extra(replace(MAUL, skill="athletics", range=(3, 6, 12))), "2d6"),
        (extra(replace(MAUL, damage=parse_damage("2d10"))), "2d6"),
        (extra(MAUL, edges=["Soldier"]), "d6+d8"),
        (extra(MAUL, edges=["Brawny"]), "d6+d8"),
        (extra(MAUL, edges=["Brawny", "Soldier"]), "d6+d10"),
    ],
)
def test_too_heavy_a_melee_or_thrown_weapon_has_its_die_capped(hero, dice):
    scene = duel(hero)
    assert (rows(scene, attack())["Damage"], scene.modifiers(attack())) == (f"{dice} against 5", {})


@pytest.mark.parametrize(("damage", "dice"), [("2d8", "2d8"), ("Str+d8", "d6+d8")])
@pytest.mark.parametrize(("edges", "short"), [((), 2), (("Soldier",), 1)])
def test_too_heavy_a_ranged_weapon_is_one_off_for_each_step(damage, dice, edges, short):
    scene = duel(extra(replace(PISTOL, damage=parse_damage(damage), min_strength=10), edges=edges), inches=4)
    assert scene.modifiers(attack()) == {"Minimum Strength": -short}
    assert rows(scene, attack())["Damage"] == f"{dice} against 5"


def test_too_heavy_armour_takes_one_a_step_from_pace_agility_and_its_skills():
    scene = duel(extra(worn=(Armor("Plate", 4, min_strength=10),)))
    scene.do(attack(), 2)
    assert (pace(scene.table, "hero"), scene.bonus("Fighting")) == (4, -2)
    assert [penalty(scene, trait) for trait in ("agility", "strength", "notice")] == [-2, 0, 0]


@pytest.mark.parametrize(
    ("fields", "pounds", "its_pace"),
    [
        ({"strength": "d4"}, 20, 6),
        ({"strength": "d4"}, 21, 4),
        ({}, 40, 6),
        ({}, 120, 4),
        ({}, 121, 1),
        ({}, 160, 1),
        ({}, 161, 0),
        ({"strength": "d12+1"}, 120, 6),
        ({"edges": ["Soldier"]}, 60, 6),
        ({"edges": ["Brawny"]}, 61, 4),
    ],
)
def test_the_load_limit_is_twenty_pounds_a_step_of_strength(fields, pounds, its_pace):
    assert pace(duel(extra(load=pounds, **fields), encumbrance=True).table, "hero") == its_pace


def test_the_encumbered_are_two_off_running_agility_its_skills_and_vigor_against_fatigue():
    scene = duel(extra(load=41), encumbrance=True)
    rolls = [("agility",), ("shooting",), ("vigor", "fatigue"), ("vigor", "soak"), ("strength",)]
    assert [penalty(scene, *roll) for roll in rolls] == [-2, -2, -2, 0, 0]
    scene.do(Run(), 5)
    assert scene.stat("hero", "Pace") == "7 of 7"


@pytest.mark.parametrize(
    ("options", "its_pace"),
    [
        ({"armor_weighs": True}, 6),
        ({"encumbrance": True}, 6),
        ({"encumbrance": True, "armor_weighs": True}, 4),
    ],
)
def test_worn_armour_weighs_only_if_the_table_says_so(options, its_pace):
    assert pace(duel(extra(worn=(Armor("Mail", 3, weight=50),)), **options).table, "hero") == its_pace


def test_weapons_and_shields_weigh_until_they_are_dropped():
    scene = duel(extra(replace(SWORD, weight=21), shield=Shield("Door", weight=20)), encumbrance=True)
    assert pace(scene.table, "hero") == 4
    scene.do(Drop(0))
    assert pace(scene.table, "hero") == 6


def test_nobody_picks_up_more_than_four_loads():
    mule = blue("mule", (0, 6), extra(load=150))
    scene = duel(extra(replace(GRENADE, weight=6)), None, 9, mule, encumbrance=True)
    scene.do(Drop(0))
    while scene.asked != ("turn", "mule"):
        scene.end_turn()
    assert scene.offer("Pick up: Grenade").refusal.code == "too_heavy"


@pytest.mark.parametrize(
    ("hero", "dice", "tired"),
    [
        (extra(load=61, strength="d4", vigor="d4"), (3,), True),
        (extra(load=121, strength="d4", vigor="d4", edges=["Soldier"]), (3, 4, 2), False),
    ],
)
def test_three_loads_call_for_vigor_after_its_die_in_rounds_which_a_soldier_rerolls(hero, dice, tired):
    scene = duel(hero, inches=9, encumbrance=True)
    for _ in range(3):
        next_round(scene)
    scene.end_turn()
    scene.end_turn(*dice)
    assert ("Hero takes a level of Fatigue." in log(scene)) == tired


@pytest.mark.parametrize(("dice", "broken"), [((1, 1), True), ((1, 2), False)])
def test_all_thumbs_is_two_off_with_a_machine_and_breaks_it_on_a_critical_failure(dice, broken):
    scene = duel(extra(replace(PISTOL, mechanical=True), edges=["All Thumbs"]), inches=4)
    scene.do(attack(), *dice)
    assert (scene.bonus("Shooting"), in_hand(scene.table, "hero") is None) == (-2, broken)
    assert ("Hero breaks a weapon: Pistol." in log(scene), "Pick up: Pistol" in labels(scene)) == (
        broken,
        False,
    )


def test_all_thumbs_does_nothing_to_a_simple_weapon():
    scene = duel(extra(edges=["All Thumbs"]))
    scene.do(attack(), 1, 1)
    assert (scene.bonus("Fighting"), in_hand(scene.table, "hero")) == (0, SWORD)


def test_a_trademark_weapon_adds_one_to_its_attacks_and_to_parry_while_ready():
    scene = duel(extra(SWORD, replace(SWORD, name="Axe"), edges=["Trademark Weapon (sword)"]))
    assert [sum(scene.modifiers(attack(n)).values()) for n in (0, 1)] == [1, 0]
    assert scene.stat("hero", "Parry") == "6"
    scene.do(Ready(1))
    assert scene.stat("hero", "Parry") == "5"


def test_one_arm_has_no_off_hand_and_is_four_off_with_a_two_handed_weapon():
    maimed = replace(extra(SPEAR, SWORD), edges=(Edge("Useless arm", effects=(Effect("one_armed"),)),))
    scene = duel(maimed)
    assert scene.refusal(Ready(1, off=True)) == "one_armed"
    assert scene.modifiers(attack()) == {"Two-handed weapon in one hand": -4}


def test_a_two_handed_weapon_does_not_go_in_the_off_hand():
    assert duel(extra(SWORD, SPEAR)).refusal(Ready(1, off=True)) == "main_hand_only"
