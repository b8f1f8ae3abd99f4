import pytest

from game.core.dice.modifiers import Modifier, stacked
from game.core.dice.rolls import DamageRoll, TraitRoll
from tests.support.script import Script


def rolled(roll, *dice):
    script = Script(*dice)
    result = roll.roll(script)
    script.finish()
    return result


def test_a_die_aces_without_limit():
    assert rolled(TraitRoll(4, wild=False), 4, 4, 4, 2).total == 14


@pytest.mark.parametrize(("dice", "total"), [((7, 2), 6), ((2, 5), 4), ((7, 6, 3), 8)])
def test_a_wild_card_keeps_the_higher_die_and_modifies_that(dice, total):
    assert rolled(TraitRoll(8, True, (Modifier("Wounds", -1),)), *dice).total == total


@pytest.mark.parametrize(
    ("dice", "success", "raises"),
    [((3,), False, 0), ((4,), True, 0), ((7,), True, 0), ((8,), True, 1), ((12, 1), True, 2)],
)
def test_four_succeeds_and_every_full_four_over_is_a_raise(dice, success, raises):
    result = rolled(TraitRoll(12, wild=False), *dice)
    assert (result.success, result.raises) == (success, raises)


def test_two_ones_fail_whatever_the_bonus():
    result = rolled(TraitRoll(8, True, (Modifier("Help", 9),)), 1, 1)
    assert (result.critical, result.success, result.raises) == (True, False, 0)


@pytest.mark.parametrize(("confirming", "critical"), [(1, True), (2, False), (6, False)])
def test_an_extras_one_is_confirmed_on_a_d6_that_adds_nothing(confirming, critical):
    result = rolled(TraitRoll(8, False, (Modifier("Help", 3),)), 1, confirming)
    assert (result.total, result.critical, result.success) == (4, critical, not critical)


def test_damage_dice_ace_and_are_summed_and_never_fumble():
    assert rolled(DamageRoll((6, 8), (Modifier("Joker", 2),)), 6, 1, 3).total == 12
    assert not rolled(DamageRoll((6, 6)), 1, 1).critical


def test_only_the_strongest_of_a_group_counts():
    prone, shield = Modifier("Prone", -4, group="cover"), Modifier("Shield", -2, group="cover")
    far = Modifier("Range", -2)
    assert set(stacked([shield, far, prone, Modifier("Nothing", 0)])) == {prone, far}


@pytest.mark.parametrize(
    ("wild", "dice", "critical"),
    [
        (True, (1, 1, 5, 1), True),
        (True, (1, 5, 5, 1), False),  # only half
        (True, (1, 1, 1, 5), False),  # not the Wild Die
        (False, (1, 1, 5, 1), True),
        (False, (1, 1, 5, 2), False),
        (False, (1, 5, 5), False),
    ],
)
def test_several_dice_fail_critically_when_over_half_show_one_and_the_last_d6_does(wild, dice, critical):
    assert rolled(TraitRoll(8, wild, dice=3), *dice).critical == critical
