"""A holder interrupts an ally, when their player asks for it."""

from game.rules.savage.turn.holding import AllyInterrupts, Hold
from tests.support.cast import blue, red
from tests.support.scene import Scene


def on_the_pages_turn():
    scene = Scene(blue("hero", (5, 5), group="a"), blue("page", (5, 7), group="b"), red("orc", (12, 5)))
    scene.do(Hold())
    scene.walk((6, 7))
    return scene


def test_nobody_is_asked_and_the_winner_takes_a_turn_in_the_middle_of_the_allys():
    scene = on_the_pages_turn()
    assert scene.asked == ("turn", "page")
    scene.do(scene.offer("Interrupt with Hero").action, 5, 2)
    scene.reload()
    assert scene.asked == ("turn", "hero")
    scene.end_turn()
    assert (scene.asked, scene.refusal(AllyInterrupts("hero"))) == (("turn", "page"), "not_holding")


def test_the_loser_acts_right_after():
    scene = on_the_pages_turn()
    scene.do(AllyInterrupts("hero"), 4, 5)
    assert scene.asked == ("turn", "page")
    scene.end_turn()
    assert scene.asked == ("turn", "hero")
