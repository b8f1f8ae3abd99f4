"""Trees, bushes, hedges and flowers."""

import math
from functools import reduce
from operator import or_

from .canvas import Canvas, mix
from .marks import huddle, tuft
from .shapes import Point, Shape, box, disc, oval, polar

Leaves = tuple[str, str, str]  # in shade, in half light, in the sun
OAK: Leaves = ("#1b3024", "#42653a", "#a3b560")
BEECH: Leaves = ("#3d2f1c", "#8a6a32", "#cfb25e")
HAWTHORN: Leaves = ("#1c3024", "#41643a", "#93ad62")
SCRUB: Leaves = ("#2c3a22", "#5a7038", "#adb465")


def crown(c: Canvas, outline: Shape, clumps: list[Point], size: float, leaves: Leaves, lift: float) -> None:
    """Clumps of leaves, each lit on its own and all of them brighter towards the light."""
    dark, middle, light = leaves
    left, top, right, bottom = outline.bounds
    margin = size * 0.92 + 0.05  # no leaf may be cut off by the canvas's edge
    clumps = [(max(x, margin), max(y, margin)) for x, y in clumps]
    c.shadow(reduce(or_, (disc(x, y, size) for x, y in clumps), outline), lift, 0.5)
    c.paint(outline.rough(0.025, 0.15), dark)
    for x, y in clumps:
        facing = 1 - (x - left) / (right - left) - (y - top) / (bottom - top)
        base = 0.5 + facing * 0.3 + c.between(-0.08, 0.08)
        c.paint(disc(x + size * 0.2, y + size * 0.2, size * 0.95), dark, 0.65, soft=size * 0.25)
        c.paint(disc(x, y, size * 0.8), mix(dark, middle, base * 1.4))
        for _ in range(int(14 + size * size * 520)):
            lx, ly = huddle(c, x, y, size * 0.92)
            sun = base + (x - lx + y - ly) / size * 0.33 + c.between(-0.12, 0.12)
            colour = mix(dark, middle, sun * 2) if sun < 0.5 else mix(middle, light, sun * 2 - 1)
            c.paint(oval(lx, ly, c.between(0.04, 0.066), 0.032, c.angle()), colour)


def tree(c: Canvas, leaves: Leaves) -> None:
    half = (c.width - 1) / 2
    size = 0.17 + half * 0.12
    clumps = []
    for share in (1, 0.68, 0.36, 0.08):
        reach, start = (half - size) * share, c.angle()
        count = max(1, round(reach * math.tau / size / 1.15))
        for i in range(count):
            turn = start + i * math.tau / count
            squared = 1 + 0.12 * math.sin(2 * turn) ** 2  # reach over the corner cells' centres
            clumps.append(polar(half, half, turn, reach * squared * c.between(0.76, 1.06)))
    crown(c, disc(half, half, half * 0.76), clumps, size, leaves, half * 0.3)


def hedge(c: Canvas, leaves: Leaves = HAWTHORN, blossom: str = "") -> None:
    length = c.width - 1
    count = length * 4 - 1
    clumps = [
        (0.25 + i * (length - 0.5) / (count - 1), row + c.between(-0.05, 0.05))
        for row in (0.7, 0.3, 0.5)
        for i in range(count)
    ]
    crown(c, box(0.08, 0.14, length - 0.08, 0.86, 0.3), clumps, 0.2, leaves, 0.12)
    for x, y in clumps if blossom else ():
        c.paint(disc(*huddle(c, x, y, 0.15), 0.018), blossom)


def bush(c: Canvas, leaves: Leaves = HAWTHORN, blossom: str = "") -> None:
    clumps = [polar(0.5, 0.5, i * 0.9, c.between(0.22, 0.3)) for i in range(7)] + [(0.47, 0.47)]
    crown(c, disc(0.5, 0.5, 0.38), clumps, 0.19, leaves, 0.11)
    for _ in range(14 if blossom else 0):
        c.paint(disc(*huddle(c, 0.48, 0.48, 0.36), 0.02), c.vary(blossom))


def weeds(c: Canvas) -> None:
    clumps = [polar(0.53, 0.53, i * 0.9, c.between(0.2, 0.35)) for i in range(7)] + [(0.5, 0.5)]
    crown(c, disc(0.52, 0.52, 0.33), clumps, 0.16, SCRUB, 0.08)
    for x, y in clumps:
        tuft(c, *huddle(c, x, y, 0.04), 0.19, "#47552b", "#b9b46a")
        c.paint(disc(*huddle(c, x, y, 0.12), 0.022), "#d9c765")


def thicket(c: Canvas) -> None:
    """Weeds run wild over the whole footprint."""
    width, height = c.width - 1, c.height - 1
    clumps = [
        huddle(c, (i + 0.7) / 3, (j + 0.7) / 3, 0.15) for i in range(width * 3) for j in range(height * 3)
    ]
    c.rng.shuffle(clumps)
    crown(c, box(0.25, 0.25, width - 0.1, height - 0.1, 0.4), clumps, 0.21, SCRUB, 0.1)
    for x, y in clumps[::3]:
        tuft(c, max(x, 0.25), max(y, 0.25), 0.2, "#47552b", "#b9b46a")
        c.paint(disc(*huddle(c, x, y, 0.12), 0.022), "#d9c765")


def flowers(c: Canvas, colour: str) -> None:
    for _ in range(c.rng.randint(5, 10)):
        x, y = huddle(c, 0.5, 0.5, 0.38)
        c.paint(disc(x + 0.012, y + 0.015, 0.03), "#2f4a26", 0.5, soft=0.015)
        for petal in range(5):
            c.paint(disc(*polar(x, y, petal * math.tau / 5, 0.016), 0.011), colour, 0.9)
        c.paint(disc(x, y, 0.008), "#d9a93c")


def lilies(c: Canvas) -> None:
    for _ in range(4):
        x, y = huddle(c, 0.5, 0.5, 0.3)
        size = c.between(0.06, 0.1)
        pad = disc(x, y, size) - disc(*polar(x, y, c.angle(), size), size * 0.35)
        c.solid(pad, c.vary("#6c9455"), 0.01, ink=0.2, relief=0.15)
    c.solid(disc(x, y, 0.032), "#e8cfd2", ink=0)
