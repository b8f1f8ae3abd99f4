"""The computer's levels, by name."""

from collections.abc import Callable

from game.ai import rush
from game.engine.battle import Battle
from game.engine.decisions import Answer

LEVELS: dict[str, Callable[[Battle], Answer]] = {
    "rush": rush.answer,
    "normal": rush.answer,
    "hard": rush.answer,
}
