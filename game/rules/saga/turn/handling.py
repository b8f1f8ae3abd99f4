"""Drawing, dropping, picking up and reloading weapons, and changing their mode."""

from collections.abc import Iterable, Sequence

from game.core.grid.geometry import Base
from game.engine.actions import Offer
from game.engine.decisions import Refusal
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.saga.state import Kit, change, kit, tell
from game.rules.saga.turn import arms
from game.rules.saga.turn.budget import MOVE, SWIFT, FixedCostAction
from game.rules.tactics.systems.position import base_of
from game.rules.tactics.systems.reach import within_reach


def _name(table: Table, who: str, index: int) -> str:
    return arms.weapon_at(table, who, index).name


def _hand_refusal(table: Table, who: str, index: int) -> Refusal | None:
    if refusal := arms.carry_refusal(table, who, index):
        return refusal
    return Refusal("not_held", "Draw it first.") if arms.readying(table, who, index).move else None


class Draw(FixedCostAction, frozen=True):
    cost = MOVE

    weapon: int
    off: bool = False

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in arms.carried(table, who):
            for draw, label in ((cls(index), "Draw"), (cls(index, off=True), "Off hand")):
                if not draw.objection(table, who):
                    yield draw.offer(
                        table, who, "gear", f"{label}: {_name(table, who, index)}", "A move action."
                    )

    def objection(self, table: Table, who: str) -> Refusal | None:
        if refusal := arms.carry_refusal(table, who, self.weapon):
            return refusal
        if not arms.readying(table, who, self.weapon).move:
            return Refusal("already_ready", "That weapon is ready to use.")
        pair = (self.weapon, kit(table, who).held)
        if self.off and any(n is None or arms.weapon_at(table, who, n).two_handed for n in pair):
            return Refusal("main_hand_only", "The off hand takes the second of two one-handed weapons.")
        return None

    def do(self, table: Table, who: str) -> Sequence[Step]:
        arms.draw(table, who, self.weapon, self.off)
        return ()


class Drop(FixedCostAction, frozen=True):
    cost = SWIFT

    weapon: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = "A swift action. Picking it up again is a move action."
        for index in arms.in_hand(table, who):
            yield cls(index).offer(table, who, "gear", f"Drop: {_name(table, who, index)}", hint)

    def objection(self, table: Table, who: str) -> Refusal | None:
        return (
            None if self.weapon in arms.in_hand(table, who) else Refusal("not_held", "That is not in hand.")
        )

    def do(self, table: Table, who: str) -> Sequence[Step]:
        kept = next((index for index in arms.in_hand(table, who) if index != self.weapon), None)
        dropped = (*kit(table, who).dropped, (self.weapon, base_of(table, who).cell))
        change(table, who, Kit, held=kept, off=None, dropped=dropped)
        tell(table, who, f"drops the {_name(table, who, self.weapon)}.")
        return ()


class PickUp(FixedCostAction, frozen=True):
    cost = MOVE

    weapon: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index, _ in kit(table, who).dropped:
            yield cls(index).offer(
                table, who, "gear", f"Pick up: {_name(table, who, index)}", "A move action."
            )

    def objection(self, table: Table, who: str) -> Refusal | None:
        cell = dict(kit(table, who).dropped).get(self.weapon)
        if cell is None or not within_reach(table, base_of(table, who), Base(cell)):
            return Refusal("out_of_reach", "Move next to it first.")
        return None

    def do(self, table: Table, who: str) -> Sequence[Step]:
        change(table, who, Kit, dropped=tuple(it for it in kit(table, who).dropped if it[0] != self.weapon))
        arms.draw(table, who, self.weapon, verb="picks up")
        return ()


class Reload(FixedCostAction, frozen=True):
    cost = MOVE

    weapon: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in arms.carried(table, who):
            if (weapon := arms.weapon_at(table, who, index)).shots and weapon.uses is None:
                empty = index in arms.in_hand(table, who) and not arms.shots_left(table, who, index)
                label = "Reload" if empty else f"Reload: {weapon.name}"
                hint = f"A move action: {weapon.name} holds {weapon.shots} shots again."
                yield cls(index).offer(table, who, "urgent" if empty else "gear", label, hint)

    def objection(self, table: Table, who: str) -> Refusal | None:
        if refusal := _hand_refusal(table, who, self.weapon):
            return refusal
        weapon = arms.weapon_at(table, who, self.weapon)
        if weapon.uses is not None or arms.shots_left(table, who, self.weapon) == weapon.shots:
            return Refusal("full", "That weapon needs no reloading.")
        return None

    def do(self, table: Table, who: str) -> Sequence[Step]:
        arms.set_fired(table, who, self.weapon, 0)
        tell(table, who, f"reloads the {_name(table, who, self.weapon)}.", flash="Reloads")
        return ()


class SwitchMode(FixedCostAction, frozen=True):
    cost = SWIFT

    weapon: int

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        for index in arms.carried(table, who):
            if arms.weapon_at(table, who, index).autofire:
                mode = "single shots" if index in kit(table, who).on_auto else "autofire"
                label = f"Set to {mode}: {_name(table, who, index)}"
                yield cls(index).offer(table, who, "gear", label, "A swift action.")

    def objection(self, table: Table, who: str) -> Refusal | None:
        if refusal := _hand_refusal(table, who, self.weapon):
            return refusal
        return (
            None
            if arms.weapon_at(table, who, self.weapon).autofire
            else Refusal("one_mode", "That weapon has only one mode.")
        )

    def do(self, table: Table, who: str) -> Sequence[Step]:
        arms.switch_mode(table, who, self.weapon)
        return ()
