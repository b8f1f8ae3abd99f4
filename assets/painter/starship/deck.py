"""Space, the hull, deck plates, bulkheads and what is painted on them."""

import itertools
import math

import numpy as np

from ..canvas import SMOOTH, Canvas, Grain, mix
from ..marks import fade
from ..noise import ramp
from ..shapes import box, disc, oval, polar, stroke
from ..tiling import Step, Swatch, from_neighbour, spine, straight

STEEL = "#aab4c0"
GUNMETAL = "#394150"
BLACK = "#12161f"
CYAN = "#6fe6f2"
YELLOW = "#dcb23e"
BRUSHED = Grain(0.02, 0.9, 0.05)


def stars(c: Swatch) -> None:
    c.wash("#080b18", 1)
    for _ in range(c.rng.randint(5, 12)):
        x, y, size = c.between(0.08, 0.92), c.between(0.08, 0.92), 0.005 + c.rng.random() ** 6 * 0.016
        colour = mix("#9fc0ff", "#ffe9c9", c.rng.random())
        c.paint(disc(x, y, size * 2), colour, 0.16, soft=size * 2)
        c.paint(disc(x, y, size), colour, c.between(0.5, 1))


def nebula(c: Canvas, colour: str) -> None:
    c.wash(colour, ramp(fade(c), 0, 0.8) * ramp(c.noise(1.6), -2, 2) * 0.6)


def light(c: Canvas, colour: str, strength: float) -> None:
    c.wash(colour, fade(c) ** 1.5 * strength)


def panel(c: Swatch, colour: str) -> None:
    c.wash(mix(colour, BLACK, 0.6), 1)
    c.solid(box(0.012, 0.012, 0.988, 0.988, 0.06), c.vary(colour, 0.035), 0, 0.03, BRUSHED, 0.1, 0.22)
    if c.variant % 3 == 1:
        c.solid(box(0.2, 0.2, 0.8, 0.8, 0.08), c.vary(colour, 0.04), 0, 0.025, BRUSHED, 0.12, -0.18)
    elif c.variant == 2:
        for y in (0.4, 0.5, 0.6):
            c.paint(stroke(0.3, y, 0.7, y, 0.03), BLACK, 0.25)
    for x, y in itertools.product((0.1, 0.9), repeat=2):
        c.paint(disc(x, y, 0.016), BLACK, 0.35)
    c.wash(BLACK, ramp(c.mottle(0.3, 91), 0, 3) * 0.1)


def tread(c: Swatch, colour: str) -> None:
    c.wash(mix(colour, BLACK, 0.55), 1)
    c.solid(box(0.01, 0.01, 0.99, 0.99, 0.02), c.vary(colour, 0.04), 0, 0.025, SMOOTH, 0.1, 0.2)
    for i, j in itertools.product(range(6), repeat=2):
        x, y, turn = 0.125 + i * 0.15, 0.125 + j * 0.15, (i + j) % 2 * math.pi / 2 + math.pi / 4
        c.paint(oval(x + 0.01, y + 0.01, 0.055, 0.016, turn), BLACK, 0.25)
        c.paint(oval(x, y, 0.055, 0.016, turn), mix(colour, "#ffffff", 0.16))
    c.wash(BLACK, ramp(c.mottle(0.3, 92), -0.5, 3) * 0.18)


def grating(c: Swatch) -> None:
    c.wash("#10262e", 1)
    for _ in range(c.variant):
        y = c.between(0.2, 0.8)
        c.paint(box(0, y - 0.06, 1, y + 0.06), "#2b7a80", 0.7, soft=0.03)
    for i in range(1, 8):
        c.paint(box(i / 8 - 0.022, 0, i / 8 + 0.022, 1) | box(0, i / 8 - 0.022, 1, i / 8 + 0.022), "#47545f")
    c.solid(box(0.04, 0.04, 0.96, 0.96).outline(0.08), "#4d5966", grain=SMOOTH, ink=0.2)


def armour(c: Swatch, gaps: set[Step]) -> None:
    """The hull's outer skin, chamfered where it meets space."""
    skin = Swatch(c.variant)
    skin.wash(BLACK, 1)
    cut = skin.between(0.3, 0.7)
    for plate in (box(0.01, 0.01, 0.99, cut), box(0.01, cut + 0.01, 0.99, 0.99)):
        skin.solid(plate, skin.vary("#414a5c", 0.12), grain=BRUSHED, ink=0.2)
    if skin.rng.random() < 0.4:
        for x in (0.3, 0.43, 0.56, 0.69):
            skin.paint(stroke(x, 0.35, x, 0.65, 0.05), BLACK, 0.7)
    depth = np.ones_like(c.x)
    for dx, dy in gaps:
        across, down = from_neighbour(c, dx, dy)
        if dx and dy and {(dx, 0), (0, dy)} <= gaps:
            depth = np.minimum(depth, (across + down - 0.75) * 0.707)
        else:
            depth = np.minimum(depth, np.hypot(across, down))
    skin.wash(BLACK, ramp(depth, 0.2, 0.17))
    skin.wash("#76839a", ramp(depth, 0.16, 0.14))
    skin.wash("#2a3140", ramp(depth, 0.1, 0))
    c.lay(skin, ramp(depth, 0, 0.02))


