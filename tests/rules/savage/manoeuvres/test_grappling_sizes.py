"""Size and Scale in a grapple."""

import pytest

from game.rules.savage.harm.recovery import BreakFree
from game.rules.savage.manoeuvres.grappling import Grapple
from tests.support.cast import blue, extra, red
from tests.support.scene import Scene


def pair(mine, theirs):
    sized = [extra(size=size, footprint=1) for size in (mine, theirs)]
    return Scene(blue("hero", (5, 5), sized[0]), red("foe", (6, 5), sized[1]))


@pytest.mark.parametrize(
    ("mine", "theirs", "refusal"), [(0, 2, None), (0, 3, "too_large"), (-1, 12, "too_large"), (12, -1, None)]
)
def test_nobody_grapples_a_foe_more_than_two_sizes_larger(mine, theirs, refusal):
    assert pair(mine, theirs).refusal(Grapple("foe")) == refusal


@pytest.mark.parametrize(("mine", "theirs", "penalty"), [(2, 4, -2), (8, 0, -4), (0, -2, -2), (0, 2, None)])
def test_the_grappler_subtracts_any_difference_in_scale(mine, theirs, penalty):
    assert pair(mine, theirs).modifiers(Grapple("foe")).get("Scale") == penalty


def test_it_subtracts_the_same_to_keep_its_hold():
    scene = pair(4, 0)
    scene.do(Grapple("foe"), 6, 1, 3)
    scene.end_turn()
    scene.do(BreakFree("athletics"), 4, 5)
    assert (scene.bonus("Athletics to oppose"), scene.conditions("foe")) == (-2, set())


@pytest.mark.parametrize(("size", "offered"), [(2, True), (3, False)])
def test_too_large_a_foe_cannot_be_grappled_as_it_withdraws(size, offered):
    scene = pair(size, 0)
    scene.walk((4, 5))
    assert ("Grapple" in [option.label for option in scene.battle.pending.options]) == offered
