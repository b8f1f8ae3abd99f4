"""Boons: Support, and other modifiers that wait for one roll."""

from collections.abc import Collection, Iterable, Iterator

from game.core.dice.modifiers import Modifier
from game.engine.events import Event
from game.engine.table import Table
from game.model.world import World
from game.rules.tactics.active_effects import ActiveEffect, held, hold

SUPPORT = "Support"
_MOST_SUPPORT = 4
_TAG = "boon:"


class Boon(ActiveEffect, frozen=True):
    source: str
    value: int
    tag: str  # that the roll must have: a Trait, or "against:" and a figure


class BoonsChanged(Event, frozen=True):
    who: str
    held: tuple[Boon, ...]

    def apply(self, world: World) -> None:
        hold(world, self.who, Boon, self.held)


def grant(table: Table, who: str, boon: Boon) -> None:
    table.emit(BoonsChanged(who, (*held(table.world, who, Boon), boon)))


def boons_for(table: Table, who: str, tags: Collection[str]) -> Iterator[Modifier]:
    sums: dict[tuple[str, str], int] = {}
    for boon in held(table.world, who, Boon):
        if boon.tag in tags:
            sums[boon.source, boon.tag] = sums.get((boon.source, boon.tag), 0) + boon.value
    for (source, tag), value in sums.items():
        yield Modifier(source, min(value, _MOST_SUPPORT) if source == SUPPORT else value, (_TAG + tag,))


def is_boon(modifier: Modifier) -> bool:
    return any(tag.startswith(_TAG) for tag in modifier.tags)


def spend_boons(table: Table, who: str, modifiers: Iterable[Modifier]) -> None:
    if boons := tuple(held(table.world, who, Boon)):
        spent = {tag for modifier in modifiers for tag in modifier.tags}
        if (left := tuple(boon for boon in boons if _TAG + boon.tag not in spent)) != boons:
            table.emit(BoonsChanged(who, left))
