"""Families of tiles that join up: seamless ground, ragged patches, square blocks and thin runs."""

import random
from collections.abc import Callable, Iterator

import numpy as np

from .canvas import Canvas
from .noise import Field, ramp, seamless
from .shapes import Shape, box
from .sheet import Sheet

Step = tuple[int, int]
AROUND: tuple[Step, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
SIDES = AROUND[::2]


class Swatch(Canvas):
    """One variant of a ground tile. What touches its border is the same in every variant."""

    def __init__(self, variant: int) -> None:
        super().__init__(1, 1, variant)
        self.variant = variant

    def mottle(self, size: float, seed: int) -> Field:
        return seamless(size, seed, self.variant)

    def scatter(self, count: int, reach: float, seed: int) -> Iterator[tuple[float, float]]:
        """Places for about `count` marks that spread up to `reach`, reseeding `rng` for each."""
        shared, own = random.Random(seed), random.Random(f"{seed}/{self.variant}")
        for _ in range(count):
            for source in (shared, own):
                x, y, mark = source.random(), source.random(), source.random()
                if (min(x, y, 1 - x, 1 - y) < reach) != (source is shared):
                    continue
                for dx, dy in ((0, 0), *AROUND):
                    if -reach < x + dx < 1 + reach and -reach < y + dy < 1 + reach:
                        self.rng.seed(mark)
                        yield x + dx, y + dy


def ground(sheet: Sheet, name: str, paint: Callable[[Swatch], None], count: int, kind: str = "") -> None:
    for variant in range(count):
        tile = Swatch(variant)
        paint(tile)
        sheet.brush(name, "corner", sheet.add(name, tile, kind), [0, 1] * 4)


def patch(corners: int, variant: int) -> tuple[Swatch, Field]:
    """A blank tile, and its depth in a patch: 1 at the `corners` (bits NE, SE, SW, NW), 0 at the others."""
    tile = Swatch(corners * 16 + variant)
    ne, se, sw, nw = (corners >> bit & 1 for bit in range(4))
    u, v = tile.x, tile.y
    depth = (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v
    if corners.bit_count() % 2:  # straighten diagonals, which would otherwise be scalloped
        twist = nw + se - ne - sw
        fold = (np.minimum(u, v) if nw == se else np.maximum(u + v - 1, 0)) - u * v
        depth = depth + twist * fold * 0.75
    wander = tile.mottle(0.6, 77) * 0.055
    return tile, depth + wander * ramp(depth, 0, 0.22) * ramp(depth, 1, 0.7)


def patches(
    sheet: Sheet,
    name: str,
    paint: Callable[[Swatch, Field], None],
    kind: str = "",
    variants: int = 2,
    rim: bool = False,
) -> None:
    """A corner set. Tiles with two corners or more are mostly covered, and take the `kind`.

    With `rim`, the kind goes to all the tiles of the patch's edge instead, and to none inside it.
    """
    for corners in range(1, 16):
        count = {15: variants * 3, 5: 1, 10: 1}.get(corners, variants + (corners.bit_count() == 2))
        for variant in range(count):
            tile, depth = patch(corners, variant)
            paint(tile, depth)
            marked = corners != 15 if rim else corners.bit_count() > 1
            placed = sheet.add(f"{name} {corners}", tile, kind if marked else "")
            sheet.brush(name, "corner", placed, [bit % 2 & corners >> bit // 2 for bit in range(8)])


def blocks(
    sheet: Sheet, name: str, paint: Callable[[Swatch, set[Step]], None], kind: str = "", variants: int = 1
) -> None:
    """The 47 tiles of a cell-filling set. `paint` is told which neighbours are something else."""
    for mask in range(256):
        filled = [mask >> bit & 1 for bit in range(8)]
        if any(filled[bit] and not (filled[bit - 1] and filled[(bit + 1) % 8]) for bit in (1, 3, 5, 7)):
            continue
        straight = mask in (17, 68, 31, 124, 241, 199, 255)
        for variant in range(variants if straight else 1):
            tile = Swatch(mask * 16 + variant)
            paint(tile, {step for step, same in zip(AROUND, filled, strict=True) if not same})
            sheet.brush(name, "mixed", sheet.add(f"{name} {mask}", tile, kind), filled)


def from_neighbour(c: Swatch, dx: int, dy: int) -> tuple[Field, Field]:
    """How far each pixel is from a neighbouring cell, along x and along y."""
    return {-1: c.x, 0: c.x * 0, 1: 1 - c.x}[dx], {-1: c.y, 0: c.y * 0, 1: 1 - c.y}[dy]


def runs(sheet: Sheet, name: str, paint: Callable[[Canvas, list[Step]], None], variants: int = 3) -> None:
    """An edge set for thin walls, painted about the origin with an arm towards each joined side."""
    for mask in range(1, 16):
        for variant in range(variants if mask in (5, 10) else 1):
            tile = Canvas(1, 1, f"{name}{mask}/{variant}")
            with tile.at(0.5, 0.5):
                paint(tile, [side for bit, side in enumerate(SIDES) if mask >> bit & 1])
            filled = [(bit + 1) % 2 & mask >> bit // 2 for bit in range(8)]
            sheet.brush(name, "edge", sheet.add(f"{name} {mask}", tile), filled)


def straight(arms: list[Step]) -> bool:
    return len(arms) == 2 and arms[0] == (-arms[1][0], -arms[1][1])


def spine(arms: list[Step], width: float) -> Shape:
    """The body of a run, carried on past the tile so that its shading meets the next one's."""
    half = width / 2
    body = box(-half, -half, half, half)
    for dx, dy in arms:
        body |= box(
            min(dx, 0) * 2 - half, min(dy, 0) * 2 - half, max(dx, 0) * 2 + half, max(dy, 0) * 2 + half
        )
    return body
