"""Conditions: what each implies, and when it ends."""

from collections.abc import Iterable, Sequence

from game.engine.events import Event, Line, name
from game.engine.steps import Moment, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.state import Condition, Conditions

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


class ConditionGained(Event, frozen=True):
    who: str
    condition: Condition

    def apply(self, world: World) -> None:
        others = [held for held in world.of(self.who, Conditions).held if held.name != self.condition.name]
        world.put(self.who, Conditions((*others, self.condition)))

    def tell(self, world: World) -> Line:
        word = label(self.condition.name)
        return Line(f"{name(world, self.who)} is {word}.", "gold", about=self.who, flash=word)


class ConditionProlonged(Event, frozen=True):
    who: str
    condition: Condition

    def apply(self, world: World) -> None:
        ConditionGained(self.who, self.condition).apply(world)


class ConditionEnded(Event, frozen=True):
    who: str
    condition: str
    quietly: bool = False

    def apply(self, world: World) -> None:
        held = world.of(self.who, Conditions).held
        world.put(self.who, Conditions(tuple(other for other in held if other.name != self.condition)))

    def tell(self, world: World) -> Line | None:
        text = f"{name(world, self.who)} is no longer {label(self.condition)}."
        return None if self.quietly else Line(text, about=self.who)


class ConditionsAged(Event, frozen=True):
    who: str

    def apply(self, world: World) -> None:
        held = world.of(self.who, Conditions).held
        aged = (Condition(one.name, one.turn_ends - 1) if one.turn_ends else one for one in held)
        world.put(self.who, Conditions(tuple(aged)))


def has(table: Table, who: str, *conditions: str) -> bool:
    """Whether it has any of them, outright or implied."""
    for held in table.world.of(who, Conditions).held:
        if held.name in conditions or any(other in conditions for other in _IMPLIED.get(held.name, ())):
            return True
    return False


def impose(table: Table, who: str, condition: str) -> None:
    if Condition(condition) not in table.world.of(who, Conditions).held:
        table.emit(ConditionGained(who, Condition(condition)))


def next_turn(table: Table, who: str) -> int:
    """How many of its turns will have ended when its next one does."""
    return 1 + (who in (table.clock.acting, *table.clock.interrupted))


def impose_briefly(table: Table, who: str, condition: str, this_turn: bool = False) -> None:
    """Until the end of the figure's next turn, or of this one."""
    turn_ends = 1 if this_turn else next_turn(table, who)
    for held in table.world.of(who, Conditions).held:
        if held.name == condition and (held.turn_ends is None or held.turn_ends >= turn_ends):
            return
    table.emit(ConditionGained(who, Condition(condition, turn_ends)))


def prolong(table: Table, who: str, *conditions: str) -> None:
    """They last for one more of its turns."""
    for held in table.world.of(who, Conditions).held:
        if held.name in conditions and held.turn_ends:
            table.emit(ConditionProlonged(who, Condition(held.name, held.turn_ends + 1)))


def lift(table: Table, who: str, *conditions: str, quietly: bool = False) -> None:
    for held in table.world.of(who, Conditions).held:
        if held.name in conditions:
            table.emit(ConditionEnded(who, held.name, quietly))


def stun(table: Table, who: str) -> None:
    impose(table, who, "stunned")
    impose(table, who, "prone")
    impose_briefly(table, who, "distracted")


def starting_conditions(names: Iterable[str]) -> Conditions:
    """As a scenario lists them: each brings those it implies."""
    wanted = set(names)
    if "stunned" in wanted:
        wanted |= {"prone", "distracted"}
    if "bound" in wanted:
        wanted.discard("entangled")
    brief = ("distracted", "vulnerable")
    return Conditions(tuple(Condition(n, 1 if n in brief else None) for n in MEANINGS if n in wanted))


class AgeConditions(Step, frozen=True):
    who: str

    def run(self, table: Table) -> Sequence[Step]:
        held = table.world.of(self.who, Conditions).held
        lift(table, self.who, *(one.name for one in held if one.turn_ends == 1))
        if any(one.turn_ends not in (None, 1) for one in held):
            table.emit(ConditionsAged(self.who))
        return ()


class Expiry(System):
    phase = Phase.EFFECTS
    moments = ("turn_end",)

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if table.world.of(moment.who, Conditions).held:
            yield AgeConditions(moment.who)
