"""Tombs, fires, bones and treasure."""

import math

from ..canvas import SMOOTH, WOOD, Canvas, mix
from ..marks import fade, huddle
from ..noise import ramp
from ..shapes import box, disc, oval, polar, ray, stroke
from .masonry import MARBLE

BONE = "#d9d0b6"


def sarcophagus(c: Canvas) -> None:
    c.solid(box(0.06, 0.1, 1.94, 0.9, 0.04), "#8d887b", 0.15, 0.05, ink=0.65)
    c.solid(box(0.14, 0.17, 1.86, 0.83, 0.04), MARBLE, 0.02, 0.05)
    for part in (
        box(0.24, 0.3, 0.52, 0.7, 0.06),
        stroke(0.95, 0.43, 1.68, 0.44, 0.17, 0.11),
        stroke(0.95, 0.57, 1.68, 0.56, 0.17, 0.11),
        box(0.54, 0.29, 1.1, 0.71, 0.14),
        disc(0.44, 0.5, 0.115),
    ):
        c.solid(part, "#cbc5b4", 0.02, 0.09, SMOOTH, 0.25)
    c.solid(
        stroke(0.72, 0.5, 1.55, 0.5, 0.055, 0.025) | stroke(0.86, 0.39, 0.86, 0.61, 0.04), "#9b8a5c", 0.01
    )
    c.glaze("#5c6a48", ramp(c.noise(0.3), 0.5, 2) * 0.4)


def open_tomb(c: Canvas) -> None:
    c.solid(box(0.06, 0.1, 1.94, 0.9, 0.04), "#a6a091", 0.15, 0.05, ink=0.65)
    c.solid(box(0.18, 0.22, 1.82, 0.78, 0.03), "#38322e", 0, 0.12, relief=-0.7)
    with c.at(0.95, 0.5, scale=0.9):
        _skeleton(c)
    with c.at(1.48, 0.5, 0.22):
        c.solid(box(-0.4, -0.34, 0.42, 0.34, 0.03).rough(0.012), MARBLE, 0.06, 0.05)


def altar(c: Canvas) -> None:
    c.solid(box(0.05, 0.08, 1.95, 0.92, 0.03), MARBLE, 0.15, 0.07, ink=0.65)
    c.solid(box(0.6, 0.06, 1.4, 0.94), "#6f3445", 0.01, 0.04)
    c.paint(box(0.68, 0.14, 1.32, 0.86).outline(0.025), "#d0ac58", 0.8)
    c.solid(disc(1, 0.5, 0.17), "#cfa63f", 0.04, 0.13, SMOOTH, relief=-0.5)
    for x, y in ((0.25, 0.3), (0.38, 0.66), (1.72, 0.35), (1.64, 0.68)):
        c.solid(disc(x, y, 0.055), "#e8dfc2", 0.04)
        c.paint(disc(x, y, 0.025), "#ffb13b", soft=0.02)


def brazier(c: Canvas) -> None:
    for i in range(4):
        c.solid(ray(0.5, 0.5, (i + 0.5) * math.pi / 2, 0.48, 0.13, 0.09), "#3c3734", 0.06)
    c.solid(disc(0.5, 0.5, 0.38), "#7b5a32", 0.08, 0.07, ink=0.7, relief=0.6)
    c.paint(disc(0.5, 0.5, 0.3), "#8f2c12")
    for _ in range(30):
        c.solid(disc(*huddle(c, 0.5, 0.5, 0.25), 0.045), mix("#2e1a16", "#d2521a", c.rng.random()))
    c.paint(disc(0.5, 0.5, 0.2), "#ff8a26", 0.8, soft=0.14)
    for i in range(22):
        flame = ray(*huddle(c, 0.5, 0.5, 0.06), c.angle(), 0.26 - i * 0.008, 0.1, 0.005)
        c.paint(flame, mix("#f7821f", "#fff0ae", i / 21), 0.8)


def glow(c: Canvas) -> None:
    c.wash("#ffab4a", fade(c) ** 1.6 * 0.46)


def urns(c: Canvas) -> None:
    for x, y, size in ((0.33, 0.33, 0.27), (0.76, 0.45, 0.19), (0.45, 0.77, 0.2)):
        clay = c.vary("#966b4c", 0.12)
        c.solid(disc(x, y, size), clay, 0.1, size, relief=0.5)
        c.solid(disc(x, y, size * 0.5), clay * 1.15, 0.015)
        c.paint(disc(x, y, size * 0.32), "#261b17")


def _bone(c: Canvas, x: float, y: float, angle: float, length: float) -> None:
    with c.at(x, y, angle):
        shaft = stroke(0, 0, length, 0, 0.032) | oval(0, 0, 0.024, 0.036) | oval(length, 0, 0.024, 0.036)
        c.solid(shaft, c.vary(BONE), 0.008, ink=0.15, relief=0.2)


