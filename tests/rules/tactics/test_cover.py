import pytest

from game.rules.tactics.systems.cover import cover_of, light_on
from tests.support.cast import blue, extra, fence, line, patch, red
from tests.support.scene import Scene


def table_with(*terrain, **setup):
    return Scene(blue("archer", (2, 5)), red("orc", (12, 5)), terrain=terrain, **setup).table


def cover(*terrain):
    return cover_of(table_with(*terrain), "archer", "orc")


@pytest.mark.parametrize(
    ("kind", "hidden", "armor"),
    [("window", 0.5, 2), ("slit", 0.9, 10), ("low_wall", 0.5, 6), ("brush", 0.2, 0), ("water", 0, 0)],
)
def test_what_each_kind_hides_and_its_armour(kind, hidden, armor):
    sight = cover(fence(kind, 8)).sight
    assert (sight.hidden, sight.armor) == (hidden, armor)


@pytest.mark.parametrize(
    ("lines", "level"),
    [
        (0, "none"),
        (1, "light"),
        (4, "light"),
        (5, "medium"),
        (10, "medium"),
        (11, "heavy"),
        (15, "heavy"),
        (16, "near_total"),
    ],
)
def test_the_share_of_twenty_lines_that_is_hidden_gives_the_cover(lines, level):
    # The lines fan out over 0.9″ by the time they reach this wall.
    found = cover(fence("wall", 11.5, bottom=5.05 + 0.9 * lines / 20))
    assert (found.sight.hidden, found.level) == (lines / 20, level)


def test_a_line_is_hidden_by_the_most_that_it_touches_and_the_armour_is_the_highest():
    sight = cover(fence("window", 6, hides=0.7), fence("low_wall", 8, armor=7), fence("brush", 9)).sight
    assert (sight.hidden, sight.armor) == (0.7, 7)


@pytest.mark.parametrize(
    ("barrier", "fire"),
    [(fence("wall", 8), False), (fence("door", 8), False), (fence("door", 8, open=True), True)],
)
def test_a_wall_or_closed_door_leaves_no_line_of_fire(barrier, fire):
    assert cover(barrier).line_of_fire == fire


def test_fire_is_mutual_when_only_one_can_see_the_other():
    found = cover(line("wall", (3.5, 5.3), (3.5, 5.7)))
    assert (found.sight.hidden, found.line_of_fire, found.level) == (1, True, "near_total")


@pytest.mark.parametrize(("x", "level"), [(3, "none"), (3.9, "none"), (4.1, "medium")])
def test_a_barricade_within_an_inch_of_the_attacker_does_not_spoil_the_shot(x, level):
    assert cover(fence("low_wall", x)).level == level


def test_a_barricade_nearer_the_target_is_the_targets():
    table = Scene(blue("archer", (2, 5)), red("orc", (4, 5)), terrain=[fence("low_wall", 3.8)]).table
    assert (cover_of(table, "archer", "orc").level, cover_of(table, "orc", "archer").level) == (
        "medium",
        "none",
    )


def test_figures_give_no_cover():
    scene = Scene(blue("archer", (2, 5)), red("ogre", (6, 4), extra(size=8)), red("orc", (12, 5)))
    assert cover_of(scene.table, "archer", "orc").level == "none"


def test_a_light_sets_the_illumination_inside_it_and_the_brighter_of_two_wins():
    lamps = patch("light", 0, 0, 20, 9, level="dim"), patch("light", 12.5, 0, 20, 9, level="day")
    table = table_with(*lamps, light="pitch")
    assert (light_on(table, "archer"), light_on(table, "orc")) == ("dim", "day")
    assert table.board.light_at((25, 25)) == "pitch"
