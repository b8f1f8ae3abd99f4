"""Sedge, standing water, and what grows or rots in them."""

import math

import numpy as np

from ..canvas import WOOD, WOOD_DOWN, Canvas, Grain, mix
from ..foliage import Leaves, tree
from ..joinery import IRON
from ..marks import fade, huddle, pebble, tuft
from ..noise import TILE, Field, ramp
from ..shapes import box, disc, oval, polar, ray, stroke
from ..tiling import Swatch

ALDER: Leaves = ("#10261f", "#2f5a3c", "#7fa860")
WILLOW: Leaves = ("#1c3020", "#5a7a3e", "#c3cf7c")
MAPLE: Leaves = ("#33191a", "#74482b", "#c4984e")


def sedge(c: Swatch) -> None:
    c.wash("#5b7045", 1)
    c.wash("#425c40", ramp(c.mottle(0.2, 31), -1, 2) * 0.55)
    c.wash("#7b8348", ramp(c.mottle(0.14, 32), 0, 2) * 0.4)
    for x, y in c.scatter(110, 0.14, 33):
        colour, lean = mix("#36543a", "#8fa05c", c.rng.random()), c.between(-2.3, -0.9)
        for spread in (-0.6, 0, 0.6):
            c.paint(ray(x, y, lean + spread, c.between(0.06, 0.12), 0.02, 0.004), colour, 0.55)


def mere(c: Swatch, depth: Field) -> None:
    edge = depth + c.mottle(0.09, 34) * 0.03 * ramp(depth, 0, 0.12)
    c.wash("#2c3f2a", ramp(edge, 0.01, 0.16) * 0.6)
    c.wash("#463d2a", ramp(edge, 0.13, 0.2))
    c.wash("#5b7a62", ramp(edge, 0.23, 0.27))
    c.wash("#3d6760", ramp(edge, 0.27, 0.55))
    c.wash("#264c52", ramp(depth, 0.45, 1.05) * 0.92)
    wet = ramp(edge, 0.25, 0.33)
    c.wash("#8fc0b2", ramp(np.abs(c.mottle(0.5, 35)), 0.2, 0) * wet * 0.08)
    c.wash("#c4dcc4", ramp(np.abs(edge - 0.26), 0.022, 0) * ramp(c.mottle(0.2, 36), -1, 1) * 0.35)
    c.wash("#8fae52", ramp(c.mottle(0.03, 37) - depth * 4, -0.9, -0.4) * wet * 0.6)
    for _ in range(26):
        x, y = c.between(0.15, 0.85), c.between(0.15, 0.85)
        if 0.08 < depth[int(y * TILE), int(x * TILE)] < 0.22:
            tuft(c, x, y, 0.14, "#38512e", "#a9b268")


def bog(c: Swatch, depth: Field) -> None:
    edge = depth + c.mottle(0.08, 38) * 0.04 * ramp(depth, 0, 0.15)
    c.wash("#3a4229", ramp(edge, 0.05, 0.25) * 0.6)
    c.wash("#483e2b", ramp(edge, 0.22, 0.3))
    sunk, lumps = ramp(edge, 0.28, 0.45), c.mottle(0.4, 39)
    c.wash("#655a3c", ramp(lumps, 0, -1.5) * sunk * 0.7)
    c.wash("#28221a", ramp(lumps, 0.2, 0.7) * sunk * 0.8)
    c.wash("#45605a", ramp(lumps, 0.6, 1.1) * sunk * 0.75)
    for _ in range(3):
        x, y = c.between(0.15, 0.85), c.between(0.15, 0.85)
        if depth[int(y * TILE), int(x * TILE)] > 0.2:
            tuft(c, x, y, c.between(0.07, 0.13), "#4a5a2e", "#a5a55c")


def trail(c: Swatch, depth: Field) -> None:
    edge = depth + c.mottle(0.07, 40) * 0.08 * ramp(depth, 0, 0.25)
    trodden = ramp(edge, 0.2, 0.7)
    c.wash("#8a7a54", trodden * 0.85)
    c.wash("#66583c", trodden * ramp(c.mottle(0.15, 41), -0.5, 2) * 0.5)
    for _ in range(7):
        x, y = c.between(0.08, 0.92), c.between(0.08, 0.92)
        if depth[int(y * TILE), int(x * TILE)] > 0.5:
            pebble(c, x, y, c.between(0.012, 0.035), "#968f78")


def duckweed(c: Canvas) -> None:
    raft = fade(c) + c.noise(0.5) * 0.16
    c.wash("#86a84e", ramp(raft + c.noise(0.03) * 0.16, 0.5, 0.62) * ramp(fade(c), 0.1, 0.3) * 0.62)


def fern(c: Canvas) -> None:
    c.paint(disc(0.53, 0.54, 0.22), "#14261a", 0.4, soft=0.14)
    for i in range(8):
        with c.at(0.5, 0.5, i * 0.8 + c.between(-0.2, 0.2), c.between(0.7, 1)):
            green = mix("#4f8040", "#9cbf68", c.rng.random())
            for step in range(1, 9):
                for side in (-1.1, 1.1):
                    c.paint(ray(step * 0.04, 0, side, 0.085 - step * 0.008, 0.028, 0.008), green)


