"""The questions that the board's systems answer with modifiers. A rule set may subclass one to add facts."""

from msgspec import Struct

from game.core.areas.templates import Template
from game.core.sight.sight_lines import Sight
from game.core.terrain import Light


class AtFigure(Struct, frozen=True):
    """An attack on one figure."""

    attacker: str
    target: str
    distance: int
    band: int | None = None  # None in melee
    sight: Sight | None = None  # None where cover plays no part

    @property
    def scoped(self) -> bool:
        """Whether the weapon has a scope."""
        return False


class AtPoint(Struct, frozen=True):
    """An attack that lays a template."""

    attacker: str
    template: Template
    light: Light  # at the point aimed at
    band: int | None = None  # None if range does not matter
    scoped: bool = False


class Defending(Struct, frozen=True):
    """The defence of a figure that is under attack."""

    who: str
    hidden: float  # the share of the figure that is behind cover


class Rolling(Struct, frozen=True):
    """A roll of one of a figure's Traits or skills."""

    who: str
    is_action: bool
