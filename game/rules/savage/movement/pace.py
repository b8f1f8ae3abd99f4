"""Pace and running: how far a figure may still go this turn."""

from collections.abc import Iterable, Sequence

from game.core.dice.modifiers import Modifier, stacked
from game.core.dice.notation import Die
from game.core.dice.rolls import plain
from game.core.grid.measure import whole_inches
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Rolled
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import PaceSpent, Running
from game.rules.savage.abilities.conditions import impose
from game.rules.savage.abilities.edges import matching
from game.rules.savage.character.body import sheet
from game.rules.savage.character.stats import pace, running_die
from game.rules.savage.turn.actions import did, hampered, turn_of
from game.rules.tactics.gm.rulings import RUNNING, ruling_on, spend_ruling
from game.rules.tactics.systems.movement import Ran, is_running
from game.rules.tactics.systems.position import mount_of, rider_of

STUCK = "stuck"


def allowance(table: Table, who: str) -> int:
    """This turn's Pace, with the running die once it is rolled."""
    return pace(table, who) + table.world.of(who, Running).inches


def pace_left(table: Table, who: str) -> int:
    return max(0, allowance(table, who) - whole_inches(table.world.of(who, PaceSpent).inches))


def move_refusal(table: Table, who: str) -> Refusal | None:
    if rider := rider_of(table, who):
        return Refusal("ridden", f"{table.name(who)} moves on the turn of its rider, {table.name(rider)}.")
    if did(table, who, STUCK):
        return Refusal("stuck", f"{table.name(who)} can make no more progress this turn.")
    mount = mount_of(table, who)
    held = mount and hampered(table, mount, "carry its rider", "stunned", "bound", "entangled", "prone")
    return held or hampered(table, who, "move", "stunned", "bound", "entangled", "reeling")


def run_chance(table: Table, who: str, inches: int) -> float:
    """The chance that the running die brings the turn's Pace up to this."""
    die = running_die(table, who)
    return sum(pace(table, who) + _run(die, face) >= inches for face in range(1, die.sides + 1)) / die.sides


def running_cost(table: Table, who: str) -> str:
    eased = sum(effect.value for _, effect in matching(sheet(table, who), "ignore") if "running" in effect.of)
    return f"−{max(0, 2 - eased)} to every action this turn."


def longest_run(table: Table, who: str) -> int:
    die = running_die(table, who)
    return _run(die, die.sides)


def _run(die: Die, face: int) -> int:
    return max(1, face + die.bonus)


class Run(Action, frozen=True):
    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = f"Add a {running_die(table, who)} to Pace. {running_cost(table, who)}"
        yield cls().offer(table, who, "run", "Run", hint, chosen=is_running(table, who))

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if is_running(table, who):
            return Refusal("already_running", f"{table.name(who)} is already running.")
        if refusal := move_refusal(table, who) or hampered(table, who, "run", "defending", "prone"):
            return refusal
        if turn_of(table, who).taken:
            return Refusal(
                "already_acted", "Running is declared before any action, since it hampers them all."
            )
        return None if pace(table, who) else Refusal("no_pace", f"{table.name(who)} has no Pace.")

    def preview(self, table: Table, who: str) -> Preview:
        walk = pace(table, who)
        spread = f"Pace {walk} + {running_die(table, who)}: {walk + 1}″ to {walk + longest_run(table, who)}″"
        return Preview("Run", spread, warnings=(running_cost(table, who),))

    def take(self, table: Table, who: str) -> Sequence[Step]:
        die = running_die(table, who)
        ruling = ruling_on(table, who, RUNNING)
        spend_ruling(table, who, RUNNING)
        rolled = plain(table.rng, die.sides)
        inches, slowed = (
            _run(die, rolled.value),
            stacked([Modifier("Encumbered", die.bonus - ruling.bonus), *ruling.modifiers]),
        )
        verdict = f"+{inches}″, Pace {pace(table, who) + inches}"
        table.emit(Rolled(who, "running", (rolled,), verdict, modifiers=slowed))
        table.emit(Ran(who, inches))
        if mount_of(table, who):
            impose(table, who, "galloping")
        return ()
