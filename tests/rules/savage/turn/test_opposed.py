"""Opposed rolls, shown through a Test: Athletics d6 against Agility d6."""

import pytest

from game.rules.savage.manoeuvres.skill_tests import Test
from tests.support.cast import blue, extra, red, wild
from tests.support.manoeuvres import chances, log
from tests.support.scene import Scene

TRIP = Test("orc", "athletics")


def facing(hero=None, orc=None, bennies=0):
    return Scene(blue("hero", (5, 5), hero, bennies=bennies), red("orc", (6, 5), orc, bennies=bennies))


@pytest.mark.parametrize(
    ("dice", "conditions"),
    [
        ((3,), set()),  # under 4, and the defender need not roll
        ((4, 4), set()),
        ((4, 3), {"distracted"}),
        ((6, 3, 6, 1), {"distracted"}),  # 9 is a raise on 4, but not on 7
        ((6, 1, 3), {"distracted", "shaken"}),  # 7 is no raise on 4, but is on 3
    ],
)
def test_the_actor_needs_four_loses_ties_and_counts_raises_from_the_losers_total(dice, conditions):
    scene = facing()
    scene.do(TRIP, *dice)
    assert scene.conditions("orc") == conditions


def test_the_actor_finishes_rerolling_before_the_defender_rolls():
    scene = facing(bennies=1)
    scene.do(TRIP, 2)
    assert scene.asked == ("reroll", "hero")
    scene.yes(5, 3)
    assert scene.asked == ("reroll", "orc")
    scene.yes(5)
    assert scene.conditions("orc") == set()
    assert "The opposed roll is lost, 5 to 5." in log(scene)


def test_a_defenders_critical_failure_loses_whatever_its_bonus():
    scene = facing(orc=wild(agility="d12+4"))
    scene.do(TRIP, 4, 1, 1)
    assert scene.conditions("orc") == {"distracted"}


def test_the_odds_are_those_of_every_pair_of_totals():
    def totals(sides):
        return [(aces * sides + face, sides ** -(aces + 1)) for aces in range(20) for face in range(1, sides)]

    def wins_by(margin):
        return sum(p * q for a, p in totals(8) for b, q in totals(6) if a >= 4 and a - b >= margin)

    shown = chances(facing(extra(athletics="d8")), TRIP)
    assert shown == pytest.approx({"Distracted": wins_by(1), "Also Shaken": wins_by(4)})