def bulkhead(c: Canvas, arms: list[Step]) -> None:
    c.shadow(spine(arms, 0.36), 0.2, 0.6)
    c.paint(spine(arms, 0.38), BLACK)
    c.solid(spine(arms, 0.34), "#c3ccd6", 0, 0.05, SMOOTH, 0.1)
    c.solid(spine(arms, 0.2), "#262d3a", 0, 0.03, SMOOTH, relief=-0.4)
    if not straight(arms):
        c.solid(box(-0.23, -0.23, 0.23, 0.23, 0.08), STEEL, 0.02, 0.06, SMOOTH, 0.7)
        c.solid(box(-0.12, -0.12, 0.12, 0.12, 0.04), GUNMETAL, grain=SMOOTH, relief=-0.4)
    elif c.rng.random() < 0.7:
        dx, dy = arms[0]
        lamp = stroke(-dx * 0.22, -dy * 0.22, dx * 0.22, dy * 0.22, 0.045)
        c.paint(lamp, CYAN, 0.6, soft=0.08)
        c.paint(lamp, "#c8f8ff")


def viewport(c: Canvas) -> None:
    c.solid(box(0.5, 0.37, 2.5, 0.63), STEEL, 0.06, grain=SMOOTH)
    for x in (0.72, 1.52):
        c.solid(box(x, 0.42, x + 0.76, 0.58, 0.03), "#7fd4ec", 0, 0.04, SMOOTH, 0.5)


def sill(c: Canvas) -> None:
    plate = box(0.6, 0.24, 2.4, 0.76)
    c.paint(plate, "#1d212a")
    for i in range(9):
        c.paint(stroke(0.35 + i * 0.26, 0.9, 0.85 + i * 0.26, 0.1, 0.11) & plate, YELLOW, 0.9, worn=0.3)
    c.solid(box(0.6, 0.38, 2.4, 0.62), GUNMETAL, grain=SMOOTH, relief=-0.4)


def guide_light(c: Canvas) -> None:
    strip = stroke(0.25, 0.5, 0.75, 0.5, 0.035)
    c.paint(strip, CYAN, 0.4, soft=0.1)
    c.paint(strip, "#c8f8ff", 0.8)


def vent(c: Canvas) -> None:
    c.solid(disc(0.5, 0.5, 0.34), "#69737f", grain=SMOOTH)
    c.paint(disc(0.5, 0.5, 0.28), BLACK, 0.85)
    for i in range(-3, 4):
        c.paint(box(0, 0.48 + i * 0.08, 1, 0.52 + i * 0.08) & disc(0.5, 0.5, 0.29), "#69737f")


def chevrons(c: Canvas) -> None:
    for x in (0.2, 0.55):
        arrow = stroke(x, 0.6, x + 0.28, 1, 0.12) | stroke(x, 1.4, x + 0.28, 1, 0.12)
        c.paint(arrow, "#7fe8a0", 0.8, worn=0.25)


def pad(c: Canvas) -> None:
    c.paint(disc(2, 2, 1.8), "#222a36", 0.5)
    c.paint(disc(2, 2, 1.8).outline(0.1), YELLOW, 0.85, worn=0.4)
    ring = disc(2, 2, 1.3).outline(0.05) - box(1.7, 0, 2.3, 4) - box(0, 1.7, 4, 2.3)
    c.paint(ring, "#e3e8ee", 0.7, worn=0.4)
    for i in range(12):
        lamp = disc(*polar(2, 2, i * math.tau / 12, 1.58), 0.045)
        c.paint(lamp, "#7fe8a0", 0.6, soft=0.1)
        c.paint(lamp, "#d8ffe2")


def collar(c: Canvas) -> None:
    """The floor of the docking tube: a ribbed seal, lit from the far side."""
    c.wash(BLACK, 1)
    for i in range(5):
        c.solid(box(i / 5 + 0.01, -1, i / 5 + 0.19, c.height + 1), "#3d4a55", 0, 0.08, BRUSHED)
    c.wash("#7fe8a0", ramp(c.x, 0, 1.4) * ramp(abs(c.y - c.height / 2), 2.2, 0) * 0.4)


def emblem(c: Canvas) -> None:
    """A ringed planet."""
    ring = oval(1, 1, 0.88, 0.28, -0.45) - oval(1, 0.98, 0.72, 0.18, -0.45)
    c.paint(disc(1, 1, 0.48), "#a8c4e4", 0.45, worn=0.3)
    c.paint(ring - (disc(1, 1, 0.48) & disc(0.6, 0.2, 0.9)), "#e8d08a", 0.75, worn=0.3)
