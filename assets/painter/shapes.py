"""Shapes as signed distances, in cells: negative inside, positive outside."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .noise import Field, sample

Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    distance: Callable[[Field, Field], Field]
    bounds: tuple[float, float, float, float]  # left, top, right, bottom

    def __or__(self, other: "Shape") -> "Shape":
        a, b = self.bounds, other.bounds
        bounds = min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)), bounds)

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)), self.bounds)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)), self.bounds)

    def padded(self, by: float) -> tuple[float, float, float, float]:
        left, top, right, bottom = self.bounds
        return left - by, top - by, right + by, bottom + by

    def outline(self, width: float) -> "Shape":
        return Shape(lambda x, y: np.abs(self.distance(x, y)) - width / 2, self.padded(width))

    def rough(self, amount: float, size: float = 0.2, seed: float = 0) -> "Shape":
        """The same shape with a wandering edge."""
        left, top = self.bounds[0] - seed * 3.7, self.bounds[1] - seed * 1.3
        return Shape(
            lambda x, y: self.distance(x, y) + amount * sample((x - left) / size, (y - top) / size),
            self.padded(amount * 3),
        )


def disc(cx: float, cy: float, radius: float) -> Shape:
    bounds = cx - radius, cy - radius, cx + radius, cy + radius
    return Shape(lambda x, y: np.hypot(x - cx, y - cy) - radius, bounds)


def oval(cx: float, cy: float, rx: float, ry: float, angle: float = 0) -> Shape:
    cos, sin, reach = math.cos(angle), math.sin(angle), max(rx, ry)

    def distance(x: Field, y: Field) -> Field:
        u, v = (x - cx) * cos + (y - cy) * sin, (y - cy) * cos - (x - cx) * sin
        return np.asarray((np.hypot(u / rx, v / ry) - 1) * min(rx, ry))

    return Shape(distance, (cx - reach, cy - reach, cx + reach, cy + reach))


def box(left: float, top: float, right: float, bottom: float, radius: float = 0.01) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        u = np.maximum(left - x, x - right) + radius
        v = np.maximum(top - y, y - bottom) + radius
        outside = np.hypot(np.maximum(u, 0), np.maximum(v, 0))
        return np.asarray(outside + np.minimum(np.maximum(u, v), 0) - radius)

    return Shape(distance, (left, top, right, bottom))


def stroke(x0: float, y0: float, x1: float, y1: float, width: float, tip: float | None = None) -> Shape:
    """A round-ended line, tapering to the width `tip` if one is given."""
    dx, dy, end = x1 - x0, y1 - y0, width if tip is None else tip

    def distance(x: Field, y: Field) -> Field:
        t = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy + 1e-12), 0, 1)
        return np.asarray(np.hypot(x - x0 - t * dx, y - y0 - t * dy) - (width + (end - width) * t) / 2)

    pad = max(width, end) / 2
    return Shape(distance, (min(x0, x1) - pad, min(y0, y1) - pad, max(x0, x1) + pad, max(y0, y1) + pad))


def ray(x: float, y: float, angle: float, length: float, width: float, tip: float | None = None) -> Shape:
    return stroke(x, y, *polar(x, y, angle, length), width, tip)


def convex(*points: Point) -> Shape:
    """A convex polygon, its corners given clockwise on the screen."""

    def distance(x: Field, y: Field) -> Field:
        sides = [
            ((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / math.hypot(bx - ax, by - ay)
            for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1], strict=True)
        ]
        return np.asarray(np.max(sides, axis=0))

    xs, ys = zip(*points, strict=True)
    return Shape(distance, (min(xs), min(ys), max(xs), max(ys)))


def polar(x: float, y: float, angle: float, length: float) -> Point:
    return x + math.cos(angle) * length, y + math.sin(angle) * length
