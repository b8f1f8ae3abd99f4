"""What each figure did to its foes, read from the events."""

from collections import defaultdict
from dataclasses import dataclass

from game.engine.events import Event
from game.engine.table import Table
from game.engine.turns import TurnBegan
from game.rules.tactics.systems.position import LeftFight, side_of
from game.rules.tactics.systems.reach import Attacked
from game.rules.tactics.systems.templates import TemplatePlaced


class Struck(Event, frozen=True):
    """A blow lands, whatever comes of it."""

    who: str
    target: str


class Hurt(Event, frozen=True):
    """Whose blow dealt the Wounds that follow."""

    who: str
    target: str
    wounds: int


@dataclass
class CombatStats:
    attacks: int = 0  # one for each target aimed at, or each template
    hits: int = 0
    wounds: int = 0
    felled: int = 0


def stats_of(table: Table) -> defaultdict[str, CombatStats]:
    def at_odds(who: str, target: str) -> bool:
        return bool(who) and side_of(table, who) != side_of(table, target)

    stats, last_blow = defaultdict[str, CombatStats](CombatStats), dict[str, str]()
    for event in table.events:
        match event:
            case TurnBegan():
                last_blow.clear()
            case TemplatePlaced(who=who):
                stats[who].attacks += 1
            case Attacked(who=who, target=target, strikes=True):
                stats[who].attacks += at_odds(who, target)
            case Struck(who=who, target=target):
                stats[who].hits += at_odds(who, target)
                last_blow[target] = who
            case Hurt(who=who, target=target, wounds=wounds):
                stats[who].wounds += wounds * at_odds(who, target)
                last_blow[target] = who
            case LeftFight(who=target, on_map=True) if target in last_blow:
                who = last_blow.pop(target)
                stats[who].felled += at_odds(who, target)
    return stats
