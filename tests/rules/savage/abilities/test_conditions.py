import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.harm.recovery import BreakFree
from game.rules.savage.manoeuvres.simple import Defend
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run
from tests.support.cast import PISTOL, PROD, blue, extra, red
from tests.support.scene import Scene

ATTACK, STEP = Attack(0, "orc"), Move(((5, 4),))


def suffering(*conditions, dice=()):
    return Scene(blue("hero", (5, 5), None, *conditions), red("orc", (6, 5)), dice=dice)


def test_a_free_spirit_roll_ends_shaken():
    assert suffering("shaken", dice=[4]).refusal(ATTACK) is None


def test_the_shaken_may_move_and_run_but_not_act():
    scene = suffering("shaken", dice=[3])
    assert [scene.refusal(answer) for answer in (ATTACK, Defend(), STEP, Run())] == ["shaken"] * 2 + [
        None
    ] * 2


def test_distracted_is_two_off_until_the_end_of_the_next_turn():
    scene = suffering("distracted")
    assert scene.modifiers(ATTACK) == {"Distracted": -2}
    scene.end_turn()
    assert scene.conditions("hero") == set()


def test_vulnerable_does_not_stack_with_itself():
    scene = Scene(blue("hero", (5, 5)), red("orc", (6, 5), None, "vulnerable", "entangled"))
    assert scene.modifiers(ATTACK) == {"Vulnerable target": 2}


def test_a_condition_gained_on_ones_own_turn_lasts_through_the_next():
    scene = Scene(blue("hero", (5, 5), extra(PISTOL)), red("orc", (6, 5)), red("wolf", (5, 9)))
    scene.do(Attack(0, "wolf"), 2)
    for _ in range(4):
        assert scene.conditions("hero") == {"vulnerable"}
        scene.end_turn()
    assert scene.conditions("hero") == set()


@pytest.mark.parametrize(
    ("dice", "stunned"), [((5, 4), False), ((5, 3), True), ((6, 3, 5), True), ((6, 3, 6, 1), False)]
)
def test_a_stun_weapon_asks_for_vigor_at_two_less_after_a_raise(dice, stunned):
    scene = Scene(blue("hero", (5, 5), extra(PROD)), red("orc", (6, 5)))
    scene.do(ATTACK, *dice)
    assert scene.conditions("orc") == ({"stunned", "prone", "distracted", "vulnerable"} if stunned else set())


def test_the_stunned_lose_their_turn_and_stay_vulnerable_when_distracted_has_passed():
    scene = suffering("stunned", dice=[5])  # Distracted makes it 3
    assert (scene.asked, scene.conditions("hero")) == (("turn", "orc"), {"stunned", "prone", "vulnerable"})


def test_recovering_from_stunned_leaves_one_vulnerable_to_the_end_of_the_next_turn():
    scene = suffering("stunned", dice=[6, 1])
    assert scene.refusal(ATTACK) is None
    for _ in range(2):
        scene.end_turn()
        assert scene.conditions("hero") == {"prone", "vulnerable"}
    scene.end_turn()
    assert scene.conditions("hero") == {"prone"}


def test_recovering_with_a_raise_leaves_one_vulnerable_for_this_turn_only():
    scene = suffering("stunned", dice=[6, 4])
    assert "vulnerable" in scene.conditions("hero")
    scene.end_turn()
    assert scene.conditions("hero") == {"prone"}


def test_the_entangled_cannot_move_and_the_bound_cannot_fight_either():
    entangled, bound = suffering("entangled"), suffering("bound")
    assert (entangled.refusal(STEP), entangled.refusal(ATTACK)) == ("entangled", None)
    assert (bound.refusal(STEP), bound.refusal(ATTACK)) == ("bound", "bound")
    assert bound.conditions("hero") == {"bound", "distracted", "vulnerable"}


@pytest.mark.parametrize(
    ("held", "trait", "dice", "left"),
    [
        ("entangled", "athletics", (4,), set()),
        ("entangled", "strength", (5,), {"entangled", "vulnerable"}),
        ("bound", "athletics", (6, 1), {"entangled", "vulnerable"}),
        ("bound", "athletics", (6, 4), set()),
    ],
)
def test_breaking_free_is_an_action_that_improves_one_step_or_frees_with_a_raise(held, trait, dice, left):
    scene = suffering(held)
    scene.do(BreakFree(trait), *dice)
    assert (scene.conditions("hero"), scene.refusal(ATTACK)) == (left, "no_action_left")
