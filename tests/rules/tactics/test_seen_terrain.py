"""Under fog, what a side is shown does not depend on terrain that it has not seen."""

import random

import numpy as np
import pytest
import shapely

from game.ai.levels import LEVELS
from game.core.areas.templates import Template, cut_by_walls
from game.core.board import Board
from game.core.dice.rng import Rng
from game.core.grid.geometry import Base
from game.core.sight.seen_terrain import board_to_paint
from game.core.sight.shapes import shape_of
from game.core.terrain import Piece
from game.engine.battle import Battle
from game.engine.contracts.area_trials import AreaTrial
from game.engine.decisions import TURN
from game.play.battle.match import Match
from game.play.user.settings import Settings
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.simple import UseDoor
from game.rules.savage.movement.moving import Move
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.gm.survey import Patch, cover_map, lights
from game.rules.tactics.systems.templates import TemplateLanded
from tests.support import saga
from tests.support.cast import FLAMER, GRENADE, PISTOL, RIFLE, blue, extra, fence, line, patch, red, wild
from tests.support.scene import Scene, east, lay

SIZE = (26, 14)
KINDS = ("wall", "wall", "wall", "door", "window", "low_wall", "difficult", "pit")


def savage_battle(terrain, light, at):
    figures = [blue("hero", at, extra(GRENADE, FLAMER, PISTOL)), red("orc", (25, 13))]
    return Battle(lay(figures, Rng(1), terrain, SIZE, light, fog=True))


def saga_battle(terrain, light, at):
    figures = [saga.figure("hero", at, saga.GRENADE, saga.RIFLE), saga.figure("foe", (25, 13))]
    return Battle(saga.lay(figures, Rng(1), terrain, SIZE, light, fog=True))


def at_the_heros_turn(battle):
    while (battle.pending.kind, battle.pending.who) != (TURN, "hero"):
        ends = [offer.action for offer in battle.offers() if offer.menu == "end"]
        battle.submit(ends[0] if ends else battle.pending.decline)
    return battle


def random_piece(rng):
    kind, x, y = rng.choice(KINDS), rng.randint(0, 46) / 2, rng.randint(0, 24) / 2
    if kind in ("difficult", "pit") or (kind == "wall" and rng.random() < 0.2):
        return patch(kind, x, y, x + rng.randint(1, 2), y + rng.randint(1, 2))
    return line(kind, (x, y), (x + rng.choice((0, 0, 2, 3)), y + rng.choice((-4, -1, 1, 4))))


def shown(battle, points):
    """All that the window and the computer make of the hero's turn."""
    board = battle.table.board
    cells = Patch(0, 0, *SIZE).cells
    found = [board.doors, lights(board, cells).tolist()]
    found += [part.tolist() for part in cover_map(board, Base((2, 2)), cells)]
    for offer in battle.offers():
        answers = [offer.at_point(point) for point in points] if offer.at_point else []
        answers += [offer.at_cell(cell) for cell in sorted(offer.cells)[::7]] if offer.cells else []
        found += [offer.label, offer.refusal, offer.cells]
        found += [(answer, battle.check(answer), describe(battle.preview(answer))) for answer in answers]
    for point in points:
        found.append(cut_by_walls(board, Template("large", point)))
        found.append(describe(battle.table.rules.area_trials.preview(battle.table, AreaTrial(point))))
    return found


def describe(value):
    """As plain values that can be compared, down to the heat map's cells."""
    if isinstance(value, np.ndarray):
        return value.round(9).tolist()
    if isinstance(value, tuple | list):
        return list(map(describe, value))
    if hasattr(value, "__dict__") and not isinstance(value, Board):
        return {name: describe(part) for name, part in vars(value).items()}
    return None if isinstance(value, Board) else value


@pytest.mark.parametrize("make", [savage_battle, saga_battle])
@pytest.mark.parametrize("seed", range(4))
def test_adding_or_removing_unseen_terrain_changes_nothing_that_is_shown(make, seed):
    rng, light = random.Random(seed), ("day", "dark")[seed % 2]
    terrain = [fence("wall", 6, 3, 11), *(random_piece(rng) for _ in range(10))]
    at = next((4, y) for y in range(5, 14) if Board(SIZE, terrain).fits(Base((4, y))))
    bare = at_the_heros_turn(make(terrain, light, at))
    seen = shapely.multipoints(np.argwhere(Knowledge(bare.table, "blue").explored) + 0.5)
    pieces = (random_piece(rng) for _ in range(150))
    unseen = [it for it in pieces if shape_of(it).distance(seen) > 1.5 and shape_of(it).bounds[2] < 24]
    built = at_the_heros_turn(make(terrain + unseen, light, at))
    points = [(rng.uniform(1, 20), rng.uniform(1, 13)) for _ in range(5)]
    one, other = (shown(Knowledge(each.table, "blue").battle(each), points) for each in (bare, built))
    assert one == other
    assert shown(bare, points) != shown(built, points)
    for level in LEVELS.values():
        assert level(bare) == level(built)


