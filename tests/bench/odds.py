"""The exact chance to hit and Wound with nothing cached, against icepool on the same question.

A Wild Card's d8 against Parry 6, then d8+d6, and a d6 more for a raise, against Toughness 7.
"""

import icepool

from game.core.dice import odds
from game.core.dice.rolls import DamageRoll, TraitRoll
from tests.bench.measure import Row, side_by_side


def exact():
    odds._at_most.cache_clear()
    hit, raised = (odds.trait_at_least(TraitRoll(8, wild=True), goal) for goal in (6, 10))
    plain, more = (odds.damage_at_least(DamageRoll(dice), 11) for dice in ((8, 6), (8, 6, 6)))
    return (hit - raised) * plain + raised * more


def pooled():
    d8, d6 = (icepool.Die(range(1, sides + 1)).explode(depth=9) for sides in (8, 6))
    best, damage = icepool.highest(d8, d6), d8 + d6
    hit, raised = (best.probability(">=", goal) for goal in (6, 10))
    return float((hit - raised) * damage.probability(">=", 11) + raised * (damage + d6).probability(">=", 11))


def rows():
    assert abs(exact() - pooled()) < 1e-9
    ours, theirs = side_by_side(exact, pooled, number=5)
    detail = f"{1000 * ours:.0f} µs; icepool {theirs:.1f} ms"
    yield Row("hit-and-Wound odds, times faster", theirs / ours, least=100, detail=detail)
