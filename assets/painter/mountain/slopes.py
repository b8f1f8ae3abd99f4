"""Snow, the road through it, bare rock and firs."""

import math

import numpy as np

from ..canvas import SMOOTH, Canvas, Grain, mix, rgb
from ..marks import fade, huddle, pebble, rock
from ..noise import TILE, Field, ramp
from ..shapes import box, convex, disc, oval, polar, ray
from ..sheet import Painter
from ..tiling import Swatch

SNOW = "#e9eff5"
SHADE = "#8fa5c4"
ROCK = "#6f7078"


def snow(c: Swatch) -> None:
    c.wash("#c7d4e3", 1)
    c.wash("#b0c1d8", ramp(c.mottle(0.25, 51), -1, 2.5) * 0.4)
    c.wash(SNOW, ramp(c.mottle(0.12, 52), 0, 2.5) * 0.4)
    for x, y in c.scatter(18, 0.02, 53):
        c.paint(disc(x, y, 0.008), "#ffffff", 0.7)


def dust(c: Canvas, cover: float = 0.4) -> None:
    """Snow lying in patches on whatever is painted; a greater `cover` leaves less bare."""
    lie = c.noise(0.9) + c.noise(0.04) * 0.22 + cover * 2 - 1.4
    c.glaze(SNOW, ramp(lie, -0.2, 0.7) * 0.92)


def snowed_on(c: Canvas, paint: Painter) -> None:
    paint(c)
    dust(c, 0.3)


def road(c: Swatch, depth: Field) -> None:
    edge = depth + c.mottle(0.09, 54) * 0.06 * ramp(depth, 0, 0.25)
    c.wash(SNOW, ramp(edge, 0.05, 0.25) * 0.7)
    c.wash("#a3adbb", ramp(edge, 0.28, 0.42) * 0.85)
    worn = ramp(edge, 0.42, 0.8)
    c.wash("#8f867f", worn * 0.88)
    c.wash("#776a5e", worn * ramp(c.mottle(0.06, 55), 0, 2) * 0.35)
    c.wash("#ccd3dc", worn * ramp(c.mottle(0.3, 56), -0.5, 2.5) * 0.35)
    for _ in range(6):
        x, y = c.between(0.08, 0.92), c.between(0.08, 0.92)
        if depth[int(y * TILE), int(x * TILE)] > 0.6:
            pebble(c, x, y, c.between(0.012, 0.03), "#8b8884")


def chasm(c: Swatch, depth: Field) -> None:
    edge = depth + c.mottle(0.2, 57) * 0.03 * ramp(depth, 0, 0.15)
    c.wash("#f6f9fc", ramp(edge, 0.01, 0.1) * 0.9)
    c.wash("#9fc4de", ramp(edge, 0.11, 0.16))
    for i, level in enumerate((0.18, 0.36, 0.55, 0.73, 0.9)):
        ledge = edge + c.mottle(0.2, 58 + i) * (0.035 if i else 0) * ramp(depth, 1, 0.85)
        stone = mix("#64748c", "#0a1224", (i / 4) ** 0.8)
        c.wash(stone * 0.55, ramp(ledge, level - 0.012, level + 0.004))
        c.wash(stone, ramp(ledge, level, level + 0.1))
        lip = ramp(ledge, level + 0.08, level + 0.14) * ramp(ledge, level + 0.19, level + 0.15)
        c.wash("#b5d3ea", lip * ramp(c.mottle(0.2, 64 + i), 0, 1) * (0.5 - i * 0.125))


