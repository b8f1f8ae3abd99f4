import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.tactics.systems.reach import adjacent
from tests.support.cast import SPEAR, SWORD, blue, extra, fence, line, red
from tests.support.scene import Scene


@pytest.mark.parametrize(
    ("at", "terrain", "expected"),
    [
        ((6, 6), [], True),
        ((7, 5), [], False),
        ((6, 5), [fence("wall", 6)], False),
        ((6, 5), [fence("door", 6)], False),
        ((6, 6), [line("wall", (6, 6), (9, 3))], False),
        ((6, 5), [fence("window", 6)], True),
        ((6, 5), [fence("low_wall", 6)], True),
    ],
)
def test_touching_cells_are_adjacent_unless_something_blocks_both_movement_and_sight(at, terrain, expected):
    scene = Scene(blue("hero", (5, 5)), red("orc", at), terrain=terrain, diagonals="double")
    assert adjacent(scene.table, "hero", "orc") == expected


@pytest.mark.parametrize(
    ("weapon", "at", "refusal"),
    [
        (SWORD, (7, 5), "out_of_reach"),
        (SPEAR, (6, 6), None),
        (SPEAR, (7, 6), None),
        (SPEAR, (7, 7), "out_of_reach"),
        (SPEAR, (8, 5), "out_of_reach"),
        (SPEAR, (3, 5), "wall_between"),
    ],
)
def test_reach_one_strikes_up_to_two_inches_along_a_clear_line(weapon, at, refusal):
    scene = Scene(blue("hero", (5, 5), extra(weapon)), red("orc", at), terrain=[fence("wall", 4)])
    assert scene.refusal(Attack(0, "orc")) == refusal


@pytest.mark.parametrize(("x", "refusal"), [(8, None), (9, "out_of_reach")])
def test_a_large_creature_reaches_an_inch_further_from_its_nearest_cell(x, refusal):
    scene = Scene(blue("ogre", (5, 5), extra(size=4)), red("orc", (x, 6)))
    assert scene.refusal(Attack(0, "orc")) == refusal
