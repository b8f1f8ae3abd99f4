"""A decision that no level was written for still gets an answer that the rules allow."""

from dataclasses import replace

import pytest

from game.ai import levels
from game.engine.decisions import Choose, Decision, Option, Refusal
from game.rules.tactics.basics import EndTurn
from tests.ai.watching import stage
from tests.support.cast import blue, red

every_level = pytest.mark.parametrize("level", levels.LEVELS)


@every_level
def test_a_new_prompt_that_may_not_be_passed(level, monkeypatch):
    battle = stage(blue("bot", (0, 0)), red("orc", (9, 5))).battle
    battle.pending = Decision("riddle", "blue", "bot", "Which?", tuple(Option(key, key) for key in "abc"))
    monkeypatch.setattr(battle, "check", lambda answer: None if answer == Choose("b") else Refusal("no", ""))
    assert levels.LEVELS[level](battle) == Choose("b")


@every_level
def test_a_new_rule_set_ends_its_turn(level):
    battle = stage(blue("bot", (0, 0)), red("orc", (9, 5))).battle
    battle.table.rules = replace(battle.table.rules, id="unheard of")
    assert levels.LEVELS[level](battle) == EndTurn()
