"""Fatigue, and the overload that brings it on."""

from collections.abc import Iterable, Sequence

from game.engine.events import Event, Line, name
from game.engine.steps import Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.character.body import MOST_LOADS, attribute, burden, sheet
from game.rules.savage.character.traits import trait_roll
from game.rules.savage.harm.incapacitation import fell
from game.rules.savage.state import Health
from game.rules.savage.turn.rolling import RollTrait, last_roll
from game.rules.tactics.systems.position import in_fight

MOST_FATIGUE = 2


class FatigueChanged(Event, frozen=True):
    who: str
    change: int

    def apply(self, world: World) -> None:
        world.change(self.who, Health, fatigue=world.of(self.who, Health).fatigue + self.change)

    def tell(self, world: World) -> Line:
        if self.change < 0:
            return Line(f"{name(world, self.who)} recovers a level of Fatigue.", "good", about=self.who)
        return Line(
            f"{name(world, self.who)} takes a level of Fatigue.", "harm", about=self.who, flash="Fatigue"
        )


def tire(table: Table, who: str) -> Sequence[Step]:
    """The third level Incapacitates."""
    table.emit(FatigueChanged(who, 1))
    if table.world.of(who, Health).fatigue <= MOST_FATIGUE:
        return ()
    return fell(table, who, "Incapacitated by Fatigue")


def overload_rolls(table: Table, who: str) -> Iterable[Step]:
    """Returns the Vigor roll of a figure that has carried too much for too long."""
    character, tags = sheet(table, who), ("vigor", "hazard", "fatigue")
    spent = table.clock.round > attribute(character, "vigor").sides
    if in_fight(table, who) and spent and burden(table, who) > MOST_LOADS - 1:
        yield RollTrait(who, "Vigor under the load", trait_roll(table, who, *tags))
        yield ResolveOverload(who)


class ResolveOverload(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        return () if last_roll(table).success else tire(table, self.who)
