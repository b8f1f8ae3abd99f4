"""What darkness, hiding and invisibility do to anything that needs sight. Only the worst counts."""

from collections.abc import Iterator

from game.core.dice.modifiers import Modifier, stacked, total
from game.core.terrain import Light
from game.engine.decisions import Refusal
from game.engine.table import Table
from game.rules.savage.abilities.conditions import has
from game.rules.savage.abilities.edges import effects
from game.rules.savage.character.body import sheet
from game.rules.tactics.systems.cover import light_on
from game.rules.tactics.systems.darkness import PENALTIES, dark_refusal, limit_in

_NEAR = 5  # inches, past which one eye is a handicap
UNSEEN = "unseen"
HIDDEN = Modifier("Hidden target", -6, group=UNSEEN)


def gloom(table: Table, who: str, light: Light) -> Iterator[Modifier]:
    if light in PENALTIES:
        (source, value), eyes = (
            PENALTIES[light],
            stacked(effects(sheet(table, who), "night_sight", (light,))),
        )
        source += "".join(f" ({edge.source})" for edge in eyes)
        yield Modifier(source, min(0, value + total(eyes)), ("illumination",), UNSEEN)


def against(table: Table, who: str, target: str, *tags: str) -> Iterator[Modifier]:
    """What every attack or action on a figure meets."""
    yield from gloom(table, who, light_on(table, target))
    if has(table, target, "hidden"):
        yield HIDDEN
    if has(table, target, "vulnerable"):
        yield Modifier("Vulnerable target", 2, group="opening")
    yield from effects(sheet(table, target), "attacked", tags)


def sight_tags(inches: int) -> tuple[str, ...]:
    return ("far",) if inches > _NEAR else ()


def sight_limit(table: Table, who: str, light: Light) -> int | None:
    return limit if (limit := limit_in(light)) and total(gloom(table, who, light)) else None


def sight_refusal(table: Table, who: str, light: Light, inches: int) -> Refusal | None:
    return dark_refusal(sight_limit(table, who, light), inches)
