"""How hard a target is to see. Of darkness, hiding and invisibility, the worst counts."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.dice.modifiers import Modifier, stacked
from game.core.terrain import Light
from game.engine.table import Table
from game.rules.savage.abilities.auras import situational
from game.rules.savage.abilities.conditions import condition_modifiers
from game.rules.savage.abilities.edges import effects
from game.rules.savage.character.body import sheet
from game.rules.tactics.systems.cover import light_on, light_penalty

_NEAR = 5  # inches, past which one eye is a handicap


def night_sight(table: Table, who: str, light: Light) -> Sequence[Modifier]:
    return stacked(effects(sheet(table, who), "night_sight", (light,)))


def against(table: Table, who: str, target: str, *tags: str) -> tuple[Modifier, ...]:
    """Returns the modifiers to an action on a figure, other than an attack."""
    return *light_penalty(table, who, light_on(table, target)), *target_state(table, target, *tags)


def target_state(table: Table, target: str, *tags: str) -> Iterator[Modifier]:
    """Yields what the target's own conditions and Edges add to any roll against it."""
    for each in condition_modifiers(table, target, "attacked", tags):
        yield replace(each, source=f"{each.source} target")
    yield from effects(sheet(table, target), "attacked", tags)
    yield from situational(table, target, "attacked", tags)


def sight_tags(inches: int) -> tuple[str, ...]:
    return ("far",) if inches > _NEAR else ()
