"""Rolling a d20, and logging it."""

from collections.abc import Callable, Iterable

from game.core.dice.modifiers import Modifier, stacked, total
from game.core.dice.notation import signed
from game.core.dice.rolls import D20, D20Roll, plain
from game.engine.events import Rolled, Tone
from game.engine.table import Table
from game.rules.saga.character import stats
from game.rules.saga.character.sheet import Skill
from game.rules.saga.harm.track import penalty
from game.rules.saga.state import sheet
from game.rules.tactics.gm.rulings import TRAIT, ruled, spend_ruling


def skill_check(table: Table, who: str, skill: Skill, target: int, extra: Iterable[Modifier] = ()) -> D20Roll:
    modifiers = stacked([*stats.skill_parts(sheet(table, who), skill), penalty(table, who), *extra])
    return ruled(table, who, D20Roll(modifiers, target))


def number(value: int) -> str:
    return str(value).replace("-", "−")


def describe(roll: D20Roll, against: str = "DC") -> str:
    return f"d20{signed(total(roll.modifiers))} against {against} {number(roll.target)}"


def roll_d20(
    table: Table, who: str, purpose: str, roll: D20Roll, verdict: Callable[[int], str] | None = None
) -> int:
    """Rolls and logs a d20, and returns its face. `verdict` words the result; by default, the total."""
    die = plain(table.rng, D20)
    tone: Tone = "plain" if verdict is None else "good" if roll.succeeds(die.value) else "bad"
    text = verdict(die.value) if verdict else number(roll.total(die.value))
    table.emit(Rolled(who, purpose, (die,), text, tone, roll.modifiers))
    spend_ruling(table, who, TRAIT)
    return die.value


def attempt(table: Table, who: str, purpose: str, roll: D20Roll, against: str = "DC") -> int:
    def verdict(face: int) -> str:
        outcome = "success" if roll.succeeds(face) else "failure"
        return f"{number(roll.total(face))} against {against} {number(roll.target)}, {outcome}"

    return roll_d20(table, who, purpose, roll, verdict)
