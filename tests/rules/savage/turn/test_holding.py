import pytest

from game.engine.decisions import Choose
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.manoeuvres.pushing import Push
from game.rules.savage.manoeuvres.skill_tests import Test
from game.rules.savage.movement.moving import Move
from game.rules.savage.turn.holding import Hold
from game.rules.tactics.basics import EndTurn
from tests.support.cast import PISTOL, PROD, blue, extra, fence, patch, red, wild
from tests.support.manoeuvres import chances, log
from tests.support.scene import Scene, east
from tests.support.script import JOKER

YES, NO = Choose("yes"), Choose("no")
STRIKE = Attack(0, "hero")


def holding(hero=None, orc=None, *conditions, at=(6, 5), **setup):
    """The hero is on Hold, and has let the orc's turn begin."""
    scene = Scene(blue("hero", (5, 5), hero, *conditions), red("orc", at, orc), **setup)
    scene.do(scene.offer("Hold").action)
    return scene


def on_hold(scene):
    return [slot.figures[0] for slot in scene.table.rules.track(scene.table) if slot.card is None]


def test_a_holder_acts_later_in_the_round_and_cannot_hold_again():
    scene = holding()
    assert (scene.asked, on_hold(scene)) == (("turn", "orc"), ["hero"])
    scene.end_turn()
    scene.yes()
    assert (scene.asked, scene.table.clock.round, on_hold(scene)) == (("turn", "hero"), 1, [])
    assert scene.offer("Hold").refusal


def test_a_held_turn_does_not_repeat_its_recovery_rolls():
    scene = holding(None, None, "stunned", dice=[6, 1])
    scene.end_turn()
    scene.yes()
    assert scene.conditions("hero") == {"prone", "distracted", "vulnerable"}


def test_neither_the_shaken_nor_one_that_has_moved_can_hold():
    scene = Scene(blue("hero", (5, 5), None, "shaken"), red("orc", (9, 5)), dice=[2])
    assert scene.offer("Hold").refusal.reason == "Hero is Shaken, and cannot Hold."
    scene.end_turn()
    scene.walk((10, 5))
    assert scene.refusal(Hold()) == "turn_begun"


def test_a_hold_carries_into_the_next_round_with_no_new_card():
    scene = holding()
    scene.end_turn()
    scene.no()
    assert (scene.table.clock.round, scene.table.clock.queue, scene.asked) == (2, ("orc",), ("hold", "hero"))
    scene.yes()
    scene.end_turn()
    assert (scene.table.clock.round, scene.asked) == (2, ("turn", "orc"))


def test_a_hold_runs_out_with_the_next_round_and_counts_as_a_turn():
    scene = holding(None, None, "distracted")
    for answer in (EndTurn(), NO, NO, EndTurn()):
        scene.do(answer)
    assert scene.conditions("hero") == {"distracted"}
    scene.no()
    assert (scene.table.clock.round, scene.asked, scene.conditions("hero")) == (3, ("turn", "hero"), set())


@pytest.mark.parametrize(
    ("orc", "dice", "left"),
    [
        (extra(), (5, 2, 2), ["hero"]),
        (extra(), (5, 2, 3), []),
        (extra(), (5, 5, 4), []),
        (extra(PROD), (5, 2, 2), []),
    ],
    ids=["unharmed", "shaken", "wounded", "stunned"],
)
def test_being_shaken_wounded_or_stunned_loses_the_held_turn(orc, dice, left):
    scene = holding(wild(), orc)
    scene.do(STRIKE)
    scene.no(*dice)
    assert on_hold(scene) == left


def test_the_test_that_costs_a_held_turn_still_distracts_through_the_next():
    scene = holding()
    scene.do(Test("hero", "athletics"))
    scene.no(6, 2, 2)
    assert (on_hold(scene), scene.conditions("hero")) == ([], {"shaken", "distracted"})
    scene.end_turn(5)
    assert scene.conditions("hero") == {"shaken", "distracted"}  # 5, less 2, does not recover
    scene.end_turn()
    assert scene.conditions("hero") == {"shaken"}


def test_a_holder_pushed_into_a_pit_spends_the_held_turn_climbing_out():
    scene = holding(terrain=[patch("pit", 4, 0, 5, 9, depth=1)])
    scene.do(Push("hero"))
    scene.no(4, 3)
    assert (on_hold(scene), scene.conditions("hero")) == ([], {"prone"})


def test_winning_opposed_athletics_takes_a_whole_turn_before_the_action():
    scene = holding()
    scene.do(STRIKE)
    assert scene.asked == ("interrupt", "hero")
    assert 0 < chances(scene, YES)["Goes first"] < 0.5
    scene.yes(5, 4)
    scene.do(Attack(0, "orc"), 2)
    scene.end_turn(3)
    assert (scene.rolled("Fighting").who, scene.asked) == ("orc", ("turn", "orc"))


