"""What a path meets on the way: attacks of opportunity, and hazards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.dice import odds
from game.core.grid.geometry import Base, Cell
from game.engine.previews import percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.character.sheet import Skill
from game.rules.saga.movement.opportunity import watchers
from game.rules.saga.state import Budget, change, tell
from game.rules.saga.turn.budget import budget
from game.rules.saga.turn.checks import attempt, skill_check
from game.rules.tactics.systems.movement import Walk
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.reach import threatening

_HAZARD_DC = 10


def provocations(
    table: Table, who: str, path: Sequence[Cell], slipping: bool = False
) -> Iterator[tuple[int, Cell, str]]:
    """The attacks that a path provokes: (steps taken, square left, foe). Each foe appears once."""
    base, foes = base_of(table, who), watchers(table, who)
    for count, cell in enumerate((base.cell, *path)[: len(path)]):
        for foe in threatening(table, foes, base.at(cell)) if count or not slipping else ():
            foes.remove(foe)
            yield count, cell, foe


def _hazard_skill(table: Table, who: str, here: Base, there: Base) -> Skill | None:
    """Returns the skill that a step calls for, if it is hazardous. One success serves for the turn."""
    hazards = () if budget(table, who).braved else table.board.hazards_on(here, there)
    return next(("endurance" if it.kind == "water" else "climb" for it in hazards if it.hazardous), None)


def first_hazard(table: Table, who: str, path: Sequence[Cell]) -> Skill | None:
    """Returns the skill that the first hazard on the path calls for."""
    base = base_of(table, who)
    skills = (_hazard_skill(table, who, *step) for step in pairwise((base, *map(base.at, path))))
    return next(filter(None, skills), None)


def face_hazard(table: Table, here: Base, there: Base, rest: Walk) -> Sequence[Step]:
    skill = _hazard_skill(table, rest.who, here, there)
    return (HazardCheck(rest.who, skill, rest.path, rest.asked),) if skill else ()


def hazard_notes(table: Table, who: str, path: Sequence[Cell]) -> tuple[str, ...]:
    if not (hazard := first_hazard(table, who, path)):
        return ()
    chance = percent(odds.d20_success(skill_check(table, who, hazard, _HAZARD_DC)))
    return (f"Hazardous: {chance} to get past, on {hazard.title()} at DC {_HAZARD_DC}.",)


class HazardCheck(Step, frozen=True, tag="brave_hazard"):
    who: str
    skill: Skill
    path: tuple[Cell, ...]
    asked: tuple[str, ...]

    def run(self, table: Table) -> Sequence[Step]:
        who, roll = self.who, skill_check(table, self.who, self.skill, _HAZARD_DC)
        if roll.succeeds(attempt(table, who, self.skill.title(), roll)):
            change(table, who, Budget, braved=True)
            return (Walk(who, self.path, withdrawing=True, asked=self.asked),)  # already provoked here
        change(table, who, Budget, squares=0)
        tell(table, who, "makes no progress, and loses the rest of the move.", "bad", "Stuck")
        return (Walk(who, ()),)
