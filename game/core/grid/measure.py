"""The four ways of measuring."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from game.core.grid.geometry import EPSILON, Base, Point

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


def spans(dx: NDArray[np.int64], dy: NDArray[np.int64], mode: Diagonals) -> NDArray[np.int64]:
    """`span` for many gaps of whole cells."""
    long, short = np.maximum(dx, dy), np.minimum(dx, dy)
    if mode == "tape":
        return np.asarray(np.hypot(dx, dy) + 0.5, int)
    return np.asarray(long + {"squares": 0, "alternating": short // 2, "double": short}[mode])


def legs(points: Sequence[Point], mode: Diagonals) -> list[float]:
    """The length of each leg of a route, unrounded. Under 1-2-1 the count of diagonals runs on."""
    lengths, diagonals = [], 0
    for a, b in pairwise(points):
        short, long = sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))
        if mode == "alternating":
            before, diagonals = diagonals, diagonals + whole_inches(short)
            lengths.append(long + diagonals // 2 - before // 2)
        else:
            lengths.append({"tape": math.hypot(long, short), "squares": long, "double": long + short}[mode])
    return lengths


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
