"""Where a figure can stop this turn, by what path, and at what cost in free attacks."""

import numpy as np

from game.ai.adviser import MovementLeft
from game.ai.search.ground_arrays import GroundArrays, flood
from game.ai.search.view import View
from game.core.grid.geometry import Cell
from game.core.sight.segments import Floats
from game.engine.actions import Action
from game.rules.tactics.systems.movement import stride_of
from game.rules.tactics.systems.position import base_of, crowded_cells

_LEAST_CAUTION = 0.6  # even a reckless figure allows for a free attack stopping it


class Reachable:
    """The places where a figure can stop. A path provokes only foes that the figure starts beside."""

    def __init__(self, view: View, ground: GroundArrays, movement: MovementLeft) -> None:
        self._view, self._ground, self._movement = view, ground, movement
        table, who = view.table, view.who
        self._start = int(ground.places([base_of(table, who).cell])[0])
        zones, pinned = np.zeros(ground.size, int), np.zeros(ground.size, int)  # a bit for each foe
        for bit, foe in enumerate(view.foes):
            beside = ground.reach(table, base_of(table, foe))
            zones[beside] |= 1 << bit
            if reach := view.adviser.guard_reach(table, foe):
                beside = ground.reach(table, base_of(table, foe), reach)
            pinned[beside] |= view.adviser.pins(table, foe, who) << bit
        self.engaged = zones > 0
        steps = np.where(ground.slow, 1, 1 + movement.walker.crawling) * ground.cost
        steps[:, ground.places(movement.walker.barred)] = np.inf
        left, held = pinned[ground.before], int(pinned[self._start])
        if not view.adviser.any_step_provokes:
            left &= ~pinned
        start = np.full(ground.size, np.inf)
        start[self._start] = 0
        limit = movement.inches + max(movement.runs, default=0)
        # Step costs and totals: for the way that provokes nobody, then for a withdrawal.
        self._ways: list[tuple[Floats, Floats]] = []
        for spared in dict.fromkeys((0, held)):
            cost = np.where(left & ~spared, np.inf, steps)
            self._ways.append((cost, flood(ground.before, cost, start, limit)))
        careful, any_way = self._ways[0][1], self._ways[-1][1]
        self._withdraws = (careful > movement.inches) & (any_way < careful)
        spent = np.where(self._withdraws, any_way, careful)
        self._slips = np.zeros(ground.size, bool)
        if held and movement.slip:
            cost = np.where(left * (ground.before != self._start), np.inf, steps)
            self._ways.insert(1, (cost, flood(ground.before, cost, start, movement.slip)))
            self._slips = np.isfinite(self._ways[1][1]) & self._withdraws
            self._withdraws &= ~self._slips
            # A Withdraw uses up the rest of the move.
            spent = np.where(self._slips, movement.inches, spent)
        free = ground.room & np.isfinite(spent)
        free[ground.places(crowded_cells(table, who))] = False
        free[self._start] = True
        self.places = np.flatnonzero(free)
        self.here = int(np.searchsorted(self.places, self._start))
        self.cost = spent[self.places]
        toll = sum(view.potential(foe, who).free for bit, foe in enumerate(view.foes) if held >> bit & 1)
        self.toll = self._withdraws[self.places] * toll * max(view.caution, _LEAST_CAUTION)

    def cell(self, at: int) -> Cell:
        return self._ground.cell(self.places[at])

    def _path(self, at: int) -> list[Cell]:
        ground, place, cells = self._ground, int(self.places[at]), []
        cost, spent = self._ways[-1 if self._withdraws[place] else int(self._slips[place])]
        while place != self._start:
            cells.append(ground.cell(place))
            before = ground.before[:, place]
            place = int(before[np.argmin(np.round(spent[before] + cost[:, place], 6))])
        return cells[::-1]

    def step_towards(self, at: int) -> tuple[Action, bool] | None:
        """The next action towards a place (a move, or opening a door), and whether it opens a door."""
        table, who, adviser = self._view.table, self._view.who, self._view.adviser
        if self._slips[self.places[at]] and self._movement.withdraw:
            return self._movement.withdraw, False
        walker, path, start = self._movement.walker, self._path(at), stride_of(table, who)
        strides = walker.follow(start, tuple(path))
        if len(strides) < len(path):
            ground = table.board.air if walker.flying else table.board.ground
            last = base_of(table, who).at((start, *strides)[-1].cell)
            doors = next(step.doors for step in ground.exits(last) if step.to == path[len(strides)])
            for door in sorted(doors - table.board.open_doors):
                if not adviser.use_door(door).refusal(table, who):
                    return adviser.use_door(door), True
        count = sum(stride.spent - start.spent <= self._movement.inches for stride in strides)
        moves = (adviser.move(tuple(path[:steps])) for steps in range(count, 0, -1))
        return next(((move, False) for move in moves if not move.refusal(table, who)), None)
