"""What the tests of manoeuvres share: skilled figures, a horse, and readers for the log and the odds."""

from msgspec.structs import replace

from game.core.dice.notation import parse_die
from tests.support.cast import CLAWS, extra


def skilled(character, **skills):
    dice = {skill: parse_die(die) for skill, die in skills.items()}
    return replace(character, traits={**character.traits, **dice})


def horse(**fields):
    """Pace 12, on one cell."""
    return extra(CLAWS, mount=True, pace=12, **fields)


def log(scene):
    lines = (event.tell(scene.table.world) for event in scene.table.events)
    return [line.text for line in lines if line]


def chances(scene, answer):
    return {chance.label: chance.chance for chance in scene.battle.preview(answer).chances}
