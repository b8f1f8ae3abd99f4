import math

import pytest

from game.core.areas.deviation import Deviation, deviate
from game.core.areas.templates import Template, place
from game.core.board import Board
from game.core.grid.geometry import Base
from tests.support.cast import fence

THROWER = Base((2, 10))
OPEN = Board((30, 30))


@pytest.mark.parametrize(("shape", "radius"), [("small", 1), ("medium", 2), ("large", 3)])
def test_a_blast_catches_a_base_that_it_overlaps_but_not_one_that_it_touches(shape, radius):
    assert not Template(shape, (10 - radius, 10.5)).overlaps(Base((10, 10)))
    assert Template(shape, (10.001 - radius, 10.5)).overlaps(Base((10, 10)))


def test_a_blast_is_a_true_circle_and_so_is_a_base():
    # 2.5″ between centres is the limit; their bounding squares overlap well beyond it.
    assert Template("medium", (8.74, 8.74)).overlaps(Base((10, 10)))
    assert not Template("medium", (8.73, 8.73)).overlaps(Base((10, 10)))


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ("cone", [(3, 10), (11, 10), (10, 11), (6, 11)], [(12, 10), (10, 12), (4, 11), (1, 10)]),
        ("stream", [(3, 10), (14, 10)], [(15, 10), (8, 11), (1, 10)]),
    ],
)
def test_a_cone_is_nine_inches_and_a_stream_twelve_from_the_edge_of_the_base(shape, inside, outside):
    template = place(shape, THROWER, (20, 10.5))
    assert [cell for cell in inside + outside if template.overlaps(Base(cell))] == inside


def test_a_cone_turns_to_any_angle():
    cone = place("cone", THROWER, (5.5, 14.5))
    assert cone.tip == pytest.approx((2.5 + 9.5 * 0.6, 10.5 + 9.5 * 0.8))


@pytest.mark.parametrize(
    ("barrier", "caught"),
    [(fence("wall", 10), False), (fence("wall", 10, 10.3), True), (fence("slit", 10), True)],
)
def test_only_a_figure_wholly_hidden_from_the_centre_is_spared(barrier, caught):
    assert Template("medium", (9, 10.5)).catches(Board((30, 30), [barrier]), Base((10, 10))) == caught


def test_a_blast_that_lands_on_a_base_catches_it():
    assert Template("small", (10.1, 10.5)).catches(Board((30, 30), [fence("wall", 10.2)]), Base((10, 10)))


@pytest.mark.parametrize(
    ("hour", "centre"), [(12, (12, 10.5)), (3, (10, 12.5)), (6, (8, 10.5)), (9, (10, 8.5)), (2, (11, 12.232))]
)
def test_twelve_oclock_is_straight_on_and_three_is_the_throwers_right(hour, centre):
    landed = deviate(OPEN, THROWER, place("small", THROWER, (10, 10.5)), 2, hour)
    assert landed.origin == pytest.approx(centre, abs=1e-3)


@pytest.mark.parametrize(
    ("terrain", "x"),
    [
        ([fence("wall", 11)], 10.99),
        ([fence("door", 11)], 10.99),
        ([fence("door", 11, open=True), fence("low_wall", 12)], 13.99),  # the edge of the map
    ],
)
def test_a_stray_blast_stops_just_short_of_a_wall_a_closed_door_or_the_edge(terrain, x):
    landed = deviate(Board((14, 30), terrain), THROWER, place("small", THROWER, (10, 10.5)), 6, 12)
    assert landed.origin == pytest.approx((x, 10.5))


def test_a_stray_cone_swings_round_the_attacker_to_its_displaced_tip():
    landed = deviate(OPEN, THROWER, place("cone", THROWER, (20, 10.5)), 4, 3)
    assert landed.angle == pytest.approx(math.atan2(4, 9.5))
    assert math.dist(landed.origin, THROWER.centre) == pytest.approx(0.5)


def test_a_stray_cone_does_not_start_beyond_a_wall_that_cuts_the_attackers_base():
    board = Board((30, 30), [fence("wall", 2.7)])
    landed = deviate(board, THROWER, place("cone", THROWER, (2.5, 20)), 6, 9)
    assert landed.overlaps(Base((4, 14)))
    assert not landed.catches(board, Base((4, 14)))


def test_a_cap_gathers_the_longer_deviations_at_its_length():
    chances = {inches: chance * 12 for inches, _, chance in Deviation(1, 2, cap=4.5).outcomes()}
    assert chances == pytest.approx({2: 1 / 6, 4: 1 / 6, 4.5: 4 / 6})
