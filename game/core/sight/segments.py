"""The straight edges of some shapes, for line tests that are too small or too many to hand to shapely."""

import math
from collections.abc import Iterator
from itertools import accumulate
from operator import or_
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.grid.geometry import EPSILON, Point
from game.core.limits import MAP_CELLS

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.int64]

_SLACK = 1e-6


class Boxes:
    """An index of bounding boxes. For each whole inch, bit sets hold the boxes on either side of it."""

    def __init__(self, bounds: Floats) -> None:
        inches = np.clip(bounds + np.array((-_SLACK, -_SLACK, _SLACK, _SLACK)), 0, MAP_CELLS).astype(int)
        self._last = int(inches.max(initial=0))
        sides = [[0] * (self._last + 1) for _ in range(4)]
        for number, box in enumerate(inches.tolist()):
            for side, inch in zip(sides, box, strict=True):
                side[inch] |= 1 << number
        self._left, self._top = (list(accumulate(side, or_)) for side in sides[:2])
        self._right, self._bottom = (list(accumulate(side[::-1], or_))[::-1] for side in sides[2:])

    def near(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        """The numbers, in order, of all boxes that meet this one, and of some within an inch of it."""
        last = self._last
        bits = (
            self._right[0 if left < 0 else last if left > last else int(left)]
            & self._left[0 if right < 0 else last if right > last else int(right)]
            & self._bottom[0 if top < 0 else last if top > last else int(top)]
            & self._top[0 if bottom < 0 else last if bottom > last else int(bottom)]
        )
        found = []
        while bits:
            found.append(number := bits.bit_length() - 1)
            bits ^= 1 << number
        return found[::-1]


class Edges:
    """The edges of shapes. Anything within EPSILON touches an edge, so rounding opens no gap at a joint."""

    def __init__(self, parts: NDArray[Any]) -> None:
        self.parts = parts
        self.is_area = np.asarray(shapely.get_dimensions(parts) == 2)
        self._areas = np.flatnonzero(self.is_area)
        rings, area_of = shapely.get_rings(parts[self._areas], return_index=True)
        segments = np.flatnonzero(~self.is_area)
        points, path = shapely.get_coordinates(np.concatenate((parts[segments], rings)), return_index=True)
        joined = path[:-1] == path[1:]
        self.ends: Floats = np.hstack((points[:-1], points[1:]))[joined]
        self.part: Ints = np.concatenate((segments, self._areas[area_of]))[path[1:][joined]]
        self.rows = list(zip(*self.ends.T.tolist(), self.part.tolist(), strict=True))
        a, b = self.ends[:, :2], self.ends[:, 2:]
        self.boxes = Boxes(np.hstack((np.minimum(a, b), np.maximum(a, b))))
        bounds = self._area_bounds = shapely.bounds(parts[self._areas])
        self._area_boxes = Boxes(bounds)
        self._area_rows = list(zip(*bounds.T.tolist(), self._areas.tolist(), strict=True))

    def around_each(self, x: Floats, y: Floats) -> tuple[Ints, Ints]:
        """`around` for many points: each (point, area)."""
        near = np.array(self._area_boxes.near(x.min(), y.min(), x.max(), y.max()), int)
        left, top, right, bottom = self._area_bounds[near].T[..., None]
        area, point = ((left <= x) & (x <= right) & (top <= y) & (y <= bottom)).nonzero()
        part = self._areas[near[area]]
        within = shapely.intersects_xy(self.parts[part], x[point], y[point])
        return point[within], part[within]

    def around(self, point: Point) -> list[int]:
        """The areas that a point lies in."""
        (x, y), found = point, []
        for number in self._area_boxes.near(x, y, x, y):
            left, top, right, bottom, part = self._area_rows[number]
            if left <= x <= right and top <= y <= bottom and shapely.intersects_xy(self.parts[part], x, y):
                found.append(part)
        return found

    def met(self, start: Point, end: Point) -> Iterator[tuple[int, float]]:
        """Each part that a line touches, with the inches from the line's start. An area may repeat."""
        (x, y), (x2, y2), length = start, end, math.dist(start, end)
        dx, dy = ((x2 - x) / length, (y2 - y) / length) if length else (1.0, 0.0)
        left, right = (x, x2) if x < x2 else (x2, x)
        top, bottom = (y, y2) if y < y2 else (y2, y)
        for edge in self.boxes.near(left, top, right, bottom):
            ax, ay, bx, by, part = self.rows[edge]
            a, b = (ay - y) * dx - (ax - x) * dy, (by - y) * dx - (bx - x) * dy
            if (a > EPSILON and b > EPSILON) or (a < -EPSILON and b < -EPSILON):
                continue
            first, last = (ax - x) * dx + (ay - y) * dy, (bx - x) * dx + (by - y) * dy
            if abs(a) > EPSILON or abs(b) > EPSILON:
                first = last = first + (last - first) * min(max(a / (a - b), 0.0), 1.0)
            elif last < first:
                first, last = last, first
            if last >= -EPSILON and first <= length + EPSILON:
                yield part, max(first, 0.0)
        if len(self._areas):
            for part in self.around(start):
                yield part, 0.0
