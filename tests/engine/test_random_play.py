"""Random legal answers never crash or stall a battle, and nothing but an answer changes it.

INCHWISE_SOAK=20 plays twenty times as many battles.
"""

import os
import random
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from game.ai.levels import LEVELS
from game.content.scenarios import read_scenario, shipped_scenarios
from game.core.cards import DECK
from game.core.fortune import Fortune
from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.model.components import TABLE, Figure, Mounted
from game.model.world import World
from game.play import saves
from game.play.starting import lay_table
from game.rules.saga import arms, track
from game.rules.saga.ruleset import SAGA
from game.rules.saga.state import reserve, vitals
from game.rules.savage import bennies, stats
from game.rules.savage.power_points import full_points, points_left
from game.rules.savage.ruleset import SAVAGE
from game.rules.savage.state import Deck, Health
from game.rules.savage.turn import turn_of
from game.rules.tactics.position import base_of, fighters, is_decoy, mount_of, side_of
from tests.support.random_play import candidates, give_up, pick
from tests.support.random_saga import gifted_saga_table, random_saga_table
from tests.support.random_scenes import arcane_table, armed_table, cramped_table, random_table

SOAK = int(os.environ.get("INCHWISE_SOAK", "1"))
# Far more than any turn needs: a longer one is going round in circles.
LONGEST_TURN = 100
rush = LEVELS["rush"]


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


def assert_savage_sound(battle):
    table = battle.table
    for who, _ in table.world.each(Figure):
        assert min(bennies.own_bennies(table, who), bennies.pool_bennies(table, who)) >= 0
        character, health = stats.sheet(table, who), table.world.of(who, Health)
        assert 0 <= health.wounds <= stats.wounds_stood(character)
        assert 0 <= health.fatigue <= 3
        assert 0 <= points_left(table, who) <= full_points(character)
        assert turn_of(table, who).taken <= turn_of(table, who).declared
    for _, pair in table.world.each(Mounted):
        assert table.world.get(pair.rider, Mounted) == table.world.get(pair.mount, Mounted)
        assert base_of(table, pair.rider) == base_of(table, pair.mount)
    deck = table.world.of(TABLE, Deck)
    assert Counter(deck.cards + deck.in_play + deck.discards) == Counter(DECK)


def assert_saga_sound(battle):
    table, asked = battle.table, battle.pending and battle.pending.kind
    for who, _ in table.world.each(Figure):
        assert track.hit_points(table, who) >= 0
        assert 0 <= vitals(table, who).step <= track.FOOT
        assert reserve(table, who).force >= 0
        assert all((arms.shots_left(table, who, index) or 0) >= 0 for index in arms.carried(table, who))
    for who in fighters(table) if asked == TURN else ():  # at a prompt, a blow may be half resolved
        assert track.hit_points(table, who) > 0
        assert vitals(table, who).step < track.FOOT


def assert_sound(battle):
    table = battle.table
    {SAVAGE.id: assert_savage_sound, SAGA.id: assert_saga_sound}[table.rules.id](battle)
    assert len(set(table.clock.queue)) == len(table.clock.queue)
    if battle.pending and battle.pending.kind == TURN:
        bases = {who: base_of(table, who) for who in fighters(table) if not mount_of(table, who)}
        # One interrupted in the middle of a move may be passing through a friend.
        cells = [cell for who in bases if who not in table.clock.interrupted for cell in bases[who].cells]
        assert len(set(cells)) == len(cells)
        assert all(map(table.board.fits, bases.values()))
        assert battle.pending.who == table.clock.acting
        assert battle.pending.who in fighters(table)
        assert len({side_of(table, who) for who in fighters(table) if not is_decoy(table, who)}) > 1


def look_at_everything(battle, answers, rng):
    """All that a screen asks between two answers."""
    table = battle.table
    for answer in answers:
        if preview := battle.preview(answer):
            chances = [chance.chance for chance in (*preview.chances, *preview.outcomes)]
            assert all(-1e-9 <= chance <= 1 + 1e-9 for chance in (*chances, *preview.risk.values()))
            assert not preview.outcomes or sum(one.chance for one in preview.outcomes) == pytest.approx(1)
    for who in (battle.pending.who, rng.choice(table.world.each(Figure))[0]):
        table.rules.status(table, who)
        table.rules.profile(table, who)
    table.rules.track(table)
    assert battle.check(rush(battle)) is None


def assert_saved_as(battle, saved):
    """Split into records, the checksum last, so that a failure shows the one that differs."""
    if (found := saves.encode(battle)) != saved:
        assert found.split(b"{")[::-1] == saved.split(b"{")[::-1]


def components(world):
    return {name: {type(one): one for one in held} for name, held in world.snapshot().items()}


def answer_at_random(battle, rng, decisions, tried):
    for _ in range(decisions):
        assert_sound(battle)
        if battle.pending is None:
            break
        saved = saves.encode(battle)
        found = candidates(battle, rng)
        answer = rush(battle) if rng.random() < 0.1 else pick(battle, found, rng, tried)
        look_at_everything(battle, [answer, rng.choice(found)[0]], rng)
        assert_saved_as(battle, saved)

        loaded = saves.decode(saved)
        assert loaded.pending == battle.pending
        assert_saved_as(loaded, saved)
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

    replayed = World(battle.start)
    for event in table.events:
        event.apply(replayed)
        assert event.tell(replayed) == event.tell(table.world)
    assert components(replayed) == components(table.world)
    assert saves.decode(saves.encode(battle)).outcome == battle.outcome


@seeded(20)
def test_random_answers_on_random_tables(seed):
    rng = random.Random(seed)
    play(random_table(rng), rng, 30, set())


def test_random_answers_reach_every_kind_of_action_and_of_prompt():
    wanted, reached = {*SAVAGE.actions, *SAVAGE.prompts, "care"}, set()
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
        play(lay_table(scenario, Fortune(seed)), random.Random(seed), 25, set())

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
        battle.submit(rush(battle))
        assert_sound(battle)
