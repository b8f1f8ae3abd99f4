"""Cover and illumination between two figures."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.core.board import Board
from game.core.grid.geometry import Base, Point, cell_at
from game.core.sight.sight_lines import Sight, look
from game.core.terrain import LIGHTS, Light
from game.engine.table import Table
from game.rules.tactics.systems.position import base_of

Level = Literal["none", "light", "medium", "heavy", "near_total"]
LEVELS: tuple[Level, ...] = ("none", "light", "medium", "heavy", "near_total")


def level_of(hidden: float) -> Level:
    if hidden == 0:
        return "none"
    if hidden < 0.25:
        return "light"
    return "medium" if hidden <= 0.5 else "heavy" if hidden <= 0.75 else "near_total"


class Cover(NamedTuple):
    sight: Sight
    line_of_fire: bool = True

    @property
    def level(self) -> Level:
        return level_of(self.sight.hidden)


def cover_of(table: Table, attacker: str, target: str) -> Cover:
    return _cover(table.board, base_of(table, attacker), base_of(table, target))


@lru_cache(maxsize=16_384)
def _cover(board: Board, here: Base, there: Base) -> Cover:
    sight = look(board, here.centre, there, here)
    # Fire is mutual: whoever can see part of you can be shot back at.
    return Cover(sight, sight.hidden < 1 or look(board, there.centre, here, there).hidden < 1)


def light_on(table: Table, who: str) -> Light:
    """A large figure is as easy to see as its best-lit cell."""
    return min((table.board.light_at(cell) for cell in base_of(table, who).cells), key=LIGHTS.index)


def light_at(table: Table, point: Point) -> Light:
    (x, y), (width, height) = cell_at(point), table.board.size
    return table.board.light_at((min(x, width - 1), min(y, height - 1)))


def what_hides(table: Table, sight: Sight) -> str:
    pieces = sorted({table.board.traits[line.piece].label for line in sight.lines if line.piece is not None})
    return f"{sight.hidden:.0%} by {' and '.join(pieces)}"
