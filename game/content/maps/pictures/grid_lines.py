"""Finds the grid lines printed on a picture, to correct a grid that was fitted by hand."""

import math
from collections.abc import Sequence

import numpy as np

from game.core.sight.segments import Floats
from game.model.setup import Grid

_SIZE_SLACK, _CORNER_SLACK = 0.05, 0.15  # of a square
_FEWEST_LINES = 5
_CLEAR = 1.8  # standard deviations by which the lines must stand out, both ways
_FOR_WHOLE = 1.04  # whole pixels win a near tie


def ruled_grid(rough: Grid, shades: Sequence[Floats]) -> Grid | None:
    """The printed grid, if any. `shades` is the mean brightness of each column of pixels and of each row."""
    side, longest = rough.square[0], max(map(len, shades))
    if min(map(len, shades)) < _FEWEST_LINES * side or side < 8:
        return None
    ridges = [_ridges(each, side) for each in shades]
    low, high = side * (1 - _SIZE_SLACK), side * (1 + _SIZE_SLACK)
    sizes = [*np.arange(low, high, side / longest / 2).tolist(), *range(math.ceil(low), int(high) + 1)]
    best, found = 0.0, None
    for size in sizes:
        (a, x), (b, y) = (_best_corner(r, at, size) for r, at in zip(ridges, rough.offset, strict=True))
        score = (a + b) * (_FOR_WHOLE if size == int(size) else 1)
        if score > best and min(a, b) > _CLEAR:
            best, found = score, Grid((float(size),) * 2, (x, y))
    return found


def _ridges(shade: Floats, side: float) -> Floats:
    """How much darker each line of pixels is than its neighbours, in standard deviations."""
    reach = max(2, round(side / 16))
    padded = np.pad(shade, reach + 1, "edge")
    smooth = np.convolve(padded, (0.25, 0.5, 0.25), "valid")
    ridges = (smooth[: -2 * reach] + smooth[2 * reach :]) / 2 - smooth[reach:-reach]
    return np.asarray(ridges / max(float(ridges.std()), 0.05))


def _best_corner(ridges: Floats, near: float, size: float) -> tuple[float, float]:
    """The best offset's score and position. A median ignores a few strong edges, such as walls."""
    reach = math.ceil(size * _CORNER_SLACK)
    corners = round(near) + np.arange(-reach, reach + 1)
    steps = np.arange(math.ceil((reach - near) / size), math.floor((len(ridges) - reach - near) / size) + 1)
    along = np.interp(corners[:, None] + steps * size, np.arange(len(ridges)), ridges)
    scores = abs(np.median(along, axis=1) + along.mean(axis=1)) / 2  # light lines do as well as dark
    return float(scores.max()), float(corners[scores.argmax()])
