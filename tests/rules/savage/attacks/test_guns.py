"""Rate of Fire, Suppressive Fire, shotguns, reloading and stray shots."""

import pytest
from msgspec.structs import replace

from game.core.dice.notation import parse_damage
from game.engine.decisions import Choose
from game.rules.savage.areas.suppression import Suppress
from game.rules.savage.character.sheet import Shield
from game.rules.savage.gear.ammunition import Reload, rounds_left
from game.rules.savage.movement.pace import Run
from game.rules.savage.turn.actions import Declare
from tests.support.cast import PISTOL, blue, extra, red, wild
from tests.support.duel import attack, chances, duel, labels, log, next_round, options, rows

AUTO = replace(PISTOL, name="Auto", rof=3, shots=60)
SHOTGUN = replace(PISTOL, name="Shotgun", damage=parse_damage("3d6"), shotgun=True, barrels=2, shots=2)
SHAKES, HARMLESS = (2, 3), (2, 2)
SUPPRESS = Suppress(0, (4.5, 5.5))


def gunner(weapon=AUTO, **fields):
    return extra(weapon, shooting="d12", **fields)


def left(scene):
    return rounds_left(scene.table, "hero", 0)


@pytest.mark.parametrize(("dice", "rounds"), [(1, 1), (2, 5), (3, 10), (4, 20), (5, 40), (6, 50)])
def test_more_dice_spend_more_rounds_and_bring_recoil(dice, rounds):
    scene = duel(gunner(replace(AUTO, rof=6)), inches=4)
    scene.do(scene.offer("Auto 60/60").tuned({"dice": str(dice)}).at_foe("orc"), *[3] * dice)
    assert (left(scene), scene.bonus("Shooting")) == (60 - rounds, -2 if dice > 1 else 0)


def test_some_weapons_have_no_recoil():
    assert duel(gunner(replace(AUTO, recoil=False)), inches=4).modifiers(attack(dice=3)) == {}


def test_dice_are_limited_by_the_rate_of_fire_and_by_the_rounds_left():
    scene = duel(gunner(replace(AUTO, shots=9)), inches=4)
    assert options(scene.offer("Auto 9/9"))["Dice"] == ("1", "2", "3")
    assert [scene.refusal(attack(dice=dice)) for dice in (0, 2, 3)] == [
        "too_many_dice",
        None,
        "no_ammunition",
    ]
    assert "takes 10 rounds, and 9 are left" in scene.offer("Auto 9/9").tuned({"dice": "3"}).refusal.reason
    assert duel(gunner(), inches=4).refusal(attack(dice=4)) == "too_many_dice"


def test_the_wild_die_takes_the_place_of_the_lowest_and_never_adds_a_hit():
    scene = duel(wild(AUTO, shooting="d12"), extra(toughness=20), 4)
    scene.do(attack(dice=2), 7, 10, 6, 2, *HARMLESS, 2, *HARMLESS)  # 8 is a raise, 6 a hit, 5 is dropped
    assert scene.rolled("Shooting").verdict == "8, 6 against 4"


def two_targets():
    """The orc is hit by a die of 6, and the far one, at Medium range, by an 8."""
    scene = duel(gunner(), None, 4, red("far", (8, 8)))
    offer = scene.offer("Auto 60/60").tuned({"dice": "2", "split": "One a die"})
    assert offer.picks == 2
    scene.do(offer.at_figures(("orc", "far")), 6, 8)
    assert scene.asked == ("assign", "hero")
    return scene


def test_results_are_assigned_after_the_roll_each_with_its_targets_modifiers():
    scene = two_targets()
    scene.reload()
    scene.do(Choose("6"), *SHAKES)  # the higher die, less Recoil
    assert (scene.conditions("orc"), scene.conditions("far")) == ({"shaken"}, set())


def test_results_can_be_left_to_be_shared_for_the_most_hits():
    scene = two_targets()
    scene.no(*SHAKES, *SHAKES)
    assert scene.conditions("orc") == scene.conditions("far") == {"shaken"}


def test_a_critical_failure_misses_with_every_die():
    scene = duel(wild(AUTO, shooting="d12"), inches=4)
    scene.do(attack(dice=2), 11, 1, 1)
    assert (scene.rolled("Shooting").verdict, scene.conditions("orc")) == ("Critical Failure", set())


def suppressing(weapon=AUTO, **options):
    shielded = red("shielded", (4, 4), extra(shield=Shield("Shield", cover=2)))
    return duel(gunner(weapon), None, 4, shielded, red("clear", (4, 10)), **options)


