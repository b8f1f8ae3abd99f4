"""Small random tables, with as much variety as the rules allow."""

import itertools
from functools import cache

from msgspec.structs import replace

from game.content.library import library
from game.content.savage.abilities import read_edge
from game.content.savage.characters import read_character
from game.content.savage.gear import read_armor, read_weapon
from game.content.savage.powers import read_power
from game.core.board import Board
from game.core.dice.notation import parse_die
from game.core.dice.rng import Rng
from game.core.grid.geometry import Base
from game.core.terrain import KINDS, LIGHTS
from game.rules.catalogue import RULE_SETS
from game.rules.savage.abilities.conditions import impose
from game.rules.savage.character.sheet import ARCANE_SKILLS, Shield
from game.rules.savage.character.stats import footprint, wounds_stood
from game.rules.savage.manoeuvres.grappling import GripChanged
from game.rules.savage.ruleset import SAVAGE
from game.rules.tactics.systems.position import LeftFight
from tests.support import cast
from tests.support.abilities import ability, having
from tests.support.scene import lay

_SIDES = ("blue", "red", "green")
_CONDITIONS = (
    "shaken",
    "prone",
    "distracted",
    "vulnerable",
    "stunned",
    "entangled",
    "bound",
    "unaware",
    "hidden",
)
_DICE = ("d4", "d6", "d8", "d12", "d12+2")
_ODD_WEAPONS = (cast.PROD, cast.HOSE, cast.CLAWS, cast.SPEAR, replace(cast.CLAWS, uses=1))


@cache
def _shelf(name):
    readers = {
        "characters": read_character,
        "weapons": read_weapon,
        "armor": read_armor,
        "powers": read_power,
    }
    return {key: readers[name](entry) for key, entry in library.entries(name).items()}


def _some(rng, shelf, most):
    return tuple(rng.sample(list(_shelf(shelf).values()), rng.randint(0, most)))


def random_options(rng, rules=RULE_SETS[SAVAGE.id]):
    options = {
        setting.key: rng.choice(setting.choices)[1]
        for setting in rules.settings
        if setting.key != "real_dice"
    }
    return options | {"max_rounds": rng.choice((3, 50))}


def random_table(rng):
    size = (rng.randint(6, 10), rng.randint(6, 9))
    terrain = [random_piece(rng, size) for _ in range(rng.randint(0, 7))]
    sides = _SIDES[: rng.choice((2, 2, 3))]
    figures = _figures(rng, Board(size, terrain), sides)
    if len({figure.side for figure in figures}) < 2:
        return random_table(rng)
    return lay(
        figures,
        Rng(rng.getrandbits(64)),
        terrain,
        size,
        light=rng.choice(("day", "day", *LIGHTS)),
        gm=[side for side in sides if rng.random() < 0.4],
        controller=rng.choice(("person", "rush")),
        **random_options(rng),
    )


def cramped_table(rng):
    """The makings of every rare action lie to hand: a door, the map's edge, a friend Bleeding Out."""
    table = lay(
        [
            cast.blue("fallen", (0, 1), cast.wild(vigor="d12+2"), wounds=3),
            cast.blue("hero", (0, 0), cast.wild(spirit="d4"), "shaken", bennies=9, group="pair"),
            cast.blue("friend", (0, 2), cast.wild(cast.GRENADE), "entangled", bennies=3, group="pair"),
            cast.red("orc", (1, 1), cast.wild(spirit="d4"), "shaken", bennies=9),
            cast.red("wolf", (1, 0), cast.extra(cast.CLAWS), "prone"),
        ],
        Rng(rng.getrandbits(64)),
        [cast.fence("door", 2, 0, 3)],
        size=(4, 3),
    )
    table.emit(LeftFight("fallen", "Incapacitated"))
    impose(table, "fallen", "bleeding")
    table.events.clear()
    return table


def armed_table(rng):
    """Likewise for guns, mounts and stealth: a belt of ammunition, a free horse, a dozing sentry, dusk."""
    guns = _shelf("weapons")["submachine_gun"], replace(_shelf("weapons")["crossbow"], loaded=False)
    gunner = cast.wild(*rng.sample(guns, 2), shooting="d12")
    wrestler = cast.wild(edges=("sweep", "frenzy"), athletics="d12+2")
    table = lay(
        [
            cast.blue("gunner", (0, 0), gunner, bennies=1),
            cast.blue("horse", (0, 1), cast.extra(cast.CLAWS, mount=True)),
            cast.blue("wrestler", (1, 2), wrestler),
            cast.red("guard", (2, 2), cast.wild(athletics="d4", toughness=12)),
            cast.red("dog", (2, 1), cast.extra(cast.CLAWS, toughness=12)),
            cast.red("sentry", (4, 0), cast.extra(notice=None, toughness=12), "unaware"),
        ],
        Rng(rng.getrandbits(64)),
        [cast.patch("pit", 2, 3, 3, 4), cast.line("wall", (0, 3), (2, 3), hardness=4)],
        size=(6, 4),
        light="dim",
        **random_options(rng),
    )
    if rng.random() < 0.5:
        table.emit(GripChanged("guard", "wrestler"))
        impose(table, "guard", "entangled")
        table.events.clear()
    return table


