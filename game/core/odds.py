"""Exact chances for roll specifications.

Acing has no limit, but "at least n" only needs the finitely many ways to roll less.
"""

from functools import lru_cache

import numpy as np

from game.core.modifiers import total
from game.core.rolls import WILD_DIE, DamageRoll, TraitRoll


def die_at_least(sides: int, value: int) -> float:
    if value <= 1:
        return 1.0
    aces, rest = divmod(value - 1, sides)
    return (sides - rest) / sides * (1 / sides) ** aces


def critical_failure(roll: TraitRoll) -> float:
    # A Wild Die and an Extra's confirming die are both a d6.
    return 1 / (roll.sides * WILD_DIE)


def trait_at_least(roll: TraitRoll, goal: int) -> float:
    """The chance of a total of goal or more that is no Critical Failure."""
    needed = goal - total(roll.modifiers)
    if needed <= 1:
        return 1 - critical_failure(roll)
    trait = die_at_least(roll.sides, needed)
    wild = die_at_least(WILD_DIE, needed) if roll.wild else 0.0
    return trait + wild - trait * wild


def damage_at_least(roll: DamageRoll, goal: int) -> float:
    needed = goal - total(roll.modifiers)
    if needed <= len(roll.dice):
        return 1.0
    # Rounding the span up lets nearby questions share one cached table.
    return max(0.0, 1 - _at_most(tuple(sorted(roll.dice)), needed | 31)[needed - 1])


@lru_cache(maxsize=512)
def _at_most(dice: tuple[int, ...], span: int) -> list[float]:
    values = np.arange(span)
    chances = (values == 0).astype(float)
    for sides in dice:
        die = np.where(values % sides == 0, 0.0, (1 / sides) ** (values // sides + 1))
        chances = np.convolve(chances, die)[:span]
    return [float(chance) for chance in np.cumsum(chances)]
