"""An area attack that is tried out, or rolled, outside anyone's turn."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from game.core.areas.templates import Shape
from game.core.dice.notation import Damage
from game.core.grid.geometry import Point
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE


class AreaTrial(NamedTuple):
    point: Point = (0.0, 0.0)  # aimed at; or where a Cone or Stream with no thrower starts
    who: str = TABLE
    arm: str = ""  # one of the thrower's own; with none, the stock attack below
    shape: Shape = "medium"
    radius: float | None = None
    damage: Damage = Damage((6, 6, 6))
    launched: bool = False
    evadable: bool = False
    short_range: int = 5
    # What a thrower would settle:
    angle: float = -1.5707963267948966  # twelve o'clock; north
    die: int = 6
    wild: bool = False
    bonus: int = 5  # to the roll, where it has no skill die
    band: int = 1
    side: str = ""  # whose figures are friends


# What may be set of a stock attack, besides its damage. Without "shapes" it is a burst of any radius.
Control = Literal["shapes", "evasion", "delivery", "range", "die", "bonus"]


class AreaTrials(NamedTuple):
    arms: Callable[[Table, str], Mapping[str, str]]  # a figure's area attacks by name, each with a summary
    preview: Callable[[Table, AreaTrial], Preview | Refusal]
    steps: Callable[[Table, AreaTrial], Sequence[Step]]  # for a trial that is not refused
    controls: tuple[Control, ...] = ("bonus",)
    usual: AreaTrial = AreaTrial(radius=2, damage=Damage((6, 6, 6, 6)), band=0)

    @property
    def shaped(self) -> bool:
        """Whether the areas are templates that can be turned, or printed and cut out."""
        return "shapes" in self.controls
