"""What an answer would do, in terms that the screen can show for any rule set."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the menu draws with this module before the engine is imported
    from game.core.areas.scatter import Scatter
    from game.core.areas.templates import Template
    from game.core.dice.modifiers import Modifier
    from game.core.grid.geometry import Base, Cell
    from game.core.sight.sight_lines import Sight
    from game.core.terrain import Piece
    from game.engine.events import Tone
    from game.engine.table import Table

FRIENDLY_FIRE = "Friendly fire"  # how that warning begins


class Chance(NamedTuple):
    label: str
    chance: float
    tone: Tone = "plain"


class PredictedChange(NamedTuple):
    """One way that an action may change figures, other than by damage. The computer tries it on a fork."""

    chance: float
    figures: tuple[str, ...]
    apply: Callable[[Table], object]
    turns: float = 1  # how many turns it lasts


class Route(NamedTuple):
    cells: tuple[Cell, ...]  # from where the figure stands
    inches: int
    walked: int  # how many of the steps need no running
    provokes: tuple[tuple[Cell, str], ...] = ()  # where, and whose free attack


class TargetOdds(NamedTuple):
    """What an area attack may do to one figure. Of Shaken, Wounded and out, only the worst counts."""

    caught: float
    shaken: float = 0.0  # or Stunned, by a weapon that stuns
    wounded: float = 0.0
    out: float = 0.0
    friend: bool = False
    down: bool = False  # already out of the fight, so that `out` is its death

    @property
    def harmed(self) -> float:
        return self.shaken + self.wounded + self.out

    @property
    def harm(self) -> float:
        """The expected harm as one number, in figures taken out."""
        return self.out + self.wounded / 2 + self.shaken / 4


class Breakage(NamedTuple):
    """What an area attack may do to one piece of terrain."""

    piece: int
    caught: float
    broken: float


class AreaOdds(NamedTuple):
    """An area attack's exact odds, wherever it may land."""

    scatter: Scatter
    targets: Mapping[str, TargetOdds]  # of those who may be caught
    landings: Mapping[str, Sequence[int]]  # which of the scatter's landings catch each
    headings: tuple[str, ...]  # short names for a target's grades of harm, from the least; three at most
    objects: Callable[[], Sequence[Breakage]] = tuple

    @property
    def harm(self) -> float:
        """The expected harm to foes still in the fight."""
        return sum(target.harm for target in self.targets.values() if not (target.friend or target.down))

    @property
    def stuns(self) -> bool:
        return len(self.headings) == 1

    @property
    def certain(self) -> bool:
        """Whether the template lands where it is aimed, whatever is rolled."""
        return self.scatter.miss is None and bool(self.scatter.chances[0] == 1)

    @property
    def friendly_fire(self) -> float:
        """The chance that any friend is caught."""
        unlucky = {n for who, target in self.targets.items() if target.friend for n in self.landings[who]}
        return float(self.scatter.chances[list(unlucky)].sum())


@dataclass(frozen=True)
class Preview:
    title: str
    subtitle: str = ""
    modifiers: tuple[Modifier, ...] = ()
    roll: str = ""  # the dice, and what they need
    chances: tuple[Chance, ...] = ()
    outcomes: tuple[Chance, ...] = ()  # these sum to 1
    rows: tuple[tuple[str, str, Tone], ...] = ()  # further (label, value) facts
    warnings: tuple[str, ...] = ()
    route: Route | None = None
    sight: Sight | None = None
    template: Template | None = None
    pieces: tuple[Piece, ...] = ()  # terrain that it would add, or strike
    places: tuple[Base, ...] = ()  # where something would come to stand
    caught: tuple[str, ...] = ()  # under the template as placed
    risk: Mapping[str, float] = field(default_factory=dict)  # of being caught, deviation included
    area_odds: AreaOdds | None = field(default=None, compare=False)
    predictions: tuple[PredictedChange, ...] = field(default=(), compare=False)


def with_predictions(
    preview: Preview, figures: tuple[str, ...], apply: Callable[[Table, bool], object], turns: float = 1
) -> Preview:
    """Adds predicted changes for a success and a raise, which must be the first two chances.

    `apply` is told whether it was a raise.
    """
    works, raised = (*(chance.chance for chance in preview.chances), 0.0)[:2]
    plain = PredictedChange(works - raised, figures, lambda table: apply(table, False), turns)
    return replace(
        preview,
        predictions=(plain, PredictedChange(raised, figures, lambda table: apply(table, True), turns)),
    )


def percent(chance: float) -> str:
    """Formats a chance, showing 0% or 100% only when it is exactly that."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"
