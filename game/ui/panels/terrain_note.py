"""Words for the ground under the pointer."""

from game.core.board import Board
from game.core.geometry import Cell
from game.core.terrain import Kind

_MOVEMENT = {
    "blocks": "blocks movement",
    "climbed": "climbed at double cost",
    "slow": "costs double",
    "gap": "impassable",
}
_LIGHT = {"dim": "Dim light", "dark": "Dark", "pitch": "Pitch dark"}


def describe_cell(board: Board, cell: Cell, pieces: list[int]) -> str:
    facts = [_describe(kind) for kind in dict.fromkeys(board.traits[piece] for piece in pieces)]
    return " · ".join(filter(None, (*facts, _LIGHT.get(board.light_at(cell)))))


def _describe(kind: Kind) -> str:
    facts = ", ".join(
        filter(None, (_MOVEMENT.get(kind.movement), f"hides {kind.hides:.0%}" * bool(kind.hides)))
    )
    return f"{kind.label.capitalize()}: {facts}" if facts else ""
