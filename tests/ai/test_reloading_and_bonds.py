"""The computer with a revolver, and when it is Bound."""

from msgspec.structs import replace

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.gear.ammunition import Reload, rounds_left
from game.rules.savage.harm.recovery import BreakFree
from game.rules.savage.powers.casting import Cast
from tests.ai.watching import first, stage, turn
from tests.support.cast import PISTOL, blue, extra, red
from tests.support.casters import caster

REVOLVER = replace(PISTOL, shots=6, reload_rounds=1, loaded=False)


def test_it_gives_a_whole_turn_to_an_empty_revolver_and_then_fires():
    scene = stage(blue("bot", (3, 5), extra(REVOLVER, pace=0)), red("orc", (8, 5), extra(toughness=7)))
    assert turn(scene).count(Reload(0)) == 3 == rounds_left(scene.table, "bot", 0)
    scene.end_turn()
    assert first(turn(scene), Attack)


def test_a_psion_with_little_hope_of_escape_casts_while_bound():
    psion = caster("bolt", skill="psionics", athletics=None)
    assert first(turn(stage(blue("bot", (3, 5), psion, "bound"), red("orc", (8, 5)))), Cast)


def test_with_nothing_else_to_do_it_still_struggles():
    scene = stage(blue("bot", (3, 5), extra(athletics=None), "bound"), red("orc", (8, 5)))
    assert first(turn(scene), BreakFree)
