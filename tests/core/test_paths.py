import math

import pytest

from game.core.board import Board
from game.core.grid.geometry import Base
from game.core.grid.paths import Routes, Stride, Walker
from tests.support.cast import fence, line, patch


def costs(*terrain, mode="tape", footprint=1, pace=6, **walker):
    """What it costs to reach each cell from [0,0]."""
    way = Walker(Board((12, 12), terrain), footprint, mode, **walker)
    return Routes(way, Stride((0, 0)), pace).costs


@pytest.mark.parametrize(
    ("mode", "within", "beyond"),
    [
        ("tape", [(6, 0), (5, 3), (4, 4), (6, 1)], [(5, 4), (7, 0), (6, 2)]),
        ("squares", [(6, 6)], [(7, 0)]),
        ("alternating", [(4, 4), (5, 3), (6, 1)], [(5, 4), (6, 2)]),
        ("double", [(3, 3)], [(4, 3)]),
    ],
)
def test_what_pace_six_reaches(mode, within, beyond):
    assert [cell for cell in within + beyond if cell in costs(mode=mode)] == within


@pytest.mark.parametrize("kind", ["brush", "difficult", "water", "climb"])
def test_entering_slow_ground_costs_double_and_leaving_it_does_not(kind):
    found = costs(patch(kind, 1, 0, 2, 12))
    assert (found[1, 0], found[2, 0]) == (2, 3)


def test_doublings_do_not_stack():
    mire = (patch("water", 1, 0, 2, 12), patch("brush", 1, 0, 2, 12), fence("low_wall", 1))
    assert costs(*mire, crawling=True)[1, 0] == 2


@pytest.mark.parametrize(("edge", "cost"), [(1.5, 2), (1.51, 1)])
def test_ground_goes_by_the_cells_centre_and_the_boundary_is_inside(edge, cost):
    assert costs(patch("difficult", edge, 0, 5, 12))[1, 0] == cost


def test_the_step_over_a_low_wall_costs_double():
    assert costs(fence("low_wall", 2))[3, 0] == 4


@pytest.mark.parametrize(
    "barrier", [*(fence(kind, 2) for kind in ("wall", "door", "window", "slit")), patch("pit", 2, 0, 3, 12)]
)
def test_what_cannot_be_walked_through(barrier):
    assert max(x for x, _ in costs(barrier)) == 1


def test_an_open_door_is_no_barrier():
    assert costs(fence("door", 2, open=True))[3, 0] == 3


def test_no_step_touches_the_end_of_a_wall():
    assert costs(line("wall", (1, 0), (1, 1)))[1, 1] == 2


def test_nobody_slips_through_the_joint_of_two_walls():
    assert costs(line("wall", (2, 0), (1, 1)), line("wall", (1, 1), (0, 2))).keys() == {(0, 0)}


def test_a_diagonal_between_two_enemies_is_open():
    assert costs(barred=frozenset({(1, 0), (0, 1)}))[1, 1] == math.sqrt(2)


@pytest.mark.parametrize(("gap", "passes"), [(1, False), (2, True)])
def test_a_large_figure_needs_a_gap_as_wide_as_itself(gap, passes):
    assert ((4, 0) in costs(fence("wall", 3, top=gap), footprint=2)) == passes


def test_a_large_figure_may_not_straddle_a_wall():
    board = Board((12, 12), [line("wall", (3, 0.8), (3, 1.2))])
    assert [board.fits(Base((x, 0), 2)) for x in (1, 2, 3)] == [True, False, True]


def test_a_large_figure_pays_for_the_dearest_cell_that_it_newly_enters():
    found = costs(patch("difficult", 2, 1, 3, 2), footprint=2)
    assert (found[1, 0], found[2, 0]) == (2, 3)
