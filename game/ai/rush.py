"""Level `rush`, the baseline that better levels are measured against. Keep it exactly this simple.

It attacks the nearest foe with the weapon in hand if it can, else closes by the shortest path first. It
Soaks whenever it can, and spends Bennies on nothing else.
"""

from collections.abc import Callable
from dataclasses import replace

from game.core import measure
from game.core.geometry import Cell
from game.core.paths import Routes
from game.engine.battle import Battle
from game.engine.decisions import TURN, Answer, Refusal
from game.engine.table import Table
from game.rules.savage.ammunition import ammunition_refusal
from game.rules.savage.area_attacks import AreaAttack, plan_throw
from game.rules.savage.attacks import Attack
from game.rules.savage.manoeuvres import StandUp, UseDoor
from game.rules.savage.moving import Move
from game.rules.savage.pace import allowance
from game.rules.savage.recovery import BreakFree
from game.rules.savage.targeting import line_up
from game.rules.savage.turn import EndTurn, turn_of
from game.rules.savage.walking import no_landing, walker
from game.rules.savage.weapons import FISTS, current_weapon, melee_weapon, usable, weapon_of
from game.rules.tactics.movement import Displaced, stride_of
from game.rules.tactics.position import base_of, crowded_cells, foes_of
from game.rules.tactics.ranges import distance
from game.rules.tactics.reach import adjacent, cells_in_reach


def answer(battle: Battle) -> Answer:
    decision, table = battle.pending, battle.table
    assert decision
    if decision.kind != TURN:
        return decision.accept if decision.kind in ("soak", "free_attack") else decision.decline
    who = decision.who
    if turn_of(table, who).taken:
        return EndTurn()
    attack = _attack(table, who)
    for action in (attack, BreakFree("athletics"), StandUp()):
        if action and not battle.check(action):
            return action
    closing = None if attack else _close(table, who)
    return closing if closing and not battle.check(closing) else EndTurn()


def _by_distance(table: Table, who: str) -> list[str]:
    # One within arm's length is nearer than one behind a wall.
    return sorted(
        foes_of(table, who), key=lambda foe: (not adjacent(table, who, foe), distance(table, who, foe))
    )


def _attack(table: Table, who: str) -> Attack | AreaAttack | None:
    """The attack on the nearest foe, if there is one from where it stands."""
    foe, index = _by_distance(table, who)[0], current_weapon(table, who)
    if index == FISTS:  # its last grenade is thrown
        index = usable(table, who)[0]
    if ammunition_refusal(table, who, index):
        return Attack(melee_weapon(table, who), foe) if adjacent(table, who, foe) else None
    if weapon_of(table, who, index).template:
        point = base_of(table, foe).centre
        throw = plan_throw(table, who, weapon_of(table, who, index), index, point)
        covers = not isinstance(throw, Refusal) and throw.template.catches(table.board, base_of(table, foe))
        return AreaAttack(index, point) if covers else None
    if not isinstance(line_up(table, who, foe, index), Refusal):
        return Attack(index, foe)
    return Attack(melee_weapon(table, who), foe) if adjacent(table, who, foe) else None


def _close(table: Table, who: str) -> Move | UseDoor | None:
    """Along the shortest path until it can attack, meets a closed door or runs out of Pace."""
    way, crowded = replace(walker(table, who), opens_doors=True), crowded_cells(table, who)
    here, trial = stride_of(table, who), table.fork()
    path = _shortest_path(table, who, crowded)
    stop = 0
    for count, cell in enumerate(path, 1):
        step = next(step for step in way.exits(here.cell) if step.to == cell)
        if shut := step.doors - table.board.open_doors:
            return Move(path[:stop]) if stop else UseDoor(min(shut))
        here = way.take(here, step)
        if measure.whole_inches(here.spent) > allowance(table, who):
            break
        if not no_landing(table, who, cell, crowded):
            stop = count
            trial.emit(Displaced(who, cell, ""))
            if _attack(trial, who):
                break
    return Move(path[:stop]) if stop else None


def _shortest_path(table: Table, who: str, crowded: frozenset[Cell]) -> tuple[Cell, ...]:
    """To a free cell beside the nearest foe that can be got at; with none free, to queue behind friends."""
    way, base = replace(walker(table, who), opens_doors=True), base_of(table, who)
    for foe in _by_distance(table, who):
        beside = set(cells_in_reach(table, base_of(table, foe), footprint=base.footprint))
        for goals in (beside - crowded, beside & crowded):
            if goals:
                routes = Routes(
                    way, stride_of(table, who), goal=goals.__contains__, estimate=_steps_to(goals)
                )
                if routes.goal is not None:
                    return routes.path(routes.goal)
    return ()


def _steps_to(goals: set[Cell]) -> Callable[[Cell], float]:
    xs, ys = [x for x, _ in goals], [y for _, y in goals]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    return lambda cell: max(left - cell[0], cell[0] - right, top - cell[1], cell[1] - bottom, 0)
