"""Aim, Extreme range, Speed, and the Edges that need a figure to stand still."""

import pytest
from msgspec.structs import replace

from game.rules.savage.areas.suppression import Suppress
from game.rules.savage.attacks.aim import Aim
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.movement.moving import Move
from game.rules.savage.turn.actions import Declare
from tests.support.cast import PISTOL, SWORD, blue, extra, fence, red
from tests.support.duel import attack, duel, labels, log, next_round, options
from tests.support.scene import Scene

SCOPED = replace(PISTOL, scope=True)
AUTO = replace(PISTOL, rof=3)
STEP = Move(((0, 6),))


def aimed(inches, weapon=PISTOL, *others, orc=None, edges=(), **setup):
    scene = duel(extra(weapon, shooting="d12", edges=edges), orc, inches, *others, **setup)
    scene.do(scene.offer("Aim").at_foe("orc"))
    next_round(scene)
    return scene


def net(scene, answer):
    return sum(scene.modifiers(answer).values())


def test_aim_takes_the_whole_turn():
    scene = duel(extra(PISTOL), inches=4)
    scene.do(Aim("orc"))
    assert scene.asked == ("turn", "orc")
    assert "Hero takes Aim at Orc." in log(scene)


@pytest.mark.parametrize(("first", "dice"), [(STEP, ()), (attack(), (2,))])
def test_aim_is_refused_after_moving_or_acting(first, dice):
    scene = duel(extra(PISTOL), inches=4)
    scene.do(Declare(2))
    scene.do(first, *dice)
    assert scene.refusal(Aim("orc")) == scene.offer("Aim").refusal.code == "already_acted"


def test_aim_needs_something_to_shoot_and_a_foe_in_view():
    assert "Aim" not in labels(duel(extra(SWORD)))
    assert duel(extra(PISTOL), inches=4, terrain=[fence("wall", 3)]).refusal(Aim("orc")) == "no_line_of_fire"


@pytest.mark.parametrize(
    ("weapon", "inches", "called", "left"),
    [
        (PISTOL, 4, "", 2),  # nothing to ignore
        (PISTOL, 8, "", 0),  # what is left over is no bonus
        (PISTOL, 15, "", 0),
        (PISTOL, 15, "head", -4),
        (SCOPED, 15, "head", -2),
        (SCOPED, 4, "", 2),
    ],
)
def test_aim_ignores_four_points_or_six_with_a_scope_or_else_adds_two(weapon, inches, called, left):
    assert net(aimed(inches, weapon), attack(called=called)) == left


def test_aim_ignores_scale_speed_and_cover_but_not_darkness():
    assert net(aimed(4, orc=extra(size=-3)), attack()) == 0
    assert net(aimed(4, terrain=[fence("low_wall", 3)]), attack()) == 0
    assert aimed(4, light="dim").modifiers(attack()) == {"Dim light": -2, "Aim": 2}
    racing = aimed(4, PISTOL, red("racer", (4, 8), speed=240))
    racing.do(Aim("racer"))
    next_round(racing)
    assert racing.modifiers(Attack(0, "racer")) == {"Speed": -4, "Aim": 4}


@pytest.mark.parametrize(("die", "damage", "through"), [(4, (2, 2), True), (3, (), False)])
def test_aim_cancels_cover_last_so_that_only_what_remains_can_be_shot_through(die, damage, through):
    scene = aimed(8, terrain=[fence("low_wall", 7)])  # range −2 and cover −4, less 4
    scene.do(attack(), die, *damage)
    assert ("through the cover" in log(scene)) == through


def test_aim_helps_only_the_first_action_and_only_against_its_target():
    scene = aimed(4, PISTOL, red("other", (4, 7)))
    scene.do(Declare(2))
    assert scene.modifiers(Attack(0, "other")) == {"Multi-Action": -2}
    scene.do(Attack(0, "other"), 2)
    assert scene.modifiers(attack()) == {"Multi-Action": -2}


def test_aim_lapses_after_the_next_turn():
    scene = aimed(4)
    next_round(scene)
    assert scene.modifiers(attack()) == {}


@pytest.mark.parametrize(
    ("inches", "refusal"), [(20, None), (21, "needs_aim"), (80, "needs_aim"), (81, "out_of_range")]
)
def test_extreme_range_runs_to_four_times_long_and_needs_aim(inches, refusal):
    assert duel(extra(PISTOL), inches=inches).refusal(attack()) == refusal


