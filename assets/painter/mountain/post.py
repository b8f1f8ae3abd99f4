"""The watch post and its bridges."""

import itertools
import math

from ..canvas import SMOOTH, WOOD, WOOD_DOWN, Canvas, Grain
from ..joinery import OAK, boards
from ..noise import ramp
from ..shapes import box, convex, disc, stroke
from ..tiling import Step, spine, straight
from .slopes import SNOW, dust

ROPE = "#c2a877"


def _stake(c: Canvas, x: float, y: float, radius: float) -> None:
    c.solid(disc(x, y, radius).rough(0.005, 0.1), c.vary("#54392a", 0.15), 0, 0.06, ink=0.7)
    c.solid(disc(x, y, radius * 0.62), c.vary("#b48c5a"), 0, radius * 0.62, ink=0.1, relief=0.6)
    if c.rng.random() < 0.45:
        c.paint(disc(x - 0.03, y - 0.03, radius * 0.5).rough(0.012, 0.08, c.between(0, 9)), SNOW, 0.95)


def palisade(c: Canvas, arms: list[Step]) -> None:
    c.shadow(spine(arms, 0.3), 0.28, 0.58)
    c.paint(spine(arms, 0.24), "#241913")
    for dx, dy in arms:
        _stake(c, dx / 3, dy / 3, 0.17)
    _stake(c, 0, 0, 0.18 if straight(arms) else 0.25)


def loophole(c: Canvas) -> None:
    c.shadow(box(0.6, 0.4, 1.4, 0.6), 0.2, 0.5)
    c.paint(box(0.7, 0.42, 1.3, 0.58), "#1d1511")
    for x, tip in ((0.66, 0.95), (1.34, 1.05)):
        c.solid(stroke(x, 0.5, tip - (tip - x) * 0.2, 0.5, 0.3, 0.1), "#8a6540", grain=WOOD, ink=0.7)


def bridge(c: Canvas) -> None:
    """Stone, six cells by three, with a spare row above and below for its parapets."""
    c.shadow(box(0.9, 0.9, 5, 4.1), 0.3, 0.55)
    c.paint(box(0.15, 1, 5.85, 4), "#45444a")
    for i, j in itertools.product(range(15), range(7)):
        x, y = i * 0.4, 0.75 + j * 0.5 + i % 2 * 0.25
        sett = box(x + 0.01, max(y, 1) + 0.01, x + 0.39, min(y + 0.5, 4) - 0.01, 0.06)
        if y < 4:
            arch = 1.04 - 0.012 * i + 0.1 * math.sin(i / 14 * math.pi)
            c.solid(sett.rough(0.005), c.vary("#94908b") * arch, 0, 0.04, ink=0.15, relief=0.22)
    drifted = abs(c.y - 2.5) + c.noise(0.6) * 0.16 + ramp(abs(c.x - 3), 2, 3) * 0.3
    c.glaze("#dbe4ee", ramp(drifted, 0.95, 1.35) * 0.9)
    for y in (1, 4):
        c.shadow(box(0, y - 0.13, 6, y + 0.13), 0.12, 0.5)
        for i in range(12):
            c.solid(box(i / 2, y - 0.13, i / 2 + 0.5, y + 0.13, 0.03), c.vary("#85848a", 0.12), ink=0.55)
        for x in (0.22, 3, 5.74):
            c.solid(box(x - 0.21, y - 0.21, x + 0.21, y + 0.21, 0.04), "#74747c", 0.04, 0.08, ink=0.6)
            c.solid(disc(x - 0.02, y - 0.02, 0.13).rough(0.012, 0.1, x), SNOW, 0, 0.1, SMOOTH, 0, 0.15)


def rope_bridge(c: Canvas) -> None:
    """Six cells by two, with a spare row above and below for its posts."""
    for y in (1.3, 2.7):
        c.solid(stroke(0.4, y, 5.6, y, 0.06), ROPE)
    for i in range(3, 22):
        with c.at(i / 4, 2, c.between(-0.025, 0.025)):
            sag = 1 - 0.2 * math.sin((i - 3) / 18 * math.pi)
            plank = box(-0.1, -c.between(0.86, 0.97), 0.1, c.between(0.86, 0.97))
            c.solid(plank, c.vary("#9a7850", 0.14) * sag, 0.02, grain=WOOD_DOWN, ink=0.4)
    dust(c, -0.25)
    for y, inward in ((1, 1), (3, -1)):
        line = [(0.5 + i / 8, y + inward * 0.12 * math.sin(i / 40 * math.pi)) for i in range(41)]
        for a, b in itertools.pairwise(line):
            c.solid(stroke(*a, *b, 0.065), ROPE, ink=0.45)
        for x in (0.5, 5.5):
            c.shadow(disc(x, y, 0.15), 0.16)
            _stake(c, x, y, 0.16)


def lookout(c: Canvas) -> None:
    c.shadow(box(0.1, 0.1, 1.9, 1.9), 0.32, 0.55)
    boards(c, (0.08, 0.08, 1.92, 1.92), 9, "#a07c52")
    dust(c, 0.2)
    c.paint(box(0.72, 1.3, 1.28, 1.85), "#231913")
    for y in (1.4, 1.57, 1.74):
        c.solid(box(0.76, y - 0.03, 1.24, y + 0.03), "#b8935f")
    c.solid(box(0.1, 0.1, 1.9, 1.9).outline(0.09), OAK, 0.05, grain=WOOD)
    for x, y in itertools.product((0.15, 1.85), repeat=2):
        _stake(c, x, y, 0.14)
    c.solid(convex((1.85, 0.15), (1.4, 0.85), (1.2, 0.5)), "#b23f36", 0.1, 0.1, SMOOTH)


def tent(c: Canvas) -> None:
    c.shadow(box(0.08, 0.06, 1.92, 0.94), 0.16, 0.5)
    for top, colour in ((0.06, "#b9584a"), (0.5, "#83392f")):
        c.solid(box(0.08, top, 1.92, top + 0.44).rough(0.006), colour, 0, 0.05, Grain(0.06, 0.15, 0.8))
    for x in (0.45, 0.93, 1.41):
        c.paint(box(x, 0.08, x + 0.14, 0.92), "#e3d2ac", 0.55)
    c.solid(stroke(0.04, 0.5, 1.96, 0.5, 0.06), OAK)
    dust(c, 0.15)
