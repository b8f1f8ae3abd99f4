"""Lets a tool tell whether the table has changed since the last frame."""

from game.engine.table import Table
from game.engine.table_cache import while_unchanged


@while_unchanged
def moment(table: Table) -> object:
    """Equal for two tables whose pieces are the same, and quick to compare with itself."""
    return table.board, table.world.snapshot()
