"""Pace and running: how far a figure may still go this turn."""

from collections.abc import Iterable, Sequence

from game.core.measure import whole_inches
from game.core.rolls import plain
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Rolled
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import PaceSpent
from game.model.world import World
from game.rules.savage.state import Turn
from game.rules.savage.stats import pace, running_die, sheet
from game.rules.savage.turn import hampered, turn_of


class Ran(Event, frozen=True):
    who: str
    inches: int

    def apply(self, world: World) -> None:
        world.change(self.who, Turn, run=self.inches)


def allowance(table: Table, who: str) -> int:
    """This turn's Pace, with the running die once it is rolled."""
    return pace(table, who) + (turn_of(table, who).run or 0)


def pace_left(table: Table, who: str) -> int:
    return max(0, allowance(table, who) - whole_inches(table.world.of(who, PaceSpent).inches))


def move_refusal(table: Table, who: str) -> Refusal | None:
    return hampered(table, who, "move", "stunned", "bound", "entangled")


def run_chance(table: Table, who: str, inches: int) -> float:
    """The chance that the running die brings the turn's Pace up to this."""
    sides = running_die(sheet(table, who))
    return min(1.0, max(0.0, (sides - (inches - pace(table, who)) + 1) / sides))


class Run(Action, frozen=True):
    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = f"Add a d{running_die(sheet(table, who))} to Pace. Every action this turn is at −2."
        yield cls().offer(table, who, "run", "Run", hint, chosen=turn_of(table, who).run is not None)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        turn = turn_of(table, who)
        if turn.run is not None:
            return Refusal("already_running", f"{table.name(who)} is already running.")
        if refusal := move_refusal(table, who) or hampered(table, who, "run", "defending", "prone"):
            return refusal
        if turn.taken:
            return Refusal(
                "already_acted", "Running is declared before any action, since it is −2 to them all."
            )
        return None if pace(table, who) else Refusal("no_pace", f"{table.name(who)} has no Pace.")

    def preview(self, table: Table, who: str) -> Preview:
        least, sides = pace(table, who) + 1, running_die(sheet(table, who))
        spread = f"{least}″ to {least + sides - 1}″, each as likely"
        return Preview(
            "Run", f"Pace {least - 1} + d{sides}: {spread}", warnings=("−2 to every action this turn.",)
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        die = plain(table.fortune, running_die(sheet(table, who)))
        table.emit(Rolled(who, "running", (die,), f"+{die.value}″, Pace {pace(table, who) + die.value}"))
        table.emit(Ran(who, die.value))
        return ()
