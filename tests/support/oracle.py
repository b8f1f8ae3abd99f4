"""The dice rules written again in icepool, sharing nothing with the game's own odds."""

from functools import cache

import icepool

FUMBLE = -1000  # a Critical Failure, which no bonus lifts to any Target Number
_EXACT_UP_TO = 48


def _acing(sides):
    return icepool.d(sides).explode(depth=_EXACT_UP_TO // sides)


@cache
def trait(sides, wild):
    if wild:
        return icepool.map(lambda a, b: FUMBLE if a == b == 1 else max(a, b), _acing(sides), _acing(6))
    return icepool.map(lambda a, confirm: FUMBLE if a == confirm == 1 else a, _acing(sides), icepool.d6)


@cache
def damage(dice):
    return sum(map(_acing, dice), icepool.Die([0]))
