"""Random overrides amid random play never crash or stall a battle."""

import random

import pytest

from game.engine.battle import Battle
from game.play.battle.match import Match
from game.play.battle.replay import Replay
from game.play.saves import saves
from game.play.user.settings import Settings
from tests.engine.test_random_play import seeded
from tests.support.invariants import assert_reloads, assert_sound, components
from tests.support.random_overrides import meddle
from tests.support.random_saga import gifted_saga_table, random_saga_table
from tests.support.random_scenes import arcane_table, armed_table, cramped_table, random_table


@pytest.mark.parametrize(
    "tables",
    [(random_table, cramped_table, armed_table, arcane_table), (random_saga_table, gifted_saga_table)],
    ids=["savage", "saga"],
)
@seeded(8)
def test_random_overrides_leave_the_battle_sound(tables, seed):
    rng = random.Random(seed)
    table = rng.choice(tables)(rng)
    battle = Battle(table)
    match = Match(battle, Settings())
    for _ in range(70):
        if not battle.pending:
            assert battle.outcome
            break
        meddle(match, rng)
        assert_sound(battle)
        assert_reloads(battle)
    replay = Replay(saves.decode(saves.encode(battle)))
    assert components(replay.table_at(replay.end).world) == components(table.world)
