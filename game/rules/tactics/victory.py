"""The end of a battle."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.events import Event, Line
from game.engine.steps import Step
from game.engine.systems import System
from game.engine.table import Table
from game.model.components import TABLE, Outcome
from game.model.setup import PERSON
from game.model.world import World
from game.rules.tactics.position import fighters, is_decoy, side_of


class BattleEnded(Event, frozen=True):
    winner: str | None
    text: str

    def apply(self, world: World) -> None:
        world.put(TABLE, Outcome(self.winner))

    def tell(self, world: World) -> Line:
        return Line(self.text, "heading")


class EndBattle(Step, frozen=True):
    final: ClassVar[bool] = True

    winner: str | None

    def run(self, table: Table) -> Sequence[Step]:
        text = f"Victory: {table.setup.side(self.winner).name}" if self.winner else "A draw"
        table.emit(BattleEnded(self.winner, text))
        return ()


def sides_standing(table: Table) -> set[str]:
    return {side_of(table, fighter) for fighter in fighters(table) if not is_decoy(table, fighter)}


class LastSideStanding(System):
    moments = ("round_start", "after_action", "turn_end")

    def steps(self, table: Table, who: str) -> Iterable[Step]:
        sides = sides_standing(table)
        if len(sides) < 2:
            yield EndBattle(sides.pop() if sides else None)


class RoundLimit(System):
    moments = ("round_end",)

    def steps(self, table: Table, who: str) -> Iterable[Step]:
        watched = any(side.controller == PERSON for side in table.setup.sides)
        if not watched and table.clock.round >= table.options.max_rounds:
            yield EndBattle(None)
