"""Moving, running and withdrawing."""

from collections.abc import Iterable, Sequence
from functools import cache

from game.core.grid.geometry import Cell
from game.core.grid.measure import whole_inches
from game.core.grid.paths import Routes
from game.engine.actions import Offer
from game.engine.decisions import Refusal
from game.engine.previews import Preview, Route
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import PaceSpent
from game.rules.saga.harm.track import speed
from game.rules.saga.movement.opportunity import guard_reach, provoked_by, watchers
from game.rules.saga.movement.walking import hazard_notes, provocations
from game.rules.saga.state import Budget, change, counted, stance, tell
from game.rules.saga.turn.budget import MOVE, Cost, SagaAction, budget, cost_refusal, pay, trades, unspent
from game.rules.tactics.systems.movement import Threats, Walk, path_refusal, stride_of, walker
from game.rules.tactics.systems.position import base_of, crowded_cells
from game.rules.tactics.systems.reach import cells_in_reach, threatening

RUN_TIMES = 4


def squares_moved(table: Table, who: str) -> int:
    return whole_inches(table.world.of(who, PaceSpent).inches)


def paid_for(table: Table, who: str) -> int:
    """The total squares that the figure may move this turn without spending another action."""
    return max(budget(table, who).squares, squares_moved(table, who))


def limits(table: Table, who: str) -> tuple[int, int]:
    """The total squares that the figure may move this turn: keeping its standard action, and spending it."""
    left, pace = budget(table, who), speed(table, who)
    near = paid_for(table, who) + left.move * pace
    return near, near + left.standard * pace


def move_refusal(table: Table, who: str) -> Refusal | None:
    if not speed(table, who):
        return Refusal("no_speed", f"{table.name(who)} cannot move.")
    return cost_refusal(table, who, MOVE) if limits(table, who)[1] <= squares_moved(table, who) else None


def prone_refusal(table: Table, who: str) -> Refusal | None:
    return Refusal("prone", f"{table.name(who)} must stand up first.") if stance(table, who).prone else None


def _provoking_cells(table: Table, who: str) -> Threats:
    """The squares whose leaving would provoke a further foe, each marked as a separate threat."""
    base, foes = base_of(table, who), watchers(table, who)
    provoked = [] if budget(table, who).slipping else threatening(table, foes, base)
    return {
        cell: frozenset([str(cell)])
        for foe in foes
        if foe not in provoked
        for cell in cells_in_reach(table, base_of(table, foe), guard_reach(table, foe), base.footprint)
        if cell != base.cell
    }


