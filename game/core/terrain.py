"""Terrain kinds, and the pieces of them that lie on a map."""

from typing import Annotated, Literal, NamedTuple

import msgspec

from game.core.grid.geometry import Point
from game.core.schema import (
    NOT_IN_FILES,
    Words,
    between,
    one_of,
)

Light = Literal["day", "dim", "dark", "pitch"]
LIGHTS: tuple[Light, ...] = ("day", "dim", "dark", "pitch")  # brightest first


class Kind(NamedTuple):
    label: str
    # "blocks" and "climbed" go by the piece's shape; "slow" and "gap" by each cell's centre.
    movement: Literal["open", "blocks", "climbed", "slow", "gap"] = "open"
    hides: float = 0.0
    armor: int = 0
    stops_templates: bool = False
    hardness: int | None = None  # None if unbreakable


KINDS: dict[str, Kind] = {
    "wall": Kind("wall", "blocks", 1.0, 10, stops_templates=True),
    "door": Kind("door", "blocks", 1.0, 6, stops_templates=True, hardness=8),
    "window": Kind("window", "blocks", 0.5, 2),
    "slit": Kind("firing slit", "blocks", 0.9, 10),
    "low_wall": Kind("low wall", "climbed", 0.5, 6),
    "brush": Kind("brush", "slow", 0.2),
    "difficult": Kind("difficult ground", "slow"),
    "water": Kind("water", "slow"),
    "climb": Kind("climb", "slow"),
    "pit": Kind("pit", "gap"),
    "light": Kind("light"),
}


class Piece(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One piece of terrain, in inches: a polyline, or a polygon that may have holes."""

    kind: Annotated[str, one_of(KINDS)]
    line: tuple[Point, ...] = ()
    area: tuple[Point, ...] = ()
    holes: Annotated[tuple[tuple[Point, ...], ...], NOT_IN_FILES] = ()
    hides: Annotated[float | None, between(0, 1)] = None  # None takes the kind's value
    armor: int | None = None
    hardness: int | None = None
    immune: Words = ()  # damage types that cannot break it
    hazardous: bool = False
    depth: Annotated[float | None, between(0, 10_000)] = None
    level: Light | None = None  # of a light
    open: bool = False  # whether a door starts the battle open
    lamp: Annotated[Point | None, NOT_IN_FILES] = None  # a light's source, if a door can cut it off

    @property
    def traits(self) -> Kind:
        """The properties of the piece's kind, with the piece's own overrides."""
        kind = KINDS[self.kind]
        if self.hides is None and self.armor is None and self.hardness is None:
            return kind
        return kind._replace(
            hides=kind.hides if self.hides is None else self.hides,
            armor=kind.armor if self.armor is None else self.armor,
            hardness=kind.hardness if self.hardness is None else self.hardness,
        )

    @property
    def parts(self) -> tuple["Piece", ...]:
        """The piece alone. A partly seen piece returns its seen parts instead."""
        return (self,)

    @property
    def segments(self) -> int:
        return max(len(self.line) - 1, 0) + len(self.area) + sum(map(len, self.holes))
