"""Passive effects that depend on the table: auras, abilities with conditions, and weapons' properties."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.core.dice.modifiers import Modifier
from game.engine.table import Table, derived_from
from game.rules.savage.abilities.checks import fits, holds
from game.rules.savage.abilities.edges import as_effect
from game.rules.savage.abilities.vocabulary import Ability, Passive
from game.rules.savage.character.sheet import Character, Effect
from game.rules.tactics.systems.position import in_fight


class _Source(NamedTuple):
    owner: str
    name: str
    ability: Ability
    effect: Effect


def _sources_on(owner: str, character: Character) -> Iterator[_Source]:
    for edge in character.edges:
        for ability in (each for each in edge.abilities if each.on == "always"):
            for effect in (each for each in ability.effects if isinstance(each, Passive)):
                yield _Source(owner, edge.name, ability, as_effect(effect))
    for weapon in character.weapons:
        for edge in weapon.abilities:
            for each in edge.effects:
                yield _Source(owner, edge.name, Ability(), replace(each, when=(*each.when, weapon.tag)))


@derived_from(Character)
def _sources(table: Table) -> dict[str, list[_Source]]:
    """Those of every figure, by the stat that they change."""
    found: dict[str, list[_Source]] = {}
    for owner, character in table.world.each(Character):
        for source in _sources_on(owner, character):
            found.setdefault(source.effect.on, []).append(source)
    return found


def situational(table: Table, who: str, stat: str, tags: Collection[str] = ()) -> list[Modifier]:
    """The modifiers to one figure's stat. The same aura from two owners counts once."""
    if not (sources := _sources(table).get(stat)):
        return []
    found = {
        (name, effect): Modifier(name, effect.value, group=effect.group)
        for owner, name, ability, effect in sources
        if all(tag in tags for tag in effect.when)
        and in_fight(table, owner)
        and fits(table, owner, ability.target, who)
        and holds(table, owner, ability.when, ability.unless)
    }
    return [*found.values()]
