"""What the objectives ask of one figure. Only public facts are read, so it is safe under fog."""

from typing import NamedTuple

from game.core.grid.geometry import Cell
from game.engine.table import Table
from game.model.missions import LEAVING
from game.rules.tactics.missions.objectives import concerned, progress_of
from game.rules.tactics.systems.position import in_fight, side_of


class ObjectiveGoals(NamedTuple):
    exit: frozenset[Cell] = frozenset()  # it leaves the map on ending a move in one of these
    hold: frozenset[Cell] = frozenset()  # to stand in as the round ends, for its own score or to stop a foe's
    follow: frozenset[Cell] = frozenset()  # where its friends are to leave, though it may not
    block: frozenset[Cell] = frozenset()  # where its foes are to leave
    protect: tuple[str, ...] = ()  # its side loses if one falls; may include itself
    kill: tuple[str, ...] = ()  # leaders, charges, and foes that are making for an exit
    outlast: int | None = None  # rounds left, this one included, until its side wins by surviving
    deadline: int | None = None  # the same, until a foe does


def objective_goals(table: Table, who: str) -> ObjectiveGoals:
    side, progress, wants = side_of(table, who), progress_of(table), ObjectiveGoals()
    for objective, score in zip(table.setup.objectives, progress.scores, strict=True):
        ours, cells, left = objective.side == side, frozenset(objective.cells), objective.goal - score
        figures = tuple(one for one in concerned(table, objective) if in_fight(table, one))
        friends = tuple(one for one in figures if side_of(table, one) == side and objective.kind != "escape")
        foes = tuple(one for one in figures if side_of(table, one) != side)
        wants = wants._replace(protect=wants.protect + friends, kill=wants.kill + foes)
        if objective.kind == "hold":
            wants = wants._replace(hold=wants.hold | cells)
        elif objective.kind == "survive" and ours:
            wants = wants._replace(outlast=min(left, wants.outlast or left))
        elif objective.kind == "survive":
            wants = wants._replace(deadline=min(left, wants.deadline or left))
        elif objective.kind in LEAVING and not ours:
            wants = wants._replace(block=wants.block | cells)
        elif objective.kind in LEAVING and who in figures:
            wants = wants._replace(exit=wants.exit | cells)
        elif objective.kind in LEAVING:
            wants = wants._replace(follow=wants.follow | cells)
    return wants
