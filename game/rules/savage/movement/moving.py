"""The Move action: where a figure can go, and what it would meet on the way."""

from collections.abc import Iterable, Sequence

from game.core.grid.geometry import Base, Cell
from game.core.grid.measure import whole_inches
from game.core.grid.paths import Routes, Stride
from game.engine.actions import Offer
from game.engine.decisions import Refusal
from game.engine.previews import Chance, Preview, Route, percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.savage.abilities.uses import foes_awaiting, ready
from game.rules.savage.attacks.free_attacks import escapes_left, threatens
from game.rules.savage.character.stats import running_die
from game.rules.savage.character.traits import merit
from game.rules.savage.movement.falling import hazard_between, hazard_roll
from game.rules.savage.movement.pace import (
    Run,
    allowance,
    longest_run,
    move_refusal,
    run_chance,
    running_cost,
)
from game.rules.savage.turn.holding import Stepping
from game.rules.tactics.systems.movement import Walk, Wayfinder, path_refusal, stride_of, threats_to, walker
from game.rules.tactics.systems.position import base_of, crowded_cells, foes_of, no_landing
from game.rules.tactics.systems.ranges import distance
from game.rules.tactics.systems.reach import left_behind, newly_in_reach


def walkable_cells(table: Table, who: str) -> list[Cell]:
    """Every cell where it could stop, counting the one that it is on."""
    if move_refusal(table, who):
        return [base_of(table, who).cell]
    routes = Routes(walker(table, who), stride_of(table, who), allowance(table, who))
    crowded = crowded_cells(table, who)
    return sorted(
        cell
        for cell in routes.costs
        if not no_landing(table, who, cell, crowded) or cell == base_of(table, who).cell
    )


def _farthest(table: Table, who: str) -> int:
    may_run = Run().refusal(table, who) is None
    return allowance(table, who) + may_run * longest_run(table, who)


class Move(Stepping, frozen=True):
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
        crowded = crowded_cells(table, who) | {start.cell}
        fits, footprint = table.board.fits, base_of(table, who).footprint
        inches = {
            cell: whole_inches(spent)
            for cell, spent in ways.shortest.costs.items()
            if cell not in crowded and fits(Base(cell, footprint))
        }
        chances = {
            cost: 1.0 if cost <= pace else run_chance(table, who, cost) for cost in set(inches.values())
        }
        yield Offer(
            "board",
            "Move",
            hint,
            at_cell=lambda cell: cls(ways.path(cell) or (cell,)),
            cells={cell: chances[cost] for cell, cost in inches.items()},
            running=frozenset(cell for cell, cost in inches.items() if cost > pace),
        )

    def lesser(self) -> Iterable["Move"]:
        return (Move(self.path[:count]) for count in range(len(self.path) - 1, 0, -1))

    def _strides(self, table: Table, who: str) -> list[Stride]:
        return walker(table, who).follow(stride_of(table, who), self.path)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if refusal := move_refusal(table, who) or path_refusal(table, who, self.path):
            return refusal
        strides = self._strides(table, who)
        if len(strides) < len(self.path) or whole_inches(strides[-1].spent) > _farthest(table, who):
            return Refusal("too_far", "There is no way there with the Pace that is left.")
        return None

    def preview(self, table: Table, who: str) -> Preview:
        strides, pace = self._strides(table, who), allowance(table, who)
        cells, inches = (base_of(table, who).cell, *self.path), whole_inches(strides[-1].spent)
        provokes, warnings = self._dangers(table, who)
        route = Route(
            cells, inches, sum(whole_inches(stride.spent) <= pace for stride in strides), tuple(provokes)
        )
        if inches <= pace:
            return Preview("Move", f"{inches}″ of {pace}″", warnings=warnings, route=route)
        return Preview(
            "Run",
            f"{inches}″ with Pace {pace} + {running_die(table, who)}",
            chances=(Chance("Gets there", run_chance(table, who, inches), "good"),),
            warnings=(running_cost(table, who), *warnings),
            route=route,
        )

    def _dangers(self, table: Table, who: str) -> tuple[list[tuple[Cell, str]], tuple[str, ...]]:
        """Where it gives a free attack, and all that the player should be told."""
        foes, strikers = (
            [f for f in foes_of(table, who) if threatens(table, f, who)],
            foes_awaiting(table, who),
        )
        provokes, notes, here, escapes = [], {}, base_of(table, who), escapes_left(table, who)
        for there in map(here.at, self.path):
            for foe in left_behind(table, foes, here, there):
                foes.remove(foe)
                if (escapes := escapes - 1) < 0:
                    provokes.append((here.cell, foe))
                    notes[foe] = f"Gives {table.name(foe)} a free attack."
            for foe in newly_in_reach(table, strikers, here, there):
                provokes.append((there.cell, foe))
                names = " and ".join(named.name for named in ready(table, foe, "entered_reach"))
                notes[f"first {foe}"] = f"{table.name(foe)} has {names}."
            if hazard := hazard_between(table, who, here, there):
                chance = percent(merit(hazard_roll(table, who)))
                notes[""] = f"Hazardous {hazard.traits.label}: {chance} to make progress, on Athletics."
            here = there
        return provokes, tuple(notes.values())

    def take(self, table: Table, who: str) -> Sequence[Step]:
        if whole_inches(self._strides(table, who)[-1].spent) > allowance(table, who):
            Run().take(table, who)
        return (Walk(who, self.path, base_of(table, who).cell),)
