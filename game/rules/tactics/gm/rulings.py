"""The GM's own modifier or Target Number for a figure's rolls."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.core.dice.modifiers import Modifier
from game.core.dice.rolls import D20Roll, DamageRoll, TraitRoll
from game.engine.events import Event
from game.engine.steps import Moment, Step
from game.engine.table import Table
from game.model.world import World
from game.rules.tactics.active_effects import ActiveEffect, add, held, remove

TRAIT, DAMAGE, RUNNING = "trait", "damage", "running"
_TAGS = ("gm",)
Spec = TypeVar("Spec", TraitRoll, D20Roll, DamageRoll)


class Ruling(ActiveEffect, frozen=True):
    roll: str
    bonus: int = 0
    target: int | None = None
    lasting: bool = False  # or else for one roll
    used: bool = False  # it goes when the action ends

    def __bool__(self) -> bool:
        return bool(self.bonus) or self.target is not None

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return (Modifier("GM", self.bonus, _TAGS),) * bool(self.bonus)

    def replaces(self, other: ActiveEffect) -> bool:
        return isinstance(other, Ruling) and other.roll == self.roll

    def is_due(self, table: Table, holder: str, moment: Moment) -> bool:
        return self.used and moment.kind in ("after_action", "between_turns")

    def expire(self, table: Table, holder: str) -> Sequence[Step]:
        table.emit(RulingChanged(holder, Ruling(self.roll)))
        return ()


class RulingChanged(Event, frozen=True):
    who: str
    ruling: Ruling

    def apply(self, world: World) -> None:
        (add if self.ruling else remove)(world, self.who, self.ruling)


def ruling_on(table: Table, who: str, roll: str) -> Ruling:
    for ruling in held(table.world, who, Ruling):
        if ruling.roll == roll:
            return ruling
    return Ruling(roll)


def _kind(roll: TraitRoll | D20Roll | DamageRoll) -> str:
    return DAMAGE if isinstance(roll, DamageRoll) else TRAIT


def ruled(table: Table, who: str, roll: Spec) -> Spec:
    """A roll as it is first worked out, so that its odds and its outcome both follow the ruling."""
    ruling: Ruling = ruling_on(table, who, _kind(roll))
    if not ruling:
        return roll
    if (target := ruling.target) is None:
        return as_now_ruled(table, who, roll)
    return as_now_ruled(table, who, replace(roll, target=target, ruled=(roll.target, target)))


def as_now_ruled(table: Table, who: str, roll: Spec) -> Spec:
    """A roll that was worked out earlier. The steps that wait on it know its Target Number, so a change
    to that since then is made as the modifier that comes to the same thing."""
    ruling: Ruling = ruling_on(table, who, _kind(roll))
    usual, fixed = roll.ruled or (roll.target, roll.target)
    wanted = usual if ruling.target is None else ruling.target
    modifiers = (*(m for m in roll.modifiers if m.tags != _TAGS), *ruling.modifiers)
    if ruling.target is not None or wanted != fixed:
        source = f"GM: needs {wanted}, not {usual if wanted == fixed else fixed}"
        modifiers += (Modifier(source, fixed - wanted, _TAGS),) * (wanted != usual or wanted != fixed)
    return roll if modifiers == roll.modifiers else replace(roll, modifiers=modifiers)


def for_reroll(table: Table, who: str, roll: Spec) -> Spec:
    """It keeps the ruling that it was first made under, unless there is a new one."""
    return as_now_ruled(table, who, roll) if ruling_on(table, who, _kind(roll)) else roll


def spend_ruling(table: Table, who: str, roll: str) -> None:
    """One on damage serves every hit of the action, as its odds were shown."""
    ruling = ruling_on(table, who, roll)
    if ruling and not (ruling.lasting or ruling.used):
        table.emit(RulingChanged(who, replace(ruling, used=True) if roll == DAMAGE else Ruling(roll)))
