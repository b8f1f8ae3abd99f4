"""A Limitation takes away what it says, and only then makes a power cheaper."""

import pytest

from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.body import sheet
from game.rules.savage.powers.casting import Cast
from game.rules.savage.powers.casting_plans import Boosts, cost_of, reach_kind
from game.rules.savage.powers.limitations import forms_of
from tests.support.casters import RAISED, duel, power

BOOST = Cast(0, ("mage",), form="Boost", trait="vigor")
LOWER = Cast(0, ("orc",), form="Lower", trait="vigor")


@pytest.mark.parametrize(
    ("limitation", "refusals"),
    [
        ("boost only", [None, "limitation"]),
        ("aspect (boost trait)", [None, "limitation"]),
        ("cannot lower", [None, "limitation"]),
        ("lower only", ["limitation", None]),
        ("boost strength only", ["limitation", "limitation"]),
        ("strength or vigour only", [None, None]),
        ("only at night", [None, None]),
    ],
)
def test_boost_and_lower_are_limited_as_written(limitation, refusals):
    scene = duel(power("boost", limitation=limitation))
    assert [scene.refusal(cast) for cast in (BOOST, LOWER)] == refusals


def test_the_menu_offers_only_what_is_left():
    offer = duel(power("boost", name="Sap", limitation="lower only, vigor only")).offer("Sap")
    assert offer.at_foe("orc") == LOWER
    assert {"form", "trait"}.isdisjoint(option.key for option in offer.options)


@pytest.mark.parametrize(
    ("key", "limitation", "forms"),
    [
        ("light", "darkness only", ("Darkness",)),
        ("light", "only in darkness", ("Light", "Darkness")),
        ("deflection", "ranged attacks only", ("Ranged",)),
        ("illusion", "no walls", ("Figure",)),
    ],
)
def test_every_power_with_a_choice_can_be_limited(key, limitation, forms):
    assert tuple(form.name for form in forms_of(power(key, limitation=limitation))) == forms


def test_a_raise_does_not_get_round_it():
    scene = duel(power("deflection", limitation="melee only"))
    scene.do(Cast(0, ("mage",), form="Melee"), *RAISED)
    assert [amount(sheet(scene.table, "mage"), "attacked", [kind]) for kind in ("melee", "ranged")] == [-2, 0]


@pytest.mark.parametrize("limitation", ["self only", "personal", "boost only and self"])
def test_a_shorter_range_may_be_written_in_several_ways(limitation):
    assert reach_kind(power("boost", limitation=limitation)) == "self"


def test_one_that_takes_nothing_away_is_no_cheaper():
    assert [cost_of(power("healing", limitation=word), Boosts()) for word in ("touch", "self")] == [3, 2]


def test_other_words_are_shown_before_each_casting():
    scene = duel(power("boost", limitation="boost only; only at night"))
    assert scene.battle.preview(BOOST).warnings == ("Limitation, for the table to judge: only at night.",)
