import pytest

from game.engine.decisions import Choose
from game.model.components import Decoy
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.sheet import Shield
from game.rules.savage.harm.recovery import BreakFree
from game.rules.savage.manoeuvres.grappling import Grapple
from game.rules.savage.manoeuvres.pushing import Push
from game.rules.savage.movement.pace import Run
from game.rules.savage.turn.actions import Declare
from tests.support.cast import PROD, blue, extra, fence, patch, red, wild
from tests.support.manoeuvres import chances, log
from tests.support.scene import Scene

PUSH, GRAPPLE = Push("orc"), Grapple("orc")
ENTANGLED, BOUND = {"entangled", "vulnerable"}, {"bound", "vulnerable", "distracted"}


def facing(hero=None, orc=None, *others, **setup):
    return Scene(blue("hero", (5, 5), hero), red("orc", (6, 5), orc), *others, **setup)


@pytest.mark.parametrize(
    ("dice", "cell", "conditions"),
    [
        ((4, 4), (6, 5), set()),
        ((4, 3, 4), (7, 5), set()),
        ((4, 3, 3), (7, 5), {"prone"}),
        ((6, 1, 3, 5), (8, 5), {"prone"}),
        ((6, 1, 3, 6, 1), (8, 5), set()),
    ],
)
def test_a_push_is_an_inch_and_athletics_or_prone_and_a_raise_two_inches_and_minus_two(
    dice, cell, conditions
):
    scene = facing()
    scene.do(scene.offer("Push").at_foe("orc"), *dice)
    assert (scene.cell("orc"), scene.conditions("orc"), scene.asked) == (cell, conditions, ("turn", "hero"))


def test_each_side_pushes_with_its_better_trait_and_its_shield():
    scene = facing(
        extra(strength="d10", shield=Shield("Targe", 1)), extra(strength="d8", shield=Shield("Kite", 2))
    )
    push = scene.offer("Push").at_foe("orc")
    assert (scene.modifiers(push), list(chances(scene, push))) == ({"Targe": 1}, ["Pushed", "By 2″"])
    scene.do(push, 8, 7)
    assert scene.cell("orc") == (6, 5)  # 9 each


@pytest.mark.parametrize(("start", "bonus"), [(4, {}), (3, {"Run-up": 2})])
def test_running_two_inches_adds_two_to_a_push(start, bonus):
    scene = Scene(blue("hero", (start, 5)), red("orc", (6, 5)))
    scene.do(Run(), 1)
    scene.do(scene.offer("Move").at_cell((5, 5)))
    assert scene.modifiers(PUSH) == {"Running": -2, **bonus}


@pytest.mark.parametrize(("others", "terrain"), [([], [fence("wall", 8)]), ([blue("friend", (8, 5))], [])])
def test_walls_and_figures_stop_a_push(others, terrain):
    scene = facing(None, None, *others, terrain=terrain)
    scene.do(PUSH, 6, 1, 3, 6, 1)
    assert scene.cell("orc") == (7, 5)
    assert "Orc can be pushed no further." in log(scene)


def test_a_pit_does_not_stop_a_push():
    scene = facing(terrain=[patch("pit", 7, 0, 9, 9, depth=4)])
    scene.do(PUSH, 4, 3, 4, 3)  # 2d6+2
    assert scene.out("orc") == "Incapacitated"


@pytest.mark.parametrize("label", ["Push", "Grapple"])
def test_both_need_an_adjacent_foe(label):
    scene = Scene(blue("hero", (4, 5)), red("orc", (6, 5)))
    assert scene.offer(label).refusal.reason == "Move next to a foe first."


@pytest.mark.parametrize(
    ("dice", "victim", "grappler"),
    [((4, 4), set(), set()), ((4, 3), ENTANGLED, set()), ((6, 1, 3), BOUND, {"grappling", "vulnerable"})],
)
def test_a_grapple_entangles_and_a_raise_binds_which_leaves_the_grappler_vulnerable(dice, victim, grappler):
    scene = facing()
    assert list(chances(scene, GRAPPLE)) == ["Entangled or Bound", "Bound"]
    scene.do(scene.offer("Grapple").at_foe("orc"), *dice)
    assert (scene.conditions("orc"), scene.conditions("hero")) == (victim, grappler)


