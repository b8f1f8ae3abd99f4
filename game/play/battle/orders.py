"""One order for followers who act together. Each carries it out through the same offers as a click."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.core.grid.geometry import Cell, Point
from game.core.grid.paths import Routes, Stride, Walker
from game.engine.actions import Action, Offer
from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.engine.previews import Preview, Route
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.model.components import PaceSpent
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.position import base_of, foes_of, in_fight, rider_of
from game.rules.tactics.systems.ranges import distance

_STANDS_TRIED = 24  # how many cells to try attacking from, nearest to the foe first
_FAIR_CHANCE = 0.15  # with less chance to hit, a figure moves to improve it
_FARTHEST_DETOUR = 20  # inches


@dataclass(frozen=True)
class Order:
    group: tuple[str, ...]
    foe: str | None = None  # to close with and attack
    point: Point | None = None  # or to march to
    posts: Mapping[str, Point] | None = None  # each one's place in the formation there
    run: bool = False
    attack: bool = True  # whether to attack the nearest foe after marching


class MemberPlan(NamedTuple):
    """What one member of the group would do."""

    who: str
    route: Route | None
    foe: str | None
    attack: Preview | None
    warnings: tuple[str, ...]


def group_of(table: Table, who: str) -> tuple[str, ...]:
    """The followers in the figure's initiative slot that have yet to act, in turn order."""
    sharing = next(
        (slot.figures for slot in rules_of(table).track(table) if who in slot.figures and not slot.held), ()
    )
    return tuple(
        other
        for other in table.clock.queue
        if other in sharing
        and in_fight(table, other)
        and not (rules_of(table).status(table, other).hero or rider_of(table, other))
    )


def formation(table: Table, group: Iterable[str], point: Point) -> dict[str, Point]:
    centres = {who: base_of(table, who).centre for who in group}
    dx, dy = (point[axis] - sum(c[axis] for c in centres.values()) / len(centres) for axis in (0, 1))
    return {who: (x + dx, y + dy) for who, (x, y) in centres.items()}


class OrderRunner:
    """Carries out an order, one answer at a time. The player still answers any prompts."""

    def __init__(self, order: Order, battle: Battle) -> None:
        self._order, self._battle, self._round = order, battle, battle.table.clock.round
        self._to_move, self._to_attack = set(order.group), set(order.group)
        self._seen = 0
        self.done = False

    def next_answer(self, table: Table) -> Action | None:
        """The order's next action, if any. `table` is the battle as the player knows it."""
        pending, events = self._battle.pending, len(self._battle.table.events)
        left = [who for who in self._order.group if who in table.clock.queue and in_fight(table, who)]
        undone, self._seen = events < self._seen, events
        self.done = undone or not (pending and left) or table.clock.round != self._round
        if self.done or not pending or pending.kind != TURN or table.clock.interrupted:
            return None
        answer = (
            self._step(table, pending.who) if pending.who in left else give_way(table, pending.who, left[0])
        )
        self.done = answer is None or answer.refusal(table, pending.who) is not None
        self._seen += 1  # every answer leaves an event, so going back to this moment is an undo too
        return None if self.done else answer

    def _step(self, table: Table, who: str) -> Action | None:
        if who in self._to_move:
            self._to_move.remove(who)
            if move := move_for(table, who, self._order):
                return move
        if who in self._to_attack:
            self._to_attack.remove(who)
            if attack := attack_for(table, who, self._order):
                return attack[1]
        return next(offer.action for offer in offers_to(table, who) if offer.menu == "end")


def give_way(table: Table, who: str, other: str) -> Action | None:
    """The action that lets the friend `other` go first, if a click on that friend would do so."""
    made = (offer.at_friend(other) for offer in offers_to(table, who) if offer.at_friend and offer.handy)
    return next((action for action in made if action.ends_turn and not action.refusal(table, who)), None)


def offers_to(table: Table, who: str) -> list[Offer]:
    return [offer for action in rules_of(table).actions for offer in action.offers(table, who)]


