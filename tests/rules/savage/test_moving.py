import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.simple import DropProne, Flee, StandUp
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run
from tests.support.cast import PISTOL, blue, extra, red, wild
from tests.support.scene import Scene, east

SHOOT = Attack(0, "orc")


def walker(*conditions, **setup):
    return Scene(blue("hero", (0, 0), wild(PISTOL), *conditions), red("orc", (3, 4)), **setup)


def test_a_move_is_split_around_an_action():
    scene = walker()
    scene.walk(*east((0, 0), 2))
    scene.do(SHOOT, 2, 2)
    assert (scene.refusal(Move(east((2, 0), 4))), scene.refusal(Move(east((2, 0), 5)))) == (None, "too_far")


@pytest.mark.parametrize(
    ("diagonals", "left"), [("tape", 3), ("alternating", 3), ("squares", 4), ("double", 2)]
)
def test_the_price_of_diagonals_runs_on_through_the_turn(diagonals, left):
    scene = walker(diagonals=diagonals)
    scene.walk((1, 1))
    scene.walk((2, 0))
    assert scene.stat("hero", "Pace") == f"{left} of 6"


def test_running_adds_one_die_that_does_not_ace_and_is_two_off_every_action():
    scene = walker()
    scene.do(Run(), 6)
    assert (scene.stat("hero", "Pace"), scene.modifiers(SHOOT)) == ("12 of 12", {"Running": -2})
    assert scene.refusal(Run()) == "already_running"


def test_running_is_declared_before_acting():
    scene = walker()
    scene.do(SHOOT, 2, 2)
    assert scene.refusal(Run()) == "already_acted"


def test_a_path_past_pace_runs_and_goes_as_far_as_the_die_allows():
    scene = walker()
    cells = scene.offer("Move").cells
    assert [cells.get((x, 0)) for x in (6, 7, 10, 12, 13)] == [1, 1, 3 / 6, 1 / 6, None]
    scene.walk(*east((0, 0), 10), dice=[2])
    assert scene.cell("hero") == (8, 0)


def test_a_short_run_does_not_end_on_an_ally():
    scene = Scene(blue("hero", (0, 0)), blue("friend", (8, 0)), red("orc", (3, 9)))
    scene.walk(*east((0, 0), 10), dice=[2])
    assert scene.cell("hero") == (7, 0)


def test_allies_are_passed_enemies_are_not_and_a_move_ends_on_free_cells():
    scene = Scene(blue("hero", (5, 5)), blue("friend", (6, 5)), red("orc", (4, 5)))
    paths = [((6, 5), (7, 5)), ((6, 5),), ((4, 5), (3, 5)), ((7, 5),), ((5, -1),)]
    assert [scene.refusal(Move(path)) for path in paths] == [
        None,
        "occupied",
        "too_far",
        "too_far",
        "no_room",
    ]


def test_the_fallen_take_up_no_room():
    scene = Scene(blue("hero", (5, 5)), red("orc", (6, 5)), red("wolf", (20, 5)))
    scene.do(SHOOT, 5, 5, 5)
    assert (6, 5) in scene.walkable()


def test_dropping_is_free_and_crawling_costs_double():
    scene = walker()
    scene.do(DropProne())
    assert max(x for x, _ in scene.offer("Move").cells) == 3


def test_standing_costs_two_inches():
    scene = walker("prone")
    scene.do(StandUp())
    assert (scene.conditions("hero"), scene.stat("hero", "Pace")) == (set(), "4 of 6")
    scene.walk(*east((0, 0), 3))
    scene.do(DropProne())
    assert scene.refusal(StandUp()) == "no_pace"


@pytest.mark.parametrize(("conditions", "refusal"), [((), None), (("prone",), "no_pace")])
def test_leaving_the_map_costs_a_step_which_is_double_for_a_crawler(conditions, refusal):
    scene = Scene(blue("hero", (0, 0), extra(pace=3), *conditions), red("orc", (9, 9)))
    scene.walk((0, 1))
    assert scene.refusal(Flee()) == refusal


def test_only_a_figure_at_the_edge_can_flee():
    assert Scene(blue("hero", (1, 1)), red("orc", (9, 9))).refusal(Flee()) == "not_at_edge"
