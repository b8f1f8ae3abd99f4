import pytest

from game.core import odds
from game.core.modifiers import Modifier
from game.core.rolls import DamageRoll, TraitRoll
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
