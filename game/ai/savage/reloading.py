"""When to reload, and how many actions to give to a weapon that is loaded a round at a time."""

import math
from collections.abc import Iterator

from game.ai.adviser import Option, SearchContext
from game.ai.savage.estimates import potential
from game.rules.savage.gear.ammunition import Reload, rounds_left
from game.rules.savage.gear.weapons import weapon_of
from game.rules.savage.state import Hands
from game.rules.savage.turn.actions import MOST_ACTIONS, Declare, turn_of
from game.rules.tactics.systems.reach import adjacent_foes

_SPARE_TIME = 0.045  # just enough to be worth an action
_A_SHOT_LATER = 0.5  # the worth of loading a round, relative to a shot with no Multi-Action penalty


def reloads(context: SearchContext, can_attack: bool) -> Iterator[Option]:
    table, who = context.table, context.who
    hands = table.world.of(who, Hands)
    for held in (hands.weapon, hands.off):
        if held is not None and not Reload(held).refusal(table, who):
            yield from _reload(context, held, can_attack)


def _reload(context: SearchContext, held: int, can_attack: bool) -> Iterator[Option]:
    table, who = context.table, context.who
    weapon, turn = weapon_of(table, who, held), turn_of(table, who)
    shots, left = weapon.shots or 0, rounds_left(table, who, held) or 0
    if not left:
        option = Option(max(_shot_worth(context), 0.05), Reload(held), "reloads, since its weapon is empty")
    elif weapon.reload_rounds and turn.taken and left < MOST_ACTIONS:
        option = Option(max(_A_SHOT_LATER * _shot_worth(context), _SPARE_TIME), Reload(held), "loads another")
    elif left <= shots // 2 or (weapon.reload_rounds and (turn.taken or not can_attack)):
        option = Option(_SPARE_TIME, Reload(held), "reloads while it has the time", strikes=False)
    else:
        return
    # Loading needs no roll, so further actions cost nothing.
    actions = weapon.reload * math.ceil((shots - left) / (weapon.reload_rounds or shots))
    declare = Declare(min(actions, MOST_ACTIONS))
    if weapon.reload_rounds and declare.count > turn.declared and not declare.refusal(table, who):
        option = option._replace(action=declare, why=f"takes {declare.count} actions, to load its weapon")
    yield option


def _shot_worth(context: SearchContext) -> float:
    grids = (potential(context.table, context.who, foe).shots for foe in context.foes[:1])
    worth = max((float(grid[0].max()) for grid in grids if grid is not None), default=0.0)
    return worth * (0.4 if adjacent_foes(context.table, context.who) else 1)
