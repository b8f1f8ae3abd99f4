"""Walking a path, which pauses wherever it provokes a foe or meets a hazard."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.dice import odds
from game.core.grid.geometry import Cell
from game.core.grid.paths import Walker
from game.engine.previews import percent
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.character.sheet import Skill
from game.rules.saga.movement.opportunity import OfferOpportunity, threatening, watchers
from game.rules.saga.state import Budget, change, stance, tell
from game.rules.saga.turn.budget import budget
from game.rules.saga.turn.checks import attempt, skill_check
from game.rules.tactics.missions.reserves import room_for
from game.rules.tactics.systems.movement import Displaced, advance, stride_of, walker_for
from game.rules.tactics.systems.position import base_of, crowded_cells, in_fight

_HAZARD_DC = 10


def walker(table: Table, who: str) -> Walker:
    return walker_for(table, who, crawling=stance(table, who).prone)


def provocations(
    table: Table, who: str, path: Sequence[Cell], slipping: bool = False, besides: Sequence[str] = ()
) -> Iterator[tuple[int, Cell, str]]:
    """The attacks that a path provokes: (steps taken, square left, foe). Each foe appears once."""
    base, foes = base_of(table, who), [foe for foe in watchers(table, who) if foe not in besides]
    for count, cell in enumerate((base.cell, *path)[: len(path)]):
        for foe in threatening(table, foes, base.at(cell)) if count or not slipping else ():
            foes.remove(foe)
            yield count, cell, foe


def first_hazard(table: Table, who: str, path: Sequence[Cell]) -> tuple[int, Skill] | None:
    """The path's first hazard: the steps taken before it, and the skill that it needs."""
    base = base_of(table, who)
    for count, (here, there) in enumerate(() if budget(table, who).braved else pairwise((base.cell, *path))):
        for piece in table.board.hazards_on(base.at(here), base.at(there)):
            if piece.hazardous:
                return count, "endurance" if piece.kind == "water" else "climb"
    return None


def hazard_notes(table: Table, who: str, path: Sequence[Cell]) -> tuple[str, ...]:
    if not (hazard := first_hazard(table, who, path)):
        return ()
    chance = percent(odds.d20_success(skill_check(table, who, hazard[1], _HAZARD_DC)))
    return (f"Hazardous: {chance} to get past, on {hazard[1].title()} at DC {_HAZARD_DC}.",)


class HazardCheck(Step, frozen=True, tag="brave_hazard"):
    who: str
    skill: Skill
    path: tuple[Cell, ...]
    asked: tuple[str, ...]

    def run(self, table: Table) -> Sequence[Step]:
        who, roll = self.who, skill_check(table, self.who, self.skill, _HAZARD_DC)
        if roll.succeeds(attempt(table, who, self.skill.title(), roll)):
            change(table, who, Budget, braved=True)
            return (WalkPath(who, self.path, slipping=True, asked=self.asked),)  # already provoked here
        change(table, who, Budget, squares=0)
        tell(table, who, "makes no progress, and loses the rest of the move.", "bad", "Stuck")
        return (WalkPath(who, ()),)


class WalkPath(Step, frozen=True, tag="tread"):
    """Walks a path whose actions have already been paid."""

    who: str
    path: tuple[Cell, ...]
    slipping: bool = False
    asked: tuple[str, ...] = ()  # the foes that have had their chance

    def run(self, table: Table) -> Sequence[Step]:
        who = self.who
        if not in_fight(table, who):
            return ()
        strides, crowded = (
            walker(table, who).follow(stride_of(table, who), self.path),
            crowded_cells(table, who),
        )
        while strides and strides[-1].cell in crowded:  # the GM has put something there since
            strides.pop()
        path = [stride.cell for stride in strides]
        hazard = first_hazard(table, who, path)
        reached = path[: hazard[0] + 1] if hazard else path
        for count, _, foe in provocations(table, who, reached, self.slipping, self.asked):
            advance(table, who, strides[:count])
            return OfferOpportunity(foe, who), WalkPath(who, self.path[count:], asked=(*self.asked, foe))
        if hazard:
            advance(table, who, strides[: hazard[0]])
            return (HazardCheck(who, hazard[1], self.path[hazard[0] :], self.asked),)
        advance(table, who, strides)
        if base_of(table, who).cell in crowded and (room := room_for(table, who)):
            table.emit(Displaced(who, room.cell, "stumbles back"))
        return ()
