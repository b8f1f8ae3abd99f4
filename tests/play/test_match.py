from dataclasses import replace

import pytest

from game.ai.levels import LEVELS
from game.engine.decisions import TURN, RefusedError
from game.model.components import Position
from game.play.battle.match import Match
from game.play.saves import saves
from game.play.user.settings import Settings
from game.rules.savage.attacks.attack import Attack
from game.rules.savage.movement.moving import Move
from game.rules.savage.movement.pace import Run
from game.rules.tactics.basics import EndTurn
from tests.play.formats import FORMAT_1, start

HOT_SEAT = {"gang": "person"}


def at_the_turn_of(who):
    """Everyone else passes."""
    battle = start(1, HOT_SEAT)
    while (battle.pending.kind, battle.pending.who) != (TURN, who):
        battle.submit(EndTurn() if battle.pending.kind == TURN else battle.pending.decline)
    return Match(battle, Settings())


def cell(match):
    return match.battle.table.world.get("warden", Position).cell


def test_undo_and_redo_walk_through_moves():
    match = at_the_turn_of("warden")
    before = saves.encode(match.battle)
    match.answer(Move(((4, 5),)))
    match.answer(Move(((5, 5),)))
    match.undo()
    assert cell(match) == (4, 5)
    match.undo()
    assert (saves.encode(match.battle), match.can_undo) == (before, False)
    match.redo()
    match.redo()
    assert (cell(match), match.can_redo) == ((5, 5), False)


def test_a_new_answer_ends_redo():
    match = at_the_turn_of("warden")
    match.answer(Move(((4, 5),)))
    match.undo()
    match.answer(Move(((4, 3),)))
    assert (match.can_undo, match.can_redo) == (True, False)


@pytest.mark.parametrize("rolling", [Attack(0, "bully"), Run()], ids=repr)
def test_a_roll_ends_undo(rolling):
    match = at_the_turn_of("warden")
    match.answer(Move(((4, 5),)))
    match.answer(rolling)
    after = saves.encode(match.battle)
    assert (match.can_undo, match.can_redo) == (False, False)
    match.undo()
    match.redo()
    assert saves.encode(match.battle) == after


def test_a_refused_answer_leaves_nothing_to_undo():
    match = at_the_turn_of("warden")
    with pytest.raises(RefusedError):
        match.answer(Move(((13, 0),)))
    assert not match.can_undo


@pytest.mark.parametrize("seed", range(4))
def test_undo_is_offered_exactly_when_no_die_was_rolled_and_no_card_drawn(seed):
    match = Match(start(seed, HOT_SEAT), Settings())
    battle = match.battle
    while battle.pending:
        state = battle.table.rng.state
        match.answer(LEVELS["rush"](battle))
        assert match.can_undo == (battle.table.rng.state == state)


@pytest.mark.parametrize(
    ("policy", "routine", "expected"),
    [
        ("ask", False, "asked"),
        ("ask", True, "decline"),
        ("ask_every_time", False, "asked"),
        ("ask_every_time", True, "asked"),
        ("always", False, "accept"),
        ("always", True, "decline"),
        ("never", False, "decline"),
        ("never", True, "decline"),
    ],
)
def test_a_policy_answers_a_prompt_or_leaves_it_to_the_person(policy, routine, expected):
    battle, twin = (saves.load(FORMAT_1 / "mid-reaction.json") for _ in range(2))
    battle.pending = replace(battle.pending, routine=routine)
    match = Match(battle, Settings(prompts={"watch": {"soak": policy}}))
    assert match.waits_on_person == (expected == "asked")
    if expected != "asked":
        assert match.advance() == twin.submit(getattr(twin.pending, expected))


def test_a_policy_is_for_one_side_and_one_kind_of_prompt():
    prompts = {"gang": {"soak": "never"}, "watch": {"reroll": "never"}}
    assert Match(saves.load(FORMAT_1 / "mid-reaction.json"), Settings(prompts=prompts)).waits_on_person


def test_an_answer_by_policy_ends_redo():
    match = at_the_turn_of("warden")
    match.answer(Move(((3, 4),)))
    match.answer(match.battle.pending.decline)
    match.undo()
    match.settings.set_policy("gang", "free_attack", "never")
    match.advance()
    assert not match.can_redo


def test_the_computer_answers_for_its_own_side_alone():
    asked, computed = set(), set()
    for seed in range(4):
        match = Match(start(seed), Settings())
        while decision := match.battle.pending:
            if match.waits_on_person:
                asked.add(decision.side)
                match.answer(LEVELS["rush"](match.battle))
            else:
                computed.add((decision.side, decision.kind))
                match.advance()
        assert not match.waits_on_person
    assert asked == {"watch"}
    assert {side for side, kind in computed if kind == TURN} == {"gang"}
