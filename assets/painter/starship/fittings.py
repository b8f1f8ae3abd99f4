"""The ship's machines, furniture and cargo."""

import itertools
import math

from ..canvas import SMOOTH, Canvas, Colour, mix, rgb
from ..foliage import HAWTHORN, crown
from ..marks import huddle
from ..noise import ramp
from ..shapes import Shape, box, convex, disc, oval, polar, ray, stroke
from .deck import BLACK, BRUSHED, CYAN, GUNMETAL, STEEL, YELLOW


def _lit(c: Canvas, shape: Shape, colour: Colour, halo: float = 0.07) -> None:
    c.paint(shape, colour, 0.55, soft=halo)
    c.paint(shape, mix(colour, "#ffffff", 0.35))


def reactor(c: Canvas) -> None:
    c.solid(box(0.02, 0.02, 1.98, 1.98, 0.3), GUNMETAL, 0.3, 0.08, SMOOTH, 0.7)
    c.paint(disc(1, 1, 0.9).outline(0.07), YELLOW, 0.9)
    c.solid(disc(1, 1, 0.82), STEEL, 0.04, 0.1, BRUSHED)
    c.solid(disc(1, 1, 0.66), "#0f6f80", 0, 0.1, SMOOTH, relief=-0.6)
    c.paint(disc(1, 1, 0.45), "#3fe4e6", soft=0.22)
    for _ in range(22):
        c.paint(ray(1, 1, c.angle(), c.between(0.4, 0.62), 0.05, 0.004), "#d8ffff", 0.5)
    c.paint(disc(1, 1, 0.24), "#ffffff", soft=0.14)
    for i in range(8):
        with c.at(1, 1, i * math.tau / 8):
            reach = 1.15 if i % 2 else 0.94
            c.solid(box(0.54, -0.1, reach, 0.1, 0.04), "#59657a", 0.03, 0.05, SMOOTH, 0.6)
            _lit(c, stroke(0.64, 0, reach - 0.12, 0, 0.035), CYAN, 0.04)


def shuttle(c: Canvas) -> None:
    """On a launch cradle that fills its cells."""
    cradle = box(0.03, 0.03, 3.97, 2.97, 0.15)
    c.solid(cradle, "#272e3b", 0.25, 0.08, SMOOTH, 0.7)
    c.paint(box(0.16, 0.16, 3.84, 2.84, 0.1).outline(0.05), YELLOW, 0.8, worn=0.4)
    wings = convex((0.45, 0.14), (1.2, 0.14), (2.9, 1.15), (2.9, 1.85), (1.2, 2.86), (0.45, 2.86))
    c.solid(wings, "#aeb8c4", 0.1, 0.08, BRUSHED, 0.7)
    for y in (0.3, 2.52):
        c.paint(box(0.4, y, 2.4, y + 0.18) & wings, "#d0622f", 0.9, worn=0.2)
    for y in (0.85, 2.15):
        _lit(c, oval(0.24, y, 0.13, 0.14), CYAN)
        c.solid(box(0.24, y - 0.2, 1.6, y + 0.2, 0.14), "#5b6678", 0.06, 0.2, BRUSHED, relief=0.6)
        for x in (0.45, 0.58, 0.71):
            c.paint(stroke(x, y - 0.17, x, y + 0.17, 0.03), BLACK, 0.6)
    body = box(0.4, 1.02, 2.6, 1.98, 0.15) | oval(2.45, 1.5, 1.42, 0.48)
    c.solid(body, "#dde3ea", 0.1, 0.3, BRUSHED, 0.6)
    c.solid(oval(3, 1.5, 0.48, 0.26), "#1f5f80", 0, 0.2, SMOOTH, 0.7, 0.8)
    c.paint(oval(2.95, 1.41, 0.26, 0.05), "#c8f4ff", 0.7)
    for x in (1, 1.7, 2.35):
        c.paint(stroke(x, 1.06, x, 1.94, 0.016), BLACK, 0.45)
    c.solid(disc(2.02, 1.5, 0.22), STEEL, grain=SMOOTH, relief=-0.3)
    c.solid(stroke(0.45, 1.5, 1.5, 1.5, 0.14, 0.04), "#d0622f", 0.08, 0.06, SMOOTH)


def pod(c: Canvas, colour: str) -> None:
    body = box(0.02, 0.02, 1.98, 1.98, 0.14)
    c.shadow(body, 0.42, 0.6)
    c.solid(body, GUNMETAL, 0, 0.07, SMOOTH, 0.7, 0.6)
    c.solid(box(0.14, 0.14, 1.86, 1.86, 0.12), colour, 0, 0.08, BRUSHED)
    for i in range(5):
        c.solid(box(0.3 + i * 0.29, 0.3, 0.52 + i * 0.29, 1.7, 0.05), colour, 0.01, 0.05, SMOOTH, 0.1)
    c.solid(box(0.1, 0.84, 1.9, 1.16, 0.03), "#d5dbe2", 0.03, grain=BRUSHED)
    for i in range(11):
        c.paint(box(0.3 + i * 0.06, 0.92, 0.3 + i * 0.06 + c.between(0.015, 0.05), 1.08), BLACK, 0.8)
    _lit(c, disc(1.6, 1, 0.04), "#7fe8a0")
    c.glaze(BLACK, ramp(c.noise(0.6), 0, 3) * 0.3)


