import pytest

from game.core.dice.modifiers import total
from game.engine.decisions import Choose
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.pushing import Push
from game.rules.savage.movement.mounts import Mount
from game.rules.savage.movement.pace import Run
from game.rules.savage.state import Health
from game.rules.savage.turn.holding import Hold
from game.rules.tactics.systems.position import mount_of
from tests.support.cast import PISTOL, SPEAR, blue, extra, patch, red, wild
from tests.support.manoeuvres import horse, skilled
from tests.support.scene import Scene, east

STRIKE = Attack(0, "orc")
RIDER = skilled(extra(), riding="d6")


def pair(rider=RIDER):
    return blue("hero", (0, 5), rider, rides="horse"), blue("horse", (0, 5), horse())


def riding(orc_at, rider=RIDER, **setup):
    return Scene(*pair(rider), red("orc", orc_at), **setup)


def test_mounting_and_dismounting_cost_two_inches_and_the_pair_move_at_the_mounts_pace():
    scene = Scene(blue("hero", (0, 5)), blue("horse", (2, 5), horse()), red("orc", (20, 20)))
    assert scene.offer("Mount Horse").refusal.reason == "Move next to Horse first."
    scene.walk((1, 5))
    scene.do(scene.offer("Mount Horse").action)
    scene.walk(*east((2, 5), 7))
    scene.do(scene.offer("Dismount").at_point((9.5, 0.0)))
    assert (scene.cell("horse"), scene.cell("hero"), scene.stat("hero", "Pace")) == ((9, 5), (9, 4), "0 of 6")


@pytest.mark.parametrize(("fighting", "ride", "sides"), [("d10", "d6", 6), ("d8", "d12", 8)])
def test_riding_caps_a_riders_fighting(fighting, ride, sides):
    scene = riding((1, 5), skilled(extra(fighting=fighting), riding=ride))
    scene.do(STRIKE, 2)
    assert scene.rolled("Fighting").dice[0].sides == sides


@pytest.mark.parametrize(("edges", "shot", "running"), [([], -2, -4), (["Steady Hands"], 0, -1)])
def test_shooting_from_the_saddle_is_minus_two_but_for_steady_hands(edges, shot, running):
    scene = riding((4, 5), extra(PISTOL, edges=edges))
    assert total(scene.battle.preview(STRIKE).modifiers) == shot
    assert scene.battle.preview(Run()).warnings == (f"−{shot - running} to every action this turn.",)
    scene.do(Run(), 1)
    assert total(scene.battle.preview(STRIKE).modifiers) == running


def test_the_mount_has_its_own_action_but_kicks_only_straight_ahead():
    scene = Scene(*pair(), red("orc", (2, 5)), red("wolf", (1, 6)))
    scene.walk((1, 5))
    scene.do(STRIKE, 2)
    scene.end_turn()
    assert scene.asked == ("turn", "horse")
    assert (scene.refusal(STRIKE), scene.refusal(Attack(0, "wolf"))) == (None, "not_in_front")
    assert scene.offer("Move").refusal.code == "ridden"


@pytest.mark.parametrize(
    ("path", "bonus"),
    [
        (east((0, 5), 6), 4),
        (east((0, 5), 5), 0),
        ((*east((0, 5), 3), (4, 6), (5, 7), (6, 7)), 4),
        (((0, 6), (0, 7), (0, 8), *east((0, 8), 4)), 0),
    ],
    ids=["six", "five", "bend", "corner"],
)
def test_a_charge_of_six_inches_within_45_degrees_is_four_more_damage(path, bonus):
    scene = riding((path[-1][0] + 1, path[-1][1]))
    scene.walk(*path)
    scene.do(STRIKE, 5, 1, 1)
    assert scene.bonus("damage") == bonus


def test_steps_on_foot_are_no_part_of_a_charge():
    scene = Scene(blue("hero", (0, 5), RIDER), blue("horse", (4, 5), horse()), red("orc", (8, 5)))
    scene.walk(*east((0, 5), 3))
    scene.do(scene.offer("Mount Horse").action)
    scene.walk(*east((4, 5), 3))
    scene.do(STRIKE, 5, 1, 1)
    assert scene.bonus("damage") == 0


