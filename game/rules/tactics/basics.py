"""Actions that cost nothing under any rule set: ending the turn, working a door, and giving up."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.tactics.systems.cover import DoorUsed, door_refusal
from game.rules.tactics.systems.position import LeftFight


class EndTurn(Action, frozen=True):
    ends_turn: ClassVar[bool] = True
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        yield cls().offer(table, who, "end", "End turn", "Pass to the next figure.")


class WorkLatch(Action, frozen=True):
    door: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        if table.board.doors:
            yield Offer("board", "Door", "Click an adjacent door to open or shut it.", at_door=cls)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        return door_refusal(table, who, self.door)

    def preview(self, table: Table, who: str) -> Preview:
        return Preview(
            "Shut the door" if self.door in table.board.open_doors else "Open the door", "A free action"
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(DoorUsed(who, self.door, self.door not in table.board.open_doors))
        return ()


class GiveUp(Action, frozen=True):
    grave: ClassVar[bool] = True
    ends_turn: ClassVar[bool] = True
    trivial: ClassVar[bool] = True

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        yield cls().offer(
            table, who, "manoeuvre", "Surrender", "This figure gives up, and is out of the fight."
        )

    def take(self, table: Table, who: str) -> Sequence[Step]:
        table.emit(LeftFight(who, "surrendered", on_map=False))
        return ()
