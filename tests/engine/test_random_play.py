"""Random legal answers never crash or stall a battle, and nothing but an answer changes it.

INCHWISE_SOAK=20 plays twenty times as many battles.
"""

import os
import random
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from game.ai.levels import carry_out
from game.content.scenario.scenarios import read_scenario, shipped_scenarios
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.play.battle.starting import lay_table
from game.play.saves import saves
from game.rules.saga.ruleset import SAGA
from game.rules.savage.ruleset import SAVAGE
from tests.rules.savage.attacks.test_guns import two_targets
from tests.support.invariants import (
    assert_reloads,
    assert_replays,
    assert_saved_as,
    assert_sound,
    look_at_everything,
    rush,
)
from tests.support.random_play import candidates, give_up, pick
from tests.support.random_saga import gifted_saga_table, random_saga_table
from tests.support.random_scenes import arcane_table, armed_table, cramped_table, random_table

SOAK = int(os.environ.get("INCHWISE_SOAK", "1"))
# Far more than any turn needs: a longer one is going round in circles.
LONGEST_TURN = 100


def seeded(examples):
    """Hypothesis supplies only the seed, so there is nothing to shrink."""
    options = settings(
        max_examples=examples * SOAK,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: options(given(st.integers(0, 2**32))(test))


def answer_at_random(battle, rng, decisions, tried):
    for _ in range(decisions):
        assert_sound(battle)
        if battle.pending is None:
            break
        saved = saves.encode(battle)
        found = candidates(battle, rng)
        answer = rush(battle) if rng.random() < 0.1 else None
        if answer is None or battle.check(answer):  # rush does not know where a hidden foe stands
            answer = pick(battle, found, rng, tried)
        look_at_everything(battle, [answer, rng.choice(found)[0]], rng)
        assert_saved_as(battle, saved)

        loaded = assert_reloads(battle)
        tried.update((battle.pending.kind, type(answer)))
        assert loaded.submit(answer) == battle.submit(answer)
        assert_saved_as(loaded, saves.encode(battle))


def play(table, rng, decisions, tried):
    """Adds to `tried` the kinds of action and of prompt that it comes to."""
    battle = Battle(table)
    answer_at_random(battle, rng, decisions, tried)
    winner = rng.choice(table.setup.sides).id
    for _ in range(LONGEST_TURN):
        if battle.pending:
            battle.submit(give_up(battle, winner))
    if battle.outcome:
        outcome = battle.outcome
        battle.aftermath()
        answer_at_random(battle, rng, 6, tried)
        assert battle.outcome == outcome

    assert_replays(battle)
    assert_reloads(battle)


@seeded(20)
def test_random_answers_on_random_tables(seed):
    rng = random.Random(seed)
    play(random_table(rng), rng, 30, set())


def test_random_answers_reach_every_kind_of_action_and_of_prompt():
    wanted, reached = {*SAVAGE.actions, *SAVAGE.prompts, "care"}, set()
    sharing_out = two_targets()  # too rare a prompt to wait for
    sharing_out.reload()
    answer_at_random(sharing_out.battle, random.Random(0), 2, reached)
    # It stops once it has them all, so that a change of rules needs no lucky seed.
    for seed in range(40 * SOAK):
        rng = random.Random(seed)
        for lay in (cramped_table, armed_table, arcane_table):
            play(lay(rng), rng, 30, reached)
        if wanted <= reached and seed >= 2 * SOAK:
            break
    assert wanted - reached == set()


@seeded(8)
def test_random_answers_on_random_saga_tables(seed):
    rng = random.Random(seed)
    play(random_saga_table(rng), rng, 30, set())


def test_random_answers_reach_every_saga_action_and_prompt():
    wanted, reached = {*SAGA.actions, *SAGA.prompts, "care", "remedy"}, set()
    for seed in range(30 * SOAK):
        rng = random.Random(seed)
        play(gifted_saga_table(rng), rng, 40, reached)
        if wanted <= reached and seed >= 2 * SOAK:
            break
    assert wanted - reached == set()


@pytest.mark.parametrize("path", shipped_scenarios(), ids=lambda path: path.stem)
def test_random_answers_in_a_shipped_scenario(path):
    scenario = read_scenario(path)

    @seeded(1)
    def one_battle(seed):
        play(lay_table(scenario, Rng(seed)), random.Random(seed), 25, set())

    one_battle()


@pytest.mark.parametrize("lay", [random_table, random_saga_table])
@seeded(15)
def test_the_computer_always_finishes_its_turn(lay, seed):
    battle = Battle(lay(random.Random(seed)))
    answers = Counter()
    while battle.pending and battle.table.clock.round <= 5:
        turn = (battle.table.clock.round, battle.table.clock.acting)
        answers[turn] += 1
        assert answers[turn] < LONGEST_TURN
        carry_out(battle, rush(battle))
        assert_sound(battle)
