"""Handles an action that was planned under fog and runs into something that the side had not seen."""

from collections.abc import Iterator

from game.core.grid.geometry import Base, Cell, cell_at
from game.core.sight.sight_lines import hidden_from, look
from game.engine.actions import Action
from game.engine.battle import Battle
from game.engine.table import Table
from game.model.record import words_in
from game.rules.tactics.systems.position import base_of, fighters


def fallbacks(real: Battle, known: Table, action: Action) -> Iterator[Action]:
    """Yields the versions of an action that the real table allows: the action itself, then shorter moves."""
    assert real.pending
    table, who, lesser = real.table, real.pending.who, tuple(action.lesser())
    # Unseen rough ground shortens a walk, and does not turn it into a run.
    walks = bool(lesser) and known.board is not table.board and not _runs(known, who, action)
    for each in (action, *lesser):
        if not real.check(each) and not (walks and _runs(table, who, each)):
            yield each


def walls_met(table: Table, who: str, action: Action) -> tuple[Cell, ...]:
    """Returns the cells where terrain blocks the sight lines to the action's target."""
    board, here, named = table.board, base_of(table, who), set(words_in(action))
    targets = [base_of(table, other) for other in fighters(table) if other in named]
    if point := getattr(action, "point", None):
        targets.append(Base(cell_at(point)))
    cells = set()
    for one, other in (pair for there in targets for pair in ((here, there), (there, here))):
        sight = look(board, one.centre, other, one)
        cells |= {cell_at(hidden_from(board, sight, line)) for line in sight.lines if line.hidden >= 1}
    return tuple(sorted((x, y) for x, y in cells if 0 <= x < board.size[0] and 0 <= y < board.size[1]))


def _runs(table: Table, who: str, action: Action) -> bool:
    preview = None if action.refusal(table, who) else action.preview(table, who)
    return bool(preview and preview.route and preview.route.walked < len(preview.route.cells) - 1)
