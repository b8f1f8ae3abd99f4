import pytest
from msgspec.structs import replace

from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.tactics.systems.templates import TemplateFizzled, TemplateLanded
from tests.support.cast import FLAMER, GRENADE, HOSE, LAUNCHER, blue, extra, fence, red
from tests.support.scene import Scene

AT_ORC = AreaAttack(0, (9.5, 10.5))
UNCAPPED = {"deviation_cap": False}


def thrower(weapon=GRENADE, *others, orc=(), **setup):
    return Scene(blue("hero", (4, 10), extra(weapon)), red("orc", (9, 10), None, *orc), *others, **setup)


def landing(events):
    return next(event for event in events if isinstance(event, TemplateLanded))


def test_the_roll_takes_range_and_darkness_but_nothing_about_the_target():
    scene = thrower(orc=["prone", "vulnerable"], terrain=[fence("low_wall", 8)], light="dim")
    assert scene.modifiers(AreaAttack(0, (10.5, 10.5))) == {"Medium range": -2, "Dim light": -2}


def test_a_cone_has_no_range_penalty():
    assert thrower(replace(FLAMER, range=(1, 2, 3))).modifiers(AT_ORC) == {}


def test_the_aim_point_is_on_the_map_in_range_and_not_behind_a_wall():
    scene = thrower(terrain=[fence("wall", 2)])
    points = [(4.5, -1), (25.5, 10.5), (1.5, 10.5), (float("nan"), 1)]
    refusals = [scene.refusal(AreaAttack(0, point)) for point in points]
    assert refusals == ["off_the_map", "out_of_range", "wall_between", "off_the_map"]


def test_friend_and_foe_each_take_their_own_damage_roll():
    scene = thrower(GRENADE, blue("friend", (9, 12)), red("wolf", (9, 13)))
    scene.do(AT_ORC, 4, 5, 4, 3, 2)
    assert (scene.out("orc"), scene.conditions("friend")) == ("Incapacitated", {"shaken"})


def test_a_raise_adds_a_d6_and_lying_prone_takes_four_off():
    scene = thrower(orc=["prone"])
    scene.do(AT_ORC, 6, 2, 3, 3, 2)
    assert scene.rolled("damage").verdict == "4 against Toughness 5"


@pytest.mark.parametrize(("hides", "toughness"), [(0.2, 5), (0.5, 11)])
def test_terrain_shields_from_a_blast_once_it_gives_medium_cover(hides, toughness):
    scene = thrower(terrain=[fence("low_wall", 9, hides=hides)])
    scene.do(AreaAttack(0, (8.5, 10.5)), 4, 1, 1)
    assert scene.rolled("damage").verdict == f"2 against Toughness {toughness}"


def test_a_grenade_lobbed_over_the_cover_ignores_it():
    scene = thrower(terrain=[fence("low_wall", 9)])
    scene.do(AreaAttack(0, (10.5, 10.5)), 6, 1, 1, 1)
    assert scene.rolled("damage").verdict == "2 against Toughness 5"


@pytest.mark.parametrize(
    ("weapon", "x", "pips", "options", "inches"),
    [
        (GRENADE, 9.5, [6], UNCAPPED, 6),  # and no Ace
        (GRENADE, 14.5, [4], UNCAPPED, 8),
        (GRENADE, 15.5, [4], UNCAPPED, 12),
        (LAUNCHER, 14.5, [3, 4], UNCAPPED, 14),
        (GRENADE, 15.5, [4], {}, 5.5),
        (GRENADE, 15.5, [1], {}, 3),
    ],
)
def test_a_miss_deviates_by_its_dice_times_its_band(weapon, x, pips, options, inches):
    events = thrower(weapon, **options).do(AreaAttack(0, (x, 10.5)), 2, *pips, 3)
    assert landing(events).template.origin == pytest.approx((x, 10.5 + inches))


def test_a_stray_grenade_never_lands_behind_the_thrower():
    assert landing(thrower().do(AT_ORC, 2, 6, 6)).template.origin == pytest.approx((7, 10.5))


def test_without_the_cap_a_stray_grenade_can_come_back_on_the_thrower():
    scene = thrower(**UNCAPPED)
    assert landing(scene.do(AT_ORC, 2, 5, 6, 3, 3)).caught == ("hero",)
    assert scene.conditions("hero") == {"shaken"}


def test_a_missed_cone_may_swing_onto_someone_else():
    scene = thrower(FLAMER, red("wolf", (9, 13)), cone_miss="deviate")
    assert landing(scene.do(AT_ORC, 2, 6, 3, 6, 1)).caught == ("wolf",)


@pytest.mark.parametrize("weapon", [FLAMER, HOSE])
def test_a_missed_cone_or_stream_does_nothing(weapon):
    scene = thrower(weapon)
    assert scene.battle.preview(AT_ORC).risk["orc"] == pytest.approx(1 / 2)
    assert isinstance(scene.do(AT_ORC, 2)[-1], TemplateFizzled)


@pytest.mark.parametrize("weapon", [FLAMER, HOSE])
def test_a_critical_failure_does_nothing_even_where_a_miss_deviates(weapon):
    scene = thrower(weapon, cone_miss="deviate")
    assert scene.battle.preview(AT_ORC).area_odds.scatter.chances.sum() == pytest.approx(35 / 36)
    assert isinstance(scene.do(AT_ORC, 1, 1)[-1], TemplateFizzled)


@pytest.mark.parametrize("weapon", [FLAMER, HOSE])
def test_a_cone_or_stream_spares_its_user(weapon):
    preview = thrower(weapon).battle.preview(AT_ORC)
    assert (preview.caught, preview.risk["hero"]) == (("orc",), 0)


def test_a_cone_does_not_start_beyond_a_wall_that_cuts_the_attackers_base():
    scene = thrower(FLAMER, terrain=[fence("wall", 4.8)])
    assert scene.battle.preview(scene.offer("Flamer").at_point((9.5, 10.5))).caught == ()


@pytest.mark.parametrize(("dice", "conditions"), [((6, 1), set()), ((5, 3, 3), {"shaken"})])
def test_evasion_at_agility_less_two_avoids_all_of_it(dice, conditions):
    scene = thrower(FLAMER)
    scene.do(AT_ORC, 4, *dice)
    assert (scene.bonus("Evasion"), scene.conditions("orc")) == (-2, conditions)
