import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.style import Style
from game.rules.savage.manoeuvres.grappling import Grapple
from game.rules.savage.manoeuvres.pushing import Push
from game.rules.savage.manoeuvres.skill_tests import Test
from game.rules.savage.manoeuvres.stealth import Hide, Sneak
from game.rules.savage.turn.actions import Did
from tests.support.cast import PISTOL, blue, extra, fence, red, wild
from tests.support.manoeuvres import chances, log, skilled
from tests.support.scene import Scene

THIEF, STRIKE = skilled(extra(PISTOL), stealth="d6"), Attack(0, "orc")


def lurking(**setup):
    setup = setup or {"terrain": [fence("low_wall", 6)]}
    return Scene(blue("hero", (5, 5), THIEF), red("orc", (9, 5), extra(PISTOL)), **setup)


@pytest.mark.parametrize(
    ("light", "refusal"), [("day", "in_plain_view"), ("dim", "in_plain_view"), ("dark", None)]
)
def test_hiding_in_the_open_needs_darkness(light, refusal):
    assert lurking(light=light).refusal(Hide()) == refusal


@pytest.mark.parametrize(("notice", "conditions"), [(3, {"hidden"}), (4, set())])
def test_hiding_is_free_stealth_against_notice_once_a_turn(notice, conditions):
    scene = lurking()
    assert list(chances(scene, Hide())) == ["Hidden"]
    scene.do(scene.offer("Hide").action, 4, notice)
    assert scene.conditions("hero") == conditions
    assert (scene.refusal(Hide()), scene.refusal(STRIKE)) == ("cannot_hide", None)


def test_a_hidden_target_is_minus_six_in_place_of_the_darkness():
    scene = lurking(light="dark")
    scene.do(Hide(), 4, 5)  # Notice is −4 in the dark
    scene.end_turn()
    assert scene.modifiers(Attack(0, "hero")) == {"Hidden target": -6}


def test_attacking_ends_hiding():
    scene = lurking()
    scene.do(Hide(), 4, 3)
    scene.do(STRIKE, 2)
    assert scene.conditions("hero") == set()


def test_hiding_lasts_across_open_ground_only_until_the_turn_ends():
    scene = lurking()
    scene.do(Hide(), 4, 3)
    scene.walk((6, 5), (7, 5))
    assert scene.conditions("hero") == {"hidden"}
    scene.end_turn()
    assert scene.conditions("hero") == set()


def stalking(*conditions):
    """The orc has failed to notice the thief beside it."""
    orc = red("orc", (6, 5), extra(toughness=20), "unaware", *conditions)
    return Scene(blue("hero", (5, 5), skilled(extra(), stealth="d6")), orc, dice=[2])


def test_a_sneak_attack_needs_an_unaware_foe_or_hiding():
    assert lurking().offer("Sneak attack").refusal.code == "on_guard"
    assert list(chances(stalking(), Sneak("orc"))) == ["Vulnerable", "The Drop"]


@pytest.mark.parametrize("action", [STRIKE, Grapple("orc"), Push("orc"), Test("orc", "athletics")])
def test_success_makes_the_foe_vulnerable_to_the_sneak_for_this_turn(action):
    scene = stalking()
    scene.do(scene.offer("Sneak attack").at_foe("orc"), 4, 3)
    assert (scene.modifiers(action), scene.conditions("orc")) == ({"Sneak attack": 2}, {"unaware"})
    scene.end_turn(2)
    assert scene.modifiers(action) == {}


def test_failure_alerts_the_foe():
    scene = stalking()
    scene.do(Sneak("orc"), 4, 4)
    assert (scene.modifiers(STRIKE), scene.conditions("orc")) == ({}, set())


def test_a_raise_is_the_drop_four_to_hit_and_damage_which_does_not_stack_with_vulnerable():
    scene = stalking("vulnerable")
    scene.do(Sneak("orc"), 6, 1, 3)
    assert scene.modifiers(STRIKE) == {"The Drop": 4}
    assert "Hero has The Drop on Orc." in log(scene)
    scene.do(STRIKE, 2, 1, 1)
    assert (scene.bonus("damage"), scene.out("orc")) == (4, None)


def with_the_drop(victim, *conditions, **fields):
    orc = red("orc", (6, 5), victim, *conditions, **fields)
    scene = Scene(blue("hero", (5, 5), THIEF), orc)
    scene.table.emit(Did("hero", "dropped on orc"))
    return scene


@pytest.mark.parametrize(("called", "dice"), [("", (2, 3, 3, 3)), ("head", (5, 1, 1, 5))])
def test_one_shaken_with_the_drop_rolls_vigor_at_minus_two_to_the_head_or_is_knocked_out(called, dice):
    scene = with_the_drop(extra(toughness=10))
    scene.do(Attack(0, "orc", Style(called=called)), *dice, 3)
    assert scene.out("orc") == "knocked out for 3 hours"


def test_one_wounded_with_the_drop_rolls_with_that_wound():
    scene = with_the_drop(wild(toughness=6))
    scene.do(STRIKE, 2, 3, 3, 4, 4, 3)
    assert (scene.bonus("Vigor"), scene.out("orc")) == (-1, "knocked out for 3 hours")


@pytest.mark.parametrize("conditions", [(), ("shaken",)])
def test_the_drop_does_not_knock_out_with_a_blow_that_does_no_harm(conditions):
    scene = with_the_drop(extra(toughness=10), *conditions)
    scene.do(STRIKE, 2, 1, 1)
    assert scene.out("orc") is None


def test_nor_with_one_that_is_wholly_soaked():
    scene = with_the_drop(wild(toughness=6), bennies=1)
    scene.do(STRIKE, 2, 3, 3)
    scene.yes(4, 2)
    assert (scene.out("orc"), scene.asked) == (None, ("turn", "hero"))


@pytest.mark.parametrize(("x", "conditions"), [(10, set()), (11, {"hidden"})])
def test_a_watcher_with_one_eye_is_two_off_notice_past_five_inches(x, conditions):
    watcher = red("orc", (x, 5), extra(edges=["One Eye"]))
    scene = Scene(blue("hero", (5, 5), THIEF), watcher, terrain=[fence("low_wall", 6)])
    scene.do(Hide(), 4, 5)
    assert scene.conditions("hero") == conditions
