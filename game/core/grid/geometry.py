"""Cells, points and bases. One cell is one inch; x runs right and y runs down."""

import math
from typing import NamedTuple

Cell = tuple[int, int]
Point = tuple[float, float]

# Slack for comparing lengths that are equal on paper but not in floating point.
EPSILON = 1e-9


class Base(NamedTuple):
    """The square of cells that a figure stands on, and the circle inscribed in it."""

    cell: Cell
    footprint: int = 1

    @property
    def radius(self) -> float:
        return self.footprint / 2

    @property
    def centre(self) -> Point:
        return (self.cell[0] + self.radius, self.cell[1] + self.radius)

    @property
    def cells(self) -> list[Cell]:
        x, y = self.cell
        if self.footprint == 1:
            return [(x, y)]
        return [(x + dx, y + dy) for dy in range(self.footprint) for dx in range(self.footprint)]

    def at(self, cell: Cell) -> "Base":
        return Base(cell, self.footprint)


def centre_of(cell: Cell) -> Point:
    return (cell[0] + 0.5, cell[1] + 0.5)


def cell_at(point: Point) -> Cell:
    return (math.floor(point[0]), math.floor(point[1]))


def bearing(start: Point, end: Point) -> float:
    """The angle from start to end, clockwise on the map; north when they coincide."""
    if math.dist(start, end) < EPSILON:
        return -math.pi / 2
    return math.atan2(end[1] - start[1], end[0] - start[0])


def advance(start: Point, angle: float, inches: float) -> Point:
    return (start[0] + math.cos(angle) * inches, start[1] + math.sin(angle) * inches)
