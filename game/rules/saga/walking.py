"""A path is walked until it provokes somebody."""

from collections.abc import Iterator, Sequence

from game.core.geometry import Cell
from game.core.paths import Walker
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.opportunity import OfferOpportunity, threatening, watchers
from game.rules.saga.state import stance
from game.rules.tactics.movement import Displaced, advance, stride_of, walker_for
from game.rules.tactics.position import base_of, crowded_cells, in_fight
from game.rules.tactics.reserves import room_for


def walker(table: Table, who: str) -> Walker:
    return walker_for(table, who, crawling=stance(table, who).prone)


def provocations(
    table: Table, who: str, path: Sequence[Cell], slipping: bool = False, besides: Sequence[str] = ()
) -> Iterator[tuple[int, Cell, str]]:
    """After how many steps, on leaving which square, and whom. Each foe comes once."""
    base, foes = base_of(table, who), [foe for foe in watchers(table, who) if foe not in besides]
    for count, cell in enumerate((base.cell, *path)[: len(path)]):
        for foe in threatening(table, foes, base.at(cell)) if count or not slipping else ():
            foes.remove(foe)
            yield count, cell, foe


class Tread(Step, frozen=True):
    """The actions for it are already paid."""

    who: str
    path: tuple[Cell, ...]
    slipping: bool = False
    asked: tuple[str, ...] = ()  # the foes that have had their chance

    def run(self, table: Table) -> Sequence[Step]:
        who = self.who
        if not in_fight(table, who):
            return ()
        strides, crowded = (
            walker(table, who).follow(stride_of(table, who), self.path),
            crowded_cells(table, who),
        )
        while strides and strides[-1].cell in crowded:  # the GM has put something there since
            strides.pop()
        path = [stride.cell for stride in strides]
        for count, _, foe in provocations(table, who, path, self.slipping, self.asked):
            advance(table, who, strides[:count])
            return OfferOpportunity(foe, who), Tread(who, self.path[count:], asked=(*self.asked, foe))
        advance(table, who, strides)
        if base_of(table, who).cell in crowded and (room := room_for(table, who)):
            table.emit(Displaced(who, room.cell, "stumbles back"))
        return ()
