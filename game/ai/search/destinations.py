"""Where a figure wants to go apart from fighting: to an objective, to a post, or in search of a foe."""

import numpy as np

from game.ai.search.ground_arrays import GroundArrays
from game.ai.search.view import View
from game.core.grid.geometry import Base, Cell
from game.core.sight.segments import Floats, Ints
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.ranges import distance

_SEARCHED_RADIUS = 4  # cells within this many inches of where a friend has been count as searched
_GUARD_WAKES = 5  # a guard leaves its post after this many rounds without damage


def destination_worth(view: View, ground: GroundArrays, places: Ints) -> tuple[Floats, str]:
    """The worth of ending the turn on each place, and the reason to log for going there."""
    wants, table, pace = view.wants, view.table, max(view.me.walk, 1)

    def towards(cells: frozenset[Cell], a_turn: float, there: float = 0, slack: float = 0) -> Floats:
        back = range(ground.footprint)
        corners = frozenset((x - dx, y - dy) for x, y in cells for dx in back for dy in back)
        ways = ground.ways(corners)[places]
        return np.asarray(there * (ways == 0) - a_turn * np.maximum(0, ways - slack) / pace)

    if wants.exit:
        return towards(
            wants.exit, view.me.worth * 0.5 * view.impatience, 3 * view.me.worth
        ), "makes for the way out"
    if wants.hold:
        manned = any(not wants.hold.isdisjoint(base_of(table, friend).cells) for friend in view.friends)
        return towards(wants.hold, *((0.2, 0.1) if manned else (0.5, 0.6))), "goes for the ground to be held"
    if wards := [ward for ward in wants.protect if ward != view.who]:
        ward = base_of(table, view.nearest(wards)[0])
        worth = towards(frozenset(ward.cells), 0.25, slack=3)
        if wants.follow:
            worth += towards(wants.follow, 0.1)
        return worth, "plays for the objective"
    if wants.follow:
        return towards(wants.follow, 0.1), "covers the way out"
    if wants.block and (quarry := [foe for foe in view.foes if foe in wants.kill]):
        # Stand near the foe that is closest to escaping, between that foe and the exit.
        out = ground.ways(wants.block)
        leads = {foe: out[ground.places(base_of(table, foe).cells)].min(initial=np.inf) for foe in quarry}
        foe = min(quarry, key=leads.__getitem__)
        behind = towards(wants.block, 0.5, slack=max(0, leads[foe] - 1))
        return behind + towards(frozenset(base_of(table, foe).cells), 0.2, slack=1.5), "bars the way out"
    if wants.block and not view.foes:
        return towards(wants.block, 0.3, slack=2), "watches the way out"
    if not view.foes and wants.outlast is None and not keeps_post(view):
        return towards(_unsearched(view, ground), 0.3), "searches for the foe"
    return np.zeros(len(places)), ""


def keeps_post(view: View) -> bool:
    waits = view.me.temperament.waits
    if not waits or view.history.lull >= _GUARD_WAKES or view.table.clock.round > 2 * _GUARD_WAKES:
        return False
    near = any(distance(view.table, view.who, foe) <= waits for foe in view.foes)
    return not (near or view.history.provoked)


def _unsearched(view: View, ground: GroundArrays) -> frozenset[Cell]:
    """Cells to search: those never seen, or else those that no friend has been near lately."""
    base = base_of(view.table, view.who)
    straight = ground.inches(base)
    ways = ground.ways_to(base)
    open_ground = ground.room & ground.linked(base.cell)
    fresh = np.ones(ground.size, bool)
    others = (base_of(view.table, who).cell for who in (view.who, *view.friends))
    for cell in dict.fromkeys((*view.history.trodden[::2], *others)):
        fresh &= ground.ways_to(Base(cell)) > _SEARCHED_RADIUS
    unseen = fresh & ~view.explored[tuple(ground.cells.T)] if view.explored is not None else fresh
    for wanted in (unseen & open_ground, fresh & open_ground):
        if wanted.any():
            # Prefer cells over a turn's run away, so the figure does not dawdle within one room.
            far = wanted & (ways > view.me.run)
            return frozenset(map(ground.cell, np.flatnonzero(far if far.any() else wanted)))
    return frozenset([ground.cell(int(np.argmax(straight * open_ground)))])