def cliff(c: Swatch, depth: Field) -> None:
    """Ledges of bare rock that step up from fallen stones to a shelf of brighter snow."""
    inside = ramp(depth, 0, 0.12) * ramp(depth, 1, 0.88)
    c.wash("#33436a", ramp(depth, 0, 0.1) * 0.5)
    for _ in range(30):
        x, y = c.between(0.13, 0.87), c.between(0.13, 0.87)
        if depth[int(y * TILE), int(x * TILE)] < 0.1 and c.rng.random() < 0.5:
            rock(c, x, y, c.between(0.03, 0.1), "#666874", 0.025)
    down, right = np.gradient(depth, 1 / TILE)
    sun = np.clip(down + right, -1, 1) * 0.05
    for i, level in enumerate((0.07, 0.34, 0.6)):
        blocks = np.round(c.mottle(0.45, 70 + i) * 1.3)
        ledge = depth + blocks * 0.04 * inside
        tone = 1 + sun + blocks * 0.09 + c.mottle(0.08, 75) * 0.04
        c.wash("#171a28", ramp(ledge, level - 0.07, level) * 0.8)
        c.wash(mix("#3a3e50", "#7b7b86", i / 2) * tone[..., None], ramp(ledge, level, level + 0.015))
        c.wash("#c2c4cc", ramp(ledge, level, level + 0.02) * ramp(ledge, level + 0.07, level + 0.02) * 0.3)
        lodged = ramp(c.mottle(0.35, 80 + i), 0.6, 0.9) * ramp(ledge, level + 0.12, level + 0.15)
        c.wash(mix(SHADE, SNOW, i / 2), lodged * 0.8)
    cornice = depth + c.mottle(0.3, 85) * 0.035 * inside
    c.wash("#171a28", ramp(cornice, 0.74, 0.83) * 0.45)
    c.wash("#b4c8e0", ramp(cornice, 0.82, 0.84))
    c.wash("#f1f4f8", ramp(cornice, 0.84, 0.92))
    c.wash("#d5dfeb", ramp(cornice, 0.88, 1) * ramp(c.mottle(0.2, 51), -1, 2.5) * 0.45)


def scree(c: Swatch, depth: Field) -> None:
    c.wash("#7f8796", ramp(depth + c.mottle(0.1, 86) * 0.06 * ramp(depth, 0, 0.2), 0.2, 0.6) * 0.7)
    for x, y in c.scatter(60, 0.13, 87):
        here = depth[min(max(int(y * TILE), 0), TILE - 1), min(max(int(x * TILE), 0), TILE - 1)]
        if here > c.between(0.15, 0.55):
            rock(c, x, y, c.between(0.035, 0.09), c.rng.choice((ROCK, "#8d8c8e", "#b9c2cd")), 0.01)


def ripples(c: Canvas) -> None:
    """What the wind makes of open snow."""
    phase = (c.y + c.x * 0.45) * 13 + c.noise(2.5) * 1.6
    where = ramp(fade(c), 0, 0.6) * ramp(c.noise(1), -1.5, 1)
    c.wash(SHADE, ramp(np.sin(phase), 0.2, 1) * where * 0.32)
    c.wash("#ffffff", ramp(np.sin(phase + 1.3), 0.5, 1) * where * 0.5)


def ruts(c: Canvas) -> None:
    ends = ramp(np.minimum(c.x, c.width - c.x), 0, 1.2) * ramp(c.noise(0.6), -2.5, 0.5)
    for track in (0.55, 1.45):
        off = c.y - track + np.sin(c.x * 1.1) * 0.06
        c.wash("#4f463f", ramp(np.abs(off), 0.08, 0.02) * ends * 0.45)
        c.wash(SNOW, ramp(np.abs(off - 0.1), 0.05, 0) * ends * 0.45)


def footprints(c: Canvas) -> None:
    for i in range(1, c.width * 5):
        x, y = i / 5, 0.5 + math.sin(i * 0.4) * 0.2 + i % 2 * 0.12 - 0.06
        c.paint(oval(x + 0.01, y + 0.015, 0.065, 0.036), "#ffffff", 0.6)
        c.paint(oval(x, y, 0.06, 0.032), "#8397b6", 0.6)


def dead_grass(c: Canvas) -> None:
    for _ in range(c.rng.randint(2, 4)):
        x, y = huddle(c, 0.5, 0.5, 0.3)
        c.paint(disc(x + 0.02, y + 0.02, 0.06), SHADE, 0.5, soft=0.05)
        for _ in range(9):
            blade = ray(x, y, c.between(-2.6, -0.2), c.between(0.07, 0.16), 0.018, 0.004)
            c.paint(blade, mix("#6b583c", "#b49c66", c.rng.random()))


