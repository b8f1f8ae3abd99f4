"""Sight in bulk, sight one pair at a time, and a slow reading of the rule in shapely all agree."""

import math
import random

import numpy as np
import pytest
import shapely

from game.core.board import Board
from game.core.grid.geometry import Base
from game.core.sight.horizon import Horizon
from game.core.sight.shapes import shape_of
from game.core.sight.sight_batch import shares_hidden
from game.core.sight.sight_lines import look
from game.core.terrain import Piece

SIDE = 10
TOUCH = 1e-9


def cluttered(rng):
    """Corners on half inches, so that lines often graze ends and joints or run along an edge."""

    def spot():
        return (rng.randint(0, 2 * SIDE) / 2, rng.randint(0, 2 * SIDE) / 2)

    def box(x, y, wide, tall):
        return ((x, y), (x + wide, y), (x + wide, y + tall), (x, y + tall))

    pieces = []
    for _ in range(9):
        kind, (x, y) = rng.choice(["wall", "door", "window", "slit", "low_wall", "brush"]), spot()
        if rng.random() < 0.6:
            dx, dy = rng.choice([(2, 0), (0, 2), (1, 1), (1.5, -1)])
            line = ((x, y), (x + dx, y + dy), (x + dx - dy, y + dy + dx))
            pieces.append(Piece(kind, line, open=kind == "door" and rng.random() < 0.5))
        elif rng.random() < 0.7:
            pieces.append(Piece(kind, area=box(x, y, rng.randint(1, 3), rng.randint(1, 2))))
        else:
            pieces.append(Piece(kind, area=box(x, y, 3, 3), holes=(box(x + 1, y + 1, 1, 1),)))
    return Board((SIDE, SIDE), pieces), spot


def any_base(rng):
    return Base((rng.randrange(SIDE), rng.randrange(SIDE)), rng.choice([1, 1, 2, 3]))


def by_the_rule(board, sight, target, own):
    rays = shapely.linestrings([(sight.start, line.end) for line in sight.lines])
    hidden = [0.0] * len(rays)
    for part, piece in zip(board.screens.parts, board.screens.piece_of, strict=True):
        hides = 0 if piece in board.open_doors else board.traits[piece].hides
        for n in np.flatnonzero(shapely.dwithin(part, rays, TOUCH)):
            if own and hides < 1:
                stretches = shapely.get_parts(part.buffer(TOUCH / 100).intersection(rays[n]))
                near = np.maximum(0, shapely.distance(stretches, shapely.Point(own.centre)) - own.radius)
                far = shapely.distance(stretches, shapely.Point(target.centre)) - target.radius
                if np.all((near <= 1 + TOUCH) & (near < far - TOUCH)):
                    continue
            hidden[n] = max(hidden[n], hides)
    return hidden


@pytest.mark.parametrize("seed", range(12))
def test_many_at_once_is_exactly_one_at_a_time(seed):
    rng = random.Random(seed)
    board, spot = cluttered(rng)
    owns, targets = ([any_base(rng) for _ in range(count)] for count in (8, 70))
    centres, radii = [t.centre for t in targets], [t.radius for t in targets]
    shares = shares_hidden(board, [[o.centre] for o in owns], centres, radii, [[o.radius] for o in owns])
    assert shares.tolist() == [[look(board, o.centre, t, o).hidden for t in targets] for o in owns]
    starts = [spot() for _ in range(8)]
    shares = shares_hidden(board, [[start] for start in starts], centres, radii)
    assert shares.tolist() == [[look(board, start, t).hidden for t in targets] for start in starts]


@pytest.mark.parametrize("seed", range(12))
def test_each_line_is_hidden_as_the_rule_says(seed):
    rng = random.Random(seed)
    board, spot = cluttered(rng)
    for _ in range(40):
        own, target = rng.choice([None, any_base(rng)]), any_base(rng)
        sight = look(board, own.centre if own else spot(), target, own)
        if sight.lines:
            assert [line.hidden for line in sight.lines] == by_the_rule(board, sight, target, own)
            assert sight.hidden == pytest.approx(sum(line.hidden for line in sight.lines) / 20)


