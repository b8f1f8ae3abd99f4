"""Asphalt, concrete, gravel and what is painted on or set into them."""

import math

import numpy as np

from ..canvas import SMOOTH, WOOD_DOWN, Canvas, mix
from ..marks import fade, huddle, pebble
from ..noise import TILE, Field, ramp
from ..shapes import box, convex, disc, stroke
from ..tiling import SIDES, Step, Swatch

WHITE = "#dedbcd"
YELLOW = "#dcb544"


def asphalt(c: Swatch) -> None:
    c.wash("#6c6c6c", 1)
    c.wash("#5a5b5e", ramp(c.mottle(0.14, 30), -1, 2) * 0.3)
    c.wash("#8d8c88", ramp(c.mottle(0.02, 31), 0.4, 2.4) * 0.4)
    c.wash("#45464c", ramp(c.mottle(0.025, 32), 0.6, 2.4) * 0.35)


def concrete(c: Swatch, gaps: set[Step]) -> None:
    c.wash("#9e9b90", 1)
    c.wash("#88857b", ramp(c.mottle(0.2, 33), -1, 2) * 0.27)
    c.wash("#b8b4a7", ramp(c.mottle(0.03, 34), 0.3, 2.2) * 0.35)
    for dx, dy in (side for side in SIDES if side in gaps):
        with c.at(0.5, 0.5, math.atan2(dy, dx)):
            for y in (-0.5, 0):
                c.solid(box(0.37, y, 0.5, y + 0.5), c.vary("#b0ada1", 0.05), ink=0.28, relief=0.22)
    for dx, dy in sorted(gaps):
        if dx and dy and ((dx, 0) in gaps) == ((0, dy) in gaps):
            with c.at(0.5 + dx * 0.435, 0.5 + dy * 0.435):
                c.solid(box(-0.065, -0.065, 0.065, 0.065), "#b0ada1", ink=0.28, relief=0.22)


def gravel(c: Swatch, depth: Field) -> None:
    c.wash("#857a68", ramp(depth + c.mottle(0.08, 35) * 0.04 * ramp(depth, 0, 0.1), 0.03, 0.25) * 0.6)
    c.wash("#6a6155", ramp(depth, 0.18, 0.34))
    for x, y in c.scatter(330, 0.06, 36):
        here = depth[min(max(int(y * TILE), 0), TILE - 1), min(max(int(x * TILE), 0), TILE - 1)]
        if here > c.between(0.08, 0.32):
            pebble(c, x, y, c.between(0.022, 0.044), mix("#817666", "#a39b8c", c.rng.random()))


def verge(c: Swatch, depth: Field) -> None:
    edge = depth + c.mottle(0.07, 37) * 0.06 * ramp(depth, 0, 0.2)
    c.wash("#857858", ramp(edge, 0.1, 0.5) * 0.85)
    growth = ramp(edge, 0.42, 0.62)
    c.wash("#787e50", growth)
    c.wash("#566b3c", growth * ramp(c.mottle(0.05, 38), -0.5, 1.8) * 0.6)
    c.wash("#a5a163", growth * ramp(c.mottle(0.04, 39), 0.2, 2) * 0.55)


def track(c: Canvas) -> None:
    """Railway that repeats from left to right."""
    for i in range(c.width * 2):
        sleeper = box(i / 2 + 0.12, 0.3 + c.between(0, 0.04), i / 2 + 0.34, 1.7 - c.between(0, 0.04))
        c.solid(sleeper, c.vary("#5d4937", 0.14), 0.02, grain=WOOD_DOWN)
    for y in (0.58, 1.42):
        c.solid(box(-1, y - 0.055, c.width + 1, y + 0.055), "#77492f", 0.04, grain=SMOOTH)
        c.paint(box(-1, y - 0.025, c.width + 1, y + 0.015), "#c2c3c2")


def line(c: Canvas, colour: str, start: float = -1, end: float = 2, y: float = 0.5) -> None:
    c.paint(box(start, y - 0.045, end, y + 0.045), colour, 0.75, worn=0.55)


def arrow(c: Canvas, angle: float) -> None:
    with c.at(1, 0.5, angle):
        head = convex((0.15, -0.3), (0.85, 0), (0.15, 0.3))
        c.paint(box(-0.8, -0.08, 0.2, 0.08) | head, WHITE, 0.68, worn=0.6)


def hatching(c: Canvas) -> None:
    area = box(0.12, 0.12, c.width - 0.12, c.height - 0.12)
    paint = area.outline(0.08)
    for i in range(-c.height * 2, c.width * 2):
        paint |= stroke(i * 0.6, c.height, i * 0.6 + c.height, 0, 0.08) & area
    c.paint(paint, YELLOW, 0.6, worn=0.75)


def drain(c: Canvas) -> None:
    c.wash("#33312c", ramp(fade(c), 0, 0.8) * 0.4)
    c.solid(box(0.26, 0.32, 0.74, 0.68), "#625c56", relief=0.15)
    for i in range(6):
        c.paint(stroke(0.33 + i * 0.068, 0.39, 0.33 + i * 0.068, 0.61, 0.032), "#212024")


def manhole(c: Canvas) -> None:
    c.solid(disc(0.5, 0.5, 0.3), "#645c55", relief=-0.2, ink=0.35)
    for radius in (0.08, 0.16, 0.24):
        c.paint(disc(0.5, 0.5, radius).outline(0.015), "#3b3734", 0.7)


def repair(c: Canvas) -> None:
    area = box(0.2, 0.25, c.width - 0.3, c.height - 0.35, 0.05).rough(0.012)
    c.paint(area, "#3e4046", 0.3)
    c.paint(area.outline(0.03), "#2d2e33", 0.4, worn=0.6)


def skid(c: Canvas) -> None:
    ends = ramp(np.minimum(c.x, c.width - c.x), 0, 1.8) * ramp(c.noise(0.4), -2.5, 1)
    for start in (0.3, 1.05):
        across = c.y - start - 0.75 * (c.x / c.width) ** 2
        c.wash("#26262b", ramp(np.abs(across), 0.1, 0.06) * ends * (0.24 + 0.07 * np.cos(across * 110)))


def oil(c: Canvas) -> None:
    for _ in range(7):
        drip = disc(*huddle(c, 0.5, 0.5, 0.2), c.between(0.03, 0.17)).rough(0.018, 0.15, c.angle())
        c.paint(drip, "#25232a", 0.2, soft=0.025)


def litter(c: Canvas) -> None:
    for _ in range(3):
        with c.at(*huddle(c, 0.5, 0.5, 0.35), c.angle()):
            scrap = box(-0.06, -0.04, 0.06, 0.04).rough(0.006)
            c.paint(scrap, c.rng.choice(("#c5c1b2", "#a68a60")), 0.7)


def lino(c: Canvas) -> None:
    c.wash("#59645f", 1)
    for i in range(c.width * 2):
        for j in range(c.height * 2):
            colour = c.vary("#93a39a" if (i + j) % 2 else "#a3aea2", 0.025)
            c.solid(box(i / 2, j / 2, i / 2 + 0.5, j / 2 + 0.5), colour, grain=SMOOTH, ink=0.04, relief=0.04)
