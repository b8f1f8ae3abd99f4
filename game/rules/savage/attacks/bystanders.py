"""Innocent Bystanders: a wild shot hits someone near its target, or in its way."""

import math
from collections.abc import Sequence

import shapely
from msgspec.structs import replace

from game.core.dice import odds
from game.core.dice.modifiers import total
from game.core.dice.rolls import WILD_DIE, Result, TraitRoll, plain
from game.engine.events import Rolled, Said
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.attacks.plans import Mark
from game.rules.savage.harm.damage import Blow
from game.rules.savage.harm.wounds import land
from game.rules.tactics.systems.position import base_of, fighters, in_fight, mount_of
from game.rules.tactics.systems.reach import adjacent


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


def strays(roll: TraitRoll, result: Result, blow: Blow) -> dict[int, int]:
    """The Trait dice that stray, by number, each with the total that it or the Wild Die in its place made."""
    values = [die.value for die in result.dice[: roll.dice]]
    if blow.weapon.is_melee:
        return {}
    if not _sprays(roll, blow):
        return {0: result.total} if values[0] == 1 and not result.success else {}
    low = [number for number, value in enumerate(values) if value <= 2]
    if roll.wild:
        lowest = values.index(min(values))
        values[lowest] = max(values[lowest], result.dice[roll.dice].value)
    return {number: values[number] + result.total - max(values) for number in low}


def stray_chance(roll: TraitRoll, mark: Mark) -> float:
    """That at least one shot strays."""
    if _sprays(roll, mark.blow):
        return 1 - (1 - 2 / roll.sides) ** roll.dice
    # With the Trait die at 1, a Wild Card's best die is its Wild Die.
    bonus, critical = total(roll.modifiers), odds.critical_failure(roll)

    def reaches(goal: int) -> float:
        if goal - bonus <= 1:
            return 1 / roll.sides - critical
        return roll.wild * odds.die_at_least(WILD_DIE, goal - bonus) / roll.sides

    fired = 1 / roll.sides if mark.least is None else reaches(mark.least)
    return max(0.0, fired - reaches(roll.target))


class GoAstray(Step, frozen=True):
    blow: Blow
    among: tuple[str, ...]

    def run(self, table: Table) -> Sequence[Step]:
        among = [who for who in self.among if in_fight(table, who)]
        if not among:
            return ()
        victim = among[0]
        if among[1:]:
            die = plain(table.rng, len(among))
            victim = among[die.value - 1]
            table.emit(Rolled(self.blow.attacker, "stray shot target", (die,), table.name(victim), "bad"))
        table.emit(Said(f"A stray shot hits {table.name(victim)}.", "bad", victim, "Stray shot"))
        return land(table, replace(self.blow, target=victim, called="", bonuses=(), knockout=False))


def go_astray(table: Table, blow: Blow) -> GoAstray:
    return GoAstray(blow, tuple(bystanders(table, blow.attacker, blow.target)))
