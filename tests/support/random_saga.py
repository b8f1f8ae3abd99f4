"""Small random tables under Saga d20."""

import itertools
from functools import cache
from typing import get_args

from msgspec.structs import replace

from game.content.library import library
from game.content.library.roster import roster
from game.content.saga.file_format import SAGA_FORMAT
from game.content.saga.gear import read_armor, read_item, read_weapon
from game.core.board import Board
from game.core.dice.notation import Damage
from game.core.dice.rng import Rng
from game.core.grid.geometry import Base
from game.core.terrain import LIGHTS
from game.engine.contracts.recruits import Recruit
from game.engine.table import Table
from game.model.setup import Setup, Side
from game.rules.saga.character import stats
from game.rules.saga.character.gear import SagaWeapon
from game.rules.saga.character.sheet import SKILLS, TALENTS, ClassName, Kind, Outright, SagaCharacter, Scores
from game.rules.saga.ruleset import SAGA
from game.rules.saga.state import Kit
from tests.support import cast
from tests.support.random_scenes import random_options, random_piece

_PISTOL = SagaWeapon("Pistol", Damage((6, 6, 6)), "pistol")
_READERS = {"weapons": read_weapon, "armor": read_armor, "items": read_item}


@cache
def _gear(shelf):
    return {key: _READERS[shelf](entry) for key, entry in library.entries(f"saga/{shelf}").items()}


def _some(rng, shelf, most):
    return tuple(rng.choices(list(_gear(shelf).values()), k=rng.randint(0, most)))


def _character(rng):
    if rng.random() < 0.4:
        return rng.choice(roster("saga")).character
    return SagaCharacter(
        "Someone",
        rng.choice(get_args(ClassName)),
        rng.choice((1, 1, 3, 7, 20)),
        Scores(*(rng.randint(3, 20) for _ in range(6))),
        rng.choice(("medium", "medium", "medium", "small", "large", "huge")),
        rng.choice(("creature",) * 6 + get_args(Kind)),
        trained=tuple(rng.sample(list(SKILLS), 5)),
        talents=tuple(rng.sample(list(TALENTS), rng.randint(0, len(TALENTS)))),
        armor=next(iter(_some(rng, "armor", 1)), None),
        weapons=_some(rng, "weapons", 3),
        items=_some(rng, "items", 3),
        outright=Outright(speed=rng.choice((None, None, None, 0, 1, 9))),
    )


def _lay(rng, recruits, terrain, size, light="day", **options):
    ids = dict.fromkeys(recruit.side for recruit in recruits)
    sides = tuple(Side(side, side.title(), "players", rng.choice(("person", "rush"))) for side in ids)
    setup = Setup("Random", SAGA.id, size, sides, tuple(terrain), light, replace(SAGA.options, **options))
    return Table(SAGA, setup, setup.lay_board(), SAGA.muster(setup, recruits), Rng(rng.getrandbits(64)))


def random_saga_table(rng):
    size = (rng.randint(6, 10), rng.randint(6, 9))
    terrain = [random_piece(rng, size) for _ in range(rng.randint(0, 7))]
    board, sides = Board(size, terrain), ("blue", "red", "green")[: rng.choice((2, 2, 3))]
    cells, recruits, taken = list(itertools.product(*map(range, size))), [], set()
    for number in range(rng.randint(2, 7)):
        character = _character(rng)
        bases = (Base(cell, stats.footprint(character)) for cell in rng.sample(cells, len(cells)))
        if base := next((base for base in bases if board.fits(base) and taken.isdisjoint(base.cells)), None):
            taken.update(base.cells)
            state = {
                each.key: rng.choice((0, rng.randint(0, each.most))) for each in SAGA_FORMAT.starts(character)
            }
            conditions = tuple(each for each in SAGA_FORMAT.conditions if rng.random() < 0.15)
            who, side, group = f"figure{number}", sides[number % len(sides)], rng.choice((None, "pack"))
            recruits.append(Recruit(who, who.title(), side, base.cell, character, state, conditions, group))
    if len({recruit.side for recruit in recruits}) < 2:
        return random_saga_table(rng)
    return _lay(rng, recruits, terrain, size, rng.choice(("day", *LIGHTS)), **random_options(rng, SAGA))


def gifted_saga_table(rng):
    """The makings of every rare action lie to hand: every talent, weapon and item, a door, the map's edge."""

    def figure(side, who, at, character_class, *conditions):
        character = SagaCharacter(
            who.title(),
            character_class,
            4,
            trained=tuple(SKILLS),
            talents=tuple(TALENTS),
            weapons=(_PISTOL, _PISTOL, *rng.sample(list(_gear("weapons").values()), 5)),
            items=tuple(_gear("items").values()),
        )
        state = {"damage": stats.hit_points(character) * 2 // 3, "track": rng.randint(1, 2)}
        return Recruit(who, who.title(), side, at, character, state, conditions, "pair")

    recruits = [
        figure("blue", "mystic", (0, 0), "mystic"),
        figure("blue", "noble", (1, 1), "noble", "poison"),
        figure("red", "guard", (1, 2), "soldier", "prone"),
        figure("red", "scout", (5, 0), "scout"),
    ]
    table = _lay(rng, recruits, [cast.fence("door", 2, 1, 3)], (7, 4), **random_options(rng, SAGA))
    table.world.put("noble", Kit(held=0, off=1))
    return table