def arcane_table(rng):
    """Two casters whose powers, lasting one round, soon need maintaining; cover, and a door to cast at."""
    figures = []
    for side, x in (("blue", 0), ("red", 5)):
        powers = [
            _shelf("powers")[key] for key in ("protection", "bolt", *rng.sample(list(_shelf("powers")), 3))
        ]
        brief = tuple(replace(power, duration=power.duration and 1) for power in powers)
        caster = _trained(cast.wild(powers=brief, power_points=12), spellcasting="d12")
        figures.append(cast.figure(side, f"{side} mage", (x, 1), caster, bennies=1))
        duck = ability('on = "turn_end"\nask = true\neffects = [{ do = "apply", status = "prone" }]')
        page = having(cast.wild(), "shriek", duck)
        figures.append(cast.figure(side, f"{side} page", (x, 2), page, wounds=rng.choice((1, 3))))
    terrain = [cast.fence("low_wall", 3, 0, 4), cast.fence("door", 3, 4, 6)]
    return lay(figures, Rng(rng.getrandbits(64)), terrain, size=(6, 6), **random_options(rng))


def _trained(character, **dice):
    return replace(character, traits=character.traits | {name: parse_die(die) for name, die in dice.items()})


def random_piece(rng, size):
    kind = rng.choice((*KINDS, "door", "door", "wall", "pit", "water", "climb"))
    # Edges and centres of cells are where the ties are.
    x, y = (rng.randint(0, extent) + rng.choice((0, 0, 0.5, rng.random())) for extent in size)
    fields = {
        "open": kind == "door" and rng.random() < 0.3,
        "level": rng.choice(LIGHTS) if kind == "light" else None,
        "hides": rng.choice((None, None, None, 0.0, 0.3, 1.0)),
        "hardness": rng.choice((None, 2, 8)) if KINDS[kind].movement in ("blocks", "climbed") else None,
        "hazardous": kind in ("water", "climb") and rng.random() < 0.7,
        "depth": rng.choice((None, 1.0, 6.0)) if kind in ("pit", "climb") else None,
    }
    if kind == "light" or rng.random() < 0.4:
        return cast.patch(kind, x, y, x + rng.randint(1, 3), y + rng.randint(1, 2), **fields)
    return cast.line(kind, (x, y), (x + rng.randint(-3, 3), y + rng.randint(1, 4)), **fields)


def _character(rng):
    if rng.random() < 0.4:
        return rng.choice(list(_shelf("characters").values()))
    weapons = tuple(rng.sample([*_shelf("weapons").values(), *_ODD_WEAPONS * 2], rng.randint(0, 3)))
    pair = weapons[1:] and not any(one.two_handed or one.natural or one.template for one in weapons[:2])
    character = cast.extra(
        weapons=weapons,
        off_hand=1 if pair and rng.random() < 0.5 else None,
        worn=_some(rng, "armor", 2),
        load=rng.choice((0.0, 0.0, 50.0, 130.0)),
        mount=rng.random() < 0.2,
        powers=tuple(_power(rng, power) for power in _some(rng, "powers", rng.choice((0, 5)))),
        power_points=rng.choice((None, None, 2)),
        wild_card=rng.random() < 0.6,
        size=rng.choice((0, 0, 0, 0, -2, 4, 8)),
        pace=rng.choice((None, None, None, 0, 1, 9)),
        shield=rng.choice((None, None, Shield("Shield", 2, 2))),
        **{trait: rng.choice(_DICE) for trait in ("vigor", "strength", "athletics")},
        **{trait: rng.choice((None, *_DICE)) for trait in ("fighting", "shooting", "healing")},
    )
    edges = [
        *rng.sample(list(library.entries("edges")), rng.randint(0, 6)),
        *["flight"] * (rng.random() < 0.1),
    ]
    character = replace(character, edges=tuple(_edge(rng, edge, weapons) for edge in edges))
    return _trained(
        character, **{skill: rng.choice(_DICE) for skill in (rng.choice(ARCANE_SKILLS), "riding")}
    )


def _power(rng, power):
    return replace(
        power,
        duration=power.duration and rng.choice((1, power.duration)),
        per_extra=rng.choice((power.per_extra, power.per_extra, 1)),
        trapping=rng.choice(("", "fire")),
        limitation=rng.choice(("", "", "", "self", "touch", "gestures")),
    )


def _edge(rng, key, weapons):
    """With something that may turn up in the battle where it names a weapon or a damage type."""
    edge = read_edge(library.look_up("edges", key))
    word = rng.choice(weapons).name.casefold() if weapons and key == "trademark_weapon" else "fire"
    effects = (replace(one, when=tuple(tag.format(word) for tag in one.when)) for one in edge.effects)
    return replace(edge, effects=tuple(effects))


def _figures(rng, board, sides):
    figures, taken = [], set()
    cells = list(itertools.product(*map(range, board.size)))
    for number in range(rng.randint(2, 7)):
        character, side = _character(rng), sides[number % len(sides)]
        bases = (Base(cell, footprint(character)) for cell in rng.sample(cells, len(cells)))
        base = next((base for base in bases if board.fits(base) and taken.isdisjoint(base.cells)), None)
        if base is None:
            continue
        taken.update(base.cells)
        leaders = [other.id for other in figures if other.side == side and not other.leader]
        figures.append(
            cast.figure(
                side,
                f"figure{number}",
                base.cell,
                character,
                *(condition for condition in _CONDITIONS if rng.random() < 0.07),
                bennies=rng.choice((None, None, 0, 1)),
                wounds=rng.choice((0, wounds_stood(character))),
                fatigue=rng.choice((0, 0, 1, 2)),
                group=rng.choice((None, None, "pack")),
                leader=rng.choice((None, None, *leaders)),
                speed=rng.choice((0, 0, 0, 120)),
            )
        )
        if character.mount and rng.random() < 0.7:
            rider = replace(_character(rng), mount=False, footprint=1)
            figures.append(cast.figure(side, f"rider{number}", base.cell, rider, rides=f"figure{number}"))
    return figures
