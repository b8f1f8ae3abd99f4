"""Casters for tiny scenes: Spellcasting d8, Smarts d6 and 10 Power Points, unless a test says otherwise."""

from msgspec.structs import replace

from game.content.library import library
from game.content.savage.powers import read_power
from game.core.dice.notation import parse_die
from tests.support.cast import blue, red, wild
from tests.support.scene import Scene

# The Spellcasting die, then the Wild Die.
BACKLASH, FIZZLE, WORKS, RAISED = (1, 1), (3, 2), (4, 2), (8, 1, 2)


def power(key, **changes):
    return replace(read_power(library.look_up("powers", key)), **changes)


def caster(*powers, skill="spellcasting", **fields):
    character = wild(powers=tuple(power(one) if isinstance(one, str) else one for one in powers), **fields)
    return replace(character, traits={**character.traits, skill: parse_die("d8")})


def duel(known, *others, foe=None, foe_at=(10, 5), **setup):
    """The mage, at (5, 5), acts first and the orc last. `known` is a power, or a whole caster."""
    mage = known if hasattr(known, "powers") else caster(known)
    own = {key: setup.pop(key) for key in ("bennies", "wounds", "fatigue") if key in setup}
    return Scene(blue("mage", (5, 5), mage, **own), *others, red("orc", foe_at, foe), **setup)


def log(scene):
    lines = (event.tell(scene.table.world) for event in scene.table.events)
    return [line.text for line in lines if line]


def chances(scene, answer):
    preview = scene.battle.preview(answer)
    return {one.label: one.chance for one in (*preview.chances, *preview.outcomes)}


def end_round(scene):
    number = scene.table.clock.round
    while scene.table.clock.round == number:
        scene.end_turn()
