"""Wooden things: boards, crates, barrels and furniture."""

import math

from .canvas import SMOOTH, WOOD, WOOD_DOWN, Canvas, Colour, Grain
from .shapes import box, disc, stroke

OAK = "#7b5636"
PINE = "#b48d57"
IRON = "#45454b"


def boards(c: Canvas, area: tuple[float, float, float, float], count: int, colour: Colour) -> None:
    """Fill an area with boards that lie along x."""
    left, top, right, bottom = area
    pitch = (bottom - top) / count
    c.paint(box(*area), "#2e2118")
    for i in range(count):
        board = box(left, top + i * pitch, right, top + (i + 1) * pitch)
        c.solid(board, c.vary(colour), grain=WOOD, ink=0.3, relief=0.18)


def floorboards(c: Canvas, colour: str) -> None:
    """A floor that repeats from left to right and from top to bottom."""
    c.wash("#4a3524", 1)
    for row in range(c.height * 5):
        start = c.between(0, c.width)
        cuts = [start, start + c.width * c.between(0.35, 0.65), start + c.width]
        for i in range(2):
            seed = c.rng.random()
            for shift in (0, -c.width):
                c.rng.seed(seed)
                with c.at(shift, row / 5):
                    board = box(cuts[i], 0, cuts[i + 1], 0.2)
                    c.solid(board, c.vary(colour, 0.07), grain=Grain(0.05, 0.8, 0.05), ink=0.16, relief=0.1)


def crate(c: Canvas, colour: str = PINE) -> None:
    with c.at(0.5, 0.5, c.between(-0.12, 0.12)):
        c.shadow(box(-0.4, -0.4, 0.4, 0.4), 0.15, 0.55)
        boards(c, (-0.39, -0.39, 0.39, 0.39), 5, c.vary(colour) * 0.85)
        c.solid(stroke(-0.3, 0.3, 0.3, -0.3, 0.11), colour, 0.02, 0.015, SMOOTH)
        for side in (-0.4, 0.29):
            c.solid(box(side, -0.4, side + 0.11, 0.4), c.vary(colour), 0.015, grain=WOOD_DOWN)
        for side in (-0.4, 0.29):
            c.solid(box(-0.4, side, 0.4, side + 0.11), c.vary(colour), 0.015, grain=WOOD)
            for x in (-0.345, 0.345):
                c.paint(disc(x, side + 0.055, 0.014), IRON)


def barrel(c: Canvas, x: float, y: float, size: float) -> None:
    with c.at(x, y, c.angle(), size):
        c.solid(disc(0, 0, 1), c.vary("#8a5f38"), 0.12, size * 0.3)
        c.solid(disc(0, 0, 0.84).outline(0.13), IRON, ink=0.1)
        c.solid(disc(0, 0, 0.7), c.vary("#b08653"), 0, 0.04, Grain(0.08, 2, 0.15), relief=-0.5)
        for line in (-0.35, 0, 0.35):
            c.paint(stroke(-1, line, 1, line, 0.04) & disc(0, 0, 0.68), "#4a3220", 0.7)


def barrels(c: Canvas) -> None:
    for x, y in ((0.27, 0.29), (0.74, 0.36), (0.43, 0.74)):
        barrel(c, x, y, 0.245)


def table(c: Canvas) -> None:
    for x in (0.55, 1.45):
        for y in (0.17, 0.84):
            c.solid(disc(x, y, 0.14), "#694629", 0.04, grain=WOOD)
    c.shadow(box(0.1, 0.18, 1.9, 0.82), 0.12, 0.55)
    boards(c, (0.1, 0.18, 1.9, 0.82), 3, OAK)
    for x, y in ((0.45, 0.4), (1.5, 0.6)):
        c.solid(disc(x, y, 0.11), "#d5cdb8", 0.015, 0.07, SMOOTH, relief=-0.2)
        c.solid(disc(x + 0.22, 1 - y, 0.045), "#8d8f93", 0.025)
    c.solid(stroke(0.92, 0.54, 1.12, 0.45, 0.14), "#cf9a4e", 0.025, 0.07)


