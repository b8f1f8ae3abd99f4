"""A figure before it is put on the table, under any rule set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core.grid.geometry import Cell


@dataclass(frozen=True)
class Recruit:
    id: str
    name: str
    side: str
    at: Cell
    character: Any  # its rule set's record, which has at least a name, a miniature and a temperament
    state: Mapping[str, int] = field(default_factory=dict)  # the numbers that it is given to start with
    conditions: tuple[str, ...] = ()
    group: str | None = None
    leader: str | None = None
    rides: str | None = None  # the id of its mount, whose place it takes
    arrives: int = 1  # the round