def known_board(*terrain, **setup):
    scene = Scene(blue("hero", (5, 5)), red("orc", (29, 29)), terrain=terrain, fog=True, **setup)
    return Knowledge(scene.table, "blue").table.board


def test_the_mat_under_the_fog_is_lit_through_an_open_door():
    lamp = Piece("light", area=((4, 4), (9, 4), (9, 7), (4, 7)), lamp=(8.5, 5.5))
    board = known_board(Piece("door", ((6, 5), (6, 6))), lamp, fence("wall", 25), light="dark")
    boards = board, board.with_doors(frozenset({0}))
    assert [board_to_paint(each, 0).light_at((5, 5)) for each in boards] == ["dark", "day"]


def test_a_wall_is_known_only_as_far_as_it_has_been_seen():
    board = known_board(fence("wall", 7), light="dark")
    assert board.wall_between((6, 5), (8, 5))
    assert not board.wall_between((6, 25), (8, 25))


@pytest.mark.parametrize("kind", ["wall", "door", "window"])
def test_what_joins_the_far_side_of_a_wall_is_not_known(kind):
    assert not known_board(fence("wall", 7), line(kind, (7, 5), (9, 5))).terrain[1].parts


@pytest.mark.parametrize("x", [6, 6.3, 6.5, 6.9])
def test_the_wall_that_ends_the_view_is_known_wherever_it_cuts_its_cell(x):
    assert known_board(fence("wall", x)).wall_between((5.5, 5.5), (7.5, 5.5))


def attempt(scene, answer):
    scene.table.rng, knowledge = Rng(1), Knowledge(scene.table, "blue")
    assert knowledge.battle(scene.battle).check(answer) is None
    return Match(scene.battle, Settings()).attempt(answer, knowledge)


def lamp_beyond(*terrain):
    """A lit place that a scout can see, with dark ground between it and the hero."""
    return {"light": "dark", "fog": True, "terrain": [*terrain, patch("light", 16, 3, 20, 8, level="day")]}


def test_a_blast_is_previewed_whole_and_the_real_one_is_stopped_by_the_unseen_wall():
    figures = blue("hero", (1, 5), extra(GRENADE)), red("orc", (13, 5))
    scene = Scene(*figures, light="dark", fog=True, terrain=[fence("wall", 12.6)])
    throw, known = AreaAttack(0, (11.9, 5.5)), Knowledge(scene.table, "blue").battle(scene.battle)
    template = known.preview(throw).template
    assert template.catches(known.table.board, Base((13, 5)))
    assert next(it for it in scene.do(throw, 6, 5) if isinstance(it, TemplateLanded)).caught == ()


@pytest.mark.parametrize("action", [Attack(0, "orc"), AreaAttack(1, (17.5, 5.5))])
def test_an_attack_that_an_unseen_wall_stops_makes_the_wall_known(action):
    figures = blue("hero", (1, 5), extra(RIFLE, GRENADE)), blue("scout", (27, 5)), red("orc", (17, 5))
    scene = Scene(*figures, **lamp_beyond(fence("wall", 14)))
    attempt(scene, action)
    scene.reload()
    assert Knowledge(scene.table, "blue").battle(scene.battle).check(action)


@pytest.mark.parametrize(("piece", "x"), [(fence("wall", 14), 13), (patch("difficult", 13, 0, 15, 30), 14)])
def test_a_walk_stops_short_at_unseen_terrain_and_does_not_become_a_run(piece, x):
    scene = Scene(blue("hero", (1, 5), extra(pace=15)), red("orc", (29, 29)), **lamp_beyond(piece))
    attempt(scene, Move(east((1, 5), 15)))
    assert scene.cell("hero") == (x, 5)


def test_a_prompt_about_an_unseen_foe_shows_no_unseen_terrain():
    lamp = patch("light", 19, 4, 22, 7, level="day")
    figures = blue("hero", (8, 5), extra(RIFLE)), red("orc", (20, 5), wild(), bennies=1)
    scene = Scene(*figures, light="dark", terrain=[lamp, fence("wall", 2)], fog=True)
    scene.do(Attack(0, "orc"), 5, 5, 5)
    known = Knowledge(scene.table, "red").battle(scene.battle)
    assert known.pending.kind == "soak"
    assert known.preview(known.pending.accept)
    assert not known.table.board.wall_between((1, 5), (3, 5))


def test_a_door_that_was_shut_in_sight_is_known_to_be_shut():
    terrain = [fence("wall", 6.3, 0, 5), fence("door", 6.3, 5, 6, open=True), fence("wall", 6.3, 6, 30)]
    scene = Scene(blue("hero", (5, 5)), red("orc", (29, 29)), terrain=terrain, fog=True)
    scene.do(UseDoor(1))
    assert Knowledge(scene.table, "blue").table.board.open_doors == set()
