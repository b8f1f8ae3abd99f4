"""The Missions system: when reserves arrive, objectives are judged and a battle ends."""

from collections.abc import Iterable

from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.components import Outcome
from game.model.missions import Due, Progress
from game.rules.tactics.missions.objectives import JudgeObjectives, TakeExits
from game.rules.tactics.missions.reserves import CallUp
from game.rules.tactics.missions.victory import EndBattle, sides_standing


class Missions(System):
    phase = Phase.MISSIONS
    owns = (Progress, Outcome)
    moments = ("round_start", "after_action", "turn_end", "round_end")

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if moment.kind == "round_end":
            if table.setup.objectives:
                yield JudgeObjectives(round_over=True)
            return
        if table.world.each(Due):
            yield CallUp(round_start=moment.kind == "round_start")
        # Objectives come before the last side standing, since a side may win by leaving the field.
        if table.setup.objectives:
            yield from (TakeExits(), JudgeObjectives())
        if len(sides := sides_standing(table)) < 2:
            yield EndBattle(min(sides, default=None))
