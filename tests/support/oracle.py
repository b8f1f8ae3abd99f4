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


@cache
def several(sides, wild, count, cap):
    """The totals kept of several Trait dice, lowest first and none above `cap`; () is a Critical Failure."""

    def keep(dice, last):
        rolled = (*dice, last) if wild else dice
        if last == 1 and rolled.count(1) > len(rolled) / 2:
            return ()
        return tuple(sorted(rolled)[-count:])

    last = _acing(6).clip(None, cap) if wild else icepool.d6
    return icepool.map(keep, _acing(sides).clip(None, cap).pool(count).expand(), last)
