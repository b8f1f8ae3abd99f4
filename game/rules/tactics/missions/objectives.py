"""Objectives: scoring them, and leaving by an exit."""

from collections.abc import Sequence

from game.engine.events import Event, Line, name
from game.engine.ruleset import rules_of
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE, Figure, Mounted, Out, Outcome
from game.model.missions import ESCAPED, LEAVING, Due, Objective, Progress
from game.model.world import World
from game.rules.tactics.missions.victory import EndBattle, sides_standing
from game.rules.tactics.systems.position import base_of, fighters, in_fight, is_decoy, side_of


class Scored(Event, frozen=True):
    """A change of score. It names no figure, so that every side may be told."""

    progress: Progress
    text: str = ""

    def apply(self, world: World) -> None:
        world.put(TABLE, self.progress)

    def tell(self, world: World) -> Line | None:
        return Line(self.text, "gold") if self.text else None


class Escaped(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        world.put(self.who, Out(ESCAPED, on_map=False))

    def tell(self, world: World) -> Line:
        return Line(f"{name(world, self.who)} gets away.", "good", about=self.who, flash="Away")


def progress_of(table: Table) -> Progress:
    return table.world.find(TABLE, Progress) or Progress((0,) * len(table.setup.objectives))


def has_escaped(table: Table, who: str) -> bool:
    return table.world.find(who, Out) == Out(ESCAPED, on_map=False)


def is_lost(table: Table, who: str) -> bool:
    """Returns whether the figure has fallen, fled or surrendered, rather than escaped or yet to arrive."""
    out = table.world.find(who, Out)
    return out is not None and not has_escaped(table, who) and table.world.find(who, Due) is None


def concerned(table: Table, objective: Objective) -> list[str]:
    """Returns the figures that an objective names, or for an open escape the whole side but its mounts."""
    figures = table.world.each(Figure)
    if objective.figures or objective.kind != "escape":
        return [who for who, _ in figures if who in objective.figures]
    ours = (who for who, figure in figures if figure.side == objective.side)
    return [who for who in ours if not is_decoy(table, who) and who not in objective.mounts]


def standing_in(table: Table, objective: Objective) -> list[str]:
    cells = frozenset(objective.cells)
    inside = (who for who in fighters(table) if not cells.isdisjoint(base_of(table, who).cells))
    return [who for who in inside if not is_decoy(table, who)]


def holders(table: Table, objective: Objective) -> set[str]:
    return {side_of(table, who) for who in standing_in(table, objective)}


def tally(objective: Objective, score: int) -> str:
    """Returns a score in words, such as "1 of 3 rounds"."""
    unit = {"escort": "safe", "escape": "away", "defeat": "down"}.get(objective.kind, "rounds")
    return f"{min(score, objective.goal)} of {objective.goal} {unit}"


def _score(table: Table, objective: Objective, before: int, round_over: bool) -> int:
    match objective.kind:
        case "hold":
            return before + (round_over and holders(table, objective) == {objective.side})
        case "survive":
            return before + (round_over and objective.side in sides_standing(table))
        case "defeat":
            return sum(is_lost(table, who) for who in concerned(table, objective))
    return sum(has_escaped(table, who) for who in concerned(table, objective))


def _has_failed(table: Table, objective: Objective) -> bool:
    figures = concerned(table, objective)
    if objective.kind == "defeat":
        return any(has_escaped(table, who) for who in figures)
    lost = sum(is_lost(table, who) for who in figures)
    return lost > (max(0, len(figures) - objective.goal) if objective.kind == "escape" else 0)


def _why_failed(table: Table, objective: Objective) -> str:
    if objective.kind == "escape":
        return f"Too few are left to reach {objective.place}."
    fallen = next(who for who in concerned(table, objective) if is_lost(table, who))
    return f"{table.name(fallen)} had to come through, and is out of the fight."


class TakeExits(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        steps: list[Step] = []
        for objective in table.setup.objectives:
            inside = standing_in(table, objective) if objective.kind in LEAVING else []
            for who in inside and concerned(table, objective):
                if who in inside and in_fight(table, who):
                    pair = table.world.find(who, Mounted)
                    for each in (pair.rider, pair.mount) if pair else (who,):
                        table.emit(Escaped(each))
                        steps += rules_of(table).referee.removed(table, each)
        return steps


class JudgeObjectives(Step, frozen=True):
    """Scores the objectives. The first side to meet one wins; one that loses those it must save is beaten."""

    round_over: bool = False

    def run(self, table: Table) -> Sequence[Step]:
        objectives, before = table.setup.objectives, progress_of(table)
        scores = [
            _score(table, *pair, self.round_over) for pair in zip(objectives, before.scores, strict=True)
        ]
        failed = tuple(n for n, objective in enumerate(objectives) if _has_failed(table, objective))
        now = Progress(tuple(scores), failed)
        news = [
            f"{table.setup.side(objective.side).name}, {objective.place}: {tally(objective, new)}."
            for objective, old, new in zip(objectives, before.scores, scores, strict=True)
            if new > old and objective.cells
        ]
        if now != before:
            table.emit(Scored(now, " ".join(news)))
        fatal = [objectives[n] for n in failed if objectives[n].kind != "defeat"]
        beaten = {objective.side for objective in fatal}
        for objective, score in zip(objectives, scores, strict=True):
            if score >= objective.goal and objective.side not in beaten:
                return (EndBattle(objective.side, _why_met(table, objective)),)
        left = set(sides_standing(table) - beaten)
        if len(left) < 2:
            return (EndBattle(left.pop() if left else None, _why_failed(table, fatal[0]) if fatal else ""),)
        return ()


def _why_met(table: Table, objective: Objective) -> str:
    side, goal = table.setup.side(objective.side).name, objective.goal
    names = " and ".join(table.name(who) for who in concerned(table, objective))
    rounds = f"{goal} round{'s' * (goal > 1)}"
    return {
        "hold": f"{side} held {objective.place} for {rounds}.",
        "escort": f"{names} reached {objective.place}.",
        "escape": f"{side} got {goal} away by {objective.place}.",
        "survive": f"{side} lasted {rounds}.",
        "defeat": f"{names} {'is' if goal == 1 else 'are'} out of the fight.",
    }[objective.kind]


def verdicts(table: Table) -> list[bool | None]:
    """Of a finished battle, whether each objective was met. None for one that its side won without."""
    winner, progress = table.world.get(TABLE, Outcome).winner, progress_of(table)
    found: list[bool | None] = []
    for number, objective in enumerate(table.setup.objectives):
        met, won = progress.scores[number] >= objective.goal, objective.side == winner
        found.append(number not in progress.failed and (met or (None if won else False)))
    return found
