"""Reinforcements that the scenario has timed."""

from collections.abc import Sequence

from game.core.grid.geometry import Base, Cell
from game.engine.events import Event, Line, name
from game.engine.ruleset import rules_of
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import Mounted, Out
from game.model.missions import Due
from game.model.world import World
from game.rules.tactics.systems.position import (
    base_of,
    crowded_cells,
    fighters,
    free_bases,
    is_decoy,
    put_down,
    side_of,
)


class Entered(Event, frozen=True):
    who: str
    at: Cell

    def apply(self, world: World) -> None:
        for who in put_down(world, self.who, self.at):
            world.drop(who, Out)
            world.drop(who, Due)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} arrives.", "gold", about=self.who, flash="Arrives")


def room_for(table: Table, who: str) -> Base | None:
    """Returns where a figure that is Out can come back: its own place, or the nearest free one."""
    base = base_of(table, who)
    if base.cell not in crowded_cells(table, who) and table.board.fits(base):
        return base
    return next(iter(free_bases(table, base, base.footprint)), None)


def waves_of(table: Table, side: str) -> dict[int, list[str]]:
    """Returns the figures still to arrive, by round, soonest first."""
    waves: dict[int, list[str]] = {}
    for who, due in table.world.each(Due):
        if side_of(table, who) == side:
            waves.setdefault(due.round, []).append(who)
    return dict(sorted(waves.items()))


class CallUp(Step, frozen=True):
    """Brings on the reserves that are due. A side with nobody on the map gets its next wave at once."""

    round_start: bool

    def run(self, table: Table) -> Sequence[Step]:
        steps: list[Step] = []
        present = {side_of(table, who) for who in fighters(table) if not is_decoy(table, who)}
        for side in table.setup.sides:
            for number, (due, wave) in enumerate(waves_of(table, side.id).items()):
                if (self.round_start and due <= table.clock.round) or not (number or side.id in present):
                    steps += [step for who in wave for step in _enter(table, who)]
        return steps


def _enter(table: Table, who: str) -> Sequence[Step]:
    """Puts a reserve on the map. With no room, it waits a round."""
    pair = table.world.find(who, Mounted)
    if (pair and pair.mount == who) or not (room := room_for(table, who)):
        return ()
    table.emit(Entered(who, room.cell))
    together = (pair.rider, pair.mount) if pair else (who,)
    return [step for each in together for step in rules_of(table).referee.returned(table, each)]
