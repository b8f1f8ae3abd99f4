"""The site office and the yard's fence."""

import math

from ..canvas import SMOOTH, WOOD, Canvas, Grain
from ..shapes import box, disc, stroke
from ..tiling import Step, spine, straight


def wall(c: Canvas, arms: list[Step]) -> None:
    c.shadow(spine(arms, 0.3), 0.25, 0.62)
    c.paint(spine(arms, 0.34), "#1a1e25")
    c.solid(spine(arms, 0.31), "#c4c5bf", 0, 0.04, Grain(0.01, 0.1, 0.1), 0.1)
    c.solid(spine(arms, 0.23), "#323b47", 0, 0.04, Grain(0.015, 0.1, 0.1), relief=0.5)
    if not straight(arms):
        c.solid(box(-0.17, -0.17, 0.17, 0.17), "#3c4755", 0, 0.04, SMOOTH, 0.6)


def railing(c: Canvas, arms: list[Step]) -> None:
    c.shadow(spine(arms, 0.09), 0.11, 0.45)
    for dx, dy in arms:
        with c.at(0, 0, math.atan2(dy, dx)):
            c.solid(box(0, -0.055, 0.7, 0.055), "#b9bfc0", 0, 0.05, SMOOTH, 0.6)
    c.solid(box(-0.1, -0.1, 0.1, 0.1, 0.03), "#d3aa3c", 0.08, 0.05, SMOOTH, 0.65)


def window(c: Canvas) -> None:
    c.solid(box(0.5, 0.38, 1.5, 0.62), "#c9cbc6", 0.08, grain=SMOOTH)
    c.solid(box(0.6, 0.43, 1.4, 0.57), "#8cc8de", 0, 0.03, SMOOTH, 0.6)


def threshold(c: Canvas) -> None:
    c.solid(box(0.55, 0.35, c.width - 0.55, 0.65), "#8d9091", ink=0.3, relief=0.2)
    for i in range((c.width - 1) * 8 - 2):
        c.paint(stroke(0.66 + i / 8, 0.56, 0.72 + i / 8, 0.44, 0.018), "#c6c9c8", 0.7)


def desk(c: Canvas) -> None:
    c.solid(box(0.75, 0.55, 1.2, 0.96, 0.13), "#39424f", 0.07, 0.1)
    c.solid(box(0.1, 0.14, 1.9, 0.72, 0.03), "#a9814f", 0.11, grain=WOOD, ink=0.6)
    c.solid(box(0.72, 0.22, 1.24, 0.31), "#2c2e34", 0.06)
    c.solid(box(0.76, 0.45, 1.2, 0.62), "#c9c8bf", 0.01)
    for x in (0.35, 0.42, 1.55):
        with c.at(x, 0.44, c.between(-0.5, 0.5)):
            c.solid(box(-0.1, -0.14, 0.1, 0.14), "#e6e2d4", 0.005, ink=0.15, relief=0.05)
    c.solid(disc(1.77, 0.3, 0.05), "#b54a3a", 0.02)


def cabinets(c: Canvas) -> None:
    for x in (0.1, 0.5):
        c.solid(box(x, 0.14, x + 0.4, 0.86, 0.02), c.vary("#6f7d80"), 0.12, 0.04, SMOOTH, 0.6)
        c.paint(stroke(x + 0.13, 0.79, x + 0.27, 0.79, 0.03), "#d7d9d4")
    c.solid(box(0.2, 0.28, 0.44, 0.6), "#c7a85e", 0.015)