@pytest.mark.parametrize(
    ("die", "damage", "orc", "shielded"),
    [
        (5, (), set(), set()),
        (6, (), {"distracted"}, set()),
        (10, SHAKES, {"distracted", "shaken"}, {"distracted"}),
    ],
)
def test_suppression_distracts_on_a_success_and_hits_on_a_raise_each_with_its_cover(
    die, damage, orc, shielded
):
    scene = suppressing()
    scene.do(scene.offer("Suppress: Auto").at_point(SUPPRESS.point), die, *damage)
    assert [scene.conditions(who) for who in ("orc", "shielded", "clear")] == [orc, shielded, set()]


def test_suppression_hits_no_more_than_the_rate_of_fire_and_has_no_bonus_die():
    scene = suppressing(replace(AUTO, rof=1))
    assert rows(scene, SUPPRESS) == {"Orc": "58%, hit 25%", "Shielded": "42%, hit 0%"}
    scene.do(SUPPRESS, 12, 11, *SHAKES)
    assert (scene.conditions("orc"), scene.conditions("shielded")) == (
        {"distracted", "shaken"},
        {"distracted"},
    )


def test_suppression_always_has_recoil_which_only_rock_and_roll_ignores():
    assert suppressing(replace(AUTO, recoil=False)).modifiers(SUPPRESS) == {"Recoil": -2}
    scene = duel(gunner(edges=["Marksman", "Rock and Roll"]), inches=4)
    assert scene.modifiers(SUPPRESS) == {"Recoil": -2, "Rock and Roll": 2}


@pytest.mark.parametrize(("options", "rounds"), [({}, 9), ({"suppression_ammo": "table"}, 30)])
def test_suppression_spends_three_times_the_rate_of_fire_or_of_the_burst(options, rounds):
    scene = suppressing(**options)
    scene.do(SUPPRESS, 3)
    assert left(scene) == 60 - rounds


def test_suppression_needs_a_fit_gun_rounds_and_a_target_and_warns_of_friends():
    assert "Suppress: Shotgun" not in labels(suppressing(SHOTGUN))
    assert suppressing(SHOTGUN).refusal(SUPPRESS) == "cannot_suppress"
    assert suppressing(replace(AUTO, shots=8)).refusal(SUPPRESS) == "no_ammunition"
    assert suppressing().refusal(Suppress(0, (15.0, 5.0))) == "no_target"
    scene = duel(gunner(), None, 4, blue("friend", (4, 6)))
    assert scene.battle.preview(SUPPRESS).warnings == ("Friendly fire: Friend.",)


@pytest.mark.parametrize(("inches", "bonus", "dice"), [(5, 2, 3), (10, 0, 2), (20, -2, 1)])
def test_a_shotgun_adds_two_and_loses_a_die_with_each_band(inches, bonus, dice):
    scene = duel(gunner(SHOTGUN), inches=inches)
    scene.do(attack(), 5 - bonus, *[1] * dice)
    assert (scene.bonus("Shooting"), left(scene)) == (bonus, 1)


def test_both_barrels_add_four_damage_and_spend_both_shells():
    scene = duel(gunner(SHOTGUN), inches=4)
    scene.do(scene.offer("Shotgun 2/2").tuned({"barrels": "Both"}).at_foe("orc"), 3, 1, 1, 1)
    assert (scene.bonus("damage"), left(scene)) == (4, 0)
    assert duel(gunner(), inches=4).refusal(attack(both_barrels=True)) == "one_barrel"


def empty(actions):
    return duel(extra(replace(PISTOL, shots=6, loaded=False, reload=actions)), inches=4)


@pytest.mark.parametrize(("actions", "then"), [(0, None), (1, "no_action_left")])
def test_reloading_is_free_or_an_action(actions, then):
    scene = empty(actions)
    assert scene.refusal(attack()) == "no_ammunition"
    scene.do(scene.offer("Reload: Pistol").action)
    assert (left(scene), scene.refusal(attack()), scene.refusal(Reload(0))) == (6, then, "full")
    assert "Hero reloads." in log(scene)


def test_a_slow_reload_may_be_spread_over_turns():
    scene = empty(2)
    scene.do(Reload(0))
    assert left(scene) == 0
    next_round(scene)
    scene.do(Reload(0))
    assert left(scene) == 6


def test_reloading_after_a_run_needs_agility_and_may_be_tried_again_with_another_action():
    scene = empty(1)
    scene.do(Declare(2))
    scene.do(Run(), 3)
    assert chances(scene, Reload(0)) == pytest.approx({"Success": 5 / 36})  # an 8 on a d6
    scene.do(Reload(0), 6, 1)
    assert (left(scene), "Hero fumbles the reload." in log(scene)) == (0, True)
    scene.do(Reload(0), 6, 2)
    assert left(scene) == 6


