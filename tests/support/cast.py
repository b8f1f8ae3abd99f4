"""Plain characters, weapons and terrain for tiny scenes.

Every Trait is a d6 unless a test says otherwise, which makes Parry 5, Toughness 5 and Pace 6.
"""

from game.content.savage.edge_names import find_edge
from game.core.dice.notation import Damage, parse_damage, parse_die
from game.core.terrain import Piece
from game.engine.contracts.recruits import Recruit
from game.rules.savage.character.sheet import ATTRIBUTES, Character, Weapon

SWORD = Weapon("Sword", "fighting", parse_damage("Str+d8"))
SPEAR = Weapon("Spear", "fighting", parse_damage("Str+d6"), reach=1, two_handed=True)
CLAWS = Weapon("Claws", "fighting", parse_damage("Str+d4"), natural=True)
PISTOL = Weapon("Pistol", "shooting", parse_damage("2d6"), (5, 10, 20))
RIFLE = Weapon("Rifle", "shooting", parse_damage("2d8"), (12, 24, 48), ap=2, two_handed=True)
GRENADE = Weapon("Grenade", "athletics", parse_damage("2d6"), (5, 10, 20), template="medium", uses=2)
LAUNCHER = Weapon("Launcher", "shooting", parse_damage("2d6"), (5, 10, 20), template="small")
FLAMER = Weapon("Flamer", "shooting", parse_damage("2d6"), template="cone", evadable=True)
HOSE = Weapon("Hose", "shooting", parse_damage("2d6"), template="stream")
PROD = Weapon("Prod", "fighting", Damage(), stun=True)

_TRAITS = (*ATTRIBUTES, "athletics", "fighting", "shooting", "notice", "healing")


def _edge(written):
    edge = find_edge(written)
    assert edge, f"{written} is not in the library"
    return edge


def extra(*weapons, edges=(), **fields):
    """Armed with a sword unless told otherwise. A Trait given as None is untrained."""
    dice = {trait: fields.pop(trait, "d6") for trait in _TRAITS}
    return Character(
        **{"name": "Someone", "weapons": weapons or (SWORD,), **fields},
        traits={trait: parse_die(die) for trait, die in dice.items() if die},
        edges=tuple(map(_edge, edges)),
    )


def wild(*weapons, **fields):
    return extra(*weapons, wild_card=True, **fields)


def figure(side, name, at, character=None, *conditions, bennies=0, **fields):
    """With no Bennies unless it is given some, so that no prompt interrupts a test of something else."""
    state = {key: fields.pop(key) for key in ("wounds", "fatigue", "speed") if key in fields}
    state |= {} if bennies is None else {"bennies": bennies}
    return Recruit(name, name.title(), side, at, character or extra(), state, conditions, **fields)


def blue(*arguments, **fields):
    return figure("blue", *arguments, **fields)


def red(*arguments, **fields):
    return figure("red", *arguments, **fields)


def line(kind, *points, **fields):
    return Piece(kind, line=tuple((float(x), float(y)) for x, y in points), **fields)


def fence(kind, x, top=0, bottom=30, **fields):
    """A line straight down the mat."""
    return line(kind, (x, top), (x, bottom), **fields)


def patch(kind, left, top, right, bottom, **fields):
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return Piece(kind, area=tuple((float(x), float(y)) for x, y in corners), **fields)
