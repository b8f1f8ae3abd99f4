import pytest

from game.rules.savage.manoeuvres.simple import Flee
from game.rules.savage.movement.moving import Move
from game.rules.tactics.systems.reach import Attacked
from tests.support.cast import PISTOL, PROD, RIFLE, SPEAR, SWORD, blue, extra, red
from tests.support.scene import Scene, east


def engaged(character=None, *conditions, **fields):
    return Scene(blue("hero", (5, 5)), red("orc", (4, 5), character, *conditions, **fields))


def test_each_adjacent_enemy_strikes_before_the_mover_leaves():
    scene = Scene(blue("hero", (5, 5)), red("orc", (4, 5)), red("wolf", (4, 6)))
    scene.walk((6, 5))
    assert scene.asked == ("free_attack", "orc")
    scene.yes(2)
    assert (scene.asked, scene.cell("hero")) == (("free_attack", "wolf"), (5, 5))
    scene.no()
    assert scene.cell("hero") == (6, 5)


def test_circling_an_enemy_is_not_leaving_it():
    scene = engaged()
    scene.walk((5, 4), (4, 4), (3, 4))
    assert scene.asked == ("turn", "hero")


def test_walking_past_an_enemy_provokes_where_the_preview_says():
    scene, move = Scene(blue("hero", (0, 5)), red("orc", (3, 4))), Move(east((0, 5), 6))
    assert scene.battle.preview(move).route.provokes == (((4, 5), "orc"),)
    scene.do(move)
    assert (scene.asked, scene.cell("hero")) == (("free_attack", "orc"), (4, 5))


def test_the_route_offered_goes_round_an_enemy_when_pace_allows():
    scene = Scene(blue("hero", (0, 5)), red("orc", (2, 4)))
    scene.do(scene.offer("Move").at_cell((5, 5)))
    assert scene.cell("hero") == (5, 5)


@pytest.mark.parametrize("condition", ["shaken", "stunned", "bound"])
def test_the_shaken_stunned_and_bound_get_none(condition):
    scene = engaged(None, condition)
    scene.walk((6, 5))
    assert scene.cell("hero") == (6, 5)


def test_a_benny_ends_shaken_in_time_to_strike():
    scene = engaged(None, "shaken", bennies=1)
    scene.walk((6, 5))
    scene.yes()
    assert scene.asked == ("free_attack", "orc")


def test_leaving_a_spears_reach_is_not_withdrawing():
    scene = Scene(blue("hero", (6, 5)), red("orc", (4, 5), extra(SPEAR)))
    scene.walk((7, 5))
    assert scene.cell("hero") == (7, 5)


def test_an_enemy_strikes_once_a_turn():
    scene = engaged()
    scene.walk((6, 5), (5, 5), (6, 5), (5, 5))
    scene.yes(2)
    assert scene.asked == ("turn", "hero")
    scene.end_turn()
    scene.end_turn()
    scene.walk((6, 5))
    assert scene.asked == ("free_attack", "orc")


@pytest.mark.parametrize(("held", "used"), [(SWORD, "Sword"), (PISTOL, "Fists"), (RIFLE, "Improvised club")])
def test_it_is_a_melee_attack_with_what_is_in_hand(held, used):
    scene = engaged(extra(held, SPEAR))
    scene.walk((6, 5))
    assert [event.weapon for event in scene.yes(2) if isinstance(event, Attacked)] == [used]


def test_a_shaken_mover_walks_on_and_a_felled_one_does_not():
    for damage, cell in (((2, 3), (7, 5)), ((5, 4), (5, 5))):
        scene = engaged()
        scene.walk((6, 5), (7, 5))
        scene.yes(5, *damage)
        assert scene.cell("hero") == cell


def test_a_mover_stunned_while_passing_an_ally_falls_back_to_a_free_cell():
    scene = Scene(blue("hero", (3, 5)), blue("friend", (5, 5)), red("orc", (4, 4), extra(PROD)))
    scene.walk(*east((3, 5), 4))
    scene.yes(5, 2)
    assert (scene.cell("hero"), scene.asked) == ((4, 5), ("turn", "friend"))


def test_fleeing_the_map_is_withdrawing():
    scene = Scene(blue("hero", (0, 5)), red("orc", (1, 5)))
    scene.do(Flee())
    scene.yes(5, 5, 5)
    assert scene.out("hero") == "Incapacitated"
