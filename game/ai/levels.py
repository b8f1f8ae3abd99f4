"""The computer's levels, by name."""

import math
import time
from collections.abc import Callable
from functools import partial

from game.ai import rush
from game.ai.adviser import Choice, SearchBudget
from game.ai.catalogue import AI_BY_RULES
from game.ai.fallback import allowed
from game.ai.search import decide
from game.ai.search.ground_arrays import Work
from game.engine.battle import Battle
from game.engine.decisions import TURN, Answer
from game.engine.events import Event
from game.rules.tactics.fog.knowledge import Knowledge

BUDGETS = {
    "normal": SearchBudget(
        foes=6, targets=2, points=1, tunings=0, stands=3, exact_trials=0, foresight=False, finesse=False
    ),
    "hard": SearchBudget(
        foes=10, targets=3, points=3, tunings=1, stands=10, exact_trials=1, foresight=True, finesse=True
    ),
}


def _thinking(level: str, battle: Battle) -> Work[Choice]:
    decision, ai = battle.pending, AI_BY_RULES.get(battle.table.rules.id)
    assert decision
    if ai is None:
        return Choice(allowed(battle))
    if level == "rush":
        choice = Choice(rush.answer(battle))
    else:
        choice = yield from decide.think(battle, ai.adviser, BUDGETS[level])
    # An action was judged on what the side knows; `carry_out` handles anything hidden that stops it.
    if decision.kind != TURN and battle.check(choice.answer):
        return Choice(allowed(battle))
    return choice


class Thought:
    """The work on one answer, which may be done a little at a time. The pauses do not change the answer."""

    def __init__(self, level: str, battle: Battle) -> None:
        self.about, self._work = battle.pending, _thinking(level, battle)
        self._choice: Choice | None = None

    def go_on(self, seconds: float) -> bool:
        """Thinks for about that many seconds, and returns whether the choice is ready."""
        until = time.perf_counter() + seconds
        while self._choice is None:
            try:
                next(self._work)
            except StopIteration as done:
                self._choice = done.value
            if time.perf_counter() >= until:
                break
        return self._choice is not None

    def choice(self) -> Choice:
        self.go_on(math.inf)
        assert self._choice
        return self._choice


def carry_out(battle: Battle, answer: Answer) -> list[Event]:
    """Plays an answer. As for a person, something hidden may foil an answer that seemed legal."""
    assert battle.pending
    outcome = Knowledge(battle.table, battle.pending.side).attempt(battle, answer)
    return battle.submit(outcome) if isinstance(outcome, Answer) else battle.interject(outcome)


def controller_of(battle: Battle) -> str:
    assert battle.pending
    return battle.table.setup.side(battle.pending.side).controller


def play(battle: Battle) -> list[Event]:
    """Plays one answer, chosen by the level that controls the side."""
    return carry_out(battle, Thought(controller_of(battle), battle).choice().answer)


def _answer(level: str, battle: Battle) -> Answer:
    return Thought(level, battle).choice().answer


LEVELS: dict[str, Callable[[Battle], Answer]] = {
    level: partial(_answer, level) for level in ("rush", *BUDGETS)
}
