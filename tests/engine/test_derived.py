"""What a table remembers is always what it would work out afresh."""

import pytest

from game.ai import rush
from game.content.reading.bundled import MAPS
from game.content.scenario.scenarios import read_scenario
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.model import world
from game.model.components import Position
from game.play.battle.starting import lay_table
from game.rules.tactics.systems.position import base_of, fighters


@pytest.mark.parametrize("name", ["dungeon", "riders"])
def test_every_remembered_answer_stays_true_through_a_battle(name):
    battle, checked = Battle(lay_table(read_scenario(MAPS / f"{name}.toml"), Rng(2))), 0
    for _ in range(250):
        if not battle.pending:
            break
        battle.submit(rush.answer(battle))
        fresh = battle.table.fork()
        fresh.world.derived.clear()
        for work_out, answers in battle.table.world.derived.items():
            for arguments, answer in answers.items():
                assert work_out(fresh, *arguments) == answer, (work_out.__name__, arguments)
                checked += 1
    assert checked > 1000


def test_a_remembered_function_lists_every_kind_that_it_reads(monkeypatch):
    battle, asked, read = Battle(lay_table(read_scenario(MAPS / "riders.toml"), Rng(2))), {}, set()
    for _ in range(60):
        battle.offers()
        battle.submit(rush.answer(battle))
        for work_out, answers in battle.table.world.derived.items():
            asked.setdefault(work_out, set()).update(answers)

    def spy(method):
        return lambda self, *arguments: read.add(arguments[-1]) or method(self, *arguments)

    for name in ("get", "find", "of", "each"):
        monkeypatch.setattr(world.World, name, spy(getattr(world.World, name)))
    for work_out, questions in asked.items():
        read.clear()
        for arguments in questions:
            battle.table.world.derived.clear()
            work_out(battle.table, *arguments)
        assert [kind for kind in read if work_out not in world._dependents.get(kind, ())] == [], work_out
    assert len(asked) > 10


def test_a_fork_and_its_table_keep_their_own_answers():
    table = lay_table(read_scenario(MAPS / "dungeon.toml"))
    who = fighters(table)[0]
    before, fork = base_of(table, who), table.fork()
    fork.world.put(who, Position((0, 0)))
    assert (base_of(fork, who).cell, base_of(table, who)) == ((0, 0), before)