def fir(c: Canvas) -> None:
    """Whorls of boughs, from the ground up, each with snow along its back."""
    half = (c.width - 1) / 2
    c.shadow(disc(half, half, half * 0.82), half * 0.34, 0.42)
    tiers = 2 + c.width
    for tier in range(tiers):
        reach, start = (half - 0.02) * (1 - tier / tiers), c.angle()
        c.paint(disc(half + 0.04, half + 0.04, reach * 0.78), "#0e1f20", 0.75, soft=reach * 0.18)
        count = 6 + int(reach * 10)
        for i in range(count):
            turn = start + (i + c.between(-0.2, 0.2)) * math.tau / count
            length = reach * c.between(0.86, 1)
            sun = 0.45 - math.cos(turn - math.pi / 4) * 0.3 + tier / tiers * 0.25
            with c.at(half, half, turn):
                for back in np.arange(0.1, min(length, 0.55), 0.06):
                    for side in (-0.65, 0, 0.65):
                        needle = ray(length - back, 0, side, 0.09 + back * 0.3, 0.05, 0.008)
                        c.paint(needle, mix("#12292a", "#4c7a5c", sun + c.between(-0.15, 0.15)))
                if c.rng.random() < 0.75:
                    load = ray(max(length - 0.42, 0), 0, 0, min(0.28, length * 0.6), 0.14, 0.05)
                    c.paint(load.rough(0.012, 0.07, i), mix(SHADE, "#ffffff", sun + 0.2))


def crag(c: Canvas) -> None:
    """Rock too tall to see over. It fills its cells, and is darker than a boulder."""
    width, height = c.width - 1, c.height - 1
    foot = box(0.05, 0.05, width - 0.02, height - 0.02, 0.55).rough(0.035, 0.4, c.between(0, 9))
    c.shadow(foot, 0.45, 0.55)
    c.solid(foot, "#474954", 0, 0.2, ink=0.7, relief=0.5)
    spots = [
        huddle(c, 0.5 + i * 0.5, 0.5 + j * 0.5, 0.1)
        for i in range(width * 2 - 1)
        for j in range(height * 2 - 1)
    ]
    for x, y in sorted(spots, key=lambda spot: -math.dist(spot, (width / 2, height / 2))):
        rise = 1 - math.dist((x, y), (width / 2, height / 2)) / width
        _peak(c, min(x, width - 0.45), y, 0.42 + (rise - 0.6) * 0.6, rgb("#5e606c") * (0.5 + rise * 0.65))
    dust(c, 0.05)


def _peak(c: Canvas, x: float, y: float, size: float, colour: Field) -> None:
    """Flat faces that meet at a point, each lit by the way it slopes."""
    start = c.angle()
    turns = [start + (i + c.between(-0.25, 0.25)) * math.tau / 6 for i in range(6)]
    corners = [polar(x, y, turn, size * c.between(0.9, 1.1)) for turn in turns]
    top = huddle(c, x, y, size * 0.25)
    c.solid(convex(*corners), colour, size * 0.2)
    for turn, a, b in zip(turns, corners, corners[1:] + corners[:1], strict=True):
        light = 1 - math.cos(turn + 0.5 - math.pi / 4) * 0.36
        c.solid(convex(a, b, top), colour * light, grain=Grain(0.06, 0.12, 0.12), ink=0.08, relief=0.1)
        if light > 1.12:
            cap = convex(a, b, top) & disc(*top, size * 0.72).rough(0.035, 0.15, turn)
            c.paint(cap, mix(SHADE, "#ffffff", (light - 1) * 2.6))


def boulder(c: Canvas) -> None:
    rock(c, 0.48, 0.48, 0.46, "#8e8d90", 0.13)
    rock(c, 0.8, 0.78, 0.17, "#8e8d90", 0.05)
    cap = oval(0.44, 0.42, 0.27, 0.21, c.angle()).rough(0.022, 0.16, c.between(0, 9))
    c.solid(cap, SNOW, 0.015, 0.1, SMOOTH, 0.1, 0.12)
