import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.simple import Defend, DropProne
from game.rules.savage.movement.pace import Run
from game.rules.savage.turn.actions import Declare
from tests.support.cast import PISTOL, blue, extra, red
from tests.support.scene import Scene

SHOOT = Attack(0, "orc")


def shooter():
    return Scene(blue("hero", (5, 5), extra(PISTOL)), red("orc", (8, 5)))


def test_a_turn_has_one_action_unless_more_are_declared_first():
    scene = shooter()
    scene.do(SHOOT, 2)
    assert (scene.refusal(SHOOT), scene.refusal(Declare(2))) == ("no_action_left", "already_rolled")


@pytest.mark.parametrize(("count", "penalty"), [(2, -2), (3, -4)])
def test_every_declared_action_takes_the_penalty_for_that_turn_only(count, penalty):
    scene = shooter()
    scene.do(Declare(count))
    scene.do(DropProne())  # free, so it does not count
    for _ in range(count):
        assert scene.modifiers(SHOOT) == {"Multi-Action": penalty}
        scene.do(SHOOT, 2)
    assert scene.refusal(SHOOT) == "no_action_left"
    scene.end_turn()
    scene.end_turn()
    assert scene.modifiers(SHOOT) == {}


@pytest.mark.parametrize("count", [0, 4])
def test_three_actions_are_the_most(count):
    assert shooter().refusal(Declare(count)) == "too_many_actions"


def test_a_free_roll_takes_neither_the_multi_action_nor_the_running_penalty():
    scene = Scene(blue("hero", (5, 5), bennies=1), red("orc", (6, 5)))
    scene.do(Declare(3))
    scene.do(Run(), 1)
    scene.walk((4, 5))
    scene.yes(5, 5, 5)
    assert scene.modifiers(scene.battle.pending.accept) == {}


def test_defend_is_four_parry_until_the_next_turn():
    scene = shooter()
    scene.do(Defend())
    scene.end_turn()
    assert scene.stat("hero", "Parry") == "9"
    scene.end_turn()
    assert scene.stat("hero", "Parry") == "5"


def test_a_defender_may_move_but_not_run_or_act():
    scene = shooter()
    scene.do(Declare(2))
    scene.do(Defend())
    assert (scene.refusal(SHOOT), scene.refusal(Run())) == ("defending", "defending")
    assert (5, 11) in scene.walkable()
    assert not scene.offer("Move").running


@pytest.mark.parametrize("first", [Run(), SHOOT])
def test_defend_cannot_follow_a_run_or_an_action(first):
    scene = shooter()
    scene.do(Declare(2))
    scene.do(first, 2)
    assert scene.refusal(Defend()) == "already_acted"
