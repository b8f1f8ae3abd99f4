"""Bennies: who has them, and who pays."""

from game.engine.events import Event, Line, name
from game.engine.table import Table
from game.model.components import TABLE, Figure
from game.model.world import World
from game.rules.savage.state import Bennies, Pools


class BennyChanged(Event, frozen=True):
    who: str
    change: int
    why: str
    pool: bool = False  # the GM's, on that figure's side

    def apply(self, world: World) -> None:
        if not self.pool:
            world.put(self.who, Bennies(world.of(self.who, Bennies).count + self.change))
            return
        pools, side = dict(world.of(TABLE, Pools).by_side), world.get(self.who, Figure).side
        pools[side] = pools.get(side, 0) + self.change
        world.put(TABLE, Pools(tuple(pools.items())))

    def tell(self, world: World) -> Line:
        who = name(world, self.who)
        if self.change > 0:
            return Line(f"{'The GM' if self.pool else who} gains a Benny {self.why}.", "gold")
        benny = "one of the GM's Bennies" if self.pool else "a Benny"
        return Line(f"{who} spends {benny} {self.why}.", "gold", about=self.who, flash="Benny")


def own_bennies(table: Table, who: str) -> int:
    return table.world.of(who, Bennies).count


def pool_bennies(table: Table, who: str) -> int:
    return pool_of(table.world, who)


def pool_of(world: World, who: str) -> int:
    return dict(world.of(TABLE, Pools).by_side).get(world.get(who, Figure).side, 0)


def bennies_left(table: Table, who: str) -> int:
    return own_bennies(table, who) + pool_bennies(table, who)


def spend(table: Table, who: str, why: str) -> None:
    table.emit(BennyChanged(who, -1, why, pool=not own_bennies(table, who)))


def price(table: Table, who: str) -> str:
    """For a button."""
    return f"1 of {bennies_left(table, who)} Bennies" if bennies_left(table, who) > 1 else "last Benny"
