"""The maps we ship are fit to fight on."""

from functools import cache

import pytest

from game.content.maps.tiled import read_map
from game.content.scenario.scenarios import MAPS
from game.core.board import Board
from game.core.grid.geometry import Base
from game.core.grid.paths import Routes, Stride, Walker

NAMES = sorted(path.stem for path in MAPS.glob("*.tmx"))
# Where the two ends meet: the top-left cell of a 2x2 place on each way across.
CROSSINGS = {
    "marsh": [(13, 8)],
    "pass": [(13, 3), (13, 10), (13, 14)],
    "starship": [(13, 2), (13, 4), (13, 6), (13, 10), (13, 13)],
}


@cache
def opened(name):
    tiled = read_map(MAPS / f"{name}.tmx")
    return tiled, Board(tiled.size, tiled.terrain)


def zone(name, side):
    return {cell for each in opened(name)[0].zones if each.side == side for cell in each.cells}


def costs(name, start, footprint):
    walker = Walker(opened(name)[1], footprint, "tape", opens_doors=True)
    return Routes(walker, Stride(start)).costs


def test_there_are_six():
    assert len(NAMES) >= 6


@pytest.mark.parametrize("name", NAMES)
def test_it_fills_the_window_and_opens_without_a_warning(name):
    tiled, _ = opened(name)
    assert (tiled.size, tiled.warnings) == ((28, 18), ())


@pytest.mark.parametrize("name", NAMES)
def test_a_large_figure_can_walk_from_one_zone_to_the_other(name):
    ground = opened(name)[1].ground
    start = min(cell for cell in zone(name, "blue") if ground.stance(Base(cell, 2)) is not None)
    assert zone(name, "red") & costs(name, start, 2).keys()


@pytest.mark.parametrize("side", ["blue", "red"])
@pytest.mark.parametrize("name", NAMES)
def test_each_zone_has_room_for_a_dozen(name, side):
    ground = opened(name)[1].ground
    assert sum(ground.stance(Base(cell)) is not None for cell in zone(name, side)) >= 12


@pytest.mark.parametrize(("name", "place"), [(name, at) for name in CROSSINGS for at in CROSSINGS[name]])
def test_a_large_figure_reaches_each_crossing_as_soon_from_either_end(name, place):
    spent = costs(name, place, 2)
    west, east = spent[3, 8], spent[23, 8]
    assert west == pytest.approx(east, abs=2)


@pytest.mark.parametrize("name", CROSSINGS)
def test_no_ground_is_cut_off(name):
    ground = opened(name)[1].ground
    cells = {(x, y) for x in range(28) for y in range(18) if ground.stance(Base((x, y))) is not None}
    assert cells == costs(name, (3, 8), 1).keys()


@pytest.mark.parametrize(
    ("name", "cell", "kinds"),
    [
        ("marsh", (7, 7), ["water"]),
        ("marsh", (7, 8), []),  # the boardwalk over it
        ("pass", (3, 4), ["climb"]),
        ("pass", (4, 2), []),  # the shelf above it
    ],
)
def test_slow_ground_ends_where_its_art_does(name, cell, kinds):
    assert [piece.kind for piece in opened(name)[1].ground.footing(Base(cell))] == kinds
