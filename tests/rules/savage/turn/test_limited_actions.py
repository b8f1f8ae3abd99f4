"""A turn has one limited action, and one limited free action."""

from game.rules.savage.attacks.attack import Attack
from game.rules.savage.attacks.style import Style
from game.rules.savage.attacks.sweep import Sweep
from game.rules.savage.turn import actions
from game.rules.savage.turn.actions import Declare, Did, limited_refusal
from tests.support.cast import blue, extra, red
from tests.support.scene import Scene

FRENZY = Attack(0, "orc", Style(dice=2))


def with_both_edges():
    scene = Scene(blue("hero", (5, 5), extra(edges=["Frenzy", "Sweep"])), red("orc", (6, 5)))
    scene.do(Declare(2))
    return scene


def test_frenzy_rules_out_sweep_until_the_next_turn():
    scene = with_both_edges()
    scene.do(FRENZY, 2, 2)
    assert scene.offer("Sweep").refusal.reason == "A turn has one limited action, and it went on Frenzy."
    scene.end_turn()
    scene.end_turn()
    assert scene.refusal(Sweep()) is None


def test_sweep_rules_out_frenzy_but_not_a_plain_attack():
    scene = with_both_edges()
    scene.do(Sweep(), 2)
    assert (scene.refusal(FRENZY), scene.refusal(Attack(0, "orc"))) == ("limited", None)


def test_a_limited_free_action_is_counted_apart(monkeypatch):
    monkeypatch.setitem(actions.LIMITED, "nudge", "free action")
    scene = with_both_edges()
    scene.table.emit(Did("hero", "nudge"))
    assert limited_refusal(scene.table, "hero", "nudge").code == "limited"
    assert scene.refusal(Sweep()) is None
