"""The four ways of measuring."""

import math
from typing import Literal

from game.core.geometry import EPSILON, Base, Point

Diagonals = Literal["tape", "squares", "alternating", "double"]


def whole_inches(length: float) -> int:
    """To the nearest inch; a half rounds up."""
    return math.floor(length + 0.5 + EPSILON)


def span(dx: float, dy: float, mode: Diagonals) -> int:
    long, short = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
    match mode:
        case "tape":
            return whole_inches(math.hypot(long, short))
        case "squares":
            return whole_inches(long)
        case "alternating":
            return whole_inches(long) + whole_inches(short) // 2
        case "double":
            return whole_inches(long + short)


def gap(a: Base, b: Base) -> tuple[int, int]:
    """How far apart the nearest cells are, across and down."""
    (ax, ay), (bx, by) = a.cell, b.cell
    return (
        max(0, ax - bx - b.footprint + 1, bx - ax - a.footprint + 1),
        max(0, ay - by - b.footprint + 1, by - ay - a.footprint + 1),
    )


def between(a: Base, b: Base, mode: Diagonals) -> int:
    return span(*gap(a, b), mode)


def to_point(base: Base, point: Point, mode: Diagonals) -> int:
    return min(span(x + 0.5 - point[0], y + 0.5 - point[1], mode) for x, y in base.cells)


def diagonal_price(mode: Diagonals, earlier_diagonals: int) -> float:
    match mode:
        case "tape":
            return math.sqrt(2)
        case "squares":
            return 1
        case "alternating":
            return 1 + earlier_diagonals % 2
        case "double":
            return 2
