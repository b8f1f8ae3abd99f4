"""Small marks and stains that every theme scatters on its ground."""

import math

import numpy as np

from .canvas import SHADOW, Canvas, Colour, mix
from .noise import Field, ramp
from .shapes import convex, disc, oval, polar, ray, stroke


def fade(c: Canvas) -> Field:
    """1 in the middle of the canvas, falling to 0 before its border."""
    reach: Field = np.hypot(c.x / c.width * 2 - 1, c.y / c.height * 2 - 1)
    return np.clip(1 - reach, 0, 1)


def stain(c: Canvas, colour: str, strength: float, ragged: float = 0.14) -> None:
    """A broad translucent blot, to break up repeating ground."""
    middle = fade(c)
    c.wash(colour, ramp(middle + c.noise(0.7) * ragged, 0.05, 0.75) * ramp(middle, 0, 0.25) * strength)


def huddle(c: Canvas, x: float, y: float, radius: float) -> tuple[float, float]:
    """A random place in a circle."""
    return polar(x, y, c.angle(), radius * math.sqrt(c.rng.random()))


def pebble(c: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
    body = oval(x, y, size, size * c.between(0.6, 0.9), c.angle())
    c.paint(disc(x + size * 0.3, y + size * 0.35, size * 0.85), SHADOW, 0.3, soft=size * 0.3)
    c.solid(body, c.vary(colour, 0.15), bevel=size, ink=0.1)


def rock(c: Canvas, x: float, y: float, size: float, colour: Colour, lift: float = 0.03) -> None:
    start, sides = c.angle(), c.rng.randint(5, 7)
    turns = [start + (i + c.between(-0.25, 0.25)) * math.tau / sides for i in range(sides)]
    body = convex(*(polar(x, y, turn, size * c.between(0.85, 1.1)) for turn in turns))
    c.solid(body.rough(size * 0.03), c.vary(colour, 0.13), lift, size * 0.42, ink=0.35)


def pebbles(c: Canvas, colour: str) -> None:
    x, y = huddle(c, 0.5, 0.5, 0.12)
    for _ in range(c.rng.randint(4, 8)):
        pebble(c, *huddle(c, x, y, 0.28), c.between(0.018, 0.05), colour)


def tuft(c: Canvas, x: float, y: float, size: float, dark: str = "#44632f", light: str = "#a3b562") -> None:
    c.paint(disc(x + 0.02, y + 0.02, size * 0.5), "#1d2e1a", 0.25, soft=size * 0.5)
    for i in range(13):
        blade = ray(x, y, c.angle(), size * c.between(0.6, 1.1), 0.028, 0.004)
        c.paint(blade, mix(dark, light, i / 13 + c.between(-0.2, 0.1)))


def tufts(c: Canvas) -> None:
    for _ in range(c.rng.randint(2, 4)):
        tuft(c, *huddle(c, 0.5, 0.5, 0.3), c.between(0.08, 0.15))


def crack(c: Canvas) -> None:
    """A forked crack along the canvas."""
    tips = [(0.12, c.height * c.between(0.35, 0.65), c.between(-0.3, 0.3), c.width * 11)]
    while tips:
        x, y, heading, steps = tips.pop()
        for left in range(steps, 0, -1):
            nx, ny = polar(x, y, heading + c.between(-0.9, 0.9), 0.08)
            if not (0.05 < nx < c.width - 0.05 and 0.05 < ny < c.height - 0.05):
                break
            width = 0.004 + 0.014 * math.sin(math.pi * left / (steps + 1))
            c.paint(stroke(x + 0.012, y + 0.012, nx + 0.012, ny + 0.012, width), "#e0dccd", 0.14)
            c.paint(stroke(x, y, nx, ny, width), "#1e1d20", 0.55)
            if left > 5 and c.rng.random() < 0.18:
                tips.append((nx, ny, heading + c.rng.choice((-1, 1)), left // 2))
            x, y = nx, ny


def puddle(c: Canvas, colour: str) -> None:
    middle = fade(c)
    depth = middle + c.noise(0.8) * 0.11 * ramp(middle, 0, 0.3)
    c.wash("#1f1e1c", ramp(depth, 0.12, 0.42) * 0.24)
    c.wash(colour, ramp(depth, 0.39, 0.43) * 0.5)
    c.wash("#d5e2e6", ramp(depth, 0.42, 0.55) * ramp(c.noise(0.9), -0.5, 2) * 0.2)
