import icepool
import pytest

from game.core.dice import odds
from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import DamageRoll, TraitRoll
from tests.support import oracle


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12])
def test_trait_odds_agree_with_icepool(sides, wild):
    die = oracle.trait(sides, wild)
    assert odds.critical_failure(TraitRoll(sides, wild)) == pytest.approx(
        float(die.probability(oracle.FUMBLE))
    )
    for bonus in (-8, -2, 0, 1, 3, 6):
        roll = TraitRoll(sides, wild, (Modifier("Any", bonus),))
        for goal in range(-1, 18):
            expected = float(die.probability(">=", goal - bonus))
            assert odds.trait_at_least(roll, goal) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("dice", [(), (4,), (6, 6), (8, 4), (6, 6, 6), (12, 10, 6), (20, 4)])
@pytest.mark.parametrize("bonus", [-4, 0, 2])
def test_damage_odds_agree_with_icepool(dice, bonus):
    die, roll = oracle.damage(dice) + bonus, DamageRoll(dice, (Modifier("Any", bonus),))
    for goal in range(-5, 40):
        assert odds.damage_at_least(roll, goal) == pytest.approx(
            float(die.probability(">=", goal)), abs=1e-12
        )


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize(("sides", "count"), [(4, 2), (8, 3), (6, 4), (4, 6)])
@pytest.mark.parametrize("bonus", [-2, 3])
def test_odds_for_several_dice_agree_with_icepool(sides, count, wild, bonus):
    roll, totals = (
        TraitRoll(sides, wild, (Modifier("Any", bonus),), dice=count),
        oracle.several(sides, wild, count, 9),
    )

    def hits_and_raises(kept):
        return sum(4 <= n + bonus < 7 for n in kept), sum(n + bonus >= 7 for n in kept)

    expected = totals.map(hits_and_raises, star=False)
    assert odds.critical_failure(roll) == pytest.approx(float(totals.probability(())))
    assert odds.trait_at_least(roll, 4) == pytest.approx(1 - float(expected.probability((0, 0))))
    assert odds.spread(roll, (4, 7)) == pytest.approx({n: float(expected.probability(n)) for n in expected})


@pytest.mark.parametrize(("actor_wild", "defender_wild"), [(True, True), (False, True), (True, False)])
@pytest.mark.parametrize(("mine", "theirs"), [(0, 0), (-2, 1), (4, -2), (1, 5)])
@pytest.mark.parametrize("margin", [1, 4])
def test_opposed_odds_agree_with_icepool(actor_wild, defender_wild, mine, theirs, margin):
    def wins(actor, defender):
        if defender == oracle.FUMBLE:  # it loses whatever its bonus, but raises count from its total
            return actor + mine >= 4 and (margin == 1 or actor + mine - (1 + theirs) >= margin)
        return actor + mine >= 4 and actor + mine - (defender + theirs) >= margin

    expected = icepool.map(wins, oracle.trait(8, actor_wild), oracle.trait(6, defender_wild))
    actor = TraitRoll(8, actor_wild, (Modifier("Any", mine),))
    defender = TraitRoll(6, defender_wild, (Modifier("Any", theirs),))
    assert odds.opposed(actor, defender, margin) == pytest.approx(float(expected.probability(True)), abs=1e-6)


def test_damage_without_aces_agrees_with_icepool():
    die = icepool.d6 + icepool.d8 + 1
    for goal in range(18):
        roll = DamageRoll((6, 8), (Modifier("Any", 1),), aces=False)
        assert odds.damage_at_least(roll, goal) == pytest.approx(float(die.probability(">=", goal)))