def case(c: Canvas, colour: str) -> None:
    with c.at(0.5, 0.5, c.between(-0.12, 0.12)):
        c.solid(box(-0.4, -0.38, 0.4, 0.38, 0.08), colour, 0.13, 0.07, BRUSHED, 0.7)
        c.solid(box(-0.26, -0.24, 0.26, 0.24, 0.05), rgb(colour) * 0.85, grain=SMOOTH, ink=0.2, relief=-0.4)
        for x, y in itertools.product((-0.41, 0.23), (-0.39, 0.21)):
            c.solid(box(x, y, x + 0.18, y + 0.18, 0.05), STEEL, grain=SMOOTH)
        c.paint(box(-0.14, -0.05, 0.14, 0.05), "#e8ecf0", 0.8)


def console(c: Canvas, glow: str) -> None:
    c.solid(box(0.06, 0.12, 1.94, 0.88, 0.14), "#8e99a8", 0.13, 0.06, BRUSHED, 0.7)
    c.solid(box(0.14, 0.19, 1.86, 0.81, 0.09), "#1d2430", grain=SMOOTH, relief=-0.4)
    for left in (0.22, 1.04):
        screen = box(left, 0.25, left + 0.74, 0.57, 0.03)
        c.paint(screen, glow, 0.3, soft=0.08)
        c.paint(screen, mix(BLACK, glow, 0.35))
    trace = [(0.27 + i * 0.053, c.between(0.3, 0.52)) for i in range(13)]
    for a, b in itertools.pairwise(trace):
        c.paint(stroke(*a, *b, 0.02), glow)
    for y in (0.32, 0.41, 0.5):
        c.paint(stroke(1.11, y, c.between(1.3, 1.7), y, 0.04), glow)
    for i, y in itertools.product(range(13), (0.64, 0.72)):
        key = c.rng.choice((glow, "#59657a", "#59657a", "#59657a", "#e8604c", "#7fe8a0"))
        c.paint(box(0.24 + i * 0.12, y, 0.32 + i * 0.12, y + 0.045), key)


def chart_table(c: Canvas) -> None:
    c.solid(box(0.08, 0.08, 1.92, 1.92, 0.6), "#8e99a8", 0.13, 0.08, BRUSHED, 0.7)
    c.solid(disc(1, 1, 0.78), "#12304a", grain=SMOOTH, relief=-0.5)
    for radius in (0.25, 0.45, 0.66):
        c.paint(disc(1, 1, radius).outline(0.014), CYAN, 0.7)
        _lit(c, disc(*polar(1, 1, c.angle(), radius), 0.045), CYAN)
    _lit(c, disc(1, 1, 0.09), "#ffc860", 0.16)


def bunk(c: Canvas, blanket: str) -> None:
    c.solid(box(0.08, 0.14, 1.92, 0.92, 0.16), STEEL, 0.11, 0.06, BRUSHED, 0.7)
    c.solid(box(0.17, 0.22, 1.83, 0.84, 0.1), "#dde2e6", 0, 0.06, SMOOTH)
    c.solid(box(0.24, 0.3, 0.55, 0.76, 0.1), "#f2f4f5", 0.025, 0.12, SMOOTH, 0.2)
    c.solid(box(0.66, 0.21, 1.83, 0.85, 0.07).rough(0.004), blanket, 0.02, 0.1)
    c.paint(box(0.76, 0.23, 0.83, 0.83), "#f2f4f5", 0.6)


def coolant(c: Canvas) -> None:
    c.solid(box(0.1, 0.1, 0.9, 0.9, 0.14), GUNMETAL, 0.13, 0.05, SMOOTH, 0.7)
    c.solid(disc(0.5, 0.5, 0.35), STEEL, 0.04, 0.08, BRUSHED)
    c.solid(disc(0.5, 0.5, 0.25), "#2fc4c0", 0, 0.2, SMOOTH, relief=0.6)
    for _ in range(6):
        c.paint(disc(*huddle(c, 0.5, 0.5, 0.17), 0.025), "#d8ffff", 0.7)


def planter(c: Canvas) -> None:
    c.solid(box(0.06, 0.1, 1.94, 0.92, 0.14), "#d5dbe2", 0.08, 0.05, SMOOTH, 0.7)
    clumps = [huddle(c, 0.33 + i * 0.19, 0.42 + i % 2 * 0.18, 0.04) for i in range(8)]
    crown(c, box(0.16, 0.2, 1.84, 0.82, 0.1), clumps, 0.2, HAWTHORN, 0.05)
    for x, y in clumps:
        c.solid(disc(*huddle(c, x, y, 0.12), 0.035), "#e0603c", ink=0.1)


def cables(c: Canvas) -> None:
    """A lifted deck plate, and what spills out of it."""
    c.solid(box(0.1, 0.1, 0.9, 0.9, 0.04), "#161b24", 0, 0.08, SMOOTH, relief=-0.8)
    for colour in ("#59657a", "#c4503c", YELLOW, "#4a86b8", "#59657a"):
        loop = oval(*huddle(c, 0.52, 0.52, 0.13), c.between(0.26, 0.36), c.between(0.16, 0.26), c.angle())
        c.solid(loop.outline(0.05), colour, 0.015, grain=SMOOTH, ink=0.3)
