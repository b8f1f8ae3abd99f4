"""Area attacks catch those who have fallen."""

import pytest

from game.model.components import Out
from game.rules.saga.attacks.area_attacks import AreaAttack
from game.rules.saga.attacks.attack import Attack
from game.rules.tactics.basics import EndTurn
from tests.support.saga import GRENADE, PISTOL, Fight, figure

THROW = AreaAttack(1, (10, 5))


def with_a_fallen_foe(force_points=0):
    """It has no hit points, Reflex 2 and a threshold of 3."""
    fight = Fight(
        figure("hero", (5, 5), PISTOL, GRENADE),
        figure("foe", (10, 5), hit_points=3, force_points=force_points),
        figure("foe2", (30, 20)),
    )
    fight.do(Attack("foe", 0), 15, 1, 1, 1)
    for _ in range(2):
        fight.do(EndTurn())
    assert fight.table.world.get("foe", Out).reason == "unconscious"
    return fight


def test_the_odds_show_its_chance_of_dying():
    target = with_a_fallen_foe().battle.preview(THROW).area_odds.targets["foe"]
    assert (target.down, target.out) == (True, pytest.approx(0.95))  # only a natural 1 misses


def test_a_grenade_kills_it():
    fight = with_a_fallen_foe()
    fight.do(THROW, 2, 1, 1, 1, 1)
    assert fight.table.world.get("foe", Out).reason == "dead"


def test_unless_it_spends_a_force_point():
    fight = with_a_fallen_foe(force_points=1)
    fight.do(THROW, 2, 1, 1, 1, 1)
    fight.do(fight.battle.pending.accept)
    assert fight.table.world.get("foe", Out).reason == "unconscious"
