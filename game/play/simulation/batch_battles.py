"""Many battles with the computer on every side."""

from collections.abc import Iterator, Mapping
from dataclasses import replace as changed
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.levels import play
from game.content.scenario.scenarios import Scenario
from game.core.board import Board
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.table import Table
from game.model.components import DEAD, Figure, Out
from game.model.setup import PERSON, USUAL_LEVEL, Setup
from game.model.world import Snapshot
from game.play.battle.starting import lay_table, with_controllers
from game.rules.catalogue import RULE_SETS
from game.rules.tactics.missions.objectives import is_lost
from game.rules.tactics.systems.position import LeftFight


class Ending(NamedTuple):
    winner: str | None
    rounds: int
    down: frozenset[str] = frozenset()  # at any time, even if healed since
    dead: frozenset[str] = frozenset()


def play_out(battle: Battle) -> Ending:
    table = battle.table
    while battle.pending:
        play(battle)
    assert battle.outcome
    down = {event.who for event in table.events if isinstance(event, LeftFight) and event.on_map}
    down.update(who for who, _ in table.world.each(Figure) if is_lost(table, who))
    dead = frozenset(who for who, out in table.world.each(Out) if out.reason == DEAD)
    return Ending(battle.outcome.winner, table.clock.round, frozenset(down), dead)


class Encounter(NamedTuple):
    """All that another process needs to play a scenario, which may never have been saved."""

    setup: Setup
    pieces: Snapshot

    def play(self, board: Board, seed: int) -> Ending:
        table = Table(RULE_SETS[self.setup.rules], self.setup, board, self.pieces, Rng(seed))
        return play_out(Battle(table))


def encounter(scenario: Scenario, levels: Mapping[str, str]) -> Encounter:
    """The scenario at these levels. Other sides keep their own, and a person's side gets the usual one."""
    setup = with_controllers(scenario.setup, {})
    own = {side.id: USUAL_LEVEL if side.controller == PERSON else side.controller for side in setup.sides}
    setup = replace(
        with_controllers(setup, own | dict(levels)), options=replace(setup.options, real_dice="nobody")
    )
    table = lay_table(changed(scenario, setup=setup))
    return Encounter(table.setup, table.world.snapshot())


def seeds(seed: int, battles: int) -> Iterator[int]:
    """A seed for each battle, so that none depends on the others or on which process plays it."""
    rng = Rng(seed)
    return (rng.number() for _ in range(battles))


def simulate(scenario: Scenario, battles: int, seed: int, levels: Mapping[str, str]) -> Iterator[Ending]:
    """Plays the battles one after another, in this process."""
    laid = encounter(scenario, levels)
    return (laid.play(scenario.board, each) for each in seeds(seed, battles))
