"""Edges that a figure has for a time. `sheet` lists them after its own, so that every rule applies them."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.dice.modifiers import Modifier
from game.engine.events import Event, Line, Said, name
from game.engine.steps import Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.character.sheet import Edge
from game.rules.tactics.active_effects import ActiveEffect, add, held, remove


class Granted(ActiveEffect, frozen=True):
    edge: Edge
    spell: int | None = None  # the key of the running power that it ends with
    one_roll: bool = False  # it ends with the first roll that it changes

    def expire(self, table: Table, holder: str) -> Sequence[Step]:
        table.emit(Said(f"{self.edge.name} wears off {table.name(holder)}.", about=holder))
        return ()


class EdgeGranted(Event, frozen=True, tag="enchanted"):
    who: str
    granted: Granted

    def apply(self, world: World) -> None:
        add(world, self.who, self.granted)

    def tell(self, world: World) -> Line:
        edge = self.granted.edge
        return Line(f"{name(world, self.who)}: {edge.summary}", "gold", about=self.who, flash=edge.name)


class EdgeSpent(Event, frozen=True):
    who: str
    granted: Granted

    def apply(self, world: World) -> None:
        remove(world, self.who, self.granted)


def grant_edge(
    table: Table,
    who: str,
    edge: Edge,
    turn_ends: int | None = None,
    spell: int | None = None,
    one_roll: bool = False,
) -> None:
    """With none of the last three, it lasts for the fight."""
    table.emit(EdgeGranted(who, Granted(replace(edge, kind="granted"), spell, one_roll, turn_ends=turn_ends)))


def spend_granted(table: Table, who: str, modifiers: Iterable[Modifier]) -> None:
    """Ends what was granted for one roll, if the roll with these modifiers has used it."""
    for granted in held(table.world, who, Granted):
        if granted.one_roll and any(modifier.source == granted.edge.name for modifier in modifiers):
            table.emit(EdgeSpent(who, granted))
