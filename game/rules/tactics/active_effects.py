"""Everything that is on a figure, or on the table, for a time: how it stacks, and when it expires.

Each kind is a subclass of `ActiveEffect`: the GM's rulings here, and a rule set's conditions and powers.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from msgspec.structs import replace

from game.engine.events import Event
from game.engine.steps import Moment, MomentKind, Step
from game.engine.systems import Phase, System
from game.engine.table import Table
from game.model.record import Component, Record
from game.model.world import World


class ActiveEffect(Record, frozen=True, kw_only=True):
    turn_ends: int | None = None  # how many of its holder's turns must end before it does

    def replaces(self, other: "ActiveEffect") -> bool:
        """Whether it takes the place of an effect that is already held. Otherwise the two stack."""
        return False

    def is_due(self, table: Table, holder: str, moment: Moment) -> bool:
        """Whether its time is up."""
        return self.turn_ends == 1 and moment.kind == "turn_end" and moment.who == holder

    def expire(self, table: Table, holder: str) -> Sequence[Step]:
        """Ends it, or returns the steps that offer to keep it up. One that is out of turns goes anyway."""
        return ()


E = TypeVar("E", bound=ActiveEffect)


class ActiveEffects(Component, Generic[E], frozen=True):
    """A save fills in `E` with every kind of effect that the game defines."""

    held: tuple[E, ...] = ()  # by kind, and then oldest first


def held(world: World, who: str, kind: type[E]) -> list[E]:
    active = world.find(who, ActiveEffects)
    return [effect for effect in active.held if isinstance(effect, kind)] if active else []


def hold(world: World, who: str, kind: type[E], effects: Iterable[E]) -> None:
    """For an event: replaces all that the figure holds of one kind."""
    now: list[ActiveEffect] = [one for one in held(world, who, ActiveEffect) if not isinstance(one, kind)]
    now += effects
    now.sort(key=lambda effect: str(effect.__struct_config__.tag))
    world.put(who, ActiveEffects(tuple(now)))


def add(world: World, who: str, effect: ActiveEffect) -> None:
    """For an event: adds an effect, and removes those that it replaces."""
    kept = [other for other in held(world, who, ActiveEffect) if not effect.replaces(other)]
    hold(world, who, ActiveEffect, (*kept, effect))


def remove(world: World, who: str, effect: ActiveEffect) -> None:
    """For an event: removes one effect that is equal to this one, or that this one would replace."""
    effects = held(world, who, ActiveEffect)
    if matches := [at for at, other in enumerate(effects) if effect == other or effect.replaces(other)]:
        del effects[matches[0]]
    hold(world, who, ActiveEffect, effects)


def next_turn(table: Table, who: str) -> int:
    """The `turn_ends` of an effect that lasts until the end of the figure's next turn."""
    return 1 + (who in (table.clock.acting, *table.clock.interrupted))


class TurnCounted(Event, frozen=True, tag="conditions_aged"):
    who: str

    def apply(self, world: World) -> None:
        left = (effect for effect in held(world, self.who, ActiveEffect) if effect.turn_ends != 1)
        aged = (replace(one, turn_ends=one.turn_ends - 1) if one.turn_ends else one for one in left)
        hold(world, self.who, ActiveEffect, aged)


def _due(table: Table, moment: Moment) -> Iterator[tuple[str, ActiveEffect]]:
    for holder, active in table.world.each(ActiveEffects):
        yield from ((holder, effect) for effect in active.held if effect.is_due(table, holder, moment))


def _counts_turn(table: Table, moment: Moment) -> bool:
    effects = held(table.world, moment.who, ActiveEffect)
    return moment.kind == "turn_end" and any(effect.turn_ends for effect in effects)


class ExpireEffects(Step, frozen=True):
    kind: MomentKind
    who: str = ""

    def run(self, table: Table) -> Sequence[Step]:
        moment = Moment(self.kind, self.who)
        steps = [
            step for holder, effect in list(_due(table, moment)) for step in effect.expire(table, holder)
        ]
        if _counts_turn(table, moment):
            table.emit(TurnCounted(self.who))
        return steps


class Durations(System):
    phase = Phase.EFFECTS
    owns = (ActiveEffects,)
    moments = ("after_action", "harmed", "between_turns", "turn_end")

    def react(self, table: Table, moment: Moment) -> Iterable[Step]:
        if _counts_turn(table, moment) or any(_due(table, moment)):
            yield ExpireEffects(moment.kind, moment.who)