class Move(SagaAction, frozen=True):
    """A move along a path. A path longer than the movement already paid for takes another move action."""

    path: tuple[Cell, ...]

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = "Click a tinted square to move there."
        if refusal := move_refusal(table, who):
            yield Offer("board", "Move", hint, refusal, at_cell=lambda cell: cls((cell,)))
            return
        (near, far), start, mover = limits(table, who), stride_of(table, who), walker(table, who)
        shortest, crowded = Routes(mover, start, far), crowded_cells(table, who) | {start.cell}
        costs = {cell: whole_inches(it) for cell, it in shortest.costs.items() if cell not in crowded}
        careful = cache(lambda limit: Routes(mover, start, limit, threats=_provoking_cells(table, who)))

        def way_to(cell: Cell) -> "Move":
            """The move that provokes least, if that takes no more actions than the shortest."""
            if cell not in costs:
                return cls((cell,))
            routes = careful(next(most for most in (paid_for(table, who), near, far) if costs[cell] <= most))
            return cls((routes if cell in routes.costs else shortest).path(cell))

        dear = frozenset(cell for cell, cost in costs.items() if cost > near)
        yield Offer("board", "Move", hint, at_cell=way_to, cells=dict.fromkeys(costs, 1.0), running=dear)

    def lesser(self) -> Iterable["Move"]:
        return (Move(self.path[:count]) for count in range(len(self.path) - 1, 0, -1))

    def _totals(self, table: Table, who: str) -> list[int]:
        return [whole_inches(it.spent) for it in walker(table, who).follow(stride_of(table, who), self.path)]

    def _cost(self, table: Table, who: str) -> Cost:
        beyond = max(0, self._totals(table, who)[-1] - paid_for(table, who))
        return Cost(move=-(-beyond // speed(table, who)))

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := move_refusal(table, who) or path_refusal(table, who, self.path):
            return refusal
        totals = self._totals(table, who)
        if len(totals) < len(self.path) or totals[-1] > limits(table, who)[1]:
            return Refusal("too_far", "There is no way there with the actions that are left.")
        return None

    def preview(self, table: Table, who: str) -> Preview:
        totals, cost, left = self._totals(table, who), self._cost(table, who), budget(table, who)
        provokes = tuple((cell, foe) for _, cell, foe in provocations(table, who, self.path, left.slipping))
        walked = sum(total <= limits(table, who)[0] for total in totals)
        most, before = paid_for(table, who) + cost.move * speed(table, who), squares_moved(table, who)
        takes = f" · {cost}" * bool(cost.move)
        return Preview(
            {"walk": "Move", "run": "Run", "withdraw": "Withdraw"}[left.gait],
            f"{totals[-1] - before} of {counted(most - before, 'square')}{takes}",
            warnings=trades(table, who, cost)
            + hazard_notes(table, who, self.path)
            + provoked_by(table, (foe for _, foe in provokes)),
            route=Route((base_of(table, who).cell, *self.path), totals[-1], walked, provokes),
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        cost, before = self._cost(table, who), budget(table, who)
        squares = paid_for(table, who) + cost.move * speed(table, who)
        pay(table, who, cost)
        change(table, who, Budget, squares=squares, walks=before.walks + cost.move, slipping=False)
        return (Walk(who, self.path, withdrawing=before.slipping),)


class Run(SagaAction, frozen=True):
    """Running, which takes the whole turn. Plain moves already made this turn count towards it."""

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = f"The whole turn: move up to {RUN_TIMES * speed(table, who)} squares."
        yield cls().offer(table, who, "run", "Run", hint, chosen=budget(table, who).gait == "run")

    def refusal(self, table: Table, who: str) -> Refusal | None:
        left = budget(table, who)
        if left.gait == "run":
            return Refusal("already_running", f"{table.name(who)} is already running.")
        if len(unspent(left)) + left.walks < len(unspent(Budget())):
            return Refusal("no_action_left", "Running takes the whole turn, and part of this one is spent.")
        return prone_refusal(table, who) or (None if speed(table, who) else move_refusal(table, who))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        squares = RUN_TIMES * speed(table, who)
        change(table, who, Budget, standard=False, move=False, swift=False, squares=squares, gait="run")
        tell(table, who, f"runs: up to {squares} squares.", "quiet")
        return ()


class Withdraw(SagaAction, frozen=True):
    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        half = counted(speed(table, who) // 2, "square")
        hint = f"A move action: up to {half}, and leaving the first provokes nothing."
        yield cls().offer(table, who, "manoeuvre", "Withdraw", hint, budget(table, who).slipping)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if budget(table, who).slipping:
            return Refusal("already_withdrawing", "Click a square to withdraw to.")
        if not threatening(table, watchers(table, who), base_of(table, who)):
            return Refusal("not_threatened", f"No foe threatens {table.name(who)} here.")
        if speed(table, who) < 2:
            return Refusal("no_speed", f"{table.name(who)} is too slow to withdraw.")
        return prone_refusal(table, who) or cost_refusal(table, who, MOVE)

    def preview(self, table: Table, who: str) -> Preview:
        return Preview("Withdraw", warnings=trades(table, who, MOVE))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        pay(table, who, MOVE)
        squares = squares_moved(table, who) + speed(table, who) // 2
        change(table, who, Budget, squares=squares, gait="withdraw", slipping=True)
        tell(table, who, "withdraws.", "quiet")
        return ()
