"""Terrain that is broken, or conjured, in the course of a battle."""

from game.core.terrain import Piece
from game.engine.events import Event, Line
from game.model.components import TABLE, Scenery
from game.model.world import World


class PieceBroken(Event, frozen=True):
    piece: int
    label: str

    def apply(self, world: World) -> None:
        world.change(TABLE, Scenery, broken=(*world.of(TABLE, Scenery).broken, self.piece))

    def tell(self, world: World) -> Line:
        return Line(f"The {self.label} breaks.", "good")


class PieceAdded(Event, frozen=True):
    key: int
    piece: Piece

    def apply(self, world: World) -> None:
        world.change(TABLE, Scenery, added=(*world.of(TABLE, Scenery).added, (self.key, self.piece)))


class PieceRemoved(Event, frozen=True):
    key: int

    def apply(self, world: World) -> None:
        added = world.of(TABLE, Scenery).added
        world.change(TABLE, Scenery, added=tuple(entry for entry in added if entry[0] != self.key))
