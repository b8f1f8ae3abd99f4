"""Many battles with the computer on every side."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.ai.levels import LEVELS
from game.content.scenarios import Scenario
from game.core.fortune import Fortune
from game.engine.battle import Battle
from game.play.starting import lay_table


class Ending(NamedTuple):
    winner: str | None
    rounds: int


def play_out(battle: Battle) -> Ending:
    while decision := battle.pending:
        battle.submit(LEVELS[battle.table.setup.side(decision.side).controller](battle))
    assert battle.outcome
    return Ending(battle.outcome.winner, battle.table.clock.round)


def simulate(scenario: Scenario, battles: int, seed: int, levels: Mapping[str, str]) -> Iterator[Ending]:
    """Each battle has a seed of its own, so none depends on how the others went."""
    controllers = {side.id: levels.get(side.id, "rush") for side in scenario.setup.sides}
    seeds = Fortune(seed)
    for _ in range(battles):
        yield play_out(Battle(lay_table(scenario, Fortune(seeds.number()), controllers)))
