"""Flips, turns, stretches and shifts as one value, so that a tile's art and its shapes move alike."""

import math
from typing import NamedTuple

from game.core.grid.geometry import Point

Box = tuple[float, float, float, float]  # left, top, right, bottom


class Affine(NamedTuple):
    """Takes (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy). The fields are in shapely's order."""

    xx: float = 1.0
    xy: float = 0.0
    yx: float = 0.0
    yy: float = 1.0
    dx: float = 0.0
    dy: float = 0.0

    def apply(self, x: float, y: float) -> Point:
        return (self.xx * x + self.xy * y + self.dx, self.yx * x + self.yy * y + self.dy)

    def then(self, after: "Affine") -> "Affine":
        return Affine(
            after.xx * self.xx + after.xy * self.yx,
            after.xx * self.xy + after.xy * self.yy,
            after.yx * self.xx + after.yy * self.yx,
            after.yx * self.xy + after.yy * self.yy,
            *after.apply(self.dx, self.dy),
        )

    def moved(self, x: float, y: float) -> "Affine":
        return Affine(self.xx, self.xy, self.yx, self.yy, self.dx + x, self.dy + y)

    def scaled(self, x: float, y: float) -> "Affine":
        return self.then(Affine(xx=x, yy=y))

    def turned(self, degrees: float) -> "Affine":
        """Clockwise on the map. Rounding keeps quarter turns exact."""
        cos, sin = (round(part(math.radians(degrees)), 14) for part in (math.cos, math.sin))
        return self.then(Affine(cos, -sin, sin, cos))

    def transposed(self) -> "Affine":
        return self.then(Affine(0.0, 1.0, 1.0, 0.0))

    def inverse(self) -> "Affine":
        area = self.xx * self.yy - self.xy * self.yx
        linear = Affine(self.yy / area, -self.xy / area, -self.yx / area, self.xx / area)
        return linear.moved(*linear.apply(-self.dx, -self.dy))

    def around(self, box: Box) -> Box:
        """The upright box around where a box lands."""
        left, top, right, bottom = box
        xs, ys = zip(*(self.apply(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
        return (min(xs), min(ys), max(xs), max(ys))

    @property
    def upright(self) -> bool:
        """Whether upright boxes stay upright."""
        return self.xy == self.yx == 0 or self.xx == self.yy == 0

    @property
    def stretch(self) -> tuple[float, float]:
        """How long a unit along x, and one along y, become."""
        return (math.hypot(self.xx, self.yx), math.hypot(self.xy, self.yy))
