"""The components that every rule set has."""

from msgspec.structs import force_setattr

from game.core.grid.geometry import Base, Cell
from game.core.terrain import Piece
from game.model.record import Component

TABLE = ""  # the entity that holds what belongs to no figure
DEAD = "dead"  # the only permanent reason for being Out


class Figure(Component, frozen=True):
    name: str
    side: str
    miniature: str = ""


class Position(Component, frozen=True):
    cell: Cell
    footprint: int = 1

    @property
    def base(self) -> Base:
        return Base(self.cell, self.footprint)


class PaceSpent(Component, frozen=True):
    """This turn's movement so far."""

    inches: float = 0.0
    diagonals: int = 0
    trail: tuple[Cell, ...] = ()  # from where the turn began


class Running(Component, frozen=True):
    """The figure has rolled its running die this turn."""

    inches: int = 0  # added to its Pace


class Facing(Component, frozen=True):
    """The direction of the figure's last step."""

    step: tuple[int, int]


class Mounted(Component, frozen=True):
    """Held by both a rider and its mount, which share one position."""

    rider: str
    mount: str


class Decoy(Component, frozen=True):
    """A figure that is not really there. It takes no turn and wins no battle."""


class Scenery(Component, frozen=True):
    """How the terrain has changed."""

    broken: tuple[int, ...] = ()
    added: tuple[tuple[int, Piece], ...] = ()  # each with a key to remove it by


class Out(Component, frozen=True):
    """Out of the fight."""

    reason: str
    on_map: bool = True


class Clock(Component, frozen=True):
    round: int = 0
    queue: tuple[str, ...] = ()  # who has yet to finish a turn this round, in order
    acting: str | None = None
    waiting: tuple[str, ...] = ()  # began a turn, then let another go first
    interrupted: tuple[str, ...] = ()  # in the middle of a turn, while another acts


class Doors(Component, frozen=True):
    open: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        # A set's order depends on how it was built; sorting keeps saves identical.
        force_setattr(self, "open", frozenset(sorted(self.open)))


class BluffSeed(Component, frozen=True, tag="whim"):
    """Seed for the computer's bluffs: a checksum of the starting random state. Using it takes no dice."""

    number: int = 0


class Outcome(Component, frozen=True):
    winner: str | None  # None is a draw
