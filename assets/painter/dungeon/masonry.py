"""Flagstones, walls, pillars and the holes in them."""

import itertools
import math

import numpy as np

from ..canvas import SHADOW, SMOOTH, Canvas, Grain, mix, rgb
from ..marks import fade, huddle, pebble, rock
from ..noise import TILE, Field, ramp
from ..shapes import Shape, box, convex, disc, polar
from ..tiling import SIDES, Step, Swatch, from_neighbour

WALL = "#5a5c66"
CORE = "#2f3039"
MARBLE = "#bdb7a6"


def flagstones(c: Canvas, colour: str, per_cell: int = 3) -> None:
    """Random paving that repeats in both directions."""
    c.wash(mix(colour, "#2a2724", 0.5), 1)
    columns, rows = c.width * per_cell, c.height * per_cell
    free = set(itertools.product(range(columns), range(rows)))
    for x, y in sorted(free):
        sizes = [(2, 2), (3, 2), (2, 3), (2, 2), (2, 1), (1, 2)]
        c.rng.shuffle(sizes)
        for w, h in (*sizes, (1, 1)):
            cells = {((x + i) % columns, (y + j) % rows) for i in range(w) for j in range(h)}
            if cells <= free:
                free -= cells
                _flag(c, x / per_cell, y / per_cell, w / per_cell, h / per_cell, colour)
                break
    c.wash("#4c473f", ramp(c.noise(0.5), 0, 2.5) * 0.2)


