"""A hero facing an orc, and ways of reading what an attack would do and did."""

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.style import Style
from tests.support.cast import blue, red
from tests.support.scene import Scene


def duel(hero=None, orc=None, inches=1, *others, orc_is=(), **setup):
    """The hero stands at (0, 5) and acts first; the orc is so many inches east."""
    setup.setdefault("size", (max(30, inches + 5), 12))
    return Scene(blue("hero", (0, 5), hero), red("orc", (inches, 5), orc, *orc_is), *others, **setup)


def attack(weapon=0, *others, **style):
    return Attack(weapon, "orc", Style(**style), others)


def chances(scene, answer):
    preview = scene.battle.preview(answer)
    return {chance.label: chance.chance for chance in (*preview.chances, *preview.outcomes)}


def rows(scene, answer):
    return {label: value for label, value, _ in scene.battle.preview(answer).rows}


def options(offer):
    return {option.label: option.values for option in offer.options}


def labels(scene):
    return [offer.label for offer in scene.battle.offers()]


def log(scene):
    lines = (event.tell(scene.table.world) for event in scene.table.events)
    return "\n".join(line.text for line in lines if line)


def next_round(scene):
    """Everyone passes until the next round begins."""
    this = scene.table.clock.round
    while scene.table.clock.round == this:
        scene.end_turn()
