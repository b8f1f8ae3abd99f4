"""Under random answers every bout ends, and can be saved anywhere."""

import random
from typing import get_args

from game.engine.battle import Battle
from game.engine.contracts.bouts import BOUT_KINDS, Phase
from game.engine.decisions import TURN, Choose
from game.engine.real_dice.dice_input import FOR_ME
from game.engine.ruleset import bout_on
from game.model.components import TABLE
from game.rules.duel.state import BidMade, Bout, BoutCleared, BoutOpened, PhaseBegan
from game.rules.savage.attacks.attack import Attack
from game.rules.tactics.gm.overrides import Remove
from game.rules.tactics.systems.position import fighters, foes_of
from tests.engine.test_random_play import SOAK, play, seeded
from tests.support.bouts import duelling_table
from tests.support.random_play import give_up

_PHASES = get_args(Phase)


def eager(battle, rng):
    """It attacks when it can, and mostly lets the pools grow."""
    decision = battle.pending
    if battle.entry:
        return FOR_ME
    if decision.kind == TURN:
        attacks = (Attack(0, foe) for foe in foes_of(battle.table, decision.who))
        return next(
            (attack for attack in attacks if not battle.check(attack)), give_up(battle, decision.side)
        )
    keys = [option.key for option in decision.options]
    return Choose("press" if "press" in keys and rng.random() < 0.8 else rng.choice([*keys, keys[-1]]))


def fight(battle, rng, between=lambda: None):
    for _ in range(150):
        if battle.pending:
            battle.submit(eager(battle, rng))
            between()


def measure(bout):
    """Phases to come, passes to come, and points on the table."""
    passes = max(map(bout.rolls_left, bout.fighters))
    return len(_PHASES) - _PHASES.index(bout.phase), passes, sum(each.pool for each in bout.fighters)


@seeded(20)
def test_the_measure_of_a_bout_falls_with_every_phase_pass_and_exchange(seed):
    rng = random.Random(seed)
    battle = Battle(duelling_table(rng))
    fight(battle, rng)
    world, last = type(battle.table.world)(battle.start), None
    for event in battle.table.events:
        event.apply(world)
        if isinstance(event, BoutOpened):
            assert last is None, "the last bout never ended"
            last = measure(event.bout)
        elif isinstance(event, PhaseBegan):
            now = measure(world.get(TABLE, Bout))
            assert (0, 0, 0) <= now < last
            last = now
        elif isinstance(event, BidMade):
            assert event.bid >= 1
            assert event.pool >= 0
        elif isinstance(event, BoutCleared):
            last = None
    assert battle.pending or last is None


def test_random_bouts_reach_every_kind_of_decision_and_are_saved_at_each():
    reached = set()
    for seed in range(150 * SOAK):
        rng = random.Random(seed)
        play(duelling_table(rng, melee=("duel", "bouts", "bouts")[seed % 3]), rng, 25, reached)
        if set(BOUT_KINDS) <= reached and seed >= 8 * SOAK:
            break
    assert set(BOUT_KINDS) - reached == set()


@seeded(4)
def test_a_bout_with_real_dice_goes_as_far_as_its_answers(seed):
    rng = random.Random(seed)
    battle = Battle(duelling_table(rng, real_dice="all", melee="bouts", max_rounds=1))
    fight(battle, rng)
    assert battle.outcome


@seeded(20)
def test_the_gm_may_take_a_fighter_out_in_the_middle_of_a_bout(seed):
    rng = random.Random(seed)
    battle = Battle(duelling_table(rng, melee="bouts", max_rounds=3))

    def meddle():
        if battle.pending and bout_on(battle.table) and rng.random() < 0.1:
            battle.interject([Remove(rng.choice(fighters(battle.table)))])
        for option in battle.pending.options[-2:] if battle.pending else ():
            battle.preview(Choose(option.key))

    fight(battle, rng, meddle)
    assert battle.outcome
