"""The table: what a step can read, and where it sends its events."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Protocol, TypeVar, cast

from game.core.board import Board
from game.core.dice.rng import Rng
from game.core.sight.seen_terrain import SeenGround, seen_board
from game.engine.contracts.wording import Wording
from game.engine.events import Event, name
from game.model.components import TABLE, Clock, Doors, Figure, Scenery
from game.model.setup import Options, OptionsInUse, Setup, Side
from game.model.world import Snapshot, World, depend

F = TypeVar("F", bound=Callable[..., object])
_UNKNOWN = object()


def derived_from(*kinds: type) -> Callable[[F], F]:
    """Caches a function's results until a component of one of these kinds changes. List every kind read.

    `OptionsInUse` need not be listed, and `Scenery` stands for `SeenGround` too.
    The function takes the table, then hashable arguments by position. Do not alter its result.
    """

    def decorate(work_out: F) -> F:
        @wraps(work_out)
        def recall(table: Table, *arguments: object) -> object:
            known = table.world.derived[work_out]
            if (answer := known.get(arguments, _UNKNOWN)) is _UNKNOWN:
                answer = known[arguments] = work_out(table, *arguments)
            return answer

        depend(work_out, (*kinds, OptionsInUse, *[SeenGround] * (Scenery in kinds)))
        return cast(F, recall)

    return decorate


@lru_cache(maxsize=32)
def _with_doors(board: Board, open_doors: frozenset[int]) -> Board:
    return board if open_doors == board.open_doors else board.with_doors(open_doors)


@lru_cache(maxsize=8)
def _altered(board: Board, scenery: Scenery) -> Board:
    return (
        board
        if scenery == Scenery()
        else board.altered(scenery.broken, [piece for _, piece in scenery.added])
    )


class Rules(Protocol):
    """The parts of a rule set that take no table. `rules_of` returns the whole of it."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def words(self) -> Wording: ...
    @property
    def systems(self) -> frozenset[Any]: ...
    @property
    def modifier_order(self) -> tuple[type, ...]: ...


class Table:
    """One battle's components, board, dice and event log."""

    def __init__(self, rules: Rules, setup: Setup, board: Board, pieces: Snapshot, rng: Rng) -> None:
        self.rules, self.setup, self.rng = rules, setup, rng
        self.world = World(pieces, rules.systems)
        self.events: list[Event] = []
        self._bare = board

    @property
    @derived_from(Scenery, Doors)
    def board(self) -> Board:
        scenery = self.world.of(TABLE, Scenery)
        open_doors = self.world.of(TABLE, Doors).open.difference(scenery.broken)
        board, seen = _altered(self._bare, scenery), self.world.find(TABLE, SeenGround)
        return _with_doors(seen_board(board, seen) if seen else board, open_doors)

    @property
    def options(self) -> Options:
        changed = self.world.find(TABLE, OptionsInUse)
        return changed.options if changed else self.setup.options

    @property
    def clock(self) -> Clock:
        return self.world.of(TABLE, Clock)

    def emit(self, event: Event) -> None:
        event.apply(self.world)
        self.events.append(event)

    def name(self, who: str) -> str:
        return name(self.world, who)

    def side(self, who: str) -> Side:
        return self.setup.side(self.world.get(who, Figure).side)

    def fork(self) -> Table:
        """Returns a copy to try things on. Its dice reveal nothing about the real ones."""
        fork = Table(self.rules, self.setup, self._bare, self.world.snapshot(), Rng(0))
        # The two share each set of answers until one of them changes what it rests on.
        fork.world.derived.update(self.world.derived)
        return fork
