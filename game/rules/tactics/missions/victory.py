"""The end of a battle."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.events import Event, Line, Said
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table, derived_from
from game.model.components import TABLE, Decoy, Figure, Out, Outcome
from game.model.missions import Due
from game.model.setup import PERSON
from game.model.world import World
from game.rules.tactics.systems.position import fighters, is_decoy, side_of


class BattleEnded(Event, frozen=True):
    winner: str | None
    text: str
    why: str = ""

    def apply(self, world: World) -> None:
        world.put(TABLE, Outcome(self.winner))

    def tell(self, world: World) -> Line:
        return Line(self.text, "heading")


class EndBattle(Step, frozen=True):
    final: ClassVar[bool] = True

    winner: str | None
    why: str = ""  # with none, a side is the last standing

    def run(self, table: Table) -> Sequence[Step]:
        text = f"Victory: {table.setup.side(self.winner).name}" if self.winner else "A draw"
        if self.why:
            table.emit(Said(self.why, "gold"))
        table.emit(BattleEnded(self.winner, text, self.why))
        return ()


@derived_from(Figure, Out, Due, Decoy)
def sides_standing(table: Table) -> frozenset[str]:
    """Returns the sides that have a figure in the fight or still to arrive."""
    figures = (*fighters(table), *(who for who, _ in table.world.each(Due)))
    return frozenset(side_of(table, who) for who in figures if not is_decoy(table, who))


class RoundLimit(System):
    """Ends a battle that no person plays in a draw, once its last round is wholly over."""

    phase = Phase.CLEANUP
    moments = ("round_end",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        watched = any(side.controller == PERSON for side in table.setup.sides)
        if not watched and table.clock.round >= table.options.max_rounds:
            yield EndBattle(None, "Neither side had won by the round limit.")
