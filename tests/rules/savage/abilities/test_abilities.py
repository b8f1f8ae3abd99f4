"""Edges, Hindrances and abilities of the body: toughness, damage types, sight and speed."""

import pytest
from msgspec.structs import replace

from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.character.sheet import Armor
from game.rules.savage.movement.pace import Run
from game.rules.savage.turn.actions import Declare
from tests.support.cast import GRENADE, PISTOL, SWORD, blue, extra, red, wild
from tests.support.duel import attack, chances, duel, log
from tests.support.scene import Scene

BRAND = replace(SWORD, damage_type="fire")


def test_improved_block_is_two_parry_and_two_off_gang_up_in_place_of_block():
    friends = [blue(f"f{n}", at) for n, at in enumerate([(1, 4), (1, 6), (2, 5)])]
    scene = duel(None, extra(edges=["Block", "Improved Block"]), 1, *friends)
    assert (scene.stat("orc", "Parry"), scene.modifiers(attack())) == (
        "7",
        {"Gang Up": 3, "Improved Block": -2},
    )


def test_block_takes_away_no_more_than_gang_up_gives():
    scene = duel(None, extra(edges=["Improved Block"]), 1, blue("friend", (2, 5)))
    assert scene.modifiers(attack()) == {"Gang Up": 1, "Improved Block": -1}


def test_dodge_gives_way_to_better_cover():
    scene = duel(extra(PISTOL), extra(edges=["Dodge"]), 4, orc_is=["prone"])
    assert scene.modifiers(attack()) == {"Prone target": -4}


def test_brawny_is_one_size_larger():
    assert duel(extra(edges=["Brawny"])).stat("hero", "Toughness") == "6"
    assert duel(None, extra(size=3, edges=["Brawny"])).modifiers(attack()) == {"Scale": 2}


@pytest.mark.parametrize(("ap", "shaken"), [(0, set()), (5, {"shaken"})])
def test_natural_armour_adds_to_what_is_worn_and_can_be_pierced(ap, shaken):
    scene = duel(extra(replace(SWORD, ap=ap)), extra(edges=["Armor (3)"], worn=(Armor("Vest", 1),)))
    scene.do(attack(), 5, 4, 4)
    assert (scene.stat("orc", "Toughness"), scene.conditions("orc")) == ("9 (4)", shaken)


@pytest.mark.parametrize(("damage", "wounds"), [((4, 4), 0), ((5, 4), 1)])
def test_the_hardy_are_wounded_only_by_a_raise_and_need_no_benny_to_be_so(damage, wounds):
    scene = Scene(blue("hero", (0, 5)), red("orc", (1, 5), wild(edges=["Hardy"]), "shaken", bennies=1))
    scene.do(attack(), 5, *damage)
    if wounds:
        scene.no()
    assert (scene.wounds("orc"), scene.conditions("orc"), scene.asked) == (
        wounds,
        {"shaken"},
        ("turn", "hero"),
    )


@pytest.mark.parametrize(
    ("edges", "stood"), [(["Resilient"], 1), (["Very Resilient"], 2), (["Resilient", "Very Resilient"], 2)]
)
def test_a_resilient_extra_falls_to_the_wound_after_those_it_stands(edges, stood):
    scene = duel(extra(fighting="d12+4"), extra(edges=edges))
    scene.do(Declare(3))
    for _ in range(stood + 1):
        assert not scene.out("orc")
        scene.do(attack(), 5, 5, 4)
    assert scene.out("orc")


def test_resilience_is_for_extras_only():
    scene = Scene(blue("hero", (0, 5)), red("orc", (1, 5), wild(edges=["Very Resilient"]), wounds=3))
    assert chances(scene, attack())["Wounded"] == 0


@pytest.mark.parametrize(("weapon", "bonus"), [(BRAND, 4), (SWORD, 0)])
def test_a_weakness_is_four_more_damage_of_its_type(weapon, bonus):
    scene = duel(extra(weapon), extra(edges=["Weakness (fire)"]))
    scene.do(attack(), 5, 1, 1)
    assert scene.bonus("damage") == bonus


def test_an_immunity_stops_all_damage_of_its_type_and_no_other():
    scene = duel(extra(BRAND, SWORD), extra(edges=["Immunity (fire)"]))
    assert chances(scene, attack())["Unharmed"] == 1 > chances(scene, attack(1))["Unharmed"]
    scene.do(attack(), 5)
    assert "Orc is immune to fire." in log(scene)


@pytest.mark.parametrize(
    ("edges", "penalties"),
    [
        ([], [-2, -4, -6]),
        (["Low Light Vision"], [0, 0, -6]),
        (["Infravision"], [-1, -2, -3]),
        (["Infravision", "Low Light Vision"], [0, 0, -3]),
    ],
)
def test_eyes_for_the_dark(edges, penalties):
    scenes = (duel(extra(edges=edges), light=light) for light in ("dim", "dark", "pitch"))
    assert [sum(scene.modifiers(attack()).values()) for scene in scenes] == penalties


@pytest.mark.parametrize(
    ("edge", "light", "refusal"),
    [
        ("Low Light Vision", "dark", None),
        ("Low Light Vision", "pitch", "too_dark"),
        ("Infravision", "dark", "too_dark"),
    ],
)
def test_only_eyes_that_ignore_the_dark_see_past_ten_inches_in_it(edge, light, refusal):
    assert duel(extra(PISTOL, edges=[edge]), inches=11, light=light).refusal(attack()) == refusal


@pytest.mark.parametrize(("inches", "penalty"), [(5, None), (6, -2)])
def test_one_eye_is_two_off_past_five_inches(inches, penalty):
    scene = duel(extra(PISTOL, GRENADE, edges=["One Eye"]), inches=inches)
    for answer in (attack(), AreaAttack(1, (inches + 0.5, 5.5))):
        assert scene.modifiers(answer).get("One Eye") == penalty


def test_slow_is_one_pace_less_and_a_d4_to_run():
    scene = duel(extra(edges=["Slow"]), inches=9)
    scene.do(Run(), 4)
    assert (scene.stat("hero", "Pace"), scene.rolled("running").dice[0].sides) == ("9 of 9", 4)


def test_a_very_resilient_wild_card_still_falls_to_its_fourth_wound():
    scene = Scene(blue("hero", (0, 5)), red("orc", (1, 5), wild(edges=["Very Resilient"]), wounds=3))
    scene.do(attack(), 5, 5, 4, 1, 1, 1, 6, 5)
    assert scene.out("orc") == "Incapacitated"


def test_one_eye_spoils_a_test_past_five_inches():
    scene = duel(extra(edges=["One Eye"]), inches=6)
    assert scene.modifiers(scene.offer("Test").at_foe("orc"))["One Eye"] == -2
