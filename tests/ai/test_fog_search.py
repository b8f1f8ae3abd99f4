"""Every level finds its way through walls that it has yet to see."""

import pytest

from game.ai import levels
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.rules.tactics.systems.reach import Attacked
from tests.support import saga
from tests.support.cast import blue, extra, fence, red
from tests.support.scene import lay

# The foe shows through the window at first, and is lost from sight on the way round.
MAZE = [
    *(fence("wall", 5, 0, 1), fence("window", 5, 1, 2), fence("wall", 5, 2, 8)),
    *(fence("wall", 9, 0, 1), fence("window", 9, 1, 2), fence("wall", 9, 2, 9), fence("door", 9, 9, 10)),
]


def savage_table(at, **setup):
    return lay([blue("bot", (1, 1)), red("foe", at, extra(pace=0))], Rng(1), MAZE, (14, 10), **setup)


def saga_table(at, **setup):
    figures = [saga.figure("bot", (1, 1), saga.BLADE), saga.figure("foe", at, saga.BLADE, speed=0)]
    return saga.lay(figures, Rng(1), MAZE, (14, 10), **setup)


@pytest.mark.parametrize("level", levels.LEVELS)
@pytest.mark.parametrize("make", [savage_table, saga_table])
@pytest.mark.parametrize("at", [(12, 1), (10, 5)])
def test_it_comes_to_blows(level, make, at):
    battle = Battle(make(at, controller=level, fog=True, max_rounds=15))
    while battle.pending and not any(isinstance(event, Attacked) for event in battle.table.events):
        levels.play(battle)
    assert any(isinstance(event, Attacked) for event in battle.table.events)