def toadstools(c: Canvas) -> None:
    for _ in range(5):
        x, y = huddle(c, 0.5, 0.5, 0.28)
        size = c.between(0.035, 0.075)
        c.solid(disc(x, y, size), c.vary("#bf5a38"), 0.025, size)
        for _ in range(3):
            c.paint(disc(*huddle(c, x, y, size * 0.7), 0.009), "#f0e6cc")


def reeds(c: Canvas) -> None:
    width = c.width - 1
    c.shadow(box(0.15, 0.15, width - 0.1, 0.9, 0.3), 0.14, 0.5)
    roots = [(c.between(0.25, width - 0.18), c.between(0.25, 0.82)) for _ in range(width * 15)]
    for tone in (0.15, 0.5, 0.9):
        for x, y in roots:
            for _ in range(5):
                blade = ray(x, y, c.angle(), c.between(0.14, 0.26), 0.032, 0.005)
                c.paint(blade, mix("#33482a", "#c9c276", tone + c.between(-0.2, 0.15)))
    for x, y in roots[::2]:
        c.solid(ray(x, y, c.between(-1.6, -0.5), 0.09, 0.05), "#6a3d22", 0.02, ink=0.2)


def willow(c: Canvas) -> None:
    """A crown whose every bough ends in a fall of narrow leaves."""
    tree(c, WILLOW)
    half = (c.width - 1) / 2
    for i in range(34):
        turn, reach = i * 2.4, (half - 0.48) * math.sqrt(1 - i / 34)
        x, y = polar(half, half, turn, reach)
        c.paint(disc(x + 0.08, y + 0.08, 0.26), WILLOW[0], 0.6, soft=0.12)
        for _ in range(16):
            fall = turn + c.between(-1, 1) * (1.1 if reach > 0.45 else math.pi)
            sun = 0.5 - math.cos(fall - math.pi / 4) * 0.28 + i / 170 + c.between(-0.2, 0.2)
            for step in range(5):
                leaf = oval(*polar(x, y, fall, 0.06 + step * 0.08), 0.055, 0.022, fall + c.between(-0.5, 0.5))
                c.paint(leaf, mix("#2f4c2c", WILLOW[2], sun - step * 0.04))


def log(c: Canvas) -> None:
    c.solid(stroke(1.1, 0.5, 1.45, 0.12, 0.17, 0.1), "#5f4a34", 0.07, 0.08, WOOD)
    trunk = box(0.08, 0.22, 1.92, 0.8, 0.1).rough(0.014, 0.15)
    c.solid(trunk, "#6f563c", 0.13, 0.28, Grain(0.16, 0.6, 0.04), 0.6)
    c.solid(oval(0.17, 0.51, 0.09, 0.26), "#b99a68")
    c.paint(oval(0.17, 0.51, 0.05, 0.16), "#33261a")
    c.glaze("#7a9a40", ramp(c.noise(0.35), 0.3, 1.1) * 0.75)


def stump(c: Canvas) -> None:
    for i in range(7):
        c.solid(ray(0.5, 0.5, i * 0.9 + c.between(-0.2, 0.2), 0.45, 0.3, 0.06), "#5c4732", 0.04, 0.1)
    c.solid(disc(0.5, 0.5, 0.32).rough(0.012, 0.1), "#54402c", 0.12)
    c.solid(disc(0.5, 0.5, 0.26).rough(0.008, 0.1), "#b39566", ink=0.2)
    for radius in (0.06, 0.13, 0.2):
        c.paint(disc(0.5, 0.5, radius).rough(0.006).outline(0.014), "#6f5535", 0.7)


def boardwalk(c: Canvas) -> None:
    """Two cells wide, with a spare row below for its shadow."""
    c.shadow(box(0.1, 0.1, c.width - 0.25, 1.95), 0.18, 0.55)
    for y in (0.3, 1.7):
        c.solid(box(0.05, y - 0.08, c.width - 0.05, y + 0.08), "#40311f", grain=WOOD)
    for i in range(c.width * 4):
        with c.at(i / 4 + 0.125, 1, c.between(-0.018, 0.018)):
            plank = box(-0.11, -c.between(0.88, 0.99), 0.11, c.between(0.9, 1.02))
            c.solid(plank, c.vary("#93805f", 0.15), 0.012, grain=WOOD_DOWN, ink=0.35, relief=0.25)
            for y in (-0.7, 0.7):
                c.paint(disc(0, y, 0.015), IRON, 0.8)
    for x in (0.2, c.width / 3, c.width * 2 / 3, c.width - 0.25):
        for y in (0.11, 1.95):
            c.solid(disc(x, y, 0.1), "#5a452e", 0.08, 0.04, ink=0.6)
            c.paint(disc(x, y, 0.055), "#a68b60")
    c.glaze("#5f7a3c", ramp(c.noise(0.6) + np.abs(c.y - 1) * 1.3, 1, 2.6) * 0.55)
