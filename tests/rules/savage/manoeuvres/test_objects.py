"""Breaking doors, walls and bonds."""

import pytest
from msgspec.structs import replace

from game.core.dice.notation import parse_damage
from game.rules.savage.manoeuvres.objects import CutFree, Smash
from game.rules.savage.movement.moving import Move
from tests.support.cast import PISTOL, PROD, SPEAR, SWORD, blue, extra, fence, red
from tests.support.duel import chances, duel, labels, log, options, rows
from tests.support.scene import Scene

SMASH, THROUGH = Smash(0, 0), Move(((1, 5),))


def at_door(hero=None, x=1, light="day", **piece):
    return duel(hero, inches=28, terrain=[fence("door", x, 0, 12, **piece)], light=light)


@pytest.mark.parametrize(("damage", "broken"), [((4, 4), True), ((4, 3), False)])
def test_a_door_has_parry_two_and_breaks_at_its_hardness(damage, broken):
    scene = at_door()
    scene.do(scene.offer("Break something").at_point((1.0, 5.5)), 2, *damage)
    assert (scene.refusal(THROUGH) is None) == broken
    assert ("The door breaks." if broken else "It holds.") in log(scene)


def test_a_one_misses_even_a_door():
    scene = at_door()
    scene.do(SMASH, 1, 3)
    assert "A miss." in log(scene)


def test_damage_to_a_thing_has_no_bonus_die_and_does_not_ace():
    scene = at_door(extra(fighting="d12"), hardness=15)
    scene.do(SMASH, 11, 6, 8)
    assert scene.rolled("damage").verdict == "14 against Hardness 15"


def test_the_odds_of_breaking_a_door():
    # Five faces of the d6 hit, and 27 of the 48 throws of d6 and d8 make 8.
    assert chances(at_door(), SMASH) == pytest.approx({"Hit": 5 / 6, "Breaks": 5 / 6 * 27 / 48})


def test_a_broken_door_cannot_be_broken_again():
    scene = at_door()
    scene.do(SMASH, 2, 4, 4)
    assert scene.refusal(SMASH) == "unbreakable"


def test_some_things_are_immune_to_some_damage():
    scene = at_door(extra(replace(SWORD, damage_type="fire"), PROD, SWORD), immune=("fire",))
    assert [scene.refusal(Smash(n, 0)) for n in range(3)] == ["immune", "immune", None]


def test_only_what_has_a_hardness_can_be_broken():
    assert "Break something" not in labels(duel(inches=9, terrain=[fence("wall", 1)]))
    scene = at_door(extra(SWORD, PISTOL))
    assert options(scene.offer("Break something")) == {"With": ("Sword", "Pistol", "Fists")}
    assert scene.refusal(scene.offer("Break something").at_point((9.0, 9.0))) == "unbreakable"


@pytest.mark.parametrize(
    ("weapon", "x", "light", "refusal"),
    [
        (SWORD, 2, "day", "out_of_reach"),
        (SPEAR, 2, "day", None),
        (SPEAR, 3, "day", "out_of_reach"),
        (PISTOL, 25, "day", "out_of_range"),
        (PISTOL, 15, "dark", "too_dark"),
    ],
)
def test_a_thing_must_be_in_reach_or_in_range_and_sight(weapon, x, light, refusal):
    assert at_door(extra(weapon), x, light).refusal(SMASH) == refusal


def test_a_shot_at_a_thing_suffers_range_and_sight_as_any_other():
    shotgun = replace(PISTOL, damage=parse_damage("3d6"), shotgun=True)
    scene = at_door(extra(shotgun, edges=["One Eye"]), 9)
    assert scene.modifiers(SMASH) == {"Medium range": -2, "Shotgun": 2, "One Eye": -2}
    assert rows(scene, SMASH)["Damage"] == "2d6 against 8, no Aces"


@pytest.mark.parametrize(("damage", "freed"), [((4, 4), True), ((4, 3), False)])
def test_an_ally_is_cut_free_by_damage_that_meets_the_hardness_of_its_bonds(damage, freed):
    scene = duel(None, None, 9, blue("friend", (1, 5), None, "bound"))
    scene.do(scene.offer("Cut Friend free").action, 2, *damage)
    assert ("bound" not in scene.conditions("friend")) == freed


def test_only_an_adjacent_ally_in_bonds_can_be_cut_free():
    scene = Scene(
        blue("hero", (0, 5)), blue("friend", (3, 5), None, "bound"), red("orc", (1, 5), None, "bound")
    )
    assert [scene.refusal(CutFree(who)) for who in ("friend", "orc")] == ["not_adjacent", "not_held"]