def move_for(table: Table, who: str, order: Order) -> Action | None:
    offers = offers_to(table, who)
    move, base = next((offer for offer in offers if offer.at_cell), None), base_of(table, who)
    if not (move and move.at_cell and move.cells):
        return None
    foe = order.foe and _foes(table, who, order)[0]
    here = _chance_on(table, who, foe, offers) if foe else None
    # A figure in melee stays, since stepping away draws a free attack.
    if (
        foe
        and here is not None
        and (here >= _FAIR_CHANCE or distance(table, who, _foes(table, who, Order(()))[0]) <= 1)
    ):
        return None
    goal = base_of(table, foe).centre if foe else order.point
    assert goal
    post = (order.posts or {}).get(who, goal)
    walker = Walker(table.board, 1, table.options.diagonals, opens_doors=True)
    way = Routes(
        walker, Stride((int(goal[0]), int(goal[1]))), math.dist(goal, base.centre) + _FARTHEST_DETOUR
    )

    def remoteness(cell: Cell) -> float:
        """How far a cell is from the goal: round the walls, then from the formation place once near."""
        walk = way.costs.get(cell, 1e3)
        return 3 * max(0, walk - math.dist(post, goal) - 1) + math.dist(base.at(cell).centre, post)

    walks = sorted(
        (base.cell, *(move.cells.keys() - move.running)), key=lambda cell: (remoteness(cell), cell)
    )
    best = min((walks[0], *sorted(move.running if order.run else ())), key=remoteness)
    if foe:
        tried = {
            c: _chance_on(_after(table, who, (base.cell, c)), who, foe, offers) for c in walks[:_STANDS_TRIED]
        }
        chances = {c: chance for c, chance in (tried | {base.cell: here}).items() if chance is not None}
        enough = min(_FAIR_CHANCE, max(chances.values(), default=0) * 0.9)
        stands = (cell for cell, chance in chances.items() if chance >= enough)
        best = min(stands, key=lambda cell: math.dist(cell, base.cell), default=best)
    return None if best == base.cell else move.at_cell(best)


def attack_for(table: Table, who: str, order: Order) -> tuple[str, Action] | None:
    """A target and an attack on it: the ordered foe, or else the nearest that can be attacked."""
    if not (order.foe or order.attack):
        return None
    offers = offers_to(table, who)
    attacks = ((foe, _attack_on(table, who, foe, offers)) for foe in _foes(table, who, order))
    return next(((foe, attack) for foe, attack in attacks if attack), None)


def predict(table: Table, order: Order) -> list[MemberPlan]:
    """What each member would do, if nobody fell and nothing got in the way."""
    parts = []
    for who in order.group:
        move = move_for(table, who, order)
        walk = move.preview(table, who) if move else None
        if route := walk.route if walk else None:
            table = _after(table, who, route.cells, route.inches)
        # What a runner can do on arriving depends on the running die.
        ran = route is not None and route.walked < len(route.cells) - 1
        foe, attack = (None if ran else attack_for(table, who, order)) or (None, None)
        odds = attack.preview(table, who) if attack else None
        parts.append(MemberPlan(who, route, foe, odds, walk.warnings if walk else ()))
    return parts


def _foes(table: Table, who: str, order: Order) -> list[str]:
    return sorted(foes_of(table, who), key=lambda foe: (foe != order.foe, distance(table, who, foe)))


def _attack_on(table: Table, who: str, foe: str, offers: list[Offer]) -> Action | None:
    """An attack on the foe, with the weapon in hand if possible. Templates are never used."""
    weapons = [offer for offer in offers if offer.menu == "attack"]
    attacks = (
        o.at_foe(foe) for o in sorted(weapons, key=lambda o: not o.chosen) if o.at_foe and not o.refusal
    )
    return next((attack for attack in attacks if not attack.refusal(table, who)), None)


def _chance_on(table: Table, who: str, foe: str, offers: list[Offer]) -> float | None:
    """The chance to hit the foe; None if the figure cannot attack."""
    if not (attack := _attack_on(table, who, foe, offers)):
        return None
    odds = attack.preview(table, who)
    return odds.chances[0].chance if odds and odds.chances else 1


def _after(table: Table, who: str, cells: tuple[Cell, ...], inches: float = 1) -> Table:
    trial = table.fork()
    trial.emit(Moved(who, cells[1:], PaceSpent(float(inches), trail=cells)))
    return trial