def test_no_line_slips_through_a_joint_or_past_an_end_that_it_grazes():
    start, target = (0.5, 0.5), Base((7, 3))
    for n, line in enumerate(look(Board((SIDE, SIDE)), start, target).lines):
        x, y = ((a + 2 * b) / 3 for a, b in zip(start, line.end, strict=True))
        above, below = Piece("wall", ((x, -9), (x, y))), Piece("wall", ((x, y), (x, 9)))
        for walls, share in (([above, below], 1), ([above], (n + 1) / 20), ([below], (20 - n) / 20)):
            board = Board((SIDE, SIDE), walls)
            assert shares_hidden(board, start, target.centre) == look(board, start, target).hidden == share


@pytest.mark.parametrize(("x", "hidden"), [(1.9, 0), (2.3, 0.5)])
def test_a_barricade_is_ones_own_by_its_distance_from_the_base_wherever_the_lines_start(x, hidden):
    board, own = Board((SIDE, SIDE), [Piece("low_wall", ((x, 0), (x, 9)))]), Base((0, 4))
    assert look(board, (1, 4.5), Base((8, 4)), own).hidden == hidden


def test_a_thicket_of_edges_is_taken_in_parts_with_the_same_result():
    zigzag = Piece("brush", tuple((5 + n % 2, n / 200) for n in range(1200)))
    board, targets = Board((SIDE, SIDE), [zigzag]), [Base(cell) for cell in np.ndindex(SIDE, SIDE)] * 3
    shares = shares_hidden(board, (0.5, 0.5), [target.centre for target in targets])
    assert shares.tolist() == [look(board, (0.5, 0.5), target).hidden for target in targets]


def test_no_pairs_give_no_shares():
    assert shares_hidden(cluttered(random.Random(0))[0], (1, 1), []).shape == (0,)


@pytest.mark.parametrize("seed", range(12))
def test_walls_stop_a_line_where_it_first_touches_one(seed):
    board, spot = cluttered(random.Random(seed))
    walls = [shape_of(piece) for piece in board.terrain if piece.traits.stops_templates and not piece.open]
    for _ in range(100):
        a, b = spot(), spot()
        line = shapely.LineString([a, b]) if a != b else shapely.Point(a)
        stops = [shapely.Point(a).distance(w.intersection(line)) for w in walls if w.intersects(line)]
        assert board.wall_between(a, b) == bool(stops)
        if stops:
            assert math.dist(a, board.carry(a, b)) == pytest.approx(max(0, min(stops) - 0.01))


@pytest.mark.parametrize("seed", range(12))
def test_a_horizon_agrees_with_the_sight_lines_to_every_cell(seed):
    rng = random.Random(seed)
    near, spot = cluttered(rng)
    board, hidden = Board((4 * SIDE, 4 * SIDE), [*near.terrain, Piece("wall", ((20, 5), (15, 30)))]), 0
    middles = np.moveaxis(np.indices(board.size), 0, -1) + 0.5
    for eye in (*(spot() for _ in range(5)), (35.5, 30.5)):
        horizon = Horizon(board, eye)
        assert (horizon.cells(0.4) == (shares_hidden(board, eye, middles, 0.4) < 1)).all()
        for base in (Base((rng.randrange(40), rng.randrange(40)), rng.choice([1, 3])) for _ in range(50)):
            if horizon.surely_hides(base.centre, base.radius):
                hidden += 1
                assert look(board, eye, base).hidden == 1
    assert hidden


@pytest.mark.parametrize(("door", "holds"), [(1, False), (2, True)])
def test_a_horizon_outlasts_the_swing_of_a_door_that_it_cannot_see(door, holds):
    pieces = [
        Piece("wall", ((5, 0), (5, 10))),
        Piece("door", ((1, 7), (2, 7))),
        Piece("door", ((8, 4), (8, 5))),
    ]
    board = Board((SIDE, SIDE), pieces)
    assert Horizon(board, (2.5, 4.5)).holds_for(board.with_doors(frozenset({door}))) == holds
