"""A battle can be put down and picked up in the middle of a chain of reactions."""

import pytest

from game.engine.decisions import Choose, RefusedError
from game.engine.events import Rolled
from game.rules.savage.harm.wounds import Wounded
from game.rules.savage.movement.moving import Move
from game.rules.savage.turn.bennies import BennyChanged
from game.rules.tactics.basics import EndTurn
from game.rules.tactics.systems.movement import Moved
from tests.support.cast import blue, red, wild
from tests.support.scene import Scene, east

YES, NO = Choose("yes"), Choose("no")
# Each answer, the dice that it rolls, and the decision that follows.
WITHDRAWAL = (
    (Move(east((5, 5), 6)), (), ("free_attack", "orc")),
    (YES, (2, 3), ("reroll", "orc")),  # 3 misses Parry 5
    (YES, (5, 1), ("reroll", "orc")),  # 5 hits
    (NO, (5, 8, 1), ("reroll_damage", "orc")),  # 14 against Toughness 5: two Wounds
    (NO, (), ("soak", "hero")),
    (YES, (1, 2), ("reroll", "hero")),  # 2 soaks nothing
    (YES, (4, 3), ("turn", "hero")),  # 4 soaks one, and that was the last Benny
)


def duel():
    return Scene(blue("hero", (5, 5), wild(), bennies=2), red("orc", (4, 5), wild(), bennies=2))


def withdraw(between=lambda scene: None):
    scene = duel()
    for answer, dice, asked in WITHDRAWAL:
        between(scene)
        scene.do(answer, *dice)
        assert scene.asked == asked
    return scene


def test_a_withdrawal_runs_through_a_free_attack_a_reroll_and_a_soak():
    scene = withdraw()
    events = scene.table.events
    assert [(event.who, event.purpose) for event in events if isinstance(event, Rolled)] == [
        ("orc", "Fighting"),
        ("orc", "Fighting again"),
        ("orc", "damage to Hero"),
        ("hero", "Soak"),
        ("hero", "Soak again"),
    ]
    assert [event.who for event in events if isinstance(event, BennyChanged)] == ["orc", "hero", "hero"]
    assert [type(event) for event in events if isinstance(event, Wounded | Moved)] == [Wounded, Moved]
    assert (scene.wounds("hero"), scene.conditions("hero")) == (1, {"shaken"})
    assert scene.cell("hero") == (10, 5)  # the Wound took the last inch


def test_saving_and_loading_at_each_prompt_gives_the_same_events():
    straight, reloaded = withdraw(), withdraw(Scene.reload)
    assert reloaded.table.events == straight.table.events
    assert reloaded.table.world.snapshot() == straight.table.world.snapshot()


def test_a_checkpoint_at_any_prompt_plays_on_alike():
    checkpoints = []
    scene = withdraw(lambda scene: checkpoints.append(scene.battle.checkpoint()))
    ending = scene.battle.checkpoint()
    for start, checkpoint in enumerate(checkpoints):
        scene.battle.restore(checkpoint)
        for answer, dice, _ in WITHDRAWAL[start:]:
            scene.do(answer, *dice)
        assert scene.battle.checkpoint() == ending


@pytest.mark.parametrize("answer", [EndTurn(), Choose("perhaps")])
def test_a_prompt_refuses_anything_but_its_options_and_stays_as_it_was(answer):
    scene = duel()
    scene.walk((6, 5))
    before = scene.battle.checkpoint()
    with pytest.raises(RefusedError, match="free attack"):
        scene.battle.submit(answer)
    assert scene.battle.checkpoint() == before
    assert scene.battle.offers() == []


def test_a_turn_is_not_answered_with_a_choice():
    assert duel().refusal(YES) == "not_an_action"
