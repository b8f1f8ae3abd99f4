import pytest

from game.rules.savage.character.sheet import Shield, Weapon
from game.rules.savage.character.stats import footprint, scale, wounds_stood
from game.rules.savage.gear.handling import Ready
from tests.support.cast import RIFLE, SWORD, blue, extra, red, wild
from tests.support.scene import Scene

SHIELD = Shield("Shield", parry=2, cover=2)
RAPIER = Weapon("Rapier", "fighting", SWORD.damage, parry=1)


def printed(character, label, **state):
    return Scene(blue("other", (20, 20)), red("it", (5, 5), character, **state)).stat("it", label)


@pytest.mark.parametrize(
    ("character", "parry"),
    [
        (extra(fighting=None), "2"),
        (extra(fighting="d8"), "6"),
        (extra(fighting="d12+1"), "8"),
        (extra(fighting="d12+2"), "9"),
        (extra(fighting="d8", shield=SHIELD), "8 (2)"),
        (extra(RAPIER, shield=SHIELD), "8 (3)"),
        (extra(RIFLE, shield=SHIELD), "5"),
    ],
)
def test_parry_is_two_and_half_the_fighting_die_with_gear_in_brackets(character, parry):
    assert printed(character, "Parry") == parry


@pytest.mark.parametrize(
    ("character", "toughness"),
    [
        (extra(armor=2), "7 (2)"),
        (extra(vigor="d4", size=-1), "3"),
        (extra(vigor="d12+3", size=4), "13"),
        (extra(toughness=11, armor=4), "11 (4)"),
    ],
)
def test_toughness_is_two_and_half_the_vigor_die_with_size_and_armour(character, toughness):
    assert printed(character, "Toughness") == toughness


def test_a_printed_parry_loses_the_bonus_of_a_weapon_put_away():
    scene = Scene(blue("hero", (5, 5), extra(RAPIER, SWORD, parry=9)), red("orc", (20, 5)))
    assert scene.stat("hero", "Parry") == "9 (1)"
    scene.do(Ready(1))
    assert scene.stat("hero", "Parry") == "8"


@pytest.mark.parametrize(
    ("character", "wounds", "pace"),
    [(wild(), 0, "6"), (wild(), 2, "4"), (wild(size=4), 4, "3"), (wild(pace=2), 3, "1")],
)
def test_each_wound_up_to_three_takes_an_inch_of_pace_but_never_the_last(character, wounds, pace):
    assert printed(character, "Pace", wounds=wounds) == pace


@pytest.mark.parametrize(
    ("sizes", "its_scale", "cells", "more_wounds"),
    [
        ([-4], -6, 1, 0),
        ([-3], -4, 1, 0),
        ([-2], -2, 1, 0),
        ([-1, 3], 0, 1, 0),
        ([4, 7], 2, 2, 1),
        ([8, 11], 4, 3, 2),
        ([12, 20], 6, 4, 3),
    ],
)
def test_size_gives_scale_footprint_and_wounds(sizes, its_scale, cells, more_wounds):
    for size in sizes:
        assert (scale(extra(size=size)), footprint(extra(size=size))) == (its_scale, cells)
        assert (wounds_stood(extra(size=size)), wounds_stood(wild(size=size))) == (
            more_wounds,
            3 + more_wounds,
        )


def test_a_given_footprint_overrules_size():
    assert footprint(extra(size=2, footprint=2)) == 2
