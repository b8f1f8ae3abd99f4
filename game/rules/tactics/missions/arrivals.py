"""What every rule set needs to bring a figure to the table."""

from collections.abc import Sequence
from itertools import count

from game.core import limits
from game.core.grid.geometry import Base, Cell
from game.engine.contracts.recruits import Recruit
from game.engine.contracts.refereeing import GmRuled
from game.engine.events import Line, name
from game.engine.table import Table
from game.model.components import Figure
from game.model.world import World
from game.rules.tactics.gm.overrides import place_refusal


def leader_of(recruit: Recruit, recruits: Sequence[Recruit]) -> Recruit:
    """Returns the head of the recruit's chain of command, which may be the recruit itself."""
    friends, followed = {other.id: other for other in recruits if other.side == recruit.side}, set()
    while recruit.leader in friends and recruit.id not in followed:
        followed.add(recruit.id)
        recruit = friends[recruit.leader]
    return recruit


def arrival_refusal(table: Table, base: Base) -> str:
    if len(table.world.each(Figure)) >= limits.FIGURES:
        return f"A battle holds at most {limits.FIGURES} figures."
    return place_refusal(table, base)


def newcomer(
    table: Table, character: object, called: str, side: str, at: Cell, group: str | None = None
) -> Recruit:
    """Returns a recruit with an id and a name that no figure has yet."""
    figures = table.world.each(Figure)
    if (taken := {figure.name for _, figure in figures}) & {called, f"{called} 1"}:
        called = next(f"{called} {n}" for n in count(2) if f"{called} {n}" not in taken)
    # No id read from a file begins with a space.
    return Recruit(f" arrival {len(figures)}", called, side, at, character, group=group)


def arrival_line(world: World, who: str) -> Line:
    return Line(f"{name(world, who)} arrives.", "gold", about=who, flash="Arrives")


def announce(table: Table, who: str) -> None:
    """Logs that the GM added a figure. Call it after the arrival, so that fog can hide the line."""
    table.emit(GmRuled(f"adds {table.name(who)} to {table.side(who).name}.", who))
