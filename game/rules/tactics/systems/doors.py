"""Doors: an adjacent figure opens or shuts one freely."""

from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.table import Table
from game.model.components import TABLE, Doors
from game.model.setup import Setup
from game.model.world import World
from game.rules.tactics.systems.position import base_of, fighters


def set_door(world: World, door: int, opened: bool) -> None:
    doors = world.of(TABLE, Doors).open
    world.put(TABLE, Doors(doors | {door} if opened else doors - {door}))


class DoorUsed(Event, frozen=True):
    who: str
    door: int
    open: bool

    def apply(self, world: World) -> None:
        set_door(world, self.door, self.open)

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} {'opens' if self.open else 'shuts'} a door.", about=self.who)


def door_refusal(table: Table, who: str, door: int) -> Refusal | None:
    if door not in table.board.doors_beside(base_of(table, who)):
        return Refusal("door_too_far", "Move next to the door first.")
    return doorway_refusal(table, door)


def doorway_refusal(table: Table, door: int) -> Refusal | None:
    board = table.board
    if door in board.open_doors:
        shut = board.with_doors(board.open_doors - {door})
        for other in fighters(table):
            if not shut.fits(base_of(table, other)):
                return Refusal("doorway_taken", f"{table.name(other)} is standing in the doorway.")
    return None


def doors_at_start(setup: Setup) -> Doors:
    return Doors(frozenset(n for n, it in enumerate(setup.terrain) if it.kind == "door" and it.open))
