import pytest

from game.model.components import Outcome
from game.rules.savage.areas.area_attacks import AreaAttack
from game.rules.savage.manoeuvres.simple import Flee, Surrender
from game.rules.tactics.basics import EndTurn
from tests.support.cast import GRENADE, blue, extra, figure, red
from tests.support.scene import Scene


def test_the_last_side_in_the_fight_wins():
    scene = Scene(blue("hero", (0, 5)), red("orc", (9, 5)), figure("green", "wolf", (15, 5)))
    scene.do(Flee())
    assert (scene.out("hero"), scene.battle.outcome) == ("fled", None)
    scene.do(Surrender())
    assert (scene.battle.outcome, scene.asked, scene.refusal(EndTurn())) == (Outcome("green"), None, "over")


def test_a_blast_that_fells_everyone_is_a_draw():
    scene = Scene(blue("hero", (5, 5), extra(GRENADE)), red("orc", (7, 5)))
    scene.do(AreaAttack(0, (6.5, 5.5)), 4, 5, 5, 5, 5)
    assert scene.battle.outcome == Outcome(None)


@pytest.mark.parametrize(("controller", "outcome"), [("rush", Outcome(None)), ("person", None)])
def test_only_a_battle_that_no_person_controls_is_drawn_after_the_last_round(controller, outcome):
    scene = Scene(blue("hero", (0, 5)), red("orc", (9, 5)), controller=controller, max_rounds=2)
    for _ in range(4):
        scene.end_turn()
    assert scene.battle.outcome == outcome