@pytest.mark.parametrize("action", [PUSH, GRAPPLE])
def test_a_false_figure_vanishes_when_laid_hold_of(action):
    scene = facing(None, None, red("wolf", (20, 20)))
    scene.table.world.put("orc", Decoy())
    scene.do(action, 4, 3)
    assert scene.out("orc") == "vanished"


def test_a_success_on_the_entangled_binds():
    scene = facing()
    scene.do(Declare(2))
    scene.do(GRAPPLE, 6, 1, 4)
    scene.do(GRAPPLE, 4, 3)  # its being Vulnerable makes up for the second action
    assert scene.conditions("orc") == BOUND


def gripping(*others):
    scene = facing(wild(strength="d8"), None, *others)
    scene.do(GRAPPLE, 6, 1, 2, 3)
    return scene


def test_crushing_takes_an_action_and_rolls_strength_as_damage():
    scene = gripping()
    assert scene.offer("Crush Orc").refusal.code == "no_action_left"
    scene.end_turn()
    scene.end_turn()
    crush = scene.offer("Crush Orc").action
    assert scene.battle.preview(crush).outcomes[0].chance == pytest.approx(4 / 8)
    scene.do(crush, 7)
    assert "shaken" in scene.conditions("orc")


def test_the_bound_can_only_break_free_and_the_entangled_only_not_move():
    scene = gripping()
    scene.end_turn()
    assert (scene.refusal(Attack(0, "hero")), scene.offer("Move").refusal.code) == ("bound", "bound")
    scene = facing()
    scene.do(GRAPPLE, 4, 3)
    scene.end_turn()
    assert (scene.refusal(Attack(0, "hero")), scene.offer("Move").refusal.code) == (None, "entangled")


@pytest.mark.parametrize(("grip", "left"), [((6, 1, 2), BOUND), ((4, 2), ENTANGLED), ((3, 2), set())])
def test_breaking_a_grip_is_opposed_and_improves_a_step_or_frees_with_a_raise(grip, left):
    scene = gripping()
    scene.end_turn()
    assert scene.modifiers(BreakFree("strength")) == {"Distracted": -2, "Brute force": -2}
    scene.do(scene.offer("Break free with Athletics").action, 6, 3, *grip)  # 7, being Distracted
    assert (scene.conditions("orc"), "vulnerable" in scene.conditions("hero")) == (left, left == BOUND)


@pytest.mark.parametrize(("weapon", "dice", "left"), [((), (5, 2, 3), BOUND), ((PROD,), (5, 2, 2), set())])
def test_a_shaken_grappler_holds_on_and_a_stunned_one_lets_go(weapon, dice, left):
    scene = gripping(red("wolf", (4, 5), extra(*weapon)))
    scene.end_turn()
    scene.end_turn()
    scene.do(Attack(0, "hero"), *dice)
    assert scene.conditions("hero") & {"shaken", "stunned"}
    assert scene.conditions("orc") == left


@pytest.mark.parametrize("how", [lambda s: s.do(s.offer("Let go of Orc").action), lambda s: s.walk((4, 5))])
def test_letting_go_or_walking_away_frees_both(how):
    scene = gripping()
    how(scene)
    assert (scene.conditions("orc"), scene.conditions("hero")) == (set(), set())


def test_a_withdrawal_can_be_met_with_a_grapple_which_stops_it():
    scene = facing()
    scene.walk((4, 5))
    assert "Bound" in chances(scene, Choose("grapple"))
    scene.do(Choose("grapple"), 4, 3)
    assert (scene.cell("hero"), scene.conditions("hero")) == ((5, 5), ENTANGLED)
