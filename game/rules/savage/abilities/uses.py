"""Which abilities a figure has, whether it can use one now, and paying for a use."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.engine.events import Event
from game.engine.table import Table, derived_from
from game.model.record import Value
from game.model.world import World
from game.rules.savage.abilities.checks import holds
from game.rules.savage.abilities.vocabulary import Ability
from game.rules.savage.character.sheet import Character
from game.rules.savage.powers.power_points import pay, points_left
from game.rules.savage.state import Reactions
from game.rules.savage.turn import bennies
from game.rules.tactics.systems.position import foes_of


class NamedAbility(Value, frozen=True):
    """An ability, with the name of the Edge that gives it."""

    name: str
    ability: Ability

    @property
    def key(self) -> str:
        """What its uses are counted under."""
        return self.ability.group or self.name.casefold()


@derived_from(Character)
def abilities_of(table: Table, who: str, trigger: str) -> tuple[NamedAbility, ...]:
    """In the order of the sheet. A weapon's abilities fire only for blows with that weapon."""
    character = table.world.get(who, Character)
    sources = [(edge, tuple[str, ...]()) for edge in character.edges]
    sources += [(edge, (weapon.tag,)) for weapon in character.weapons for edge in weapon.abilities]
    return tuple(
        NamedAbility(edge.name, replace(ability, when=(*ability.when, *tags)))
        for edge, tags in sources
        for ability in edge.abilities
        if ability.on == trigger
    )


class UsesChanged(Event, frozen=True, tag="reacted"):
    who: str
    reactions: Reactions

    def apply(self, world: World) -> None:
        world.put(self.who, self.reactions)


def _uses(table: Table, who: str) -> Reactions:
    uses, now = table.world.of(who, Reactions), table.clock.round
    return uses if uses.round == now else Reactions(now, this_fight=uses.this_fight)


def use_refusal(table: Table, who: str, named: NamedAbility, facts: Collection[str] = ()) -> Refusal | None:
    """An ability cannot be set off by its own effects, so every chain of triggers ends."""
    ability, cost, uses = named.ability, named.ability.cost, _uses(table, who)
    if named.key in uses.running or not holds(table, who, ability.when, ability.unless, facts):
        return Refusal("conditions_unmet", f"{table.name(who)} cannot use {named.name} as things stand.")
    for period, most, made in (
        ("round", cost.per_round, uses.made),
        ("fight", cost.per_fight, uses.this_fight),
    ):
        if most is not None and made.count(named.key) >= most:
            return Refusal("used_up", f"{named.name} has no uses left this {period}.")
    if cost.points > points_left(table, who):
        return Refusal("no_points", f"{table.name(who)} has too few Power Points for {named.name}.")
    if cost.bennies > bennies.bennies_left(table, who):
        return Refusal("no_bennies", f"{table.name(who)} has too few Bennies for {named.name}.")
    return None


def ready(table: Table, who: str, trigger: str, facts: Collection[str] = ()) -> Iterator[NamedAbility]:
    """The abilities that the trigger would fire. Of several that do the same thing, only the first."""
    seen = set()
    for named in abilities_of(table, who, trigger):
        does = (named.ability.target, named.ability.effects)
        if does not in seen and not use_refusal(table, who, named, facts):
            seen.add(does)
            yield named


def foes_awaiting(table: Table, who: str) -> list[str]:
    """The foes with an ability ready for when the figure comes into their Reach."""
    return [foe for foe in foes_of(table, who) if any(ready(table, foe, "entered_reach"))]


def begin_use(table: Table, who: str, named: NamedAbility) -> None:
    cost, uses, key = named.ability.cost, _uses(table, who), named.key
    this_fight = uses.this_fight + (key,) * (cost.per_fight is not None)
    table.emit(UsesChanged(who, Reactions(uses.round, (*uses.made, key), this_fight, (*uses.running, key))))
    pay(table, who, cost.points)
    for _ in range(cost.bennies):
        bennies.spend(table, who, f"for {named.name}")


def end_use(table: Table, who: str, key: str) -> None:
    if key in (uses := _uses(table, who)).running:
        table.emit(UsesChanged(who, replace(uses, running=tuple(k for k in uses.running if k != key))))
