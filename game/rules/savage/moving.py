"""Moving: a path is walked until it leaves a foe, who then gets a free attack."""

from collections.abc import Iterable, Sequence

from game.core.geometry import Cell
from game.core.measure import whole_inches
from game.core.paths import Routes, Stride, Walker
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.previews import Chance, Preview, Route
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import PaceSpent
from game.rules.savage.conditions import has
from game.rules.savage.free_attacks import provoke, threatens
from game.rules.savage.pace import Run, allowance, move_refusal, run_chance
from game.rules.savage.stats import running_die, sheet
from game.rules.tactics.movement import Displaced, Moved, Wayfinder, stride_of, threats_to, walker_for
from game.rules.tactics.position import base_of, crowded_cells, foes_of, in_fight
from game.rules.tactics.ranges import distance
from game.rules.tactics.reach import within_reach


def walker(table: Table, who: str) -> Walker:
    return walker_for(table, who, crawling=has(table, who, "prone"))


def walkable_cells(table: Table, who: str) -> list[Cell]:
    """Where it can end a walk, its own cell included."""
    if move_refusal(table, who):
        return [base_of(table, who).cell]
    routes = Routes(walker(table, who), stride_of(table, who), allowance(table, who))
    return sorted(routes.best.keys() - crowded_cells(table, who))


def _farthest(table: Table, who: str) -> int:
    may_run = Run().refusal(table, who) is None
    return allowance(table, who) + may_run * running_die(sheet(table, who))


def _left_behind(table: Table, who: str, foes: Iterable[str], here: Cell, there: Cell) -> list[str]:
    base = base_of(table, who)
    beside = [foe for foe in foes if within_reach(table, base.at(here), base_of(table, foe))]
    return [foe for foe in beside if not within_reach(table, base.at(there), base_of(table, foe))]


class Move(Action, frozen=True):
    """A path past the figure's Pace rolls the running die, and goes as far as that allows."""

    path: tuple[Cell, ...]

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = "Click a tinted cell to move there."
        if refusal := move_refusal(table, who):
            yield Offer("board", "Move", hint, refusal, at_cell=lambda cell: cls((cell,)))
            return
        pace, farthest, start = allowance(table, who), _farthest(table, who), stride_of(table, who)
        near = [foe for foe in foes_of(table, who) if distance(table, who, foe) <= 2 * (farthest + 1)]
        threats = threats_to(table, who, [foe for foe in near if threatens(table, foe, who)])
        ways = Wayfinder(walker(table, who), start, pace, farthest, threats)
        ends = ways.shortest.best.keys() - crowded_cells(table, who) - {start.cell}
        inches = {cell: whole_inches(ways.shortest.best[cell].spent) for cell in ends}
        yield Offer(
            "board",
            "Move",
            hint,
            at_cell=lambda cell: cls(ways.path(cell) or (cell,)),
            cells={
                cell: 1.0 if cost <= pace else run_chance(table, who, cost) for cell, cost in inches.items()
            },
            running=frozenset(cell for cell, cost in inches.items() if cost > pace),
        )

    def _strides(self, table: Table, who: str) -> list[Stride]:
        return walker(table, who).follow(stride_of(table, who), self.path)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := move_refusal(table, who):
            return refusal
        base = base_of(table, who)
        if not self.path or self.path == (base.cell,):
            return Refusal("no_path", f"{table.name(who)} is already there.")
        if not table.board.fits(base.at(self.path[-1])):
            return Refusal("no_room", "There is no room to stand there.")
        if self.path[-1] in crowded_cells(table, who):
            return Refusal("occupied", "A move must end on free cells.")
        strides = self._strides(table, who)
        if len(strides) < len(self.path) or whole_inches(strides[-1].spent) > _farthest(table, who):
            return Refusal("too_far", "There is no way there with the Pace that is left.")
        return None

    def preview(self, table: Table, who: str) -> Preview:
        strides, pace = self._strides(table, who), allowance(table, who)
        cells, inches = (base_of(table, who).cell, *self.path), whole_inches(strides[-1].spent)
        foes = [foe for foe in foes_of(table, who) if threatens(table, foe, who)]
        provokes: list[tuple[Cell, str]] = []
        for here, there in zip(cells, self.path, strict=False):
            for foe in _left_behind(table, who, foes, here, there):
                provokes.append((here, foe))
                foes.remove(foe)
        warnings = tuple(f"Gives {table.name(foe)} a free attack." for _, foe in provokes)
        route = Route(
            cells, inches, sum(whole_inches(stride.spent) <= pace for stride in strides), tuple(provokes)
        )
        if inches <= pace:
            return Preview("Move", f"{inches}″ of {pace}″", warnings=warnings, route=route)
        return Preview(
            "Run",
            f"{inches}″ with Pace {pace} + d{running_die(sheet(table, who))}",
            chances=(Chance("Gets there", run_chance(table, who, inches), "good"),),
            warnings=("−2 to every action this turn.", *warnings),
            route=route,
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        if whole_inches(self._strides(table, who)[-1].spent) > allowance(table, who):
            Run().take(table, who)
        return (Walk(who, self.path, base_of(table, who).cell),)


class Walk(Step, frozen=True):
    who: str
    path: tuple[Cell, ...]
    last_free: Cell  # to fall back to, if stopped while passing an ally
    withdrawing: bool = False  # the first step's free attacks have been offered

    def run(self, table: Table) -> Sequence[Step]:
        who = self.who
        if not in_fight(table, who):
            return ()
        crowded, foes = crowded_cells(table, who), foes_of(table, who)
        strides = self._affordable(table, crowded)
        here = base_of(table, who).cell
        if not strides and here in crowded:
            table.emit(Displaced(who, self.last_free, "stumbles back"))
        for count, stride in enumerate(strides):
            if (count or not self.withdrawing) and (
                left := _left_behind(table, who, foes, here, stride.cell)
            ):
                self._advance(table, strides[:count])
                free = [self.last_free, *(cell for cell in self.path[:count] if cell not in crowded)]
                return *provoke(who, left), Walk(who, self.path[count:], free[-1], withdrawing=True)
            here = stride.cell
        self._advance(table, strides)
        return ()

    def _affordable(self, table: Table, crowded: frozenset[Cell]) -> list[Stride]:
        """A Wound or a poor running die may have shortened the move."""
        if move_refusal(table, self.who):
            return []
        strides, pace = (
            walker(table, self.who).follow(stride_of(table, self.who), self.path),
            allowance(table, self.who),
        )
        while strides and (whole_inches(strides[-1].spent) > pace or strides[-1].cell in crowded):
            strides.pop()
        return strides

    def _advance(self, table: Table, strides: list[Stride]) -> None:
        if strides:
            spent = PaceSpent(strides[-1].spent, strides[-1].diagonals)
            table.emit(Moved(self.who, tuple(stride.cell for stride in strides), spent))
