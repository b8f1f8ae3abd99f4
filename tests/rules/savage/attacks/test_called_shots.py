"""Called Shots, armour by location, and Disarm."""

import pytest
from msgspec.structs import replace

from game.rules.savage.character.sheet import Armor, Shield
from game.rules.savage.character.stats import ready_weapons
from game.rules.savage.state import Hands
from tests.support.cast import CLAWS, PISTOL, PROD, RIFLE, SPEAR, SWORD, blue, extra, fence, red, wild
from tests.support.duel import attack, chances, duel, labels, log, options, rows
from tests.support.scene import Scene

HERO = extra(fighting="d12")


@pytest.mark.parametrize(
    ("place", "penalty", "damage"),
    [("Arm", -2, 0), ("Leg", -2, 0), ("Hand", -4, 0), ("Head", -4, 4), ("Vitals", -4, 4)],
)
def test_a_called_shot_is_harder_and_at_the_head_or_vitals_does_more(place, penalty, damage):
    scene = duel(HERO, extra(toughness=20))
    assert place in options(scene.offer("Sword"))["Called Shot"]
    scene.do(scene.offer("Sword").tuned({"called": place}).at_foe("orc"), 9, 2, 2)
    assert (scene.bonus("Fighting"), scene.bonus("damage")) == (penalty, damage)


@pytest.mark.parametrize(
    ("called", "toughness"), [("", 10), ("vitals", 10), ("arm", 9), ("hand", 9), ("leg", 6), ("head", 7)]
)
def test_a_called_shot_meets_the_armour_on_that_place(called, toughness):
    worn = (Armor("Mail", 3, ("torso", "arms")), Armor("Cap", 1, ("head",)), Armor("Vest", 2))
    scene = duel(HERO, extra(worn=worn, edges=["Armor (1)"]))
    assert rows(scene, attack(called=called))["Damage"].endswith(f"against {toughness}")


def test_the_undead_take_no_more_from_a_called_shot():
    scene = duel(HERO, extra(edges=["Undead"]))
    scene.do(attack(called="head"), 9, 3, 3)
    assert (scene.bonus("damage"), scene.conditions("orc")) == (0, set())


def test_a_shot_cannot_be_called_at_nothing():
    assert duel().refusal(attack(called="tail")) == "no_such_place"


@pytest.mark.parametrize(
    ("called", "penalty", "strength", "kept"),
    [
        ("disarm_arm", -2, 6, True),
        ("disarm_arm", -2, 5, False),
        ("disarm_hand", -4, 8, True),
        ("disarm_hand", -4, 7, False),
    ],
)
def test_a_disarm_that_shakes_calls_for_strength_at_the_same_penalty(called, penalty, strength, kept):
    scene = duel(HERO, extra(strength="d12"))
    scene.do(attack(called=called), 9, 2, 3, strength)
    assert (scene.bonus("Fighting"), scene.bonus("Strength")) == (penalty, penalty)
    assert bool(ready_weapons(scene.table, "orc")) == kept
    assert ("Pick up: Sword" in labels(scene)) == ("Orc drops a weapon: Sword." in log(scene)) == (not kept)


def test_a_disarm_that_does_no_harm_tests_nothing():
    scene = duel(HERO)
    scene.do(attack(called="disarm_arm"), 9, 2, 2)
    assert ready_weapons(scene.table, "orc") == [SWORD]


def test_the_wound_of_a_disarm_weakens_the_grip_unless_it_is_soaked():
    hurt, soaked = (
        Scene(blue("hero", (0, 5), HERO), red("orc", (1, 5), wild(), bennies=1)) for _ in range(2)
    )
    for scene in (hurt, soaked):
        scene.do(attack(called="disarm_arm"), 9, 5, 4)
    hurt.no(2, 2)
    soaked.yes(4, 2)
    assert (hurt.bonus("Strength"), ready_weapons(soaked.table, "orc")) == (-3, [SWORD])


@pytest.mark.parametrize(("held", "penalty"), [(SWORD, -4), (PISTOL, -4), (SPEAR, -2), (RIFLE, -2)])
def test_a_long_weapon_is_easier_to_strike_than_a_one_handed_one(held, penalty):
    assert sum(duel(HERO, extra(held)).modifiers(attack(called="disarm_weapon")).values()) == penalty


@pytest.mark.parametrize(("strength", "held"), [(9, [SWORD]), (8, [])])
def test_a_struck_weapon_is_kept_by_strength_that_meets_the_damage(strength, held):
    scene = duel(HERO, extra(strength="d12"))
    scene.do(attack(called="disarm_weapon"), 9, 4, 5, strength)
    assert (ready_weapons(scene.table, "orc"), scene.conditions("orc"), scene.out("orc")) == (
        held,
        set(),
        None,
    )


def test_cover_weakens_a_shot_that_goes_through_it_to_the_weapon():
    scene = duel(extra(PISTOL, shooting="d12"), inches=4, terrain=[fence("low_wall", 3)])
    scene.do(attack(called="disarm_weapon"), 8, 5, 4, 3)  # 9 damage, less the wall's 6
    assert ready_weapons(scene.table, "orc") == [SWORD]


def test_a_weapon_held_only_in_the_off_hand_can_be_struck_from_it():
    scene = duel(HERO, extra(SWORD, off_hand=0))
    scene.do(attack(called="disarm_weapon"), 9, 4, 5, 2)
    assert scene.table.world.of("orc", Hands).off is None


def test_a_disarm_needs_a_weapon_to_aim_at_and_force_to_do_it():
    assert duel(HERO, extra(CLAWS)).refusal(attack(called="disarm_arm")) == "nothing_held"
    assert duel(replace(HERO, weapons=(PROD,))).refusal(attack(called="disarm_weapon")) == "no_force"


@pytest.mark.parametrize(("dice", "held"), [((6, 4), []), ((6, 3), [SWORD])])
def test_a_blade_breaks_under_ten_damage_with_no_aces_and_no_bonus_die(dice, held):
    scene = duel(extra(fighting="d12+4"))
    scene.do(attack(called="break_weapon"), 11, *dice)
    assert ready_weapons(scene.table, "orc") == held
    assert "Pick up: Sword" not in labels(scene)


def test_a_broken_shield_no_longer_parries():
    scene = duel(HERO, extra(shield=Shield("Buckler", 1)))
    odds = chances(scene, attack(called="break_shield"))
    assert odds["Broken"] == pytest.approx(5 / 12 * 15 / 48)  # 8 on a d12, then 10 on d6+d8
    scene.do(attack(called="break_shield"), 8, 5, 5)
    assert scene.stat("orc", "Parry") == "5"


def test_a_shield_that_is_not_there_cannot_be_broken():
    assert duel().refusal(attack(called="break_shield")) == "nothing_held"
