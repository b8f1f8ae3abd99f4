"""Walking: the price of a step, and the cheapest routes."""

import heapq
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.core.board import Board
from game.core.geometry import EPSILON, Base, Cell
from game.core.ground import Exit
from game.core.measure import Diagonals, diagonal_price

_NOBODY: frozenset[str] = frozenset()


class Stride(NamedTuple):
    """A cell, with the turn's running totals on reaching it."""

    cell: Cell
    spent: float = 0.0
    diagonals: int = 0


@dataclass(frozen=True)
class Walker:
    board: Board
    footprint: int
    mode: Diagonals
    barred: frozenset[Cell] = frozenset()  # where its top-left cell may not go
    crawling: bool = False
    opens_doors: bool = False
    flying: bool = False

    def exits(self, cell: Cell) -> Iterator[Exit]:
        ground = self.board.air if self.flying else self.board.ground
        for step in ground.exits(Base(cell, self.footprint)):
            if step.to not in self.barred and (self.opens_doors or step.doors <= self.board.open_doors):
                yield step

    def take(self, here: Stride, step: Exit) -> Stride:
        price = diagonal_price(self.mode, here.diagonals) if step.diagonal else 1
        spent = here.spent + (price * 2 if step.slow or self.crawling else price)
        return Stride(step.to, spent, here.diagonals + step.diagonal)

    def follow(self, start: Stride, path: tuple[Cell, ...]) -> list[Stride]:
        """The path priced step by step, as far as it can be walked."""
        strides = [start]
        for cell in path:
            step = next((step for step in self.exits(strides[-1].cell) if step.to == cell), None)
            if step is None:
                break
            strides.append(self.take(strides[-1], step))
        return strides[1:]


class Routes:
    """The cheapest way to each cell, within a Pace or until a goal is met.

    With `threats`, no step may leave a threat behind. `estimate` must never exceed what is left to pay.
    """

    def __init__(
        self,
        walker: Walker,
        start: Stride,
        pace: float = float("inf"),
        *,
        threats: Mapping[Cell, frozenset[str]] | None = None,
        goal: Callable[[Cell], bool] | None = None,
        estimate: Callable[[Cell], float] | None = None,
    ) -> None:
        self.best: dict[Cell, Stride] = {}
        self.goal: Cell | None = None
        self._before: dict[Stride, Stride] = {}
        # Under 1-2-1 the next diagonal's price is part of where one stands.
        phases = 2 if walker.mode == "alternating" else 1
        cheapest = {(start.cell, start.diagonals % phases): start.spent}
        limit = pace + 0.5 - EPSILON
        queue, pushed = [(0.0, 0, start)], 0
        while queue:
            here = heapq.heappop(queue)[2]
            if here.spent > cheapest[here.cell, here.diagonals % phases]:
                continue
            self.best.setdefault(here.cell, here)
            if goal and goal(here.cell):
                self.goal = here.cell
                return
            watching = threats.get(here.cell) if threats else None
            for step in walker.exits(here.cell):
                if threats and watching and not watching <= threats.get(step.to, _NOBODY):
                    continue
                there = walker.take(here, step)
                key = (step.to, there.diagonals % phases)
                if there.spent < cheapest.get(key, limit + EPSILON) - EPSILON:
                    cheapest[key], self._before[there] = there.spent, here
                    pushed += 1
                    rank = there.spent + (estimate(step.to) if estimate else 0)
                    heapq.heappush(queue, (rank, pushed, there))

    def path(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells entered on the way there."""
        stride, cells = self.best[cell], []
        while stride in self._before:
            cells.append(stride.cell)
            stride = self._before[stride]
        return tuple(reversed(cells))
