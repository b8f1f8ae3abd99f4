"""The terrain as arrays of segments, to test thousands of lines at once. A point is a complex number."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.board import Board
from game.core.geometry import EPSILON
from game.core.sight import LINES

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]

_ALL_LINES = (1 << LINES) - 1
_HALF = LINES // 2
_BITS_SET = np.array([number.bit_count() for number in range(1 << _HALF)])


class _Segments(NamedTuple):
    start: Points
    end: Points
    hides: Numbers
    armor: Numbers
    wall: NDArray[np.bool_]

    def near(self, points: Points, reach: float, wanted: NDArray[np.bool_]) -> Indices:
        for axis in (np.real, np.imag):
            a, b, at = axis(self.start), axis(self.end), axis(points)
            wanted = wanted & (np.maximum(a, b) >= at.min() - reach) & (np.minimum(a, b) <= at.max() + reach)
        return np.flatnonzero(wanted)


@lru_cache(maxsize=8)
def _segments(board: Board) -> _Segments:
    rows = []
    for number, (piece, kind) in enumerate(zip(board.terrain, board.traits, strict=True)):
        if (kind.hides or kind.stops_templates) and number not in board.open_doors:
            rings = [(*ring, ring[0]) for ring in (piece.area, *piece.holes) if ring] or [piece.line]
            traits = (kind.hides, kind.armor, kind.stops_templates)
            rows += [(*a, *b, *traits) for ring in rings for a, b in pairwise(ring) if a != b]
    ax, ay, bx, by, hides, armor, wall = np.array(rows, dtype=float).reshape(-1, 7).T
    return _Segments(ax + 1j * ay, bx + 1j * by, hides, armor, wall > 0)


def clear_run(board: Board, start: complex, headings: Points, reach: float) -> Numbers:
    """How far it is along each unit heading to a wall, a closed door or the map's edge."""
    segments = _segments(board)
    near = segments.near(np.array([start]), reach + 1, segments.wall)
    a, b = ((ends[near] - start) * headings.conj()[:, None] for ends in (segments.start, segments.end))
    meets = (np.minimum(a.imag, b.imag) <= EPSILON) & (np.maximum(a.imag, b.imag) >= -EPSILON)
    edge_on = abs(a.imag - b.imag) <= 2 * EPSILON
    crossing = a.real + (b.real - a.real) * a.imag / np.where(edge_on, 1, a.imag - b.imag)
    first = np.where(edge_on, np.minimum(a.real, b.real), crossing)
    run: Numbers = np.where(meets & (first >= 0), first, np.inf).min(axis=1, initial=np.inf)
    for at, step, size in zip((start.real, start.imag), (headings.real, headings.imag), board.size, strict=True):
        moving = abs(step) > EPSILON
        run[moving] = np.minimum(run[moving], (size * (step[moving] > 0) - at) / step[moving])
    return run


def glimpses(
    board: Board, eyes: Points, eye: Indices, centres: Points, radii: Numbers, least: float = EPSILON
) -> tuple[Numbers, Numbers]:
    """What `sight.look` finds hidden, and the armour, for each base from the eye of that number.

    Pieces that hide less than `least` are left out.
    """
    hidden, armor = np.zeros(len(eye)), np.zeros(len(eye))
    if not len(eye) or not board.screens:
        return hidden, armor
    segments, towards = _segments(board), centres - eyes[eye]
    lengths = np.maximum(abs(towards), EPSILON)
    view, segment, a, b = _candidates(segments, eyes, eye, towards.conj() / lengths, lengths, radii, least)
    lines = _lines_crossed(a, b, lengths[view], radii[view])
    hides, armors = segments.hides[segment], segments.armor[segment]
    # Every line from an eye that is inside a piece, or on it, touches that piece.
    for number, part in board.screens.touching(np.atleast_1d(shapely.points(eyes.real, eyes.imag))):
        piece = board.screens.piece_of[part]
        if board.traits[piece].hides >= least and piece not in board.open_doors:
            views = np.flatnonzero(eye == number)
            view, lines = np.append(view, views), np.append(lines, np.full(len(views), _ALL_LINES))
            hides = np.append(hides, np.full(len(views), board.traits[piece].hides))
            armors = np.append(armors, np.full(len(views), board.traits[piece].armor))
    crossed = np.zeros(len(eye), dtype=lines.dtype)
    for level in np.unique(hides)[::-1]:
        before = crossed.copy()
        np.bitwise_or.at(crossed, view[hides == level], lines[hides == level])
        new = crossed & ~before
        hidden += level * (_BITS_SET[new >> _HALF] + _BITS_SET[new & (1 << _HALF) - 1]) / LINES
    np.maximum.at(armor, view[lines > 0], armors[lines > 0])
    outside = lengths >= radii - EPSILON
    return hidden.round(9) * outside, armor * outside


def _candidates(
    segments: _Segments, eyes: Points, eye: Indices, turns: Points, lengths: Numbers, radii: Numbers, least: float
) -> tuple[Indices, Indices, Points, Points]:
    """Each view with each segment that may lie across it, turned so that the view runs along the x axis."""
    reach = float(np.hypot(lengths, radii).max()) + EPSILON
    near = segments.near(eyes, reach, segments.hides >= least)
    starts, spans = segments.start[near] - eyes[:, None], segments.end[near] - segments.start[near]
    nearest = starts + spans * np.clip(-(starts / spans).real, 0, 1)
    whose, which = np.nonzero(nearest.real**2 + nearest.imag**2 <= reach**2)
    counts = np.bincount(whose, minlength=len(eyes))
    each = counts[eye]
    view = np.repeat(np.arange(len(eye)), each)
    link = np.arange(len(view)) + np.repeat((counts.cumsum() - counts)[eye] - (each.cumsum() - each), each)
    starts, turn = starts[whose, which], np.repeat(turns, each)
    a, b = starts[link] * turn, (starts + spans[which])[link] * turn
    widest = radii.max()
    kept = np.flatnonzero(
        (np.minimum(a.imag, b.imag) <= widest)
        & (np.maximum(a.imag, b.imag) >= -widest)
        & (np.maximum(a.real, b.real) > EPSILON)
        & (np.minimum(a.real, b.real) <= np.repeat(lengths + EPSILON, each))
    )
    return view[kept], near[which[link[kept]]], a[kept], b[kept]


def _lines_crossed(a: Points, b: Points, lengths: Numbers, radii: Numbers) -> NDArray[np.int64]:
    """One bit for each sight line. The part of a segment between eye and base covers a run of them."""
    across = b.real - a.real
    slope = (b.imag - a.imag) / np.where(abs(across) < EPSILON, np.inf, across)
    places = []
    for end in (a, b):
        x = np.clip(end.real, EPSILON, lengths)
        places.append(((end.imag + slope * (x - end.real)) / x * lengths / radii + 1) * _HALF - 0.5)
    first = np.clip(np.ceil(np.minimum(*places) - EPSILON), 0, LINES).astype(np.int64)
    past = np.clip(np.floor(np.maximum(*places) + EPSILON) + 1, 0, LINES).astype(np.int64)
    return (1 << past) - (1 << first)
