"""The shrine's stonework, all of it going under moss."""

import math

from ..canvas import SMOOTH, Canvas, mix
from ..dungeon.masonry import flagstones
from ..marks import huddle, rock
from ..noise import ramp
from ..shapes import box, disc, oval, polar, stroke
from ..sheet import Painter
from ..tiling import Step, spine, straight

PALE = "#b4b5a2"
DARK = "#5d655f"
WITCHLIGHT = "#8ff0d8"


def _moss(c: Canvas, strength: float = 0.7) -> None:
    c.glaze("#5f7f38", ramp(c.noise(0.35) + c.noise(0.04) * 0.4, 0.4, 1.4) * strength)


def overgrown(c: Canvas, paint: Painter) -> None:
    paint(c)
    _moss(c, 0.6)


def paving(c: Canvas) -> None:
    flagstones(c, "#999c8a")
    joints = ramp(c.pixels[..., 1], 0.52, 0.4)
    c.wash("#4c6a30", joints * ramp(c.noise(1), -1.2, 0.6) * 0.9)
    _moss(c, 0.25)


def moon(c: Canvas) -> None:
    """A round floor set flush in the paving: a crescent, ringed by the moon's phases."""
    with c.at(2, 2):
        c.paint(disc(0, 0, 1.96), "#39402f", 0.8)
        for i in range(16):
            with c.at(0, 0, i * math.tau / 16):
                c.solid(box(1.55, -0.33, 1.93, 0.33, 0.04), c.vary(PALE), ink=0.25, relief=0.2)
                phase = disc(1.74, 0, 0.1) - disc(1.74, 0.06 + abs(i - 8) * 0.025, 0.1)
                c.paint(phase, "#40605e", 0.85, worn=0.3)
        c.solid(disc(0, 0, 1.54), "#48686a", relief=-0.2)
        c.paint(disc(0, 0, 1.36).outline(0.035), "#cfd8bd", 0.7, worn=0.6)
        c.paint(disc(0, 0, 0.9), WITCHLIGHT, 0.2, soft=0.55)
        c.paint(disc(0, 0, 0.98) - disc(0.36, -0.2, 0.82), "#dfe6cc", 0.85, worn=0.35)
        for x, y, size in ((0.4, -0.25, 0.2), (0.85, 0.1, 0.11), (0.35, -0.8, 0.1)):
            c.paint(oval(x, y, size, size / 4) | oval(x, y, size / 4, size), "#dfe6cc", 0.85)
    _moss(c, 0.35)


def wall(c: Canvas, arms: list[Step]) -> None:
    """Still above head height: darker and thicker than a footing, with a long shadow."""
    c.shadow(spine(arms, 0.42), 0.26, 0.65)
    c.paint(spine(arms, 0.46), "#181d1a")
    for dx, dy in arms:
        with c.at(0, 0, math.atan2(dy, dx)):
            c.solid(
                box(0.005, -0.215, 0.495, 0.215, 0.04).rough(0.006), c.vary(DARK, 0.14), 0, 0.07, relief=0.6
            )
    if not straight(arms):
        c.solid(box(-0.28, -0.28, 0.28, 0.28, 0.05).rough(0.008), c.vary(DARK), 0.1, 0.1, ink=0.7, relief=0.6)
    _moss(c)
    x, y = huddle(c, 0, 0, 0.16)
    for _ in range(c.rng.choice((0, 14, 26))):
        leaf = oval(*huddle(c, x, y, 0.24), 0.05, 0.035, c.angle())
        c.solid(leaf, mix("#2c5630", "#86ad54", c.rng.random()), ink=0.2)


def footing(c: Canvas, arms: list[Step]) -> None:
    c.shadow(spine(arms, 0.26), 0.09, 0.5)
    c.paint(spine(arms, 0.24), "#3d4234")
    for dx, dy in arms:
        for along in (0.125, 0.375):
            with c.at(dx * along, dy * along, math.atan2(dy, dx) + c.between(-0.15, 0.15)):
                c.solid(box(-0.12, -0.15, 0.12, 0.15, 0.04).rough(0.008), c.vary(PALE, 0.13), 0.01, 0.05)
    _moss(c)


def column(c: Canvas) -> None:
    c.shadow(box(0.05, 0.05, 0.95, 0.95), 0.4, 0.58)
    c.solid(box(0.02, 0.02, 0.98, 0.98, 0.05).rough(0.008), DARK, 0, 0.08, ink=0.7, relief=0.55)
    for i in range(14):
        c.solid(disc(*polar(0.5, 0.5, i * math.tau / 14, 0.32), 0.085), "#838b80", 0.04, 0.08, relief=0.5)
    c.solid(disc(0.5, 0.5, 0.32), "#8f968a", ink=0.2)
    rock(c, 0.46, 0.47, 0.23, "#a2a899", 0.05)
    _moss(c)


def menhir(c: Canvas) -> None:
    stone = box(0.04, 0.04, 0.96, 0.96, 0.26).rough(0.018, 0.3, c.between(0, 9))
    c.shadow(stone, 0.42, 0.6)
    c.solid(stone, DARK, 0, 0.22, ink=0.7, relief=0.6)
    _moss(c)
    rune = disc(0.5, 0.5, 0.2) - disc(0.58, 0.45, 0.17)
    c.paint(disc(0.48, 0.5, 0.2), WITCHLIGHT, 0.25, soft=0.15)
    c.paint(rune, WITCHLIGHT, 0.9)


def altar(c: Canvas) -> None:
    c.solid(box(0.05, 0.08, 1.95, 0.92, 0.05).rough(0.006), PALE, 0.15, 0.08, ink=0.65)
    c.paint(box(0.18, 0.2, 1.82, 0.8).outline(0.025), DARK, 0.7)
    for x in (0.35, 0.5, 1.5, 1.65):
        c.paint(stroke(x, 0.35, x + c.between(-0.08, 0.08), 0.65, 0.03), DARK, 0.8)
    _moss(c)
    c.solid(disc(1, 0.5, 0.3), "#7f8a80", 0.04)
    c.solid(disc(1, 0.5, 0.22), "#3fae9e", 0, 0.15, SMOOTH, relief=-0.5)
    c.paint(disc(1, 0.5, 0.2), WITCHLIGHT, 0.7, soft=0.22)
