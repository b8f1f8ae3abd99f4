import pytest

from game.core.grid import measure
from game.core.grid.geometry import Base


@pytest.mark.parametrize(
    ("cell", "tape", "squares", "alternating", "double"),
    [
        ((1, 1), 1, 1, 1, 2),
        ((2, 1), 2, 2, 2, 3),
        ((2, 2), 3, 2, 3, 4),
        ((3, 3), 4, 3, 4, 6),
        ((0, 7), 7, 7, 7, 7),
        ((9, 9), 13, 9, 13, 18),
    ],
)
def test_the_four_ways_of_measuring(cell, tape, squares, alternating, double):
    modes = ("tape", "squares", "alternating", "double")
    found = [measure.between(Base((0, 0)), Base(cell), mode) for mode in modes]
    assert found == [tape, squares, alternating, double]


def test_large_figures_are_measured_between_their_nearest_cells():
    ogre, giant = Base((0, 0), 2), Base((5, 1), 3)
    assert measure.between(ogre, giant, "tape") == measure.between(giant, ogre, "tape") == 4


@pytest.mark.parametrize(("x", "inches"), [(3.99, 2), (4.0, 3)])
def test_a_point_is_measured_from_the_nearest_cell_and_a_half_rounds_up(x, inches):
    assert measure.to_point(Base((0, 0), 2), (x, 1.5), "tape") == inches


def test_a_base_is_the_circle_inside_its_cells():
    assert Base((3, 4)).centre == (3.5, 4.5)
    assert (Base((3, 4), 2).centre, Base((3, 4), 2).radius) == ((4, 5), 1)
