"""Small random tables, with as much variety as the rules allow."""

import itertools

from msgspec.structs import replace

from game.content import library
from game.content.characters import read_character
from game.content.gear import read_weapon
from game.core.board import Board
from game.core.fortune import Fortune
from game.core.geometry import Base
from game.core.terrain import KINDS, LIGHTS
from game.rules.savage.character import Shield
from game.rules.savage.conditions import impose
from game.rules.savage.stats import footprint, wounds_stood
from game.rules.tactics.position import LeftFight
from tests.support import cast
from tests.support.scene import lay

_SIDES = ("blue", "red", "green")
_CONDITIONS = ("shaken", "prone", "distracted", "vulnerable", "stunned", "entangled", "bound", "unaware")
_DICE = ("d4", "d6", "d8", "d12", "d12+2")
_ODD_WEAPONS = (cast.PROD, cast.HOSE, cast.CLAWS, cast.SPEAR, replace(cast.CLAWS, uses=1))


def random_table(rng):
    size = (rng.randint(6, 10), rng.randint(6, 9))
    terrain = [_piece(rng, size) for _ in range(rng.randint(0, 7))]
    sides = _SIDES[: rng.choice((2, 2, 3))]
    figures = _figures(rng, Board(size, terrain), sides)
    if len({figure.side for figure in figures}) < 2:
        return random_table(rng)
    return lay(
        figures,
        Fortune(rng.getrandbits(64)),
        terrain,
        size,
        light=rng.choice(("day", "day", *LIGHTS)),
        gm=[side for side in sides if rng.random() < 0.4],
        controller=rng.choice(("person", "rush")),
        diagonals=rng.choice(("tape", "squares", "alternating", "double")),
        deviation_cap=rng.random() < 0.5,
        cone_miss=rng.choice(("deviate", "fizzle")),
        max_rounds=rng.choice((3, 50)),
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
        Fortune(rng.getrandbits(64)),
        [cast.fence("door", 2, 0, 3)],
        size=(4, 3),
    )
    table.emit(LeftFight("fallen", "Incapacitated"))
    impose(table, "fallen", "bleeding")
    table.events.clear()
    return table


def _piece(rng, size):
    kind = rng.choice((*KINDS, "door", "door", "wall"))
    # Edges and centres of cells are where the ties are.
    x, y = (rng.randint(0, extent) + rng.choice((0, 0, 0.5, rng.random())) for extent in size)
    fields = {
        "open": kind == "door" and rng.random() < 0.3,
        "level": rng.choice(LIGHTS) if kind == "light" else None,
        "hides": rng.choice((None, None, None, 0.0, 0.3, 1.0)),
    }
    if kind == "light" or rng.random() < 0.4:
        return cast.patch(kind, x, y, x + rng.randint(1, 3), y + rng.randint(1, 2), **fields)
    return cast.line(kind, (x, y), (x + rng.randint(-3, 3), y + rng.randint(1, 4)), **fields)


def _character(rng):
    if rng.random() < 0.4:
        return read_character(rng.choice(list(library.shelf("characters").values())))
    weapons = [*map(read_weapon, library.shelf("weapons").values()), *_ODD_WEAPONS * 2]
    return cast.extra(
        weapons=tuple(rng.sample(weapons, rng.randint(0, 3))),
        edges=rng.sample(list(library.shelf("edges")), rng.randint(0, 2)),
        wild_card=rng.random() < 0.6,
        size=rng.choice((0, 0, 0, 0, -2, 4, 8)),
        pace=rng.choice((None, None, None, 0, 1, 9)),
        shield=rng.choice((None, None, Shield("Shield", 2, 2))),
        **{trait: rng.choice(_DICE) for trait in ("vigor", "strength", "athletics")},
        **{trait: rng.choice((None, *_DICE)) for trait in ("fighting", "shooting", "healing")},
    )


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
                *(condition for condition in _CONDITIONS if rng.random() < 0.1),
                bennies=rng.choice((None, None, 0, 1)),
                wounds=rng.choice((0, wounds_stood(character))),
                fatigue=rng.choice((0, 0, 1, 2)),
                group=rng.choice((None, None, "pack")),
                leader=rng.choice((None, None, *leaders)),
            )
        )
    return figures
