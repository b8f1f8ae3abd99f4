import pytest
from msgspec.structs import replace

from game.core.dice.notation import Damage
from game.rules.savage.attacks.attack import Attack
from tests.support.cast import PISTOL, blue, extra, red, wild
from tests.support.scene import Scene


def hit(damage, orc, *conditions, ap=0, **state):
    """The orc is hit, with no raise, for exactly this damage."""
    gun = replace(PISTOL, damage=Damage(bonus=damage), ap=ap)
    scene = Scene(blue("hero", (5, 5), extra(gun)), red("orc", (8, 5), orc, *conditions, **state))
    scene.do(Attack(0, "orc"), 4)
    if scene.asked == ("unshake", "orc"):
        scene.no()
    return scene


@pytest.mark.parametrize(
    ("over", "fresh", "already_shaken"),
    [(0, 0, 1), (3, 0, 1), (4, 1, 1), (7, 1, 1), (8, 2, 2), (12, 3, 3)],
)
def test_damage_that_meets_toughness_shakes_and_each_raise_wounds(over, fresh, already_shaken):
    for conditions, wounds in (((), fresh), (("shaken",), already_shaken)):
        scene = hit(5 + over, wild(), *conditions)
        assert (scene.wounds("orc"), scene.conditions("orc")) == (wounds, {"shaken"})


def test_damage_below_toughness_does_nothing():
    assert hit(4, wild()).conditions("orc") == set()
    assert hit(4, wild(), "shaken").wounds("orc") == 0


@pytest.mark.parametrize(("ap", "toughness"), [(0, 7), (1, 6), (4, 5)])
def test_piercing_removes_armour_but_never_more_than_there_is(ap, toughness):
    assert hit(1, extra(armor=2), ap=ap).rolled("damage").verdict == f"1 against Toughness {toughness}"


def test_an_extra_falls_to_its_first_wound_even_a_second_shaken():
    assert hit(9, extra()).out("orc") == hit(5, extra(), "shaken").out("orc") == "Incapacitated"


def test_a_large_extra_stands_one_wound_more():
    assert hit(13, extra(size=4)).out("orc") is None
    assert hit(13, extra(size=4), wounds=1).out("orc") == "Incapacitated"


@pytest.mark.parametrize(
    ("dice", "wounds", "conditions"),
    [((3, 2), 2, {"shaken"}), ((4, 2), 1, {"shaken"}), ((6, 2, 1), 0, set()), ((6, 6, 2, 1), 0, set())],
)
def test_a_soaks_success_and_each_raise_cancel_a_wound(dice, wounds, conditions):
    scene = hit(13, wild(), bennies=1)
    scene.yes(*dice)
    assert (scene.wounds("orc"), scene.conditions("orc")) == (wounds, conditions)


def test_a_soak_suffers_old_wounds_but_not_those_being_soaked():
    scene = hit(13, wild(), wounds=1, bennies=1)
    scene.yes(5, 1)
    assert (scene.bonus("Soak"), scene.wounds("orc")) == (-1, 2)


def test_soaking_it_all_ends_an_earlier_shaken_too():
    scene = hit(5, wild(), "shaken", bennies=1)
    scene.yes(4, 1)
    assert scene.conditions("orc") == set()


def test_there_is_one_soak_a_hit():
    scene = hit(13, wild(), bennies=3)
    scene.yes(4, 1)
    scene.no()
    assert (scene.asked, scene.wounds("orc"), scene.bennies("orc")) == (("turn", "hero"), 1, 2)


def test_merely_being_shaken_is_not_soaked():
    assert hit(8, wild(), bennies=3).asked == ("turn", "hero")
