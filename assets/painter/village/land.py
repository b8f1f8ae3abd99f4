"""Grass, road, ploughland and stream."""

import math

import numpy as np

from ..canvas import Canvas, mix
from ..marks import fade, huddle, pebble, tuft
from ..noise import TILE, Field, ramp
from ..shapes import oval, ray, stroke
from ..tiling import Step, Swatch, from_neighbour


def grass(c: Swatch) -> None:
    c.wash("#6e834a", 1)
    c.wash("#587445", ramp(c.mottle(0.2, 1), -1, 2) * 0.5)
    c.wash("#87994f", ramp(c.mottle(0.16, 2), 0, 2) * 0.4)
    for x, y in c.scatter(170, 0.11, 3):
        colour, lean = mix("#4a6b38", "#98ad5c", c.rng.random()), c.between(-2.0, -0.8)
        for spread in (-0.5, 0, 0.5):
            c.paint(
                ray(x + spread * 0.03, y, lean + spread, c.between(0.05, 0.09), 0.02, 0.004), colour, 0.55
            )


def road(c: Swatch, depth: Field) -> None:
    earth = Swatch(c.variant)
    earth.wash("#a58a61", 1)
    earth.wash("#8c7150", ramp(c.mottle(0.22, 4), -0.8, 2) * 0.42)
    earth.wash("#bda57a", ramp(c.mottle(0.07, 5), 0, 2) * 0.35)
    for x, y in earth.scatter(9, 0.05, 6):
        pebble(earth, x, y, earth.between(0.01, 0.024), "#ab9b7f")
    edge = depth + c.mottle(0.06, 7) * 0.06 * ramp(depth, 0, 0.2)
    earth.wash("#766243", ramp(edge, 0.75, 0.35) * 0.45)
    c.wash("#96924f", ramp(edge, 0.05, 0.45) * 0.55)
    c.lay(earth, ramp(edge, 0.36, 0.52))


def ploughland(c: Swatch, gaps: set[Step]) -> None:
    depth = np.ones_like(c.x)
    for dx, dy in gaps:
        depth = np.minimum(depth, np.hypot(*from_neighbour(c, dx, dy)))
    soil = Swatch(c.variant)
    phase = c.y * math.tau * 3 + c.mottle(0.2, 8) * 0.22
    soil.wash("#6e563e", 1)
    soil.wash("#3f3024", ramp(np.cos(phase + 0.6), 0, 1.2) * 0.62)
    soil.wash("#977a54", ramp(np.sin(phase - 0.6), 0.1, 1.2) * 0.55)
    soil.wash("#4d3828", ramp(c.mottle(0.04, 9), 0.2, 2) * 0.45)
    for row in range(3):
        for column in range(4):
            x, y = (column + c.between(0.4, 0.6)) / 4, (row + 0.48) / 3
            if depth[int(y * TILE), int(x * TILE)] > 0.2 and c.rng.random() < 0.8:
                tuft(soil, x, y, c.between(0.06, 0.1), "#4b7238", "#9dbd68")
    c.wash("#7d6b42", ramp(depth, 0, 0.12) * 0.7)
    c.lay(soil, ramp(depth + c.mottle(0.1, 7) * 0.025, 0.07, 0.17))


def stream(c: Swatch, depth: Field) -> None:
    edge = depth + c.mottle(0.07, 10) * 0.018 * ramp(depth, 0, 0.1)
    c.wash("#3f5a31", ramp(edge, 0.01, 0.12) * 0.5)
    c.wash("#5e4d35", ramp(edge, 0.1, 0.14))
    c.wash("#9d8c66", ramp(edge, 0.13, 0.24))
    c.wash("#6c9489", ramp(depth, 0.23, 0.27))
    c.wash("#4f8082", ramp(depth, 0.28, 0.6))
    c.wash("#3b6775", ramp(depth, 0.5, 1.05) * 0.9)
    wet = ramp(depth, 0.25, 0.35)
    c.wash("#9fcbc6", ramp(np.abs(c.mottle(0.45, 11)), 0.22, 0) * wet * 0.11)
    c.wash("#dcebdf", ramp(np.abs(depth - 0.265), 0.025, 0) * ramp(c.mottle(0.2, 12), -1, 1) * 0.5)
    ripples = Swatch(c.variant)
    for x, y in ripples.scatter(7, 0.16, 13):
        ripples.paint(
            oval(x, y, 0.011, ripples.between(0.06, 0.15), ripples.between(-0.2, 0.2)), "#cfe8e4", 0.17
        )
    c.lay(ripples, wet)
    for _ in range(40):
        x, y = c.between(0.12, 0.88), c.between(0.12, 0.88)
        here = depth[int(y * TILE), int(x * TILE)]
        if 0.16 < here < 0.27:
            pebble(c, x, y, c.between(0.02, 0.06), "#979484")
        elif 0.05 < here < 0.11:
            tuft(c, x, y, 0.11)


def ford(c: Canvas) -> None:
    """A gravel bar, barely awash, to lay across the stream's unmarked tiles."""
    along = np.abs(c.x - c.width / 2) + c.noise(0.3) * 0.06
    across = np.abs(c.y - c.height / 2) + c.noise(0.5) * 0.08
    inside = ramp(np.minimum(c.y, c.height - c.y), 0, 0.25)
    c.wash("#86a596", ramp(across, 1.95, 1.3) * ramp(along, 1.3, 0.9) * inside * 0.8)
    c.wash("#94835f", ramp(across, 1.55, 1.1) * ramp(along, 2, 1.4) * 0.95)
    for _ in range(1100):
        x, y = c.rng.gauss(0, 0.85), c.between(-1.3, 1.3) + c.rng.gauss(0, 0.16)
        if abs(x) < 2.1:
            pebble(c, c.width / 2 + x, c.height / 2 + y, c.between(0.02, 0.06), "#a0977d")
    awash = ramp(along, 1.3, 0.8) * ramp(across, 1.9, 1.4) * inside
    c.wash("#6b9f9c", awash * (0.22 + 0.3 * ramp(c.noise(0.5), -1, 1)))
    for _ in range(40):
        x, y = c.between(1.5, 3.5), c.between(1, 4.1)
        c.paint(oval(x, y, 0.01, c.between(0.06, 0.16), c.between(-0.2, 0.2)), "#e6f2ec", 0.3)


def ruts(c: Canvas) -> None:
    wobble = np.sin(c.x * 1.3 + c.angle()) * 0.07 + c.noise(0.3) * 0.012
    ends = ramp(np.minimum(c.x, c.width - c.x), 0, 1.2) * ramp(c.noise(0.6), -2, 1)
    for track in (0.5, 1.5):
        c.wash("#655036", ramp(np.abs(c.y - track + wobble), 0.09, 0.02) * ends * 0.36)
        c.wash("#d0ba8e", ramp(np.abs(c.y - track - 0.1 + wobble), 0.05, 0) * ends * 0.3)


def straw(c: Canvas) -> None:
    c.wash("#c2a557", ramp(fade(c), 0.1, 0.9) * 0.35)
    for _ in range(50 * c.width * c.height):
        x, y = huddle(c, c.width / 2, c.height / 2, c.width / 2 - 0.18)
        tip = huddle(c, x, y, 0.16)
        c.paint(stroke(x, y, *tip, 0.012), c.vary("#d3b865", 0.15), 0.75)
