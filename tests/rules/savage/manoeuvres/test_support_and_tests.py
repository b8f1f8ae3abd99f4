import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.skill_tests import Test
from game.rules.savage.manoeuvres.support import Support
from game.rules.savage.state import Health
from game.rules.savage.turn.actions import Declare
from tests.support.cast import blue, extra, fence, red, wild
from tests.support.manoeuvres import chances, skilled
from tests.support.scene import Scene

HELP, STRIKE, TRIP = Support("hero", "notice", "fighting"), Attack(0, "orc"), Test("orc", "athletics")


def helped(helpers=1):
    friends = [blue(f"friend{n}", (n, 0)) for n in range(helpers)]
    return Scene(*friends, blue("hero", (5, 5)), red("orc", (6, 5)))


@pytest.mark.parametrize(
    ("dice", "bonus"), [((3,), None), ((4,), 1), ((6, 2), 2), ((6, 6, 1), 2), ((1, 1), -2)]
)
def test_support_is_plus_one_two_with_a_raise_and_minus_two_on_a_critical_failure(dice, bonus):
    scene = helped()
    scene.do(scene.offer("Support").tuned({"skill": "Notice", "trait": "Fighting"}).at_friend("hero"), *dice)
    scene.end_turn()
    assert scene.modifiers(STRIKE).get("Support") == bonus


def test_support_shows_its_odds_and_is_only_for_an_ally():
    scene = helped()
    assert chances(scene, HELP) == pytest.approx({"+1 or more": 1 / 2, "+2": 5 / 36, "−2": 1 / 36})
    assert scene.refusal(Support("orc", "notice", "fighting")) == "not_an_ally"
    assert helped(0).offer("Support").refusal.code == "alone"


def test_all_helpers_together_give_at_most_four():
    scene = helped(3)
    for _ in range(3):
        scene.do(HELP, 6, 2)
        scene.end_turn()
    assert scene.modifiers(STRIKE) == {"Support": 4}


def test_support_is_for_one_roll_of_the_trait_named():
    scene = helped()
    scene.do(HELP, 4)
    scene.end_turn()
    scene.do(Declare(3))
    scene.do(TRIP, 2)
    scene.do(STRIKE, 2)
    assert (scene.bonus("Athletics"), scene.bonus("Fighting")) == (-4, -3)
    assert scene.modifiers(STRIKE) == {"Multi-Action": -4}


def test_support_ends_with_the_allys_next_turn():
    scene = helped()
    scene.do(HELP, 4)
    for _ in range(4):
        scene.end_turn()
    assert (scene.asked, scene.modifiers(STRIKE)) == (("turn", "hero"), {})


@pytest.mark.parametrize("condition", ["Distracted", "Vulnerable"])
def test_a_test_is_opposed_by_the_skills_attribute_and_lasts_through_the_foes_turn(condition):
    scene = Scene(blue("hero", (0, 5), skilled(extra(), taunt="d10")), red("orc", (6, 5), extra(smarts="d8")))
    scene.do(scene.offer("Test").tuned({"skill": "Taunt", "condition": condition}).at_foe("orc"), 9, 7)
    scene.end_turn()
    assert (scene.rolled("Smarts").who, scene.conditions("orc")) == ("orc", {condition.lower()})
    scene.end_turn()
    assert scene.conditions("orc") == set()


def test_a_raise_shakes_but_never_wounds():
    scene = Scene(blue("hero", (5, 5)), red("orc", (6, 5), None, "shaken"))
    scene.do(TRIP, 6, 6, 5, 2)
    assert (scene.out("orc"), scene.conditions("orc")) == (None, {"shaken", "distracted"})


def test_a_test_needs_sight_and_one_of_fighting_an_adjacent_foe():
    figures = blue("hero", (0, 5)), red("orc", (6, 5))
    assert Scene(*figures, terrain=[fence("wall", 3)]).refusal(TRIP) == "no_line_of_fire"
    assert Scene(*figures).refusal(Test("orc", "fighting")) == "not_adjacent"


def test_the_fearless_ignore_intimidation_but_not_a_taunt():
    scene = Scene(blue("hero", (0, 5)), red("orc", (6, 5), extra(edges=["Fearless"])))
    assert [scene.refusal(Test("orc", skill)) for skill in ("intimidation", "taunt")] == ["immune", None]


def creative(*dice, **fields):
    """A Wild Card wins a Test with a raise, and rolls these dice."""
    scene = Scene(blue("hero", (5, 5), wild(), **fields), red("orc", (6, 5)), creative_combat=True)
    scene.do(TRIP, 6, 5, 2, 2)
    scene.yes(*dice)
    return scene


def test_creative_combat_is_a_choice_with_odds_and_declining_it_shakes():
    scene = Scene(blue("hero", (5, 5), wild()), red("orc", (6, 5)), creative_combat=True)
    scene.do(TRIP, 6, 5, 2, 2)
    scene.reload()
    assert scene.asked == ("creative_combat", "hero")
    odds = scene.battle.preview(scene.battle.pending.accept).rows
    assert [row[1] for row in odds] == ["3%", "6%", "19%", "44%", "19%", "6%", "3%"]
    scene.no()
    assert scene.conditions("orc") == {"distracted", "shaken"}


@pytest.mark.parametrize(("hurt", "left"), [({"wounds": 2}, Health(1, 0)), ({"fatigue": 1}, Health(0, 0))])
def test_creative_combat_2_recovers_a_wound_or_fatigue(hurt, left):
    assert creative(1, 1, **hurt).table.world.get("hero", Health) == left


def test_creative_combat_3_is_a_benny():
    scene = creative(1, 2)
    assert (scene.bennies("hero"), scene.conditions("orc")) == (1, {"distracted"})


@pytest.mark.parametrize(
    ("dice", "also"), [((2, 2), "vulnerable"), ((2, 3), "vulnerable"), ((3, 3), "shaken"), ((6, 2), "shaken")]
)
def test_creative_combat_4_to_5_is_both_conditions_and_6_to_8_shaken(dice, also):
    assert creative(*dice).conditions("orc") == {"distracted", also}


@pytest.mark.parametrize("dice", [(4, 5), (5, 5)])
def test_creative_combat_9_to_10_costs_the_foe_one_turn(dice):
    scene = creative(*dice)
    scene.end_turn()
    assert scene.asked == ("turn", "hero")
    scene.end_turn()
    assert scene.asked == ("turn", "orc")


def test_creative_combat_11_adds_a_d6_to_one_roll_against_that_foe():
    scene = creative(5, 6, 2)
    for bonus in (2, 0):
        scene.end_turn()
        scene.end_turn()
        scene.do(STRIKE, 2, 2)
        assert scene.bonus("Fighting") == bonus


def test_creative_combat_12_is_another_turn_at_once():
    scene = creative(6, 6)
    scene.end_turn()
    assert (scene.asked, scene.table.clock.round, scene.refusal(STRIKE)) == (("turn", "hero"), 1, None)
    scene.end_turn()
    assert scene.asked == ("turn", "orc")


def test_an_extra_gets_no_creative_combat():
    scene = Scene(blue("hero", (5, 5)), red("orc", (6, 5)), creative_combat=True)
    scene.do(TRIP, 6, 5, 2)
    assert scene.conditions("orc") == {"distracted", "shaken"}
