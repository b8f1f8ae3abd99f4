"""The end of a bout, which resets everything."""

from collections.abc import Sequence

from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE
from game.rules.duel.bluffs import show_stance
from game.rules.duel.state import Bout, BoutCleared, BoutEnded


def end_bout(table: Table, ending: str) -> None:
    for fighter in table.world.get(TABLE, Bout).fighters:
        show_stance(table, fighter)
    table.emit(BoutEnded(ending))


class CloseBout(Step, frozen=True):
    def run(self, table: Table) -> Sequence[Step]:
        if bout := table.world.find(TABLE, Bout):
            if not bout.ending:
                end_bout(
                    table, "The bout ends with a hit." if bout.phase == "hits" else "The bout is broken off."
                )
            table.emit(BoutCleared())
        return ()
