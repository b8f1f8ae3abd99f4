"""Finds the passive effects that apply to a stat, so that no rule asks for an Edge by name."""

from collections.abc import Collection, Iterable, Iterator

from game.core.dice.modifiers import Modifier, stacked, total
from game.rules.savage.abilities.vocabulary import Allow, Passive, amount_for
from game.rules.savage.character.sheet import EDGE_KINDS, Character, Edge, Effect


def as_effect(passive: Passive, raised: bool = False) -> Effect:
    """The passive effect as the rules read it."""
    if isinstance(passive, Allow):
        return Effect(passive.what, when=passive.when)
    value = amount_for(passive.by, raised)
    return Effect(passive.stat, value, passive.when, passive.group, passive.of, passive.otherwise)


def matching(character: Character, stat: str, tags: Collection[str] = ()) -> Iterator[tuple[Edge, Effect]]:
    return _matching(character.edges, stat, tags)


def _matching(edges: Iterable[Edge], stat: str, tags: Collection[str]) -> Iterator[tuple[Edge, Effect]]:
    for edge in edges:
        for effect in edge.effects:
            if effect.on == stat and all(tag in tags for tag in effect.when):
                yield edge, effect


def modifiers_from(edges: Iterable[Edge], stat: str, tags: Collection[str] = ()) -> Iterator[Modifier]:
    for edge, effect in _matching(edges, stat, tags):
        yield Modifier(edge.name, effect.value, (effect.group,) if effect.group else (), effect.group)


def effects(
    character: Character, stat: str, tags: Collection[str] = (), passing: bool = False
) -> Iterator[Modifier]:
    """`passing` keeps only powers and Injuries, which a number written on the sheet cannot include."""
    edges = [edge for edge in character.edges if edge.kind not in EDGE_KINDS] if passing else character.edges
    return modifiers_from(edges, stat, tags)


def amount(character: Character, stat: str, tags: Collection[str] = (), passing: bool = False) -> int:
    for edge in character.edges:
        for effect in edge.effects:
            if effect.on == stat:  # seldom, and the sum costs far more than this search
                return total(stacked(effects(character, stat, tags, passing)))
    return 0