def test_losing_goes_right_after_and_before_the_next_card():
    scene = Scene(blue("hero", (5, 5)), red("orc", (6, 5)), red("wolf", (9, 9), group="pack"))
    scene.do(Hold())
    scene.do(STRIKE)
    scene.yes(4, 4, 3)
    scene.end_turn()
    assert scene.asked == ("turn", "hero")
    scene.end_turn()
    assert scene.asked == ("turn", "wolf")


def test_an_action_that_the_interruption_made_impossible_is_dropped():
    scene = holding()
    scene.do(STRIKE)
    scene.yes(5, 4)
    scene.do(Attack(0, "orc"), 5, 2, 3)
    scene.end_turn()
    assert log(scene)[-1] == "Orc must think again. Orc is Shaken, and cannot take actions."


def test_a_joker_interrupts_without_a_roll_and_keeps_its_bonus():
    scene = holding(cards=[JOKER])
    scene.do(STRIKE)
    scene.yes()
    assert (scene.asked, scene.modifiers(Attack(0, "orc"))) == (("turn", "hero"), {"Joker": 2})


def test_a_joker_held_into_the_next_round_is_an_ordinary_hold():
    scene = holding(cards=[JOKER])
    for answer in (EndTurn(), NO, NO, STRIKE):
        scene.do(answer)
    scene.yes(5, 4)
    assert scene.modifiers(Attack(0, "orc")) == {}


def test_a_mover_can_be_interrupted_as_it_comes_into_view():
    scene = holding(extra(PISTOL), at=(9, 3), terrain=[fence("wall", 9, 0, 6)])
    scene.walk((9, 4), (9, 5), (9, 6), (9, 7), (9, 8))
    scene.no()
    assert (scene.asked, scene.cell("orc")) == (("interrupt", "hero"), (9, 6))
    assert "comes into view" in scene.battle.pending.text


# Each answer, the dice that it rolls, the decision that follows, and where the orc then stands.
AMBUSH = (
    (Hold(), (), ("turn", "orc"), (1, 4)),
    (Move(east((1, 4), 5)), (), ("interrupt", "hero"), (1, 4)),
    (NO, (), ("interrupt", "hero"), (4, 4)),  # now within Reach
    (YES, (2, 3), ("reroll", "hero"), (4, 4)),
    (YES, (5, 2, 4, 3), ("reroll", "orc"), (4, 4)),
    (NO, (), ("turn", "hero"), (4, 4)),
    (Attack(0, "orc"), (5, 2, 5, 4), ("soak", "orc"), (4, 4)),
    (NO, (), ("turn", "hero"), (4, 4)),
    (EndTurn(), (), ("turn", "orc"), (6, 4)),
)


def ambush(between):
    scene = Scene(blue("hero", (5, 5), wild(), bennies=1), red("orc", (1, 4), wild(), bennies=1))
    for answer, dice, asked, cell in AMBUSH:
        between(scene)
        scene.do(answer, *dice)
        assert (scene.asked, scene.cell("orc")) == (asked, cell)
    return scene


def test_an_interrupt_in_mid_move_survives_a_save_at_every_prompt():
    straight, reloaded = ambush(lambda scene: None), ambush(Scene.reload)
    assert (reloaded.wounds("orc"), reloaded.stat("orc", "Pace")) == (1, "0 of 5")
    assert reloaded.table.events == straight.table.events
    assert reloaded.table.world.snapshot() == straight.table.world.snapshot()


def waylaid(**setup):
    """The hero's turn, with the orc two steps short of the end of its path."""
    scene = holding(at=(1, 4), **setup)
    scene.walk(*east((1, 4), 5))
    scene.no()
    scene.yes(5, 4)
    return scene


def test_an_interrupter_that_blocks_the_path_ends_the_move():
    scene = waylaid()
    scene.walk((5, 4))
    scene.end_turn()
    assert (scene.cell("orc"), log(scene)[-1]) == ((4, 4), "Orc can go no further that way.")


def test_a_mover_pushed_into_a_pit_does_not_walk_on():
    scene = waylaid(terrain=[patch("pit", 0, 3, 9, 4, depth=1)])
    scene.do(Push("orc"), 4, 3)
    scene.end_turn()
    assert scene.cell("orc") == (4, 4)


def test_an_interrupter_can_itself_be_interrupted():
    scene = Scene(blue("hero", (5, 5)), red("wolf", (4, 5), group="pack"), red("orc", (6, 5)))
    for answer in (Hold(), Hold(), NO, STRIKE):
        scene.do(answer)
    scene.yes(5, 4)
    scene.do(Attack(0, "orc"))
    scene.yes(5, 4)
    assert scene.asked == ("turn", "wolf")
    scene.end_turn(2)
    assert scene.asked == ("turn", "hero")
    scene.end_turn(2)
    assert scene.asked == ("turn", "orc")
