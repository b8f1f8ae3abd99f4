"""Containers, vehicles and stacked goods."""

import math

from ..canvas import SHADOW, SMOOTH, WOOD, WOOD_DOWN, Canvas, Grain, mix, rgb
from ..joinery import boards, crate
from ..noise import ramp
from ..shapes import box, convex, disc, polar, ray, stroke

GLASS = "#2c414e"
RUBBER = "#2e2e32"


def container(c: Canvas, colour: str) -> None:
    length = c.width - 1
    body = box(0.01, 0.01, length - 0.01, 1.99, 0.02)
    c.shadow(body, 0.5, 0.62)
    c.solid(body, rgb(colour) * 0.8, 0, 0.06, SMOOTH, 0.75, 0.6)
    c.solid(box(0.13, 0.13, length - 0.13, 1.87), colour, 0, 0.03, SMOOTH, 0.25, -0.4)
    ribs = length * 4 - 2
    for i in range(ribs):
        x = 0.3 + i * (length - 0.74) / (ribs - 1)
        c.solid(box(x, 0.22, x + 0.14, 1.78, 0.05), rgb(colour) * 1.05, 0.012, 0.04, SMOOTH, 0, 0.27)
    c.glaze("#d9d2bd", ramp(c.noise(1.2), -0.5, 2.5) * 0.17)
    edge = ramp(body.distance(c.x, c.y), -0.4, 0)
    c.glaze("#4a3b2e", ramp(c.noise(0.7) + edge, -0.5, 3) * 0.3)
    c.glaze("#5c3621", ramp(c.noise(0.12) * 0.7 + c.noise(0.8) * 0.6 + edge, 1.2, 2.8) * 0.6)
    for x in (0.02, length - 0.22):
        for y in (0.02, 1.8):
            c.solid(box(x, y, x + 0.2, y + 0.18, 0.02), rgb(colour) * 0.65, relief=0.6)
            c.paint(stroke(x + 0.08, y + 0.09, x + 0.12, y + 0.09, 0.06), SHADOW)


def car(c: Canvas, colour: str) -> None:
    """Three cells by two."""
    with c.at(1.5, 1, c.between(-0.04, 0.04)):
        body = box(-1.44, -0.72, 1.44, 0.72, 0.36)
        c.shadow(body, 0.18, 0.55)
        for side in (-1, 1):
            for x in (-0.85, 0.88):
                c.solid(box(x - 0.24, side * 0.68 - 0.09, x + 0.24, side * 0.68 + 0.09, 0.05), RUBBER)
            c.solid(stroke(0.45, side * 0.7, 0.4, side * 0.84, 0.09), colour)
        c.solid(body, colour, 0, 0.22, SMOOTH, 0.65, 0.45)
        c.solid(box(-1.05, -0.59, 0.68, 0.59, 0.27), GLASS, 0, 0.2, SMOOTH, relief=0.6)
        c.paint(stroke(0.5, -0.36, 0.42, 0.05, 0.12), "#b3cdd8", 0.35, soft=0.04)
        for side in (-1, 1):
            for x0, x1 in ((0.2, 0.56), (-0.26, -0.26), (-0.68, -0.93)):
                c.paint(stroke(x0, side * 0.42, x1, side * 0.56, 0.07), colour)
            c.paint(stroke(0.72, side * 0.42, 1.25, side * 0.33, 0.014), SHADOW, 0.3)
            c.solid(stroke(1.35, side * 0.36, 1.26, side * 0.54, 0.11), "#ece8cf", ink=0.3)
            c.solid(stroke(-1.38, side * 0.36, -1.3, side * 0.54, 0.08), "#a52e27", ink=0.3)
        c.solid(box(-0.74, -0.46, 0.26, 0.46, 0.13), rgb(colour) * 1.08, 0, 0.14, SMOOTH, 0.2, 0.22)
    c.glaze("#756549", ramp(c.noise(0.4), 0.4, 2.5) * 0.28)


def lorry(c: Canvas) -> None:
    """A flatbed, six cells by two."""
    c.shadow(box(0.06, 0.1, 5.92, 1.9, 0.1), 0.22, 0.55)
    for x in (0.6, 1.35, 4.75):
        c.solid(box(x, 0.02, x + 0.62, 1.98, 0.07), RUBBER)
    c.solid(box(4, 0.55, 4.8, 1.45), "#38383d")
    boards(c, (0.08, 0.13, 4.25, 1.87), 9, "#8b7558")
    c.solid(box(0.09, 0.14, 4.24, 1.86).outline(0.09), "#5a6068", 0.03)
    tarpaulin = box(2.1, 0.27, 4.05, 1.73, 0.16).rough(0.012, 0.4)
    c.solid(tarpaulin, "#587058", 0.1, 0.3, Grain(0.08, 0.25, 0.9))
    for x in (2.5, 3.1, 3.7):
        c.solid(box(x - 0.03, 0.13, x + 0.03, 1.87), "#cf9a3c", 0.008, ink=0.2)
    for x, y in ((0.2, 0.15), (1.08, 0.5)):
        with c.at(x, y):
            crate(c)
    c.solid(box(4.42, 0.14, 5.94, 1.86, 0.22), "#d2cdbd", 0.08, 0.16, SMOOTH, 0.65)
    c.solid(convex((5.42, 0.36), (5.74, 0.27), (5.74, 1.73), (5.42, 1.64)), GLASS, 0, 0.1, SMOOTH)
    c.paint(stroke(5.6, 0.5, 5.55, 1, 0.12), "#b3cdd8", 0.35, soft=0.04)
    c.solid(box(4.54, 0.33, 5.36, 1.67, 0.1), "#dcd8ca", 0.02, 0.08, SMOOTH, 0.2)
    c.solid(box(4.72, 0.75, 5.08, 1.25, 0.04), "#a9a89f", 0.015)
    for y in (0.48, 1.52):
        c.solid(disc(5.2, y, 0.07), "#e49a2c", 0.02, 0.07)


