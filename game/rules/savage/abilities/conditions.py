"""Conditions: what each implies, and when it ends."""

import math
from collections.abc import Iterable, Sequence

from game.engine.events import Event, Line, name
from game.engine.steps import Step
from game.engine.table import Table, derived_from
from game.model.world import World
from game.rules.tactics.active_effects import ActiveEffect, ActiveEffects, add, held, next_turn, remove

MEANINGS = {
    "shaken": "May only move and take free actions. Spirit each turn, or a Benny, ends it.",
    "stunned": "Cannot move or act, and is Vulnerable. Vigor each turn ends it.",
    "bound": "Cannot move or act physically, except to break free. Distracted and Vulnerable.",
    "entangled": "Cannot move, and is Vulnerable.",
    "prone": "−2 Fighting and Parry; Medium Cover from beyond 3″. Standing costs 2″, crawling double.",
    "distracted": "−2 to its own Trait rolls.",
    "vulnerable": "+2 to attacks on it.",
    "defending": "+4 Parry until its next turn.",
    "bleeding": "Vigor each turn: a failure is death. A raise, or an ally's Healing, stops it.",
    "unaware": "Is dealt no card before it spots a foe or comes under attack.",
    "hidden": "−6 to attack it, and powers cannot target it. Attacking, or being in plain view, ends it.",
    "aiming": "Its next turn's first shot at that foe ignores 4 points of penalties, or gains +2.",
    "grappling": "Has a foe Bound, which leaves it Vulnerable too.",
    "reeling": "Loses its next turn.",
    "inspired": "Takes another turn as soon as this one ends.",
    "galloping": "Its mount ran: a fall does 2d6 damage.",
}
_LABELS = {"bleeding": "Bleeding Out"}
# These hold for as long as their cause does.
_IMPLIED = {
    "stunned": ("vulnerable",),
    "entangled": ("vulnerable",),
    "bound": ("vulnerable", "distracted"),
    "grappling": ("vulnerable",),
}


def label(condition: str) -> str:
    return _LABELS.get(condition, condition.title())


class Condition(ActiveEffect, frozen=True):
    name: str

    def replaces(self, other: ActiveEffect) -> bool:
        return isinstance(other, Condition) and other.name == self.name

    def expire(self, table: Table, holder: str) -> Sequence[Step]:
        table.emit(ConditionEnded(holder, self.name))
        return ()


class ConditionGained(Event, frozen=True):
    who: str
    condition: Condition

    def apply(self, world: World) -> None:
        add(world, self.who, self.condition)

    def tell(self, world: World) -> Line:
        word = label(self.condition.name)
        return Line(f"{name(world, self.who)} is {word}.", "gold", about=self.who, flash=word)


class ConditionProlonged(Event, frozen=True):
    who: str
    condition: Condition

    def apply(self, world: World) -> None:
        add(world, self.who, self.condition)


class ConditionEnded(Event, frozen=True):
    who: str
    condition: str
    quietly: bool = False

    def apply(self, world: World) -> None:
        remove(world, self.who, Condition(self.condition))

    def tell(self, world: World) -> Line | None:
        text = f"{name(world, self.who)} is no longer {label(self.condition)}."
        return None if self.quietly else Line(text, about=self.who)


def conditions_of(table: Table, who: str) -> list[Condition]:
    """Those that the figure has outright."""
    return held(table.world, who, Condition)


@derived_from(ActiveEffects)
def _in_force(table: Table, who: str) -> frozenset[str]:
    names = [condition.name for condition in conditions_of(table, who)]
    return frozenset(names).union(*(_IMPLIED.get(each, ()) for each in names))


def has(table: Table, who: str, *conditions: str) -> bool:
    """Whether the figure has any of them, outright or implied."""
    return not _in_force(table, who).isdisjoint(conditions)


def impose_for(table: Table, who: str, condition: str, turn_ends: int | None) -> None:
    """Does nothing if the figure already has it for at least as long."""
    for own in conditions_of(table, who):
        if own.name == condition and (own.turn_ends is None or own.turn_ends >= (turn_ends or math.inf)):
            return
    table.emit(ConditionGained(who, Condition(condition, turn_ends=turn_ends)))


def impose(table: Table, who: str, condition: str) -> None:
    impose_for(table, who, condition, None)


def impose_briefly(table: Table, who: str, condition: str, this_turn: bool = False) -> None:
    """Until the end of the figure's next turn, or of this one."""
    impose_for(table, who, condition, 1 if this_turn else next_turn(table, who))


def prolong(table: Table, who: str, *conditions: str) -> None:
    """They last for one more of the figure's turns."""
    for own in conditions_of(table, who):
        if own.name in conditions and own.turn_ends:
            table.emit(ConditionProlonged(who, Condition(own.name, turn_ends=own.turn_ends + 1)))


def lift(table: Table, who: str, *conditions: str, quietly: bool = False) -> None:
    for own in conditions_of(table, who):
        if own.name in conditions:
            table.emit(ConditionEnded(who, own.name, quietly))


def stun(table: Table, who: str) -> None:
    impose(table, who, "stunned")
    impose(table, who, "prone")
    impose_briefly(table, who, "distracted")


def starting_conditions(names: Iterable[str]) -> ActiveEffects[Condition]:
    """As a scenario lists them: each brings those it implies."""
    wanted = set(names)
    if "stunned" in wanted:
        wanted |= {"prone", "distracted"}
    if "bound" in wanted:
        wanted.discard("entangled")
    brief = ("distracted", "vulnerable")
    return ActiveEffects(
        tuple(Condition(n, turn_ends=1 if n in brief else None) for n in MEANINGS if n in wanted)
    )