def _flag(c: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    seed = c.rng.random()
    slab = box(0.008, 0.008, width - 0.008, height - 0.008, 0.045).rough(0.005, 0.15, seed * 9)
    for dx, dy in itertools.product((0, c.width), (0, c.height)):
        c.rng.seed(seed)
        with c.at(x - dx, y - dy):
            c.solid(slab, c.vary(colour, 0.07), 0, 0.035, Grain(0.035, 0.2, 0.2), 0.08, 0.17)


def wall(c: Swatch, gaps: set[Step]) -> None:
    """A dark rubble core, faced with dressed blocks on every open side."""
    c.wash(CORE, 1)
    for x, y in c.scatter(26, 0.16, 20):
        rock(c, x, y, c.between(0.07, 0.14), "#3b3c47", 0)
    c.wash(CORE, 0.35)
    c.rng.seed(c.variant)
    if gaps.issuperset(SIDES):
        c.wash("#17171d", 1)
        for x, y in itertools.product((0.005, 0.505), repeat=2):
            _block(c, box(x, y, x + 0.49, y + 0.49, 0.035))
        return
    for dx, dy in (side for side in SIDES if side in gaps):
        with c.at(0.5, 0.5, math.atan2(dy, dx)):
            c.paint(box(0.12, -0.7, 0.7, 0.7), "#17171d", soft=0.02)
            joints = [-0.5, c.between(-0.15, 0.15), 0.5] if c.rng.random() < 0.6 else [-0.5, -0.18, 0.16, 0.5]
            for start, end in itertools.pairwise(joints):
                _block(c, box(c.between(0.11, 0.17), start + 0.005, 0.495, end - 0.005, 0.035))
    for dx, dy in itertools.product((-1, 1), repeat=2):
        if (dx, dy) in gaps and ((dx, 0) in gaps) == ((0, dy) in gaps):
            with c.at(0.5 + dx * 0.28, 0.5 + dy * 0.28):
                c.paint(box(-0.225, -0.225, 0.225, 0.225), "#17171d")
                _block(c, box(-0.215, -0.215, 0.215, 0.215, 0.035))


def _block(c: Canvas, shape: Shape) -> None:
    c.solid(shape.rough(0.006, 0.15, c.between(0, 9)), c.vary(WALL, 0.12), 0, 0.06, ink=0.5, relief=0.5)


def wall_shadow(c: Swatch, walls: set[Step]) -> None:
    """What the neighbouring walls throw on a floor cell."""
    shade = np.zeros_like(c.x)
    for dx, dy in walls:
        if dx and dy and ((dx, 0) in walls or (0, dy) in walls):
            continue
        across, down = from_neighbour(c, dx, dy)
        reach = np.hypot(across / (0.62 if dx < 0 else 0.26), down / (0.62 if dy < 0 else 0.26))
        shade = 1 - (1 - shade) * (1 - ramp(reach, 1, -0.1) * 0.55)
    c.wash(SHADOW, shade)


def chasm(c: Swatch, depth: Field) -> None:
    edge = depth + c.mottle(0.14, 21) * 0.025 * ramp(depth, 0, 0.15)
    c.wash("#3b352f", ramp(edge, 0.02, 0.2) * 0.4)
    c.wash("#b5ac98", ramp(edge, 0.17, 0.19) * 0.8)
    for i, level in enumerate((0.22, 0.4, 0.58, 0.75, 0.9)):
        ledge = edge + c.mottle(0.16, 22 + i) * (0.028 if i else 0) * ramp(depth, 1, 0.85)
        stone = mix("#7d6d5a", "#080a10", (i / 4) ** 0.85)
        c.wash(stone * 0.5, ramp(ledge, level - 0.012, level + 0.004))
        c.wash(stone, ramp(ledge, level, level + 0.12))
    for _ in range(24):
        x, y = c.between(0.12, 0.88), c.between(0.12, 0.88)
        if 0.08 < depth[int(y * TILE), int(x * TILE)] < 0.2:
            rock(c, x, y, c.between(0.03, 0.09), "#938c7d", 0.015)


def mist(c: Canvas) -> None:
    """Vapour far down a chasm, which tells it from solid rock."""
    c.wash("#3f7f86", ramp(fade(c), 0, 0.8) * ramp(c.noise(1), -2, 2) * 0.5)


def pillar(c: Canvas) -> None:
    c.shadow(box(0.03, 0.03, 0.97, 0.97), 0.42, 0.58)
    c.solid(box(0.01, 0.01, 0.99, 0.99, 0.04), "#454751", 0, 0.08, ink=0.7, relief=0.55)
    c.solid(disc(0.5, 0.5, 0.44), WALL, 0.07, 0.1, ink=0.6, relief=0.6)
    for i in range(12):
        c.solid(disc(*polar(0.5, 0.5, i * math.tau / 12, 0.29), 0.08), "#696b75", 0.01, 0.08, relief=0.5)
    c.solid(disc(0.5, 0.5, 0.28), "#73757e", 0.02, 0.06, ink=0.3, relief=0.5)


def fallen_pillar(c: Canvas) -> None:
    for _ in range(20):
        rock(c, c.between(0.15, 1.85), c.between(0.12, 0.88), c.between(0.04, 0.1), "#85858a", 0.02)
    for x, half, turn in ((0.68, 0.5, 0.03), (1.6, 0.3, -0.2)):
        with c.at(x, 0.5, turn):
            drum = box(-half, -0.5, half, 0.5).rough(0.022, 0.12, x) & box(-1, -0.33, 1, 0.33)
            c.solid(drum, "#55565f", 0.15, ink=0.7)
            for i, tone in enumerate((1.05, 1.25, 1.15, 0.95, 0.75, 0.58)):
                top, bottom = (-0.32 * math.cos(edge * math.pi / 6) for edge in (i, i + 1))
                c.solid(drum & box(-1, top, 1, bottom), rgb("#8b8c91") * tone, ink=0.25, relief=0.15)
    c.solid(box(0.05, 0.06, 0.28, 0.94, 0.02), "#8f9095", 0.08, 0.05, ink=0.6)


def rubble(c: Canvas) -> None:
    c.paint(box(0.08, 0.08, 1, 1, 0.2).rough(0.02), "#423c35", 0.55, soft=0.06)
    for _ in range(34):
        pebble(c, c.between(0.06, 0.98), c.between(0.06, 0.98), c.between(0.015, 0.04), "#948d7e")
    for i in range(24):
        stone = c.rng.choice(("#9b9486", "#83828a", "#8c8578"))
        rock(c, c.between(0.13, 0.92), c.between(0.13, 0.92), 0.05 + i * 0.0045, stone)


def slit(c: Canvas) -> None:
    """A loophole in the west edge of a cell."""
    for jamb in (((0, 0), (0.36, 0), (0.12, 0.44), (0, 0.44)), ((0, 0.56), (0.12, 0.56), (0.36, 1), (0, 1))):
        c.solid(convex(*jamb), WALL, 0.08, 0.05, ink=0.6, relief=0.5)


def threshold(c: Canvas) -> None:
    for x in range(c.width):
        c.solid(box(x + 0.01, 0.22, x + 0.99, 0.78, 0.03), c.vary("#a59d8a", 0.03), ink=0.3, relief=0.2)


def steps(c: Canvas) -> None:
    """Shallow steps that come down from the west."""
    for i in range(5, -1, -1):
        for y in range(2):
            tread = box(i / 3 - 0.05, y, i / 3 + 0.27, y + 1, 0.02)
            c.solid(tread, c.vary("#b3ab97", 0.03) * (1 - i * 0.04), 0.05, ink=0.25)


def pool(c: Canvas) -> None:
    width, height = c.width - 1, c.height - 1
    basin = box(0.1, 0.1, width - 0.1, height - 0.1)
    c.solid(basin, "#467572", 0.04, 0.5, SMOOTH, relief=-0.5)
    c.paint(box(0.6, 0.6, width - 0.5, height - 0.5, 0.3), "#264b55", 0.7, soft=0.35)
    c.glaze("#a5dcd0", ramp(np.abs(c.noise(0.6)), 0.2, 0) * 0.17)
    for _ in range(10):
        c.paint(disc(*huddle(c, width / 2, height / 2, 0.6), 0.022), "#d4bf6a", 0.5)
    c.shadow(basin.outline(0.14), 0.06)
    for i, y in itertools.product(range(width * 2), (0, height - 0.17)):
        c.solid(box(i / 2, y, i / 2 + 0.5, y + 0.17, 0.02), c.vary("#a8a290"))
    for i, x in itertools.product(range(height * 2), (0, width - 0.17)):
        c.solid(box(x, i / 2, x + 0.17, i / 2 + 0.5, 0.02), c.vary("#a8a290"))
    c.glaze("#55703f", ramp(c.noise(0.4), 0.6, 1.8) * 0.5)


def inlay(c: Canvas) -> None:
    """A worn sun, set flush in the floor."""
    with c.at(c.width / 2, c.height / 2):
        c.paint(disc(0, 0, 1.8), "#4d5a66", 0.36, worn=0.5)
        for radius, width in ((1.8, 0.07), (1.5, 0.035), (0.5, 0.05)):
            c.paint(disc(0, 0, radius).outline(width), "#cdb77e", 0.62, worn=0.7)
        for i in range(24):
            with c.at(0, 0, i * math.tau / 24):
                c.paint(box(1.6, -0.05, 1.7, 0.05), "#cdb77e", 0.55, worn=0.7)
                if i % 2 == 0:
                    flame = convex((0.58, -0.12), (1.42 if i % 4 else 1.1, 0), (0.58, 0.12))
                    c.paint(flame, "#cdb77e", 0.5, worn=0.7)
