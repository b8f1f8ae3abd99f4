"""What a side's figures can see just now: which foes, and which ground."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.board import Board
from game.core.grid import measure
from game.core.grid.geometry import Base
from game.core.grid.measure import Diagonals
from game.core.sight.horizon import Horizon
from game.core.sight.seen_terrain import Cells
from game.core.sight.shapes import Shapes
from game.core.sight.sight_lines import look
from game.core.terrain import LIGHTS
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.engine.table_cache import while_unchanged
from game.model.components import Figure
from game.model.missions import Due
from game.rules.tactics.systems.cover import sight_limit
from game.rules.tactics.systems.position import base_of, fighters, is_decoy, side_of
from game.rules.tactics.systems.reach import within_reach

_Limits = tuple[int | None, ...]  # of sight, in each of the LIGHTS
_SPOT = 0.4  # inches round the middle of a cell, of which some must show
_FAR = 30  # inches, past which a horizon is cheaper than sight lines
_EYES = 640  # whose views are remembered


class Eye(NamedTuple):
    base: Base
    limits: _Limits


class _Outlook:
    """A board as a cache's key. Each copy of a table has its own board, though they see the same."""

    def __init__(self, board: Board) -> None:
        self.board, self._key = board, (board.screens, board.open_doors)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Outlook) and self._key == other._key


@while_unchanged
def eyes_of(table: Table, side: str) -> list[Eye]:
    ours = [who for who in fighters(table) if side_of(table, who) == side and not is_decoy(table, who)]
    return [Eye(base_of(table, who), _limits(table, who)) for who in ours]


def _limits(table: Table, who: str) -> _Limits:
    return tuple(sight_limit(table, who, light) for light in LIGHTS)


@lru_cache(maxsize=_EYES)
def _last_horizon(screens: Shapes, here: Base) -> list[Horizon]:
    return []


@lru_cache(maxsize=_EYES)
def _horizon(outlook: _Outlook, here: Base) -> Horizon:
    """A door that swings changes the view only of those who see it."""
    last = _last_horizon(outlook.board.screens, here)
    if not (last and last[0].holds_for(outlook.board)):
        last[:] = [Horizon(outlook.board, here.centre)]
    return last[0]


@lru_cache(maxsize=65536)
def _sees(outlook: _Outlook, here: Base, there: Base, limits: _Limits, diagonals: Diagonals) -> bool:
    board = outlook.board
    limit = limits[min(LIGHTS.index(board.light_at(cell)) for cell in there.cells)]
    if limit is not None and measure.between(here, there, diagonals) > limit:
        return False
    far = math.dist(here.centre, there.centre) > _FAR
    # As with fire, whoever can see part of you can be seen.
    return any(
        not (far and _horizon(outlook, one).surely_hides(other.centre, other.radius))
        and look(board, one.centre, other, one).hidden < 1
        for one, other in ((here, there), (there, here))
    )


def is_beside(table: Table, eyes: Iterable[Eye], base: Base) -> bool:
    return any(within_reach(table, eye.base, base) for eye in eyes)


def in_sight(table: Table, eyes: list[Eye], base: Base) -> bool:
    outlook, diagonals = _Outlook(table.board), table.options.diagonals
    nearest_first = sorted(eyes, key=lambda eye: math.dist(eye.base.cell, base.cell))
    return any(_sees(outlook, eye.base, base, eye.limits, diagonals) for eye in nearest_first) or is_beside(
        table, eyes, base
    )


def would_see(table: Table, eyes: list[Eye], who: str, base: Base, fog: bool) -> bool:
    """Whether they would know of the figure if it stood there. Nothing hides at arm's length."""
    if fog and table.world.find(who, Due) is not None:
        return False
    if rules_of(table).secrecy.concealed(table, who):
        return is_beside(table, eyes, base)
    return not fog or in_sight(table, eyes, base)


@while_unchanged
def unseen_by(table: Table, side: str, fog: bool) -> frozenset[str]:
    concealed = rules_of(table).secrecy.concealed
    foes = [who for who, it in table.world.each(Figure) if it.side != side and (fog or concealed(table, who))]
    eyes = eyes_of(table, side) if foes else []
    return frozenset(who for who in foes if not would_see(table, eyes, who, base_of(table, who), fog))


@lru_cache(maxsize=8)
def _lighting(outlook: _Outlook) -> NDArray[np.int_]:
    board = outlook.board
    if all(piece.kind != "light" for piece in board.terrain):
        return np.full(board.size, LIGHTS.index(board.light))
    return np.reshape([LIGHTS.index(board.light_at((x, y))) for x, y in np.ndindex(*board.size)], board.size)


@lru_cache(maxsize=_EYES)
def _ground_from(horizon: Horizon, here: Base, limits: _Limits, diagonals: Diagonals) -> NDArray[np.uint8]:
    """Packed, a bit to a cell."""
    seen, outlook = horizon.cells(_SPOT), _Outlook(horizon.board)
    for level, limit in enumerate(limits):
        if limit is not None:
            murky = np.argwhere(seen & (_lighting(outlook) == level))
            seen[tuple(murky.T)] = False
            near = np.abs(murky + 0.5 - here.centre).max(axis=-1) <= limit + here.footprint
            for x, y in murky[near].tolist():
                seen[x, y] = measure.between(here, Base((x, y)), diagonals) <= limit
    return np.packbits(seen)


@while_unchanged
def ground_in_sight(table: Table, side: str) -> Cells:
    outlook, (width, height) = _Outlook(table.board), table.board.size
    seen = np.packbits(np.zeros(width * height, bool))
    for eye in eyes_of(table, side):
        seen |= _ground_from(_horizon(outlook, eye.base), eye.base, eye.limits, table.options.diagonals)
    return np.unpackbits(seen, count=width * height).reshape(width, height).view(bool)
