"""A bonus or penalty with its reason. The same list is rolled, shown and logged."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from game.core.dice.notation import signed

_value = attrgetter("value")


class Modifier(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    source: str
    value: int
    tags: tuple[str, ...] = ()
    group: str = ""  # of those that share a group, only the strongest counts

    def __str__(self) -> str:
        return f"{self.source} {signed(self.value)}" if self.value else self.source


def stacked(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    """The modifiers that count: no zeros, and only the strongest in each group (the first, on a tie)."""
    kept: dict[str | int, Modifier] = {}
    for index, modifier in enumerate(modifiers):
        if modifier.value:
            rival = kept.get(key := modifier.group or index)
            if rival is None or abs(modifier.value) > abs(rival.value):
                kept[key] = modifier
    return tuple(kept.values())


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(map(_value, modifiers))