@pytest.mark.parametrize("edges", [(), ("Marksman",)])
@pytest.mark.parametrize(("weapon", "penalty"), [(PISTOL, -8), (SCOPED, -6)])
def test_nothing_cancels_the_penalty_for_extreme_range(weapon, penalty, edges):
    scene = aimed(80, weapon, edges=edges)
    assert scene.modifiers(attack()) == {"Extreme range": penalty}
    assert net(scene, attack(called="head")) == penalty
    assert scene.offer("Pistol").rings[-1] == ("Extreme", 80)


@pytest.mark.parametrize("weapon", [replace(PISTOL, skill="athletics"), replace(PISTOL, shotgun=True)])
def test_thrown_weapons_and_shotguns_have_no_extreme_range(weapon):
    assert aimed(21, weapon).refusal(attack()) == "out_of_range"


@pytest.mark.parametrize(
    ("mine", "theirs", "penalty"),
    [(0, 59, 0), (0, 60, -1), (0, 120, -2), (240, 0, -4), (0, 767, -6), (0, 1534, -8), (100, 150, 0)],
)
def test_relative_speed_spoils_an_attack(mine, theirs, penalty):
    scene = Scene(blue("hero", (0, 5), extra(PISTOL), speed=mine), red("orc", (4, 5), speed=theirs))
    assert net(scene, attack()) == penalty


def marksman(inches=4, weapon=AUTO):
    return duel(extra(weapon, edges=["Marksman"]), inches=inches)


@pytest.mark.parametrize(("inches", "left"), [(4, 1), (8, 0), (15, -2)])
def test_a_marksman_adds_one_or_ignores_two_points(inches, left):
    assert net(marksman(inches), attack()) == left


def test_marksman_is_only_for_a_first_shot_of_one_die_without_moving():
    assert marksman().modifiers(attack(dice=2)) == {"Recoil": -2}
    assert marksman(1, SWORD).modifiers(attack()) == {}
    moved, second = marksman(), marksman()
    moved.do(STEP)
    second.do(Declare(2))
    second.do(attack(), 2)
    assert (moved.modifiers(attack()), second.modifiers(attack())) == ({}, {"Multi-Action": -2})


def test_marksman_does_not_add_to_aim():
    assert aimed(4, edges=["Marksman"]).modifiers(attack()) == {"Aim": 2}


def test_rock_and_roll_has_no_recoil_unless_it_has_moved():
    scene = duel(extra(AUTO, edges=["Rock and Roll"]), inches=4)
    assert net(scene, attack(dice=3)) == 0
    scene.do(STEP)
    assert net(scene, attack(dice=3)) == -2


@pytest.mark.parametrize(("edge", "dice", "without"), [("Marksman", 1, 0), ("Rock and Roll", 2, -2)])
def test_an_edge_for_the_unmoving_is_given_up_to_move_afterwards(edge, dice, without):
    still, moving = (duel(extra(AUTO, edges=[edge]), inches=4) for _ in range(2))
    note = f"Hero stands still this turn, for {edge}."
    assert note in still.battle.preview(attack(dice=dice)).warnings
    still.do(attack(dice=dice), *[2] * dice)
    assert still.refusal(STEP)
    assert note in log(still)
    shot = moving.offer("Pistol").tuned({"stance": "Move on", "dice": str(dice)}).at_foe("orc")
    moving.do(shot, *[2] * dice)
    assert (moving.bonus("Shooting"), moving.refusal(STEP)) == (without, None)


def test_only_a_figure_with_such_an_edge_is_asked_about_moving_on():
    assert "Afterwards" in options(marksman().offer("Pistol"))
    assert "Afterwards" not in options(duel(extra(PISTOL)).offer("Pistol"))


@pytest.mark.parametrize(("inches", "modifiers"), [(4, {"Recoil": -2}), (21, None)])
def test_aim_gives_suppressive_fire_neither_a_bonus_nor_extreme_range(inches, modifiers):
    scene = duel(extra(replace(PISTOL, rof=3)), inches=inches)
    scene.do(Aim("orc"))
    next_round(scene)
    spray = Suppress(0, (inches - 0.5, 5.5))
    assert scene.refusal(attack()) is None
    assert (None if scene.refusal(spray) else scene.modifiers(spray)) == modifiers
