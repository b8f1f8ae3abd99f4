"""The table: what a step can read, and where it sends its events."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from game.core.board import Board
from game.core.fortune import Fortune
from game.engine.events import Event, name
from game.model.components import TABLE, Clock, Doors, Figure, Scenery
from game.model.setup import Setup, Side
from game.model.world import Snapshot, World

if TYPE_CHECKING:
    from game.engine.ruleset import RuleSet


@lru_cache(maxsize=8)
def _altered(board: Board, scenery: Scenery) -> Board:
    return (
        board
        if scenery == Scenery()
        else board.altered(scenery.broken, [piece for _, piece in scenery.added])
    )


class Table:
    def __init__(
        self, rules: RuleSet, setup: Setup, board: Board, pieces: Snapshot, fortune: Fortune
    ) -> None:
        self.rules, self.setup, self.fortune = rules, setup, fortune
        self.options = setup.options
        self.world = World(pieces, [system() for system in rules.systems])
        self.events: list[Event] = []
        self._bare = self._board = board
        self._scenery = Scenery()

    @property
    def board(self) -> Board:
        if (scenery := self.world.of(TABLE, Scenery)) != self._scenery:
            self._board, self._scenery = _altered(self._bare, scenery), scenery
        open_doors = self.world.of(TABLE, Doors).open.difference(scenery.broken)
        if open_doors != self._board.open_doors:
            self._board = self._board.with_doors(open_doors)
        return self._board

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
        """A copy to try things on. Its dice say nothing of the real ones."""
        return Table(self.rules, self.setup, self._bare, self.world.snapshot(), Fortune(0))
