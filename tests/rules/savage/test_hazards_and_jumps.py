import pytest

from game.rules.savage.movement.jumping import Jump
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run
from game.rules.savage.state import Health
from tests.support.cast import blue, extra, fence, patch, red, wild
from tests.support.manoeuvres import chances, log
from tests.support.scene import Scene, east


def before(kind, width=9, hero=None, fatigue=0, foe=(20, 20), **piece):
    """The hero stands at the near edge of a strip of ground."""
    terrain = [patch(kind, 6, 0, 6 + width, 12, **piece)]
    return Scene(
        blue("hero", (5, 5), hero, fatigue=fatigue), red("orc", foe), blue("friend", (0, 20)), terrain=terrain
    )


@pytest.mark.parametrize("kind", ["water", "climb"])
def test_a_hazard_is_one_free_athletics_roll_a_turn_at_double_cost(kind):
    scene = before(kind, hazardous=True)
    assert "50%" in scene.battle.preview(Move(((6, 5),))).warnings[0]
    scene.walk((6, 5), (7, 5), dice=[4])
    scene.walk((8, 5))
    assert (scene.cell("hero"), scene.stat("hero", "Pace")) == ((8, 5), "0 of 6")
    assert scene.offer("Defend").refusal is None


def test_failing_makes_no_progress_until_the_next_turn():
    scene = before("water", hazardous=True)
    scene.walk((6, 5), dice=[3])
    assert (scene.cell("hero"), scene.offer("Move").refusal.code) == ((5, 5), "stuck")
    for _ in range(3):
        scene.end_turn()
    scene.walk((6, 5), dice=[4])
    assert scene.cell("hero") == (6, 5)


@pytest.mark.parametrize(("fatigue", "out"), [(0, None), (2, "Incapacitated by Fatigue")])
def test_a_critical_failure_in_water_is_a_level_of_fatigue(fatigue, out):
    scene = before("water", fatigue=fatigue, hazardous=True)
    scene.walk((6, 5), dice=[1, 1])
    assert (scene.table.world.get("hero", Health).fatigue, scene.out("hero")) == (fatigue + 1, out)


@pytest.mark.parametrize(("depth", "dice"), [(2, 1), (5, 2), (6, 3), (40, 10)])
def test_a_critical_failure_on_a_climb_is_a_fall_of_a_d6_plus_one_for_each_two_inches(depth, dice):
    scene = before("climb", hero=wild(toughness=30), hazardous=True, depth=depth)
    scene.walk((6, 5), dice=[1, 1, *[1] * dice])
    assert (scene.bonus("damage from the fall"), scene.conditions("hero")) == (dice, {"prone"})


def test_one_felled_as_it_withdraws_rolls_for_no_hazard():
    scene = before("water", foe=(4, 5), hazardous=True)
    scene.walk((6, 5))
    scene.yes(5, 5, 5)
    assert (scene.out("hero"), scene.cell("hero")) == ("Incapacitated", (5, 5))


def test_one_that_survives_its_withdrawal_rolls_for_the_hazard():
    scene = before("water", foe=(4, 5), hazardous=True)
    scene.walk((6, 5))
    scene.no(4)
    assert scene.cell("hero") == (6, 5)


def test_an_inch_is_jumped_with_no_roll_and_no_action():
    scene = before("pit", 1)
    scene.do(scene.offer("Jump").at_point((7.5, 5.5)))
    assert (scene.cell("hero"), scene.stat("hero", "Pace")) == ((7, 5), "4 of 6")
    assert scene.offer("Defend").refusal is None


def test_running_doubles_the_jump():
    scene = before("pit", 2)
    scene.do(Run(), 1)
    scene.do(Jump((8, 5)))
    assert scene.cell("hero") == (8, 5)


@pytest.mark.parametrize(("width", "dice", "chance"), [(2, (4,), 1 / 2), (3, (6, 2), 5 / 36)])
def test_an_athletics_action_adds_an_inch_or_two_with_a_raise(width, dice, chance):
    scene, jump = before("pit", width), Jump((6 + width, 5))
    assert chances(scene, jump) == {"Clears it": pytest.approx(chance)}
    scene.do(jump, *dice)
    assert (scene.cell("hero"), scene.offer("Test").refusal.code) == (jump.to, "no_action_left")


def test_falling_short_of_a_pits_far_side_is_a_fall_and_the_next_turn_climbing_out():
    scene = before("pit", 3, depth=2)
    scene.do(Jump((9, 5)), 5, 2)
    assert (scene.cell("hero"), scene.conditions("hero")) == ((5, 5), {"prone", "reeling"})
    assert "Hero jumps, and falls short." in log(scene)
    turns = []
    for _ in range(4):
        turns.append(scene.asked[1])
        scene.end_turn()
    assert ("hero" in turns, scene.asked) == (False, ("turn", "hero"))


def test_a_jump_is_refused_past_the_best_roll_past_pace_into_a_pit_or_through_a_wall():
    assert before("pit", 4).refusal(Jump((10, 5))) == "too_wide"
    assert before("pit", 2, extra(pace=2)).refusal(Jump((8, 5))) == "too_far"
    assert before("pit", 2).refusal(Jump((7, 5))) == "no_room"
    assert before("wall", 1).refusal(Jump((7, 5))) == "no_way"


def test_a_low_wall_is_jumped_at_no_extra_cost():
    scene = Scene(blue("hero", (5, 5)), red("orc", (20, 20)), terrain=[fence("low_wall", 6)])
    scene.do(Jump((6, 5)))
    assert scene.stat("hero", "Pace") == "5 of 6"


def test_hopping_is_no_way_round_slow_ground_or_swimming():
    scene = before("difficult")
    scene.do(Jump((6, 5)))
    assert scene.stat("hero", "Pace") == "4 of 6"
    scene = before("water", hazardous=True)
    scene.do(Jump((6, 5)))
    assert scene.offer("Jump").refusal.code == "no_footing"


def test_one_shaken_as_it_leaps_from_melee_cannot_make_the_effort():
    scene = before("pit", 2, foe=(4, 5))
    scene.do(Jump((8, 5)))
    scene.yes(5, 2, 3)
    assert (scene.cell("hero"), scene.conditions("hero")) == ((5, 5), {"shaken"})


@pytest.mark.parametrize("kind", ["pit", "low_wall", "difficult", "water"])
def test_a_flier_crosses_slow_terrain_at_its_flying_pace(kind):
    scene = before(kind, 3, extra(edges=["Flight (10)"]), hazardous=kind == "water")
    scene.walk(*east((5, 5), 10))
    assert (scene.cell("hero"), scene.stat("hero", "Pace")) == ((15, 5), "0 of 10")


def test_a_flyer_neither_passes_a_wall_nor_stops_over_a_pit():
    flyer = extra(edges=["Flight (10)"])
    assert before("wall", 1, flyer).refusal(Move(east((5, 5), 2))) == "too_far"
    assert before("pit", 1, flyer).refusal(Move(east((5, 5), 1))) == "no_room"
