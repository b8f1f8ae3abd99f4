"""Conditions: what each means, changes and implies, and gaining and losing them."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.core.dice.modifiers import Modifier
from game.engine.events import Event, Line, name
from game.engine.steps import Step
from game.engine.table import Table, derived_from
from game.model.world import World
from game.rules.savage.abilities.edges import modifiers_from
from game.rules.savage.character.sheet import Edge, Effect
from game.rules.tactics.active_effects import ActiveEffect, ActiveEffects, add, held, next_turn, remove


class ConditionRule(NamedTuple):
    label: str
    meaning: str
    effects: tuple[Effect, ...] = ()
    implies: tuple[str, ...] = ()  # these hold for as long as it does


CONDITIONS = {
    "shaken": ConditionRule(
        "Shaken", "May only move and take free actions. Spirit each turn, or a Benny, ends it."
    ),
    "stunned": ConditionRule(
        "Stunned", "Cannot move or act, and is Vulnerable. Vigor each turn ends it.", implies=("vulnerable",)
    ),
    "bound": ConditionRule(
        "Bound",
        "Cannot move or act physically, except to break free. Distracted and Vulnerable.",
        implies=("vulnerable", "distracted"),
    ),
    "entangled": ConditionRule("Entangled", "Cannot move, and is Vulnerable.", implies=("vulnerable",)),
    "prone": ConditionRule(
        "Prone",
        "−2 Fighting and Parry; Medium Cover from beyond 3″. Standing costs 2″, crawling double.",
        (Effect("roll", -2, ("fighting",)), Effect("parry", -2)),
    ),
    "distracted": ConditionRule("Distracted", "−2 to its own Trait rolls.", (Effect("roll", -2),)),
    "vulnerable": ConditionRule(
        "Vulnerable", "+2 to attacks on it.", (Effect("attacked", 2, group="opening"),)
    ),
    "defending": ConditionRule("Defending", "+4 Parry until its next turn.", (Effect("parry", 4),)),
    "bleeding": ConditionRule(
        "Bleeding Out", "Vigor each turn: a failure is death. A raise, or an ally's Healing, stops it."
    ),
    "unaware": ConditionRule("Unaware", "Is dealt no card before it spots a foe or comes under attack."),
    "hidden": ConditionRule(
        "Hidden",
        "−6 to attack it, and powers cannot target it. Attacking, or being in plain view, ends it.",
        (Effect("attacked", -6, group="unseen"),),
    ),
    "aiming": ConditionRule(
        "Aiming", "Its next turn's first shot at that foe ignores 4 points of penalties, or gains +2."
    ),
    "grappling": ConditionRule(
        "Grappling", "Has a foe Bound, which leaves it Vulnerable too.", implies=("vulnerable",)
    ),
    "reeling": ConditionRule("Reeling", "Loses its next turn."),
    "inspired": ConditionRule("Inspired", "Takes another turn as soon as this one ends."),
    "galloping": ConditionRule("Galloping", "Its mount ran: a fall does 2d6 damage."),
}
MEANINGS = {name: rule.meaning for name, rule in CONDITIONS.items()}


def label(condition: str) -> str:
    return CONDITIONS[condition].label if condition in CONDITIONS else condition.title()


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
    return frozenset(names).union(*(CONDITIONS[each].implies for each in names if each in CONDITIONS))


def has(table: Table, who: str, *conditions: str) -> bool:
    """Whether the figure has any of them, outright or implied."""
    return not _in_force(table, who).isdisjoint(conditions)


def impose_for(table: Table, who: str, condition: str, turn_ends: int | None) -> None:
    """Does nothing if the figure already has it for at least as long."""
    for own in conditions_of(table, who):
        if own.name == condition and (own.turn_ends is None or own.turn_ends >= (turn_ends or math.inf)):
            return
    table.emit(ConditionGained(who, Condition(condition, turn_ends=turn_ends)))


@cache
def _as_edges(names: frozenset[str]) -> list[Edge]:
    rules = (CONDITIONS[name] for name in sorted(names & CONDITIONS.keys()))
    return [Edge(rule.label, effects=rule.effects) for rule in rules if rule.effects]


def condition_modifiers(table: Table, who: str, stat: str, tags: Collection[str] = ()) -> Iterable[Modifier]:
    """What the figure's conditions add to one stat."""
    edges = _as_edges(_in_force(table, who))
    return modifiers_from(edges, stat, tags) if edges else ()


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
