"""Describes the terrain under the pointer."""

from game.core.grid.geometry import Cell
from game.core.terrain import Piece
from game.engine.ruleset import rules_of
from game.engine.table import Table

_MOVEMENT = {
    "blocks": "blocks movement",
    "climbed": "climbed at double cost",
    "slow": "costs double",
    "gap": "only jumped or flown over",
}
_LIGHT = {"dim": "Dim light", "dark": "Dark", "pitch": "Pitch dark"}


def describe_cell(table: Table, cell: Cell, pieces: list[int]) -> str:
    board = table.board
    lying = [f"{marker.label} lies here" for marker in rules_of(table).markers(table) if marker.cell == cell]
    hardness = table.rules.words.hardness
    facts = dict.fromkeys(
        "Door: open" if piece in board.open_doors else _describe(board.terrain[piece], hardness)
        for piece in pieces
        if board.terrain[piece].parts
    )
    return " · ".join(filter(None, (*lying, *facts, _LIGHT.get(board.light_at(cell)))))


def _describe(piece: Piece, hardness: str) -> str:
    kind = piece.traits
    facts = (
        _MOVEMENT.get(kind.movement),
        f"hides {kind.hides:.0%}" * bool(kind.hides),
        "hazardous" * piece.hazardous,
        f"{hardness} {kind.hardness}" * bool(hardness and kind.hardness is not None),
    )
    return f"{kind.label.capitalize()}: {', '.join(filter(None, facts))}" if any(facts) else ""
