"""The chance of every total of a roll. Aces are followed until the rest is below a float's precision."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from game.core.dice import odds
from game.core.dice.rolls import TraitRoll


@dataclass(frozen=True, eq=False)
class Distribution:
    low: int
    chances: NDArray[np.float64]  # of `low`, and each total after it

    def __add__(self, other: "Distribution") -> "Distribution":
        chances = np.convolve(self.chances, other.chances)
        kept = np.count_nonzero(np.cumsum(chances[::-1]) > odds.NEGLIGIBLE)
        return Distribution(self.low + other.low, chances[:kept])

    def __sub__(self, other: "Distribution") -> "Distribution":
        return self + Distribution(-other.high, other.chances[::-1])

    @property
    def high(self) -> int:
        return self.low + len(self.chances) - 1

    @property
    def mean(self) -> float:
        return float(self.chances @ np.arange(self.low, self.high + 1))

    def at_least(self, value: int) -> float:
        return min(1.0, float(self.chances[max(0, value - self.low) :].sum()))

    def exactly(self, value: int) -> float:
        return float(self.chances[value - self.low]) if self.low <= value <= self.high else 0.0


def certain(value: int) -> Distribution:
    return Distribution(value, np.ones(1))


def highest(spreads: Sequence[Distribution]) -> Distribution:
    low, high = max(each.low for each in spreads), max(each.high for each in spreads)
    at_most = np.ones(high - low + 1)
    for each in spreads:
        places = np.minimum(np.arange(low, high + 1), each.high) - each.low
        at_most *= np.cumsum(each.chances)[places]
    return Distribution(low, np.diff(at_most, prepend=0.0))


def compared(ours: Distribution, theirs: Distribution) -> tuple[float, float, float]:
    """The chances that ours is higher, the same, and lower."""
    lead = ours - theirs
    higher, same = lead.at_least(1), lead.exactly(0)
    return higher, same, max(0.0, 1 - higher - same)


def _from_tail(low: int, at_least: Iterable[float]) -> Distribution:
    tail = np.array([1.0, *takewhile(lambda chance: chance > odds.NEGLIGIBLE, at_least), 0.0])
    return Distribution(low, np.maximum(0.0, -np.diff(tail)))


@lru_cache(maxsize=256)
def trait_totals(roll: TraitRoll, times: int = 1) -> Distribution:
    """The odds of the sum of that many rolls. A Critical Failure, or a total below 0, counts as 0."""
    if times != 1:
        return reduce(Distribution.__add__, [trait_totals(roll)] * times, certain(0))
    return _from_tail(0, (odds.trait_at_least(roll, goal) for goal in count(1)))


@lru_cache(maxsize=1024)
def acing_totals(sides: int, dice: int) -> Distribution:
    if dice == 1:
        return _from_tail(1, (odds.die_at_least(sides, goal) for goal in count(2)))
    return acing_totals(sides, dice // 2) + acing_totals(sides, dice - dice // 2) if dice else certain(0)
