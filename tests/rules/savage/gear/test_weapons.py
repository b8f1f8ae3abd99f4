from msgspec.structs import replace

from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.character.stats import in_hand
from game.rules.savage.gear.handling import Ready
from game.rules.savage.turn.actions import Declare
from game.rules.tactics.systems.reach import Attacked
from tests.support.cast import CLAWS, GRENADE, PISTOL, SWORD, blue, extra, red
from tests.support.scene import Scene

STING = replace(CLAWS, name="Sting", uses=1)


def armed(*weapons):
    return Scene(blue("hero", (5, 5), extra(*weapons)), red("orc", (6, 5)))


def test_stowing_one_weapon_and_drawing_another_is_free():
    scene = armed(SWORD, PISTOL)
    scene.do(Ready(1))
    assert (in_hand(scene.table, "hero"), scene.refusal(Attack(1, "orc"))) == (PISTOL, None)


def test_each_further_ready_is_an_action():
    scene = armed(SWORD, PISTOL)
    scene.do(Ready(1))
    assert (scene.refusal(Attack(0, "orc")), scene.refusal(Ready(0))) == ("not_ready", "no_action_left")
    scene.do(Declare(3))
    scene.do(Ready(0))
    scene.do(Attack(0, "orc"), 2)
    assert scene.refusal(Attack(0, "orc")) == "no_action_left"


def test_an_attack_readies_its_weapon_when_that_is_free():
    scene = armed(PISTOL, SWORD)
    scene.do(Attack(1, "orc"), 2)
    assert in_hand(scene.table, "hero") == SWORD


def test_grenades_run_out_and_leave_the_hand_empty():
    scene, throw = armed(GRENADE), AreaAttack(0, (5.5, 10.5))
    scene.do(Declare(3))
    for _ in range(2):
        scene.do(throw, 6, 2)
    assert (scene.refusal(throw), in_hand(scene.table, "hero")) == ("used_up", None)


def test_using_up_a_natural_weapon_leaves_what_is_in_hand():
    scene = armed(SWORD, STING)
    scene.do(Attack(1, "orc"), 2)
    assert in_hand(scene.table, "hero") == SWORD


def test_a_spent_weapon_makes_no_free_attack():
    scene = armed(STING)
    scene.do(Attack(0, "orc"), 2)
    scene.end_turn()
    scene.walk((7, 5))
    assert [event.weapon for event in scene.yes(2) if isinstance(event, Attacked)] == ["Fists"]


def test_a_weapon_that_is_not_carried_is_refused():
    scene = armed(SWORD)
    answers = (Attack(1, "orc"), Attack(-2, "orc"), AreaAttack(-9, (1.0, 1.0)), Ready(-1))
    assert {scene.refusal(answer) for answer in answers} == {"no_such_weapon"}
