"""Edges as data: each adds its effects at named hooks, so no rule asks for an Edge by name."""

from collections.abc import Collection, Iterator

from game.core.modifiers import Modifier, stacked, total
from game.rules.savage.character import Character

HOOKS = {
    "roll": "added to a Trait roll",
    "attacked": "added to attacks on the figure",
    "damage": "added to its damage",
    "parry": "added to Parry",
    "toughness": "added to Toughness",
    "pace": "added to Pace",
    "running": "steps of the running die",
    "size": "added to Size",
    "bennies": "added to its starting Bennies",
    "gang_up": "added to Gang Up against it, after the cap",
    "wound_penalty": "points of Wound penalty ignored",
    "wounds": "further Wounds that it stands",
}


def effects(character: Character, on: str, tags: Collection[str] = ()) -> Iterator[Modifier]:
    for edge in character.edges:
        for effect in edge.effects:
            if effect.on == on and all(tag in tags for tag in effect.when):
                yield Modifier(edge.name, effect.value, group=effect.group)


def amount(character: Character, on: str, tags: Collection[str] = ()) -> int:
    return total(stacked(effects(character, on, tags))) if character.edges else 0
