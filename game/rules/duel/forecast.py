"""Exact odds for a bout after the Strike, when nothing that counts is secret any more."""

import math
from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from game.core.dice import odds
from game.engine.events import Tone
from game.engine.previews import Chance, Preview
from game.engine.table import Table
from game.rules.duel import standing
from game.rules.duel.damage import describe_hit
from game.rules.duel.distributions import compared, highest
from game.rules.duel.rolls import art_roll, chief_foe, exchange_roll, prize_of
from game.rules.duel.state import Bout, Fighter, Hit

Row = tuple[str, str, Tone]
HitOdds = tuple[float, float]  # the chances that a side lands a hit, and that it is hit
STEADY = "If all spend 1 CP an exchange from here."


def exchange_odds(table: Table, bout: Bout, side: str) -> tuple[float, float, float]:
    """The side's chances to win, to tie for the highest, and to lose, once all have bid."""
    rolling = [fighter for fighter in bout.fighters if fighter.bid]
    ours, theirs = (
        [exchange_roll(table, bout, each).totals for each in rolling if (each.side == side) == friend]
        for friend in (True, False)
    )
    if not (ours and theirs):
        return float(bool(ours)), 0.0, float(not ours)
    return compared(highest(ours), highest(theirs))


def next_exchange(bout: Bout) -> Bout:
    return standing.least_bids(replace(standing.between_exchanges(bout), exchanges=bout.exchanges + 1))


def _steady_play(table: Table, bout: Bout, us: Fighter, them: Fighter) -> Callable[..., HitOdds]:
    """A function giving the hit odds for two fighters who bid one point and take the better prize."""
    we_hit, they_hit = (standing.threatens(table, replace(each, pool=1)) for each in (us, them))

    @cache
    def chances(lead: int) -> tuple[float, float, float]:
        pools = bout.with_fighter(us.who, pool=2 + lead).with_fighter(them.who, pool=2)
        return exchange_odds(table, next_exchange(replace(pools, exchanges=1)), us.side)

    @cache
    def hit_odds(ours: int, theirs: int) -> HitOdds:
        if ours <= 0 or theirs <= 0 or not (we_hit or they_hit):
            return float(we_hit and ours > 0), float(they_hit and theirs > 0)
        return rolled(ours - 1, theirs - 1, chances((ours > theirs) - (ours < theirs)))

    def rolled(
        ours: int, theirs: int, results: tuple[float, ...], prizes: tuple[int, int] = (1, 1)
    ) -> HitOdds:
        won = max(hit_odds(ours + prizes[0], theirs), hit_odds(ours, theirs - prizes[0]), key=_worth)
        lost = min(hit_odds(ours, theirs + prizes[1]), hit_odds(ours - prizes[1], theirs), key=_worth)
        ways = list(zip(results, (won, hit_odds(ours, theirs), lost), strict=True))
        return sum(share * way[0] for share, way in ways), sum(share * way[1] for share, way in ways)

    def after_bids(ours: int, theirs: int, results: tuple[float, ...], prizes: tuple[int, int]) -> HitOdds:
        for lower in range(min(ours, theirs) // 20 * 20, 0, -20):  # from below, to keep the recursion shallow
            hit_odds(ours - lower, theirs - lower)
        return rolled(ours, theirs, results, prizes)

    return after_bids


def _worth(hit_odds: HitOdds) -> float:
    return hit_odds[0] - hit_odds[1]


def hit_odds_after_bids(table: Table, bout: Bout, side: str) -> HitOdds:
    """The hit odds to the end of a bout of one against one."""
    (us,), (them,) = bout.friends(side), bout.foes(side)
    prizes = prize_of(table, bout, us), prize_of(table, bout, them)
    return _steady_play(table, bout, us, them)(us.pool, them.pool, exchange_odds(table, bout, side), prizes)


def _hits_at_once(table: Table, bout: Bout, side: str) -> HitOdds:
    """The hit odds before any exchange: free strikes at chief foes, and hits on those with no pool."""
    landed, taken = [], []
    for fighter in bout.fighters:
        if standing.strikes_freely(table, fighter):
            targets = [chief_foe(bout, fighter)]
            chance = odds.success(art_roll(table, bout, fighter, targets[0].who))
        else:
            targets, chance = standing.victims(table, bout, fighter), 1.0
        landed += [chance] * (fighter.side == side and bool(targets))
        taken += [chance] * any(target.side == side for target in targets)
    return 1 - math.prod(1 - chance for chance in landed), 1 - math.prod(1 - chance for chance in taken)


def hit_chances(hit_odds: HitOdds) -> tuple[Chance, ...]:
    return Chance("You land the hit", hit_odds[0], "good"), Chance("You are hit", hit_odds[1], "harm")


def side_chances(table: Table, bout: Bout, side: str) -> tuple[Chance, ...]:
    """A side's chances, if every possible enemy is engaged. The first is always of a good result."""
    if standing.comes_to_nothing(bout):
        return hit_chances((0.0, 0.0))
    bout = standing.between_exchanges(standing.all_engaged(table, bout))
    at_once = _hits_at_once(table, bout, side)
    for fighter in bout.fighters:
        if standing.strikes_freely(table, fighter):
            bout = bout.with_fighter(fighter.who, struck=True)
    if not standing.exchange_follows(table, bout):
        return hit_chances(at_once)
    if len(bout.fighters) == 2:
        return hit_chances(hit_odds_after_bids(table, next_exchange(bout), side))
    return (
        Chance("Wins the next exchange", exchange_odds(table, next_exchange(bout), side)[0], "good"),
        *[Chance("Your free strike hits", at_once[0], "good")] * bool(at_once[0]),
        *[Chance("A free strike hits you", at_once[1], "harm")] * bool(at_once[1]),
    )


def pools_row(bout: Bout, side: str, label: str = "Pools") -> Row:
    ours, theirs = (", ".join(str(f.pool) for f in group) for group in (bout.friends(side), bout.foes(side)))
    return label, f"{ours} against {theirs}", "plain"


def outlook(table: Table, bout: Bout, side: str, title: str, *rows: Row) -> Preview:
    """The preview of a choice that would leave the bout in this state."""
    blows: list[Row] = [
        (f"{table.name(each.who)} hits", describe_hit(table, bout, Hit(each.who, foe.who, each.pool)), "gold")
        for each in bout.fighters
        if not standing.to_engage(table, bout)
        for foe in standing.victims(table, bout, each)[:1]
    ]
    chances = side_chances(table, bout, side)
    return Preview(
        title, "" if blows else STEADY, chances=chances, rows=(pools_row(bout, side), *blows, *rows)
    )
