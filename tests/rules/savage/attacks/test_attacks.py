import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.sheet import Shield
from game.rules.savage.gear.weapons import CLUB, FISTS
from tests.support.cast import CLAWS, PISTOL, RIFLE, blue, extra, fence, patch, red, wild
from tests.support.scene import Scene

ATTACK = Attack(0, "orc")
SHIELD = Shield("Shield", cover=2)


def melee(hero=None, orc=None, *others, **setup):
    return Scene(blue("hero", (5, 5), hero), red("orc", (6, 5), orc), *others, **setup)


def shot(inches=5, orc=None, *conditions, hero=None, **setup):
    return Scene(
        blue("hero", (0, 5), hero or extra(PISTOL)), red("orc", (inches, 5), orc, *conditions), **setup
    )


def damage_dice(scene):
    return [die.sides for die in scene.rolled("damage").dice]


def test_melee_is_fighting_against_parry():
    melee(extra(fighting="d10"), extra(fighting="d10")).do(ATTACK, 6)  # a miss rolls no damage
    scene = melee(extra(fighting="d10", strength="d12+1"), extra(fighting="d10"))
    scene.do(ATTACK, 7, 2, 2)
    assert (damage_dice(scene), scene.conditions("orc")) == ([12, 8], {"shaken"})


def test_fists_do_strength_alone():
    scene = melee()
    scene.do(Attack(FISTS, "orc"), 5, 2)
    assert damage_dice(scene) == [6]


def test_any_number_of_raises_adds_one_d6():
    scene = shot(hero=extra(RIFLE))
    scene.do(ATTACK, 6, 6, 5, 1, 1, 1)
    assert damage_dice(scene) == [8, 8, 6]


def test_unskilled_is_a_d4_less_two_on_the_wild_die_too():
    scene = shot(hero=wild(PISTOL, shooting=None))
    scene.do(ATTACK, 1, 5)
    assert [die.sides for die in scene.rolled("Shooting").dice] == [4, 6]
    assert scene.rolled("Shooting").verdict == "3 against 4, failure"


def test_wounds_stop_at_three_and_fatigue_adds_to_them():
    scene = Scene(blue("hero", (4, 5), wild(size=4), wounds=4, fatigue=2), red("orc", (6, 5), extra(size=4)))
    assert scene.modifiers(ATTACK) == {"Wounds": -3, "Fatigue": -2}


@pytest.mark.parametrize(("inches", "penalty"), [(5, 0), (6, -2), (10, -2), (11, -4), (20, -4)])
def test_each_range_limit_is_inclusive(inches, penalty):
    assert sum(shot(inches).modifiers(ATTACK).values()) == penalty


def test_what_cannot_be_attacked():
    scene = Scene(blue("hero", (0, 5), extra(PISTOL)), blue("friend", (1, 5)), red("orc", (21, 5)))
    refusals = [scene.refusal(Attack(0, target)) for target in ("orc", "friend", "hero", "nobody")]
    assert refusals == ["needs_aim", "not_a_foe", "not_a_foe", "no_target"]


@pytest.mark.parametrize(("hides", "penalty"), [(0.2, -2), (0.5, -4), (0.75, -6), (0.9, -8)])
def test_cover_is_a_penalty_to_shots(hides, penalty):
    assert sum(shot(terrain=[fence("window", 4, hides=hides)]).modifiers(ATTACK).values()) == penalty


def test_cover_does_not_apply_to_melee():
    assert melee(terrain=[fence("low_wall", 6)]).modifiers(ATTACK) == {}


@pytest.mark.parametrize(("inches", "penalty"), [(3, 0), (4, -4)])
def test_the_prone_have_medium_cover_from_beyond_three_inches(inches, penalty):
    assert sum(shot(inches, None, "prone").modifiers(ATTACK).values()) == penalty


def test_the_prone_lose_two_fighting_and_two_parry():
    scene = Scene(blue("hero", (5, 5), None, "prone"), red("orc", (6, 5)))
    assert (scene.modifiers(ATTACK), scene.stat("hero", "Parry")) == ({"Prone": -2}, "3")


def test_only_the_best_of_obstacle_prone_shield_and_dodge_counts():
    scene = shot(5, extra(shield=SHIELD, edges=["Dodge"]), "prone", terrain=[fence("brush", 4)])
    assert scene.modifiers(ATTACK) == {"Prone target": -4}


def test_a_shot_that_only_the_cover_stopped_goes_through_its_armour_with_no_bonus_die():
    scene = shot(terrain=[fence("slit", 4)], hero=extra(PISTOL, shooting="d12"))
    scene.do(ATTACK, 11, 5, 5)  # a raise in the open
    assert scene.rolled("damage").verdict == "10 against Toughness 15"


def test_piercing_applies_to_the_sum_of_worn_and_cover_armour():
    scene = shot(5, extra(armor=1), terrain=[fence("low_wall", 4)], hero=extra(RIFLE))
    scene.do(ATTACK, 4, 5, 5)
    assert scene.rolled("damage").verdict == "10 against Toughness 10"


