"""The Bound take no physical action but escape."""

import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.skill_tests import Test
from game.rules.savage.manoeuvres.support import Support
from game.rules.savage.powers.casting import Cast
from tests.support.cast import blue, red
from tests.support.casters import caster, power
from tests.support.scene import Scene


def bound(character=None):
    return Scene(blue("hero", (5, 5), character, "bound"), blue("page", (5, 6)), red("orc", (6, 5)))


def test_the_bound_may_taunt_but_not_trip_or_strike():
    scene = bound()
    assert [scene.refusal(Test("orc", skill)) for skill in ("taunt", "athletics")] == [None, "bound"]
    assert scene.refusal(Attack(0, "orc")) == "bound"
    assert scene.modifiers(Test("orc", "taunt"))["Distracted"] == -2


def test_the_bound_may_support_with_words_only():
    scene = bound()
    refusals = [scene.refusal(Support("page", skill, "fighting")) for skill in ("persuasion", "fighting")]
    assert refusals == [None, "bound"]


@pytest.mark.parametrize(("label", "target"), [("Test", "orc"), ("Support", "page")])
def test_the_menu_offers_the_bound_only_skills_that_they_can_use(label, target):
    scene = bound()
    usual = scene.offer(label)
    for skill in usual.options[0].values:
        offer = usual.tuned({"skill": skill})
        assert not offer.refusal
        assert scene.refusal((offer.at_foe or offer.at_friend)(target)) is None


@pytest.mark.parametrize(
    ("skill", "limitation", "refusal"),
    [
        ("psionics", "", None),
        ("faith", "", None),
        ("focus", "", None),
        ("spellcasting", "", "bound"),
        ("weird science", "", "bound"),
        ("psionics", "needs gestures", "bound"),
        ("psionics", "touch", "bound"),
    ],
)
def test_the_bound_cast_only_mental_powers(skill, limitation, refusal):
    scene = bound(caster(power("stun", limitation=limitation), skill=skill))
    assert scene.refusal(Cast(0, ("orc",))) == refusal


@pytest.mark.parametrize(("conditions", "bonus"), [(("entangled",), 1), (("bound",), None)])
def test_the_bound_do_not_count_for_gang_up(conditions, bonus):
    scene = Scene(blue("hero", (5, 5)), blue("page", (7, 5), None, *conditions), red("orc", (6, 5)))
    assert scene.modifiers(Attack(0, "orc")).get("Gang Up") == bonus
