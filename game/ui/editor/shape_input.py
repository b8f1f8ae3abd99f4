"""Turns drags and clicks on the map into lines and outlines."""

import math
from typing import Literal

from game.core.grid.geometry import Point, advance
from game.ui.board.overlays.sketches import corners

Form = Literal["line", "box", "round", "shape"]
_ROUND_CORNERS = 24
_NEAR = 0.2  # inches within which two points are meant as one


class ShapeInput:
    """A line is dragged, or clicked corner by corner like a shape. A box or a circle is dragged."""

    def __init__(self, form: Form) -> None:
        self.form, self.snapped = form, True
        self.points: list[Point] = []
        self._pressed: Point | None = None

    def snap(self, point: Point) -> Point:
        if not self.snapped:
            return point
        if self.form in ("box", "round"):
            return (math.floor(point[0]) + 0.5, math.floor(point[1]) + 0.5)
        return (round(point[0]), round(point[1]))

    def press(self, point: Point) -> None:
        self._pressed = point

    def cancel(self) -> bool:
        begun = bool(self.points or self._pressed)
        self.points, self._pressed = [], None
        return begun

    def so_far(self, pointer: Point) -> list[Point]:
        end = self.snap(pointer)
        start = self.snap(self._pressed) if self._pressed else end
        if self.form == "round":
            radius = round(math.dist(start, end)) + 0.5 if self.snapped else math.dist(start, end)
            return [advance(start, math.tau * n / _ROUND_CORNERS, radius) for n in range(_ROUND_CORNERS)]
        if self.form == "box":
            (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
            half = 0.5 * self.snapped
            return list(corners((left - half, top - half), (right + half, bottom + half)))
        return [*(self.points or [start]), end]

    def release(self, point: Point) -> list[Point]:
        """Returns the shape's points if this finishes it, and otherwise none."""
        if self._pressed is None:
            return []
        drawn, moved = self.so_far(point), math.dist(self._pressed, point) > _NEAR
        self._pressed, end = None, drawn[-1]
        if self.form in ("box", "round"):
            return drawn if moved or self.snapped else []
        if not self.points:
            self.points = drawn if moved and drawn[0] != end else [end]
            return self.finish() if self.form == "line" and len(self.points) > 1 else []
        if math.dist(end, self.points[-1]) <= _NEAR:
            return self.finish()
        if math.dist(end, self.points[0]) <= _NEAR and len(self.points) > 2:
            self.points += self.points[:1] * (self.form == "line")
            return self.finish()
        self.points.append(end)
        return []

    def finish(self) -> list[Point]:
        points = self.points
        self.cancel()
        return points if len(points) > 1 + (self.form == "shape") else []