@pytest.mark.parametrize(("dice", "through"), [((5,), False), ((6, 1, 1), True)])
def test_the_next_best_cover_takes_the_obstacles_place(dice, through):
    scene = shot(5, extra(shield=SHIELD), terrain=[fence("low_wall", 4)], hero=extra(PISTOL, shooting="d8"))
    events = scene.do(ATTACK, *dice)
    assert any(getattr(event, "flash", "") == "Through cover" for event in events) == through


def test_a_critical_failure_never_goes_through_cover():
    scene = shot(terrain=[fence("low_wall", 4)], hero=wild(PISTOL, shooting="d12+3"))
    assert scene.do(ATTACK, 1, 1)[-1].flash == "Miss"


@pytest.mark.parametrize(("light", "penalty"), [("dim", -2), ("dark", -4), ("pitch", -6)])
def test_darkness_hampers_shots_and_blows_alike(light, penalty):
    assert sum(shot(light=light).modifiers(ATTACK).values()) == penalty
    assert sum(melee(light=light).modifiers(ATTACK).values()) == penalty


@pytest.mark.parametrize(
    ("light", "inches", "refusal"),
    [("dim", 11, None), ("dark", 10, None), ("dark", 11, "too_dark"), ("pitch", 11, "too_dark")],
)
def test_nothing_is_seen_past_ten_inches_in_the_dark(light, inches, refusal):
    assert shot(inches, light=light).refusal(ATTACK) == refusal


def test_it_is_the_light_at_the_target_that_counts():
    scene = shot(12, light="pitch", terrain=[patch("light", 11, 4, 14, 7, level="day")], hero=extra(RIFLE))
    assert scene.modifiers(ATTACK) == {}


@pytest.mark.parametrize(("own", "other", "bonus"), [(0, 4, 2), (0, -3, -4), (-2, 8, 6), (4, 0, -2)])
def test_scale_adds_the_targets_and_takes_off_the_attackers(own, other, bonus):
    assert shot(5, extra(size=other), hero=extra(PISTOL, size=own)).modifiers(ATTACK) == {"Scale": bonus}


AROUND = [(5, 4), (6, 4), (7, 4), (7, 5), (7, 6), (6, 6), (5, 6)]


@pytest.mark.parametrize(
    ("allies", "guards", "bonus"), [(1, 0, 1), (4, 0, 4), (6, 0, 4), (6, 1, 3), (2, 1, 1), (1, 2, 0)]
)
def test_gang_up_is_capped_at_four_and_then_the_targets_friends_cancel_it(allies, guards, bonus):
    sides = [blue] * allies + [red] * guards
    scene = melee(None, None, *(side(f"f{n}", AROUND[n]) for n, side in enumerate(sides)))
    assert scene.modifiers(ATTACK).get("Gang Up", 0) == bonus


def test_the_shaken_gang_up_but_not_the_stunned_or_those_who_only_stand_by_the_attacker():
    friends = blue("a", (6, 4), None, "shaken"), blue("b", (6, 6), None, "stunned"), blue("c", (4, 5))
    assert melee(None, None, *friends).modifiers(ATTACK) == {"Gang Up": 1}


@pytest.mark.parametrize(
    ("weapon", "orc", "bonus"),
    [
        (0, extra(weapons=()), 2),
        (FISTS, extra(weapons=()), 0),
        (0, extra(weapons=(), shield=SHIELD), 0),
        (0, extra(CLAWS), 0),
        (0, extra(PISTOL), 0),
    ],
)
def test_an_armed_attacker_has_two_on_a_foe_with_no_weapon_or_shield(weapon, orc, bonus):
    assert melee(None, orc).modifiers(Attack(weapon, "orc")).get("Unarmed Defender", 0) == bonus


def test_a_pistol_in_melee_is_against_parry_with_no_cover_or_gang_up():
    scene = melee(extra(PISTOL), extra(shield=SHIELD), blue("friend", (7, 5)), terrain=[fence("low_wall", 6)])
    assert scene.modifiers(ATTACK) == {}
    scene.do(ATTACK, 4)
    assert (scene.rolled("Shooting").verdict, scene.conditions("hero")) == ("4 against 5, failure", set())


def test_a_rifle_in_melee_is_only_a_club():
    scene = melee(extra(RIFLE))
    assert scene.refusal(ATTACK) == "two_handed_in_melee"
    assert scene.modifiers(Attack(CLUB, "orc")) == {"Improvised weapon": -2}


def test_shooting_anyone_else_from_melee_makes_the_shooter_vulnerable():
    scene = melee(extra(PISTOL), None, red("wolf", (5, 9)))
    scene.do(Attack(0, "wolf"), 2)
    assert scene.conditions("hero") == {"vulnerable"}
