"""Walking: the price of a step, and the cheapest routes."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from operator import itemgetter
from typing import NamedTuple

from game.core.board import Board
from game.core.grid.geometry import EPSILON, Base, Cell
from game.core.grid.ground import Exit
from game.core.grid.measure import Diagonals, diagonal_price

_NOBODY: frozenset[str] = frozenset()
_COLUMN = 1 << 12  # more than the height of any map, in cells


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
        """The running totals after each step of the path, as far as the path can be walked."""
        strides = [start]
        for cell in path:
            step = next((step for step in self.exits(strides[-1].cell) if step.to == cell), None)
            if step is None:
                break
            strides.append(self.take(strides[-1], step))
        return strides[1:]


def _node(cell: Cell, phase: int) -> int:
    return (cell[0] * _COLUMN + cell[1]) * 2 + phase


class _Links(dict[int, list[tuple[int, float, Exit]]]):
    """The priced steps out of each cell, keyed by node number, which is quicker to look up than a cell."""

    def __init__(self, walker: Walker) -> None:
        self._walker = walker
        # Under 1-2-1 each cell has two nodes, since the next diagonal may cost 1 or 2.
        self.phases = 2 if walker.mode == "alternating" else 1

    def node(self, stride: Stride) -> int:
        return _node(stride.cell, stride.diagonals % self.phases)

    def __missing__(self, node: int) -> list[tuple[int, float, Exit]]:
        here = Stride(divmod(node // 2, _COLUMN), 0.0, node % 2)
        taken = ((self._walker.take(here, step), step) for step in self._walker.exits(here.cell))
        links = self[node] = [(self.node(there), there.spent, step) for there, step in taken]
        return links


_links = lru_cache(maxsize=32)(_Links)
# Rank, queue order, node, cell, cost, and the previous visit. A plain tuple, for speed.
_Visit = tuple[float, int, int, Cell, float, "_Visit | None"]
_rank = itemgetter(0)


def _one_by_one(heap: list[_Visit]) -> Iterator[_Visit]:
    while heap:
        yield heappop(heap)


def _an_inch_at_a_time(queue: list[_Visit]) -> Iterator[_Visit]:
    """The visits in a heap's order, but faster: no step costs under an inch, so a batch is final."""
    while queue:
        queue.sort(key=_rank)
        count = bisect_left(queue, queue[0][0] + 1, key=_rank)
        batch, queue[:] = queue[:count], queue[count:]
        yield from batch


class Routes:
    """The cheapest way to each cell, within a Pace or until a goal is met.

    With `threats`, no step may leave the reach of a foe. `estimate` must never exceed the remaining cost.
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
        self.goal: Cell | None = None
        self._reached: dict[Cell, _Visit] = {}
        links, reached = _links(replace(walker, barred=frozenset())), self._reached
        first, usual = links.node(start), pace + 0.5 - EPSILON
        # The cost that a route to each node must beat.
        to_beat = {_node(cell, phase): -1.0 for cell in walker.barred for phase in range(links.phases)}
        to_beat[first] = start.spent - EPSILON
        queue: list[_Visit] = [(0.0, 0, first, start.cell, start.spent, None)]
        pushed, bar = 0, to_beat.get
        push, in_order = (heappush, _one_by_one) if estimate else (list.append, _an_inch_at_a_time)
        for visit in in_order(queue):
            _, _, node, cell, spent, _ = visit
            if spent - EPSILON > to_beat[node]:
                continue
            reached.setdefault(cell, visit)
            if goal and goal(cell):
                self.goal = cell
                return
            onward = links[node]
            if threats and (watching := threats.get(cell)):
                onward = [link for link in onward if watching <= threats.get(link[2].to, _NOBODY)]
            for there, price, step in onward:
                if spent + price < bar(there, usual):
                    total = spent + price
                    to_beat[there] = total - EPSILON
                    pushed += 1
                    rank = total + estimate(step.to) if estimate else total
                    push(queue, (rank, pushed, there, step.to, total, visit))

    @cached_property
    def costs(self) -> dict[Cell, float]:
        """The inches spent on reaching each cell, counting those spent before the start."""
        return {cell: visit[4] for cell, visit in self._reached.items()}

    def path(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells entered on the way to the cell."""
        visit, cells = self._reached[cell], []
        while before := visit[5]:
            cells.append(visit[3])
            visit = before
        return tuple(reversed(cells))
