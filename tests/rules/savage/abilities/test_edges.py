import pytest

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.movement.pace import Run
from tests.support.cast import PISTOL, blue, extra, red, wild
from tests.support.scene import Scene

ATTACK = Attack(0, "orc")


def having(edge, *conditions, dice=(), **state):
    return Scene(
        blue("hero", (5, 5), wild(edges=[edge]), *conditions, **state), red("orc", (6, 5)), dice=dice
    )


def test_block_adds_one_parry_and_lowers_gang_up_after_its_cap():
    crowd = [blue(f"f{n}", at) for n, at in enumerate([(5, 5), (5, 4), (6, 4), (7, 4), (7, 5), (7, 6)])]
    scene = Scene(*crowd, red("orc", (6, 5), extra(edges=["Block"])))
    assert (scene.stat("orc", "Parry"), scene.modifiers(ATTACK)) == ("6", {"Gang Up": 4, "Block": -1})


@pytest.mark.parametrize(("x", "modifiers"), [(8, {"Dodge": -2}), (6, {})])
def test_dodge_hampers_shots_that_are_not_against_parry(x, modifiers):
    scene = Scene(blue("hero", (5, 5), extra(PISTOL)), red("orc", (x, 5), extra(edges=["Dodge"])))
    assert scene.modifiers(ATTACK) == modifiers


def test_luck_is_one_more_benny():
    assert having("Luck", bennies=None).bennies("hero") == 4


@pytest.mark.parametrize(("edge", "stunned", "shaken"), [("Combat Reflexes", 2, 2), ("Undead", 0, 2)])
def test_edges_that_help_recovery(edge, stunned, shaken):
    scene = having(edge, "stunned", "shaken", dice=[2, 2, 2, 2])
    distracted = -2
    assert (scene.bonus("Vigor"), scene.bonus("Spirit")) == (stunned + distracted, shaken + distracted)


@pytest.mark.parametrize("edge", ["Nerves of Steel", "Undead"])
def test_edges_that_ignore_a_point_of_wound_penalty(edge):
    assert having(edge).modifiers(ATTACK) == {}
    assert having(edge, wounds=3).modifiers(ATTACK) == {"Wounds": -2}


def test_the_undead_are_two_tougher():
    assert having("Undead").stat("hero", "Toughness") == "7"


def test_fleet_footed_is_two_pace_and_a_d8_to_run():
    scene = having("Fleet-Footed")
    scene.do(Run(), 8)
    assert scene.stat("hero", "Pace") == "16 of 16"


def test_a_resilient_extra_stands_one_wound():
    scene = Scene(blue("hero", (5, 5)), red("orc", (6, 5), extra(edges=["Resilient"])))
    scene.do(ATTACK, 5, 5, 4)
    assert (scene.wounds("orc"), scene.out("orc")) == (1, None)