def charged():
    """The orc holds with a spear, and is asked as the charger comes within its Reach."""
    scene = Scene(red("orc", (8, 5), extra(SPEAR)), *pair(skilled(extra(toughness=9), riding="d6")))
    scene.do(Hold())
    scene.walk(*east((0, 5), 7))
    scene.no()
    return scene


def test_a_longer_weapon_set_against_a_charge_interrupts_at_plus_two_and_takes_the_bonus():
    scene = charged()
    assert scene.modifiers(Choose("yes")) == {"Longer Reach": 2}
    scene.yes(3, 4)
    scene.do(Attack(0, "hero"), 5, 1, 1)
    assert scene.bonus("damage") == 4
    scene.end_turn()
    scene.do(STRIKE, 5, 1, 1)
    assert scene.bonus("damage") == 0


def test_losing_the_interrupt_leaves_the_charger_its_bonus():
    scene = charged()
    scene.yes(2, 4)
    scene.do(STRIKE, 5, 1, 1)
    assert scene.bonus("damage") == 4


def beset(**setup):
    return Scene(red("orc", (1, 5)), *pair(), **setup)


@pytest.mark.parametrize("target", ["hero", "horse"])
@pytest.mark.parametrize(("ride", "mount"), [(4, "horse"), (3, None)])
def test_when_either_is_shaken_the_rider_rolls_riding_or_falls_prone(target, ride, mount):
    scene = beset()
    scene.do(Attack(0, target), 5, 2, 3, ride)
    assert (mount_of(scene.table, "hero"), "prone" in scene.conditions("hero")) == (mount, not mount)
    assert (scene.cell("hero") == scene.cell("horse")) == bool(mount)


def test_a_fall_from_a_mount_that_ran_is_2d6():
    scene = riding((4, 5), skilled(wild(), riding="d6"))
    scene.do(Run(), 1)
    scene.end_turn()
    scene.walk((3, 5), (2, 5), (1, 5))
    scene.do(Attack(0, "horse"), 5, 2, 3, 3, 2, 5, 4)
    assert scene.wounds("hero") == 1


@pytest.mark.parametrize(
    ("pinned", "ride", "left"),
    [
        (False, (3,), {"prone"}),
        (True, (4,), set()),
        (True, (3,), {"prone", "entangled"}),
        (True, (1, 1), {"prone", "bound"}),
    ],
)
def test_a_rider_that_fails_as_its_mount_goes_down_may_be_pinned(pinned, ride, left):
    scene = beset(pinned_rider=pinned)
    scene.do(Attack(0, "horse"), 5, 5, 5, *ride)
    assert mount_of(scene.table, "hero") is None
    assert scene.conditions("hero") - {"vulnerable", "distracted"} == left


@pytest.mark.parametrize("target", ["hero", "horse"])
def test_pushing_either_prone_puts_the_rider_on_the_ground(target):
    scene = Scene(red("orc", (0, 4)), *pair())
    scene.do(Push(target), 4, 3, 3)
    assert (mount_of(scene.table, "hero"), scene.conditions("hero")) == (None, {"prone"})


def test_it_is_the_mount_that_swims_and_tires():
    scene = riding((20, 20), terrain=[patch("water", 1, 0, 5, 9, hazardous=True)])
    scene.walk((1, 5), dice=[1, 1])
    assert [scene.table.world.get(who, Health).fatigue for who in ("hero", "horse")] == [0, 1]


def test_only_a_free_mount_of_ones_own_side_is_mounted():
    others = blue("page", (1, 5)), red("wolf", (0, 6), horse()), blue("pony", (0, 4), horse())
    scene = Scene(blue("hero", (0, 5)), *others)
    assert [scene.refusal(Mount(who)) for who in ("page", "wolf", "pony")] == ["no_mount", "no_mount", None]