def bed(c: Canvas, blanket: str) -> None:
    c.solid(box(0.1, 0.1, 1.85, 0.9, 0.03), "#5f4129", 0.11, grain=WOOD)
    c.solid(box(0.18, 0.15, 1.78, 0.85, 0.06), "#cfc5ab", 0, 0.07, SMOOTH)
    c.solid(box(0.22, 0.24, 0.52, 0.76, 0.1).rough(0.006), "#e6dfcc", 0.025, 0.12, SMOOTH, 0.2)
    c.solid(box(0.62, 0.12, 1.78, 0.88, 0.05).rough(0.006), blanket, 0.02, 0.1, Grain(0.07, 0.2, 0.6))
    c.solid(box(0.6, 0.12, 0.78, 0.88, 0.04), "#d8cfb8", 0.02, 0.05, SMOOTH, 0.25)
    for x in (1.48, 1.6):
        c.paint(box(x, 0.14, x + 0.04, 0.86), "#e0cf9c", 0.55)


def chest(c: Canvas) -> None:
    c.solid(box(0.1, 0.2, 0.9, 0.8, 0.04), "#7a4a2b", 0.12, 0.2, WOOD)
    for x in (0.2, 0.72):
        c.solid(box(x, 0.19, x + 0.08, 0.81), IRON, 0.01)
    c.solid(box(0.43, 0.7, 0.57, 0.84, 0.02), "#d0a845", 0.01)


def rug(c: Canvas, colour: str, trim: str = "#cdb078") -> None:
    right, bottom = c.width - 0.25, c.height - 0.25
    c.paint(box(0.25, 0.25, right, bottom).rough(0.005), colour, 0.85, worn=0.18)
    for inset, width in ((0.36, 0.05), (0.47, 0.018)):
        border = box(inset, inset, c.width - inset, c.height - inset).outline(width)
        c.paint(border, trim, 0.55, worn=0.6)
    for i in range(1, c.width * 2 - 2):
        with c.at(0.5 + i / 2, c.height / 2, math.pi / 4):
            size = 0.2 if i % 2 == 0 else 0.07
            c.paint(box(-size, -size, size, size).outline(0.035), trim, 0.45, worn=0.6)


def cart(c: Canvas) -> None:
    with c.at(1.5, 1, -0.05):
        c.shadow(box(-1.35, -0.66, 0.85, 0.66), 0.2, 0.5)
        for side in (-1, 1):
            c.solid(stroke(0.6, side * 0.52, 1.42, side * 0.46, 0.1), OAK, 0.08, grain=WOOD)
            c.solid(stroke(-0.3, 0, -0.3, side * 0.88, 0.12), IRON)
            c.solid(box(-0.85, side * 0.78 - 0.06, 0.25, side * 0.78 + 0.06, 0.05), "#574a3e", 0.1, 0.06)
        c.solid(stroke(1.2, -0.55, 1.2, 0.55, 0.09), OAK, 0.06)
        boards(c, (-1.35, -0.66, 0.85, 0.66), 7, "#9a744a")
        c.solid(box(-1.32, -0.62, 0.82, 0.62).outline(0.1), OAK, 0.06, grain=WOOD)
        for x, y in ((-0.95, -0.3), (-0.92, 0.05), (-0.85, 0.34), (-0.45, -0.25)):
            with c.at(x, y, c.between(-0.4, 0.4)):
                c.solid(box(-0.28, -0.17, 0.28, 0.17, 0.13).rough(0.008), c.vary("#cbb78b"), 0.05, 0.15)
        barrel(c, 0.4, -0.22, 0.28)
        for _ in range(9):
            c.solid(disc(c.between(-0.3, 0.6), c.between(0.2, 0.44), 0.1), c.vary("#cd7a2e"), 0.02, 0.1)
