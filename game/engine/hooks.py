"""Hooks: the places where conditions, weapons, terrain and Edges add their modifiers."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from game.core.dice.modifiers import Modifier
from game.engine.table import Table

Context = TypeVar("Context")


class Hook(Generic[Context]):
    def __init__(self, *sources: Callable[[Table, Context], Iterable[Modifier]]) -> None:
        self._sources = sources

    def __call__(self, table: Table, context: Context) -> list[Modifier]:
        """Everything contributed, before stacking."""
        return [modifier for source in self._sources for modifier in source(table, context)]
