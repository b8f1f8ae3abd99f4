"""Trees, bushes, hedges and flowers."""

import math

from .canvas import Canvas, mix
from .marks import huddle, tuft
from .shapes import Point, Shape, box, disc, oval, polar

Leaves = tuple[str, str, str]  # in shade, in half light, in the sun
OAK: Leaves = ("#1b3324", "#3f6b34", "#9db857")
BEECH: Leaves = ("#43301c", "#96692c", "#dcb656")
HAWTHORN: Leaves = ("#1a3226", "#3a6a3d", "#88b062")
SCRUB: Leaves = ("#2c3a22", "#5a7038", "#adb465")


def crown(c: Canvas, outline: Shape, clumps: list[Point], size: float, leaves: Leaves, lift: float) -> None:
    """Clumps of leaves, each lit on its own and all of them brighter towards the light."""
    dark, middle, light = leaves
    left, top, right, bottom = outline.bounds
    c.shadow(outline.rough(0.04, 0.3), lift, 0.5)
    c.paint(outline.rough(0.025, 0.15), dark)
    for x, y in clumps:
        facing = 1 - (x - left) / (right - left) - (y - top) / (bottom - top)
        base = 0.5 + facing * 0.3 + c.between(-0.08, 0.08)
        c.paint(disc(x + size * 0.2, y + size * 0.2, size * 0.95), dark, 0.65, soft=size * 0.25)
        c.paint(disc(x, y, size * 0.8), mix(dark, middle, base * 1.4))
        for _ in range(int(14 + size * size * 520)):
            lx, ly = huddle(c, x, y, size * 0.92)
            sun = base + (x - lx + y - ly) / size * 0.27 + c.between(-0.12, 0.12)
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
            clumps.append(polar(half, half, turn, reach * squared * c.between(0.88, 1)))
    crown(c, disc(half, half, half * 0.86), clumps, size, leaves, half * 0.25)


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
    for i in range(9):
        tuft(c, *polar(0.52, 0.52, i * 0.7, 0.3), 0.2, "#47552b", "#b9b46a")
    with c.at(0.1, 0.1, scale=0.82):
        bush(c, SCRUB, "#d9c765")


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
