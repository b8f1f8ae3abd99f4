"""The template system: where a template may be aimed, where a miss carries it, and whom it catches."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from game.core.areas.deviation import CLOCK, DISTANCE_DIE, Deviation, deviate
from game.core.areas.templates import Template
from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import plain
from game.core.grid.geometry import Base, Point
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, Rolled, name
from game.engine.systems import System, system_of
from game.engine.table import Table
from game.model.components import TABLE, Out
from game.model.world import World
from game.rules.tactics.systems.contexts import AtPoint
from game.rules.tactics.systems.position import base_of, fighters, is_down


@dataclass(eq=False)
class TemplateSystem(System):
    """Says how far a missed template deviates, and adds the penalty for spraying a square with fire."""

    # How many d6 of inches a missed Blast deviates. With none, it does not.
    thrown_dice: int = 0
    fired_dice: int = 0
    square_penalty: Modifier | None = None

    contexts = (AtPoint,)

    def modifiers(self, table: Table, context: AtPoint) -> Iterable[Modifier]:
        return (self.square_penalty,) if self.square_penalty and context.template.square else ()


def blast_deviation(table: Table, thrown: bool, band: int, inches: int) -> Deviation | None:
    """Returns how a missed Blast deviates, if it does: further with each range band."""
    system = system_of(table, TemplateSystem)
    dice = system.thrown_dice if thrown else system.fired_dice
    return Deviation(dice, band + 1, inches / 2 if table.options.deviation_cap else None) if dice else None


def cone_deviation(table: Table) -> Deviation | None:
    """Returns how a missed Cone or Stream deviates, if it does."""
    return Deviation() if table.options.cone_miss == "deviate" else None


class TemplatePlaced(Event, frozen=True):
    who: str
    weapon: str
    template: Template
    look: str = ""

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} aims a {self.template.name}: {self.weapon}.", about=self.who)


class TemplateFizzled(Event, frozen=True):
    template: Template

    def tell(self, world: World) -> Line:
        return Line(f"The {self.template.name} fizzles.", "quiet")


class TemplateDeviated(Event, frozen=True):
    aimed: Template
    landed: Template
    inches: float
    hour: int


class TemplateLanded(Event, frozen=True):
    template: Template
    caught: tuple[str, ...]

    def tell(self, world: World) -> Line:
        names = ", ".join(name(world, who) for who in self.caught) or "nobody"
        return Line(f"The {self.template.name} catches {names}.")


def aim_refusal(table: Table, who: str, point: Point) -> Refusal | None:
    if not table.board.contains(point):
        return Refusal("off_the_map", "That point is off the map.")
    if table.board.wall_between(source.centre if (source := source_of(table, who)) else point, point):
        return Refusal("wall_between", "A wall or a closed door is in the way.")
    return None


def source_of(table: Table, who: str) -> Base | None:
    """None for a template that the GM drops, with no figure to throw it."""
    return None if who == TABLE else base_of(table, who)


def exposed(table: Table, who: str, template: Template, down_too: bool = False) -> list[str]:
    down = [other for other, _ in table.world.each(Out) if down_too and is_down(table, other)]
    return [other for other in (*fighters(table), *down) if template.is_blast or other != who]


def caught_by(table: Table, who: str, template: Template, down_too: bool = False) -> tuple[str, ...]:
    among = exposed(table, who, template, down_too)
    return tuple(other for other in among if template.catches(table.board, base_of(table, other)))


def roll_deviation(table: Table, who: str, aimed: Template, miss: Deviation) -> Template:
    dice = [plain(table.rng, DISTANCE_DIE) for _ in range(miss.dice)]
    clock = plain(table.rng, CLOCK, "Clock")
    pips = sum(die.value for die in dice)
    inches = miss.inches(pips)
    working = f" ({pips} × {miss.multiplier} for range)" if miss.multiplier > 1 else ""
    if inches < pips * miss.multiplier:
        working = " (capped at half the distance)"
    verdict = f"{inches:g}″{working} towards {clock.value} o'clock"
    landed = deviate(table.board, source_of(table, who), aimed, inches, clock.value)
    if aimed.is_blast and (gone := round(math.dist(aimed.origin, landed.origin), 1)) < inches:
        verdict += f", stopped after {gone:g}″"
    table.emit(Rolled(who, "Deviation", (*dice, clock), verdict, "bad"))
    table.emit(TemplateDeviated(aimed, landed, inches, clock.value))
    return landed
