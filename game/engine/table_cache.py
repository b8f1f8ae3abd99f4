"""Caches values computed from a table until any of its components changes."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

from game.engine.table import Table

F = TypeVar("F", bound=Callable[..., object])


def while_unchanged(work_out: F) -> F:
    """Caches a function of the table and hashable positional arguments. Do not alter the result."""

    @wraps(work_out)
    def recall(table: Table, *arguments: object) -> object:
        known, key = table.world.passing, (work_out, table.options, arguments)
        try:
            return known[key]
        except KeyError:
            pass
        answer = known[key] = work_out(table, *arguments)
        return answer

    return cast(F, recall)


@while_unchanged
def table_state(table: Table) -> object:
    """A value that is equal for two tables with the same board and components, and quick to compare."""
    return table.board, table.world.snapshot()