def _skull(c: Canvas, x: float, y: float, angle: float) -> None:
    with c.at(x, y, angle):
        c.solid(disc(0, 0, 0.085) | box(0, -0.048, 0.125, 0.048, 0.02), BONE, 0.015, 0.05, SMOOTH, 0.2)
        for side in (-0.035, 0.035):
            c.paint(disc(0.04, side, 0.022), "#322a25")


def _skeleton(c: Canvas) -> None:
    c.solid(stroke(-0.45, 0, 0.05, 0, 0.035), BONE, 0.008, ink=0.15)
    for side in (-1, 1):
        for i in range(4):
            rib = stroke(-0.4 + i * 0.07, 0, -0.35 + i * 0.07, side * (0.14 - i * 0.012), 0.03)
            c.solid(rib, BONE, 0.006, ink=0.1)
        _bone(c, -0.4, side * 0.19, side * c.between(0, 0.4), 0.3)
        _bone(c, 0.08, side * 0.07, side * 0.2, 0.3)
        _bone(c, 0.43, side * 0.13, c.between(-0.4, 0.4), 0.27)
    c.solid(oval(0.03, 0, 0.055, 0.11), BONE, 0.008, ink=0.15)
    _skull(c, -0.6, 0, c.between(-0.5, 0.5))


def skeleton(c: Canvas) -> None:
    with c.at(1, 0.5, c.between(-0.2, 0.2), 0.9):
        _skeleton(c)


def bones(c: Canvas) -> None:
    for _ in range(c.rng.randint(2, 4)):
        _bone(c, *huddle(c, 0.5, 0.5, 0.2), c.angle(), c.between(0.12, 0.24))
    if c.rng.random() < 0.6:
        _skull(c, *huddle(c, 0.5, 0.5, 0.28), c.angle())


def _coin(c: Canvas, x: float, y: float, shine: float) -> None:
    c.paint(disc(x + 0.01, y + 0.01, 0.035), "#44300f", 0.55)
    c.paint(oval(x, y, 0.034, 0.027, c.angle()), mix("#96661b", "#ffe483", shine + c.between(-0.25, 0.25)))


def coins(c: Canvas) -> None:
    for _ in range(11):
        _coin(c, *huddle(c, 0.5, 0.5, 0.42), 0.55)


def hoard(c: Canvas) -> None:
    """Three cells by two."""
    for x, y, size in (
        (0.7, 0.65, 0.55),
        (2.3, 0.7, 0.58),
        (0.8, 1.35, 0.55),
        (2.25, 1.35, 0.55),
        (1.5, 1, 0.8),
    ):
        c.solid(disc(x, y, size * 0.9).rough(0.03), "#b08428", 0.08, size, ink=0.1)
        for _ in range(int(size * size * 700)):
            cx, cy = huddle(c, x, y, size * 1.08)
            _coin(c, cx, cy, 0.55 + (x - cx + y - cy) / size * 0.3)
    for i in range(15):
        gem = disc(c.between(0.4, 2.6), c.between(0.4, 1.6), 0.05)
        c.solid(gem, ("#c23445", "#2f9a76", "#4470c9")[i % 3], 0.01, 0.05, relief=0.8)
    with c.at(2.3, 0.65, 0.35):
        c.solid(box(-0.35, -0.23, 0.35, 0.23, 0.03), "#6a3d24", 0.08, 0.15, WOOD)
        for x in (-0.25, 0.19):
            c.solid(box(x, -0.24, x + 0.06, 0.24), "#47464b")
    c.solid(stroke(0.62, 1.4, 1.3, 1.05, 0.075, 0.02), "#cfd6dc", 0.03)
    c.solid(stroke(0.56, 1.28, 0.68, 1.52, 0.045) | stroke(0.62, 1.4, 0.45, 1.49, 0.05), "#5d3b26", 0.02)
    c.solid(disc(0.8, 0.6, 0.24), "#7d3a38", 0.04, 0.1)
    c.solid(disc(0.8, 0.6, 0.07), "#c9ced2", 0.01, 0.07)


def cobweb(c: Canvas) -> None:
    """For a room's north-west corner."""
    turns = [i * math.pi / 10 for i in range(6)]
    for turn in turns:
        c.paint(ray(0, 0, turn, 0.9, 0.01, 0.003), "#e3e1da", 0.45)
    for reach in (0.2, 0.34, 0.48, 0.62, 0.76):
        for turn in turns[:-1]:
            ends = *polar(0, 0, turn, reach), *polar(0, 0, turn + math.pi / 10, reach * 0.95)
            c.paint(stroke(*ends, 0.006), "#e3e1da", 0.4)


def moss(c: Canvas) -> None:
    middle = fade(c)
    growth = (middle + c.noise(0.25) * 0.2) * ramp(middle, 0, 0.25)
    c.wash("#4d5a3a", ramp(growth, 0.25, 0.7) * 0.55)
    c.wash("#879a4e", ramp(growth, 0.45, 0.8) * ramp(c.noise(0.04), 0, 1.5) * 0.5)
