"""Edges as data: each adds its effects at named hooks, so no rule asks for an Edge by name."""

from collections.abc import Collection, Iterator

from game.core.dice.modifiers import Modifier, stacked, total
from game.rules.savage.abilities.vocabulary import Allow, Passive, amount_for
from game.rules.savage.character.sheet import EDGE_KINDS, Character, Edge, Effect

HOOKS = {
    "roll": "added to a Trait roll",
    "ignore": "points ignored, on a Trait roll, of the penalties tagged as in `of`",
    "free_reroll": "free rerolls of a failed Trait roll",
    "die": "steps of a Trait's die",
    "night_sight": "points of illumination penalty ignored",
    "attacked": "added to attacks and actions against the figure",
    "damage": "added to its damage",
    "damaged": "added to damage against it",
    "immune": "damage of a type, or a Test with a skill, does nothing to it",
    "no_vitals": "Called Shots do it no extra damage",
    "hardy": "a second Shaken never Wounds it",
    "parry": "added to Parry",
    "toughness": "added to Toughness",
    "armor": "added to its armour, everywhere",
    "pace": "added to Pace",
    "flight": "its Pace in the air",
    "running": "steps of the running die",
    "size": "added to Size",
    "bennies": "added to its starting Bennies",
    "gang_up": "added to Gang Up against it, after the cap",
    "wound_penalty": "points of Wound penalty ignored",
    "wounds": "further Wounds that it stands",
    "carrying": "steps of Strength, for Minimum Strength and load",
    "first_strike": "free attacks a round on foes that move into Reach",
    "counterattack": "free attacks a round on foes that miss it in melee",
    "extraction": "foes a turn that lose their free attack on it",
    "frenzy": "further Fighting dice on one attack a turn",
    "sweep": "may attack all in Reach with one roll",
    "two_fisted": "a blow with each hand counts as one action",
    "prize": "further points for winning an exchange in a bout, up to those that it spent",
    "one_armed": "has the use of one arm only",
    "breaks": "a Critical Failure breaks the weapon",
    "extra_cards": "further Action Cards to choose among",
    "worse_cards": "further Action Cards, of which the lowest is kept",
    "redraw": "Action Cards of this rank or lower are drawn again",
    "arcane": "Power Points, for the arcane skill that is its tag",
    "power_points": "further Power Points",
}


def as_effect(passive: Passive, raised: bool = False) -> Effect:
    """The passive effect as the rules read it."""
    if isinstance(passive, Allow):
        return Effect(passive.what, when=passive.when)
    value = amount_for(passive.by, raised)
    return Effect(passive.stat, value, passive.when, passive.group, passive.of, passive.otherwise)


def matching(character: Character, on: str, tags: Collection[str] = ()) -> Iterator[tuple[Edge, Effect]]:
    for edge in character.edges:
        for effect in edge.effects:
            if effect.on == on and all(tag in tags for tag in effect.when):
                yield edge, effect


def effects(
    character: Character, on: str, tags: Collection[str] = (), passing: bool = False
) -> Iterator[Modifier]:
    """`passing` keeps only powers and Injuries, which no figure given outright can include."""
    for edge, effect in matching(character, on, tags):
        if not passing or edge.kind not in EDGE_KINDS:
            yield Modifier(edge.name, effect.value, (effect.group,) if effect.group else (), effect.group)


def amount(character: Character, on: str, tags: Collection[str] = (), passing: bool = False) -> int:
    for edge in character.edges:
        for effect in edge.effects:
            if effect.on == on:  # seldom, and the sum costs far more than this search
                return total(stacked(effects(character, on, tags, passing)))
    return 0
