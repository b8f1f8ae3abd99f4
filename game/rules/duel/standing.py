"""Who may do what to whom, as the pools stand."""

from msgspec.structs import replace

from game.engine.table import Table
from game.rules.duel.rolls import can_hit
from game.rules.duel.state import Bout, Fighter, sides_of


def contenders(bout: Bout) -> list[Fighter]:
    """The fighters who would roll in an exchange, the one with the Initiative last."""
    return [fighter for fighter in bout.in_order if (fighter.pool or fighter.bid) and not fighter.struck]


def threatens(table: Table, fighter: Fighter) -> bool:
    """Whether the fighter would hit a foe whose pool ran out."""
    return bool(fighter.pool and fighter.engaged_by) and can_hit(table, fighter.who)


def victims(table: Table, bout: Bout, fighter: Fighter) -> list[Fighter]:
    return [foe for foe in bout.foes(fighter.side) if not foe.pool] if threatens(table, fighter) else []


def strikes_freely(table: Table, fighter: Fighter) -> bool:
    return not (fighter.engaged_by or fighter.struck) and can_hit(table, fighter.who)


def comes_to_nothing(bout: Bout) -> bool:
    """Whether the bout is a Break with no free strikes: nobody has a pool, and nobody has engaged."""
    return not any(fighter.pool or fighter.engaged_by for fighter in bout.fighters)


def exchange_follows(table: Table, bout: Bout) -> bool:
    if bout.hits or any(victims(table, bout, fighter) for fighter in bout.fighters):
        return False
    left = [fighter for fighter in contenders(bout) if fighter.pool]
    return len(sides_of(left)) > 1 and any(threatens(table, fighter) for fighter in left)


def to_engage(table: Table, bout: Bout) -> list[Fighter]:
    """The fighters that a foe must still decide whether to engage, less any that cannot hit.

    The strongest comes first, so the side with the Initiative decides last.
    """
    return [each for each in reversed(bout.in_order) if each.engaged_by is None and can_hit(table, each.who)]


def payers(bout: Bout, enemy: Fighter) -> list[Fighter]:
    """The fighters who could pay to engage the enemy, largest pool first."""
    return sorted((foe for foe in bout.foes(enemy.side) if foe.pool), key=lambda foe: -foe.pool)


def all_engaged(table: Table, bout: Bout) -> Bout:
    """The bout as it would be if everyone still to decide engaged all that they could."""
    for enemy in to_engage(table, bout):
        if able := payers(bout, enemy):
            bout = bout.paid(able[0].who, 1).with_fighter(enemy.who, engaged_by=able[0].who)
    return bout


def with_bid(bout: Bout, who: str, bid: int) -> Bout:
    return bout.paid(who, bid).with_fighter(who, bid=bid)


def least_bids(bout: Bout) -> Bout:
    """The bout as it would be if everyone still to bid spent one point."""
    for fighter in contenders(bout):
        if not fighter.bid:
            bout = with_bid(bout, fighter.who, 1)
    return bout


def between_exchanges(bout: Bout) -> Bout:
    return replace(bout, fighters=tuple(replace(fighter, bid=0) for fighter in bout.fighters))
