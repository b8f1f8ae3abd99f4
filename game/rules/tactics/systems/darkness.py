"""What poor light does to anything that needs sight, for eyes with no special gift."""

from game.core.dice.modifiers import Modifier
from game.core.terrain import Light
from game.engine.decisions import Refusal
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.rules.tactics.systems.cover import cover_of, light_on
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import adjacent

PENALTIES = {"dim": ("Dim light", -2), "dark": ("Darkness", -4), "pitch": ("Pitch Darkness", -6)}
_SIGHT_IN_THE_DARK = 10


def dimness(light: Light) -> tuple[Modifier, ...]:
    return (Modifier(*PENALTIES[light]),) if light in PENALTIES else ()


def limit_in(light: Light) -> int | None:
    return _SIGHT_IN_THE_DARK if light in ("dark", "pitch") else None


def dark_refusal(limit: int | None, inches: int, unit: str = "″") -> Refusal | None:
    if limit is not None and inches > limit:
        return Refusal("too_dark", f"It is too dark there to see past {limit}{unit}; this is {inches}{unit}.")
    return None


def view_refusal(table: Table, who: str, target: str) -> Refusal | None:
    """Why one cannot see the other well enough to act on it."""
    if who == target or adjacent(table, who, target):
        return None
    limit = rules_of(table).secrecy.sight_limit(table, who, light_on(table, target))
    if refusal := dark_refusal(limit, distance(table, who, target), table.rules.words.unit):
        return refusal
    if not cover_of(table, who, target).line_of_fire:
        return Refusal("no_line_of_fire", f"There is no line of fire: {table.name(target)} is wholly hidden.")
    return None