def test_a_free_reload_on_the_run_takes_no_penalty_and_is_tried_once():
    scene = empty(0)
    scene.do(Declare(2))
    scene.do(Run(), 3)
    scene.do(Reload(0), 3)
    assert (scene.bonus("Agility"), scene.refusal(Reload(0))) == (0, "fumbled")


def crowded(hero, at=(5, 5)):
    return duel(hero, extra(toughness=20), 4, blue("friend", at))


@pytest.mark.parametrize(("at", "damage"), [((5, 6), SHAKES), ((2, 5), SHAKES), ((2, 6), ()), ((6, 5), ())])
def test_a_one_strays_into_a_bystander_near_the_target_or_on_the_way(at, damage):
    scene = crowded(extra(PISTOL), at)
    assert ("Strays into a bystander" in rows(scene, attack())) == bool(damage)
    scene.do(attack(), 1, 3, *damage)
    assert ("A stray shot hits Friend." in log(scene)) == bool(scene.conditions("friend")) == bool(damage)


@pytest.mark.parametrize(
    ("dice", "strays"), [((1, 3, *SHAKES), True), ((1, 4, *HARMLESS), False), ((2, 1), False)]
)
def test_a_wild_card_strays_only_if_the_wild_die_misses_too(dice, strays):
    scene = crowded(wild(PISTOL))
    scene.do(attack(), *dice)
    assert bool(scene.conditions("friend")) == strays


def test_the_victim_of_a_stray_shot_is_chosen_by_a_die():
    scene = duel(extra(PISTOL), None, 4, red("first", (5, 5)), red("second", (5, 6)))
    scene.do(attack(), 1, 3, 2, *SHAKES)
    assert (scene.conditions("first"), scene.conditions("second")) == (set(), {"shaken"})


def test_in_a_burst_every_one_and_two_strays_whatever_the_other_dice_do():
    scene = crowded(gunner())
    scene.do(attack(dice=3), 1, 2, 7, *HARMLESS * 3)
    assert log(scene).count("A stray shot hits Friend.") == 2


def test_a_shotguns_two_strays_even_when_it_hits():
    scene = crowded(gunner(SHOTGUN))
    assert rows(scene, attack())["Strays into a bystander"] == "17%"
    scene.do(attack(), 2, *(2, 2, 2), *(2, 2, 2))
    assert ("Orc is unharmed." in log(scene), scene.conditions("friend")) == (True, {"shaken"})


def split_fire(hero):
    """Only the wolf, the second target, has anyone near it."""
    return duel(
        hero, extra(toughness=20), 4, red("wolf", (0, 10), extra(toughness=20)), blue("friend", (1, 11))
    )


@pytest.mark.parametrize(("to_orc", "damage"), [("7", SHAKES), ("-1", ())])
def test_in_split_fire_a_shot_strays_near_the_target_that_is_given_it(to_orc, damage):
    scene, fire = split_fire(gunner()), attack(0, "wolf", dice=2)
    assert {"A shot strays": "31%", "  near Wolf": "Friend"}.items() <= rows(scene, fire).items()
    scene.do(fire, 1, 9)
    scene.do(Choose(to_orc), *HARMLESS, *damage)
    assert bool(scene.conditions("friend")) == bool(damage)


def test_a_low_die_strays_though_the_wild_die_takes_its_place():
    scene = split_fire(wild(AUTO, shooting="d12"))
    scene.do(attack(0, "wolf", dice=2), 9, 2, 5)
    scene.do(Choose("7"), *HARMLESS, *SHAKES)
    assert scene.conditions("friend") == {"shaken"}


def test_a_critical_failure_strays_however_great_the_bonus():
    scene = crowded(wild(PISTOL, shooting="d12+3"))
    scene.do(attack(), 1, 1, *SHAKES)
    assert scene.conditions("friend") == {"shaken"}


def test_a_blade_never_strays():
    scene = duel(None, None, 1, blue("friend", (2, 5)))
    scene.do(attack(), 1, 3)
    assert "stray" not in log(scene)


def test_the_figure_panel_counts_the_shots_left():
    scene = duel(extra(replace(PISTOL, shots=6)), inches=4)
    scene.do(attack(), 2)
    assert dict(scene.table.rules.profile(scene.table, "hero").lines)["Pistol"].endswith("5 of 6 shots")
