import pytest
from msgspec.structs import replace

from game.ai import rush
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.gear.weapons import CLUB, FISTS
from game.rules.savage.harm.recovery import BreakFree
from game.rules.savage.manoeuvres.simple import StandUp, UseDoor
from game.rules.savage.movement.moving import Move
from game.rules.tactics.basics import EndTurn
from tests.support.cast import (
    CLAWS,
    FLAMER,
    GRENADE,
    PISTOL,
    RIFLE,
    SPEAR,
    SWORD,
    blue,
    extra,
    fence,
    patch,
    red,
    wild,
)
from tests.support.scene import Scene, east


def choice(scene):
    return rush.answer(scene.battle)


def facing(x, *weapons, conditions=(), **setup):
    return Scene(blue("bot", (0, 5), extra(*weapons), *conditions), red("orc", (x, 5)), **setup)


def close(scene):
    assert isinstance(choice(scene), Move)
    scene.do(choice(scene))
    return scene.cell("bot")


def test_it_attacks_the_nearest_foe_however_poor_the_shot_and_then_stops():
    scene = Scene(
        blue("bot", (5, 5), extra(PISTOL)),
        red("easy", (0, 5), None, "vulnerable"),
        red("near", (9, 5)),
        terrain=[fence("slit", 8)],
    )
    assert choice(scene) == Attack(0, "near")
    scene.do(choice(scene), 2)
    assert choice(scene) == EndTurn()


def test_it_keeps_to_the_weapon_in_hand_closing_first_and_then_attacking():
    scene = facing(4, SWORD, PISTOL)
    assert (close(scene), choice(scene)) == ((3, 5), Attack(0, "orc"))


def test_it_walks_its_pace_towards_a_far_foe_and_never_runs():
    scene = facing(20)
    assert choice(scene) == Move(east((0, 5), 6))
    close(scene)
    assert choice(scene) == EndTurn()


@pytest.mark.parametrize(("weapon", "orc", "stop"), [(SPEAR, 6, 4), (PISTOL, 23, 3), (FLAMER, 12, 3)])
def test_it_closes_only_until_it_can_attack(weapon, orc, stop):
    assert close(facing(orc, weapon)) == (stop, 5)


def test_the_shortest_path_is_the_cheapest_one():
    scene = facing(6, terrain=[patch("water", 1, 5, 5, 9)])
    assert close(scene) == (5, 4)


def test_it_goes_round_a_wall_to_the_nearest_foe_rather_than_shoot_another():
    scene = Scene(
        blue("bot", (5, 5), extra(PISTOL)),
        red("near", (7, 5)),
        red("far", (0, 5)),
        terrain=[fence("wall", 6, 4, 30)],
    )
    close(scene)
    assert choice(scene) == Attack(0, "near")


def test_it_opens_a_door_on_its_way():
    scene = facing(5, terrain=[fence("door", 3)])
    assert (close(scene), choice(scene)) == ((2, 5), UseDoor(0))
    scene.do(UseDoor(0))
    assert close(scene) == (4, 5)


def test_it_stays_put_when_no_foe_can_be_got_at():
    assert choice(facing(5, terrain=[fence("wall", 3)])) == EndTurn()


def test_it_attacks_a_foe_it_has_reached_when_the_nearest_is_walled_off():
    scene = Scene(
        blue("bot", (5, 5), extra(PISTOL)),
        red("near", (7, 5)),
        red("far", (0, 5)),
        terrain=[fence("wall", 6)],
    )
    while isinstance(choice(scene), Move):
        close(scene)
    assert choice(scene) == Attack(0, "far")


def test_it_queues_behind_a_friend_in_a_corridor():
    scene = Scene(blue("bot", (0, 0)), blue("friend", (4, 0)), red("orc", (5, 0)), size=(9, 1))
    assert (close(scene), choice(scene)) == ((3, 0), EndTurn())


def test_it_aims_a_template_at_the_foe_whoever_else_is_under_it():
    scene = Scene(blue("bot", (0, 5), extra(GRENADE)), blue("friend", (4, 5)), red("orc", (5, 5)))
    assert choice(scene) == AreaAttack(0, (5.5, 5.5))


@pytest.mark.parametrize("spent", [replace(PISTOL, uses=1), replace(PISTOL, uses=1, natural=True)])
def test_with_its_weapon_used_up_it_takes_the_next(spent):
    scene = facing(3, spent, PISTOL)
    scene.do(choice(scene), 2)
    scene.end_turn()
    scene.end_turn()
    assert choice(scene) == Attack(1, "orc")


@pytest.mark.parametrize(("weapons", "used"), [((RIFLE, SWORD), CLUB), ((PISTOL, CLAWS), 0), ((), FISTS)])
def test_in_melee_it_makes_do_with_what_it_holds(weapons, used):
    scene = Scene(blue("bot", (0, 5), extra(weapons=weapons)), red("orc", (1, 5)))
    assert choice(scene) == Attack(used, "orc")


def test_it_stands_up_to_close():
    assert choice(facing(9, conditions=["prone"])) == StandUp()


@pytest.mark.parametrize(("held", "x"), [("entangled", 9), ("bound", 9), ("bound", 1)])
def test_it_breaks_free_when_it_cannot_attack(held, x):
    assert choice(facing(x, conditions=[held])) == BreakFree("athletics")


def test_while_shaken_it_closes_but_spends_no_benny_to_recover():
    scene = Scene(blue("bot", (0, 5), wild(), "shaken", bennies=3), red("orc", (4, 5)), dice=[2, 2])
    scene.do(choice(scene))
    assert (close(scene), choice(scene), scene.bennies("bot")) == ((3, 5), EndTurn(), 3)


def test_it_soaks_whenever_it_can_and_spends_bennies_on_nothing_else():
    scene = Scene(red("orc", (1, 5)), blue("bot", (0, 5), wild(), "shaken", bennies=3), redraws=True)
    scene.do(choice(scene))
    scene.do(Attack(0, "bot"), 5)
    for kind, dice in (("unshake", (5, 5)), ("soak", (2, 2)), ("reroll", ())):
        assert scene.asked == (kind, "bot")
        scene.do(choice(scene), *dice)
    assert (scene.bennies("bot"), scene.wounds("bot")) == (2, 1)


def test_it_takes_every_free_attack():
    scene = Scene(red("orc", (1, 5)), blue("bot", (0, 5)))
    scene.walk((2, 5))
    assert choice(scene) == scene.battle.pending.accept