def forklift(c: Canvas) -> None:
    for y in (0.3, 0.62):
        c.solid(box(1.3, y, 1.96, y + 0.09), "#55575c", 0.04)
    for x in (0.2, 0.92):
        c.solid(box(x, 0.04, x + 0.32, 0.96, 0.05), RUBBER)
    c.solid(box(0.05, 0.12, 1.3, 0.88, 0.18), "#d6a42f", 0.16, 0.12, SMOOTH, 0.6)
    c.solid(box(0.52, 0.3, 0.9, 0.7, 0.08), RUBBER, 0, 0.08)
    c.solid(box(0.48, 0.2, 1.16, 0.8, 0.05).outline(0.06), "#3e3f45", 0.05)
    for x in (0.66, 0.82, 0.98):
        c.solid(stroke(x, 0.2, x, 0.8, 0.04), "#55575c", 0.03)
    c.solid(box(1.28, 0.14, 1.42, 0.86), "#3e3f45", 0.1)


def barrier(c: Canvas) -> None:
    c.solid(box(0.03, 0.17, 1.97, 0.83, 0.04), "#aeaa9d", 0.14, 0.24, ink=0.65)
    c.solid(box(0.05, 0.38, 1.95, 0.62, 0.02), "#d5d1c2", 0.02, ink=0.2)
    for i in range(4):
        x = 0.18 + i * 0.45
        stripe = convex((x + 0.1, 0.39), (x + 0.32, 0.39), (x + 0.22, 0.61), (x, 0.61))
        c.paint(stripe, "#bd4f35", 0.9, worn=0.35)


def pallets(c: Canvas, loaded: bool = False) -> None:
    for _ in range(2):
        with c.at(0.5, 0.5, c.between(-0.14, 0.14)):
            c.solid(box(-0.4, -0.4, 0.4, 0.4), "#43362a", 0.09)
            for i in range(5):
                c.solid(
                    box(-0.43, i * 0.18 - 0.42, 0.43, i * 0.18 - 0.3), c.vary("#b79b6e"), grain=WOOD, ink=0.3
                )
    for x, y in ((0.32, 0.32), (0.69, 0.33), (0.33, 0.69), (0.68, 0.68)) if loaded else ():
        with c.at(x, y, c.between(-0.1, 0.1)):
            c.solid(box(-0.175, -0.175, 0.175, 0.175), c.vary("#c19a62"), 0.06, grain=SMOOTH)
            c.paint(box(-0.17, -0.025, 0.17, 0.025), "#e2d2a8", 0.8)


def drums(c: Canvas, colour: str) -> None:
    for x, y in ((0.27, 0.28), (0.75, 0.35), (0.44, 0.74)):
        enamel = c.vary(colour, 0.12)
        c.solid(disc(x, y, 0.24), enamel * 1.1, 0.13, 0.04, ink=0.6, relief=0.6)
        c.solid(disc(x, y, 0.19), enamel, 0, 0.04, ink=0.2, relief=-0.5)
        c.solid(disc(*polar(x, y, c.angle(), 0.11), 0.035), "#c4c2b8")
    c.glaze("#5c3621", ramp(c.noise(0.15), 0.8, 2) * 0.6)


def sandbags(c: Canvas) -> None:
    length = c.width - 1
    c.shadow(box(0.06, 0.15, length - 0.06, 0.85, 0.15), 0.12, 0.45)
    for y, start, tone in ((0.3, 0.27, 0.1), (0.7, 0.27, 0.1), (0.5, 0.51, 0.9)):
        for i in range(length * 2 - (start > 0.5)):
            with c.at(start + i * 0.488, y, c.between(-0.12, 0.12)):
                bag = box(-0.255, -0.18, 0.255, 0.18, 0.12).rough(0.007, seed=i)
                c.solid(bag, c.vary(mix("#a08f65", "#c2b183", tone)), 0.035, 0.15)


def tyres(c: Canvas) -> None:
    for x, y in ((0.28, 0.3), (0.73, 0.3), (0.3, 0.73), (0.7, 0.68)):
        x, y = x + c.between(-0.03, 0.05), y + c.between(-0.03, 0.05)
        c.solid(disc(x, y, 0.175).outline(0.14), c.vary("#38383c", 0.15), 0.04, 0.07, relief=0.7)
        for i in range(14):
            turn = i * math.tau / 14
            c.paint(ray(*polar(x, y, turn, 0.21), turn, 0.025, 0.014), SHADOW, 0.6)


def reel(c: Canvas) -> None:
    c.solid(disc(0.5, 0.5, 0.45), "#ad8c5c", 0.15, grain=WOOD_DOWN, ink=0.65)
    for i in range(1, 6):
        c.paint(stroke(i / 6, 0, i / 6, 1, 0.012) & disc(0.5, 0.5, 0.44), "#4a3220", 0.6)
    c.solid(disc(0.5, 0.5, 0.09).outline(0.08), "#55575c")
    c.paint(disc(0.5, 0.5, 0.05), SHADOW)
