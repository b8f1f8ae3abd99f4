"""Innocent Bystanders: a wild shot hits someone near its target, or in its way."""

import math
from collections.abc import Sequence

import shapely
from msgspec.structs import replace

from game.core import odds
from game.core.modifiers import total
from game.core.rolls import WILD_DIE, Result, TraitRoll, plain
from game.engine.events import Rolled, Said
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.damage import Blow
from game.rules.savage.wounds import land
from game.rules.tactics.position import base_of, fighters, in_fight, mount_of
from game.rules.tactics.reach import adjacent


def bystanders(table: Table, who: str, target: str) -> list[str]:
    start, mark = base_of(table, who).centre, base_of(table, target)
    end = mark.centre
    line, length = shapely.LineString([start, end]), math.dist(start, end)

    def at_risk(other: str) -> bool:
        centre = (base := base_of(table, other)).centre
        detour = math.dist(start, centre) + math.dist(centre, end) - length
        if detour > 2 * (base.footprint + mark.footprint):  # most of a large battle, at little cost
            return False
        return adjacent(table, other, target) or line.distance(shapely.Point(base.centre)) < base.radius

    spared = (who, target, mount_of(table, who))
    return [other for other in fighters(table) if other not in spared and at_risk(other)]


def _sprays(roll: TraitRoll, blow: Blow) -> bool:
    return blow.weapon.shotgun or roll.dice > 1


def _wild_faces(roll: TraitRoll, blow: Blow, critical: bool = False) -> list[int]:
    """A die that hits its mark does not go astray, however low. In a Critical Failure none hits."""
    low = (1, 2)[: 1 + _sprays(roll, blow)]
    return [face for face in low if critical or face + total(roll.modifiers) < roll.target]


def strays(roll: TraitRoll, result: Result, blow: Blow) -> int:
    low = sum(die.value in _wild_faces(roll, blow, result.critical) for die in result.dice[: roll.dice])
    return low if _sprays(roll, blow) or not result.success else 0


def stray_chance(roll: TraitRoll, blow: Blow) -> float:
    """Of at least one."""
    if not (faces := _wild_faces(roll, blow)):
        return odds.critical_failure(roll)
    low = 1 - (1 - len(faces) / roll.sides) ** roll.dice
    saved = roll.wild and not _sprays(roll, blow)
    return low * (1 - odds.die_at_least(WILD_DIE, roll.target - total(roll.modifiers))) if saved else low


class GoAstray(Step, frozen=True):
    blow: Blow
    among: tuple[str, ...]

    def run(self, table: Table) -> Sequence[Step]:
        among = [who for who in self.among if in_fight(table, who)]
        if not among:
            return ()
        victim = among[0]
        if among[1:]:
            die = plain(table.fortune, len(among))
            victim = among[die.value - 1]
            table.emit(Rolled(self.blow.attacker, "who is in the way", (die,), table.name(victim), "bad"))
        table.emit(Said(f"A stray shot hits {table.name(victim)}.", "bad", victim, "Stray shot"))
        return land(table, replace(self.blow, target=victim, called="", bonuses=(), knockout=False))
