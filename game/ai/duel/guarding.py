"""Before the Strike: whether to bluff, when to call, and whether to open a bout at all."""

import math
from collections.abc import Sequence

import numpy as np

from game.ai.duel.bidding import POOLS
from game.ai.duel.stakes import Stakes
from game.ai.search.ground_arrays import Work
from game.core.sight.segments import Floats
from game.rules.duel.bluffs import forfeit, notice_wins
from game.rules.duel.distributions import Distribution, certain, highest
from game.rules.duel.passes import guards_of
from game.rules.duel.secret_odds import Guards, advantage, full_passes, known_threshold, thresholds
from game.rules.duel.state import Fighter, Guard

_SELDOM, _MOSTLY = 0.25, 0.85  # the chance of a bluff that gains nothing, and of one that is worth any risk
_COST_PER_ROUND = 0.01  # what a Break costs, for each round that the battle has lasted


def likely_bluffs(fighter: Fighter) -> bool:
    return thresholds(fighter, True).mean > thresholds(fighter).mean


def _pools(
    ours: Sequence[Fighter], theirs: Sequence[Fighter], guards: Guards, passes: int
) -> tuple[Distribution, Distribution]:
    """The odds of a side's smallest and largest pools, which may be negative here."""
    advantages = [advantage(each, guards, passes) for each in ours]
    against = highest([known_threshold(each, guards, likely_bluffs(each)) for each in theirs])
    least = certain(0) - highest([certain(0) - each for each in advantages])
    return least - against, highest(advantages) - against


def _by_size(pool: Distribution, more: int) -> Floats:
    sizes = np.clip(np.arange(pool.low, pool.high + 1) + more, 0, POOLS)
    return np.bincount(sizes, pool.chances, POOLS + 1).astype(float)


def strike_worth(
    stakes: Stakes,
    chart: Floats,
    guards: Guards,
    passes: int,
    shift: tuple[int, int] = (0, 0),
    idle: float = 0.0,
) -> float:
    """The worth of a Strike after so many passes.

    `shift` is added to our pool and to theirs. `idle` is the worth of a Break because nobody has a pool.
    """
    sides, chances, empty = (stakes.bout.friends(stakes.side), stakes.bout.foes(stakes.side)), [], 1.0
    for (some, others), more in zip((sides, sides[::-1]), shift, strict=True):
        smallest, largest = _pools(some, others, guards, passes)
        chances.append(_by_size(smallest, more))
        empty *= _by_size(largest, more)[0]
    return float(chances[0] @ chart @ chances[1] + empty * (idle - chart[0, 0]))


def bluff_chance(stakes: Stakes, who: str) -> Work[float]:
    """How often to bluff: about often enough that the foe cannot tell whether a check is worth a point."""
    table, bout, chart = stakes.table, stakes.bout, (yield from stakes.chart())
    guards, passes = guards_of(table, bout, stakes.side), full_passes(bout)

    def worth(bluffing: bool, shift: tuple[int, int] = (0, 0)) -> float:
        return strike_worth(stakes, chart, guards | {who: Guard(bluffing)}, passes, shift)

    checker = max((foe.who for foe in bout.foes(stakes.side)), key=lambda foe: notice_wins(table, who, foe))
    points, bluffed = forfeit(table, checker), worth(True)
    gain, a_check = bluffed - worth(False), max(1e-6, worth(True, (0, -1)) - bluffed)
    risk = max(1e-6, notice_wins(table, who, checker) * (bluffed - worth(True, (-points, points))))
    if gain <= 0:
        return _SELDOM * math.exp(gain / a_check)
    return min(_MOSTLY, max(_SELDOM, max(a_check, gain) / risk))


def gain_from_calling(stakes: Stakes, break_cost: float) -> Work[float]:
    """The gain from calling the Strike now instead of at the best later pass.

    `break_cost` is the cost of a Break in the first round. A Break is no escape, since the same bout follows.
    Otherwise the weaker side would always call before anyone had a pool, and the duel would never end.
    """
    table, bout, chart = stakes.table, stakes.bout, (yield from stakes.chart())
    guards, last = guards_of(table, bout, stakes.side), full_passes(bout)
    idle = min(0.0, strike_worth(stakes, chart, {}, last)) - break_cost - _COST_PER_ROUND * table.clock.round
    now, *later = (
        strike_worth(stakes, chart, guards, n, idle=idle)
        for n in range(bout.passes, max(last, bout.passes) + 1)
    )
    return now - max(later, default=now)
