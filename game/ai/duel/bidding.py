"""Solves the exchanges of a bout, working backwards from an empty pool.

A side of several is reduced to its smallest pool, since the bout ends when any one runs out.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.duel.distributions import compared, highest
from game.rules.duel.rolls import ExchangeRoll

POOLS = 24  # larger pools count as this

Dice = tuple[ExchangeRoll, ...]  # the roll for a bid of one point, for each fighter of a side


class Party(NamedTuple):
    dice: tuple[Dice, Dice]  # the usual dice, and those against a larger pool
    prize: int  # for winning with the higher bid
    hits: tuple[float, ...]  # the worth of the side's hits, indexed by the pool left


class Terms(NamedTuple):
    ours: Party
    theirs: Party
    most: int  # the highest bid that is considered
    we_answer: bool  # we have the Initiative, and so bid last


@lru_cache(maxsize=8192)
def _results(ours: Dice, our_bid: int, theirs: Dice, their_bid: int) -> tuple[float, float, float]:
    sides = ((ours, our_bid), (theirs, their_bid))
    return compared(*(highest([roll._replace(dice=bid).totals for roll in dice]) for dice, bid in sides))


@lru_cache(maxsize=256)
def solved(terms: Terms) -> Callable[[int, int], float]:
    """A function giving the worth to us of two pools before an exchange, with best play by both sides."""
    us, them = terms.ours, terms.theirs

    @cache
    def results(lead: int, bid: int, answer: int) -> tuple[float, float, float]:
        return _results(us.dice[lead < 0], bid, them.dice[lead > 0], answer)

    def exchange(ours: int, theirs: int, bid: int, answer: int) -> float:
        win, tie, lose = results((ours > theirs) - (ours < theirs), bid, answer)
        ours, theirs = ours - bid, theirs - answer
        gain, loss = min(bid, us.prize) if bid > answer else 1, min(answer, them.prize) if answer > bid else 1
        won = max(worth(ours + gain, theirs), worth(ours, max(0, theirs - gain)))
        lost = min(worth(ours, theirs + loss), worth(max(0, ours - loss), theirs))
        return win * won + tie * worth(ours, theirs) + lose * lost

    @cache
    def worth(ours: int, theirs: int) -> float:
        if not (ours and theirs):
            return (0 if theirs else us.hits[ours]) - (0 if ours else them.hits[theirs])
        bids, answers = (range(1, min(pool, terms.most) + 1) for pool in (ours, theirs))
        if terms.we_answer:
            return min(max(exchange(ours, theirs, bid, answer) for bid in bids) for answer in answers)
        return max(min(exchange(ours, theirs, bid, answer) for answer in answers) for bid in bids)

    def within_bounds(ours: int, theirs: int) -> float:
        excess = max(0, min(ours, theirs) - POOLS // 2)  # with pools this large, only the lead counts
        return worth(min(ours - excess, POOLS), min(theirs - excess, POOLS))

    return within_bounds
