"""Level `rush`, the baseline that better levels are measured against. Keep it exactly this simple.

It attacks the nearest foe with the weapon in hand if it can, else closes by the shortest path first.
It knows only what its side does, and searches when it knows of no foe that it can get to.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from game.ai.adviser import RushRules
from game.ai.catalogue import AI_BY_RULES
from game.ai.exploring import places_to_search
from game.ai.search.history import History
from game.core.grid.geometry import Cell
from game.core.grid.paths import Routes, Stride, Walker
from game.core.sight.seen_terrain import Cells
from game.engine.actions import Action
from game.engine.battle import Battle
from game.engine.decisions import TURN, Answer
from game.engine.table import Table
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.systems.movement import stride_of
from game.rules.tactics.systems.position import Displaced, base_of, crowded_cells, foes_of
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import adjacent, cells_in_reach


def answer(real: Battle) -> Answer:
    decision = real.pending
    assert decision
    knowledge, rush_rules = Knowledge(real.table, decision.side), AI_BY_RULES[real.table.rules.id].rush_rules
    battle, who = knowledge.battle(real), decision.who
    if decision.kind != TURN:
        return rush_rules.react(battle)
    table = battle.table
    if rush_rules.done(table, who) or (battle is not real and History(real.table, who).foiled):
        return rush_rules.end_turn
    attack = _attack(rush_rules, table, who)
    for action in (attack, *rush_rules.preparations(table, who)):
        if action and not battle.check(action):
            return action
    places = () if battle is real else places_to_search(real.table, decision.side, knowledge.explored)
    closing = None if attack else _close(rush_rules, table, who, places)
    return closing if closing and not battle.check(closing) else rush_rules.end_turn


def _by_distance(table: Table, who: str) -> list[str]:
    # An adjacent foe counts as nearer than one behind a wall.
    return sorted(
        foes_of(table, who), key=lambda foe: (not adjacent(table, who, foe), distance(table, who, foe))
    )


def _attack(rush_rules: RushRules, table: Table, who: str) -> Action | None:
    """The attack on the nearest foe, if the figure can make it without moving."""
    foes = _by_distance(table, who)
    return rush_rules.attack(table, who, foes[0]) if foes else None


def _close(rush_rules: RushRules, table: Table, who: str, places: Iterable[Cells]) -> Action | None:
    """A move along the shortest path, until the figure can attack, meets a shut door or runs out of Pace."""
    way, crowded = replace(rush_rules.walker(table, who), opens_doors=True), crowded_cells(table, who)
    here, trial = stride_of(table, who), table.fork()
    path = _shortest_path(table, who, way, crowded)
    if path is None:
        path = _search_path(way, here, places, lambda cell: rush_rules.lands(table, who, cell, crowded))
    stop = 0
    for count, cell in enumerate(path, 1):
        step = next(step for step in way.exits(here.cell) if step.to == cell)
        if shut := step.doors - table.board.open_doors:
            return rush_rules.move(path[:stop]) if stop else rush_rules.use_door(min(shut))
        here = way.take(here, step)
        if not rush_rules.affords(table, who, here.spent):
            break
        if rush_rules.lands(table, who, cell, crowded):
            stop = count
            trial.emit(Displaced(who, cell, ""))
            if _attack(rush_rules, trial, who):
                break
    return rush_rules.move(path[:stop]) if stop else None


def _shortest_path(table: Table, who: str, way: Walker, crowded: frozenset[Cell]) -> tuple[Cell, ...] | None:
    """A path to a free cell beside the nearest reachable foe, or to an occupied one if none is free."""
    base = base_of(table, who)
    for foe in _by_distance(table, who):
        beside = set(cells_in_reach(table, base_of(table, foe), footprint=base.footprint))
        for goals in (beside - crowded, beside & crowded):
            if goals:
                routes = Routes(
                    way, stride_of(table, who), goal=goals.__contains__, estimate=_steps_to(goals)
                )
                if routes.goal is not None:
                    return routes.path(routes.goal)
    return None


def _search_path(
    way: Walker, start: Stride, places: Iterable[Cells], lands: Callable[[Cell], bool]
) -> tuple[Cell, ...]:
    """A path to the nearest cell of the first area that can be reached."""

    def is_goal(place: Cells, cell: Cell) -> bool:
        return cell != start.cell and bool(place[cell]) and lands(cell)

    for place in places:
        if place.any() and (routes := Routes(way, start, goal=partial(is_goal, place))).goal is not None:
            return routes.path(routes.goal)
    return ()


def _steps_to(goals: set[Cell]) -> Callable[[Cell], float]:
    xs, ys = [x for x, _ in goals], [y for _, y in goals]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    return lambda cell: max(left - cell[0], cell[0] - right, top - cell[1], cell[1] - bottom, 0)
