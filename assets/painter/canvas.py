"""A transparent canvas measured in cells, with brushes for flat paint, shadows and lit solids."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from .noise import TILE, Field, clouds, ramp, sample
from .shapes import Shape

Colour = str | Field
Window = tuple[slice, slice]

SHADOW = "#14141f"


class Grain(NamedTuple):
    """Mottling on a solid: its strength, and the size of its marks along x and y."""

    amount: float
    x: float
    y: float


SMOOTH = Grain(0.02, 0.3, 0.3)
STONE = Grain(0.055, 0.16, 0.16)
WOOD = Grain(0.08, 0.7, 0.04)
WOOD_DOWN = Grain(0.08, 0.04, 0.7)


def rgb(colour: Colour) -> Field:
    return np.array(list(bytes.fromhex(colour[1:]))) / 255 if isinstance(colour, str) else colour


def mix(a: Colour, b: Colour, share: float) -> Field:
    return rgb(a) + (rgb(b) - rgb(a)) * min(max(share, 0), 1)


class Canvas:
    def __init__(self, width: int, height: int, seed: str | int) -> None:
        self.width, self.height = width, height
        self.pixels: Field = np.zeros((height * TILE, width * TILE, 4))  # premultiplied RGBA
        self.y, self.x = (np.indices((height * TILE, width * TILE)) + 0.5) / TILE
        self.rng = random.Random(seed)
        self._frame = (0.0, 0.0, 0.0, 1.0)

    @contextmanager
    def at(self, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        """Paint with the origin moved, turned and scaled. The light stays where it is."""
        outer = self._frame
        self._frame = (*self._placed(x, y), outer[2] + angle, outer[3] * scale)
        yield
        self._frame = outer

    def between(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

    def angle(self) -> float:
        return self.rng.uniform(0, math.tau)

    def vary(self, colour: Colour, amount: float = 0.08) -> Field:
        """The colour a little lighter or darker, warmer or cooler."""
        warmth = self.between(-amount, amount) * 0.3
        gain: Field = np.array([warmth, 0, -warmth]) + 1 + self.between(-amount, amount)
        return rgb(colour) * gain

    def noise(self, size: float) -> Field:
        """Fresh noise over the whole canvas, wrapping at its borders."""
        return clouds(self.width * TILE, self.height * TILE, size * TILE, self.rng.randrange(1 << 30))

    def wash(self, colour: Colour, alpha: Field | float, window: Window = np.s_[:, :]) -> None:
        cover = np.clip(np.asarray(alpha), 0, 1)[..., None]
        under = self.pixels[window]
        under *= 1 - cover
        under[..., :3] += np.clip(rgb(colour), 0, 1) * cover
        under[..., 3:] += cover

    def glaze(self, colour: Colour, alpha: Field) -> None:
        """Tint what is already painted, sparing shadows and bare canvas."""
        self.wash(colour, alpha * ramp(self.pixels[..., 3], 0.9, 1))

    def lay(self, other: "Canvas", alpha: Field) -> None:
        top = other.pixels * alpha[..., None]
        self.pixels = top + self.pixels * (1 - top[..., 3:])

    def paint(self, shape: Shape, colour: Colour, alpha: float = 1, soft: float = 0, worn: float = 0) -> None:
        """Flat colour, its edge blurred over `soft` cells and a share of it `worn` away."""
        if window := self._window(shape, soft):
            blur = soft + 0.8 / TILE
            cover = ramp(self._distance(shape, window), blur, -blur) * alpha
            if worn:
                cover *= 1 - worn * ramp(sample(self.x[window] * 9, self.y[window] * 9), -0.6, 1.4)
            self.wash(colour, cover, window)

    def shadow(self, shape: Shape, lift: float, strength: float = 0.45) -> None:
        """The shadow of something whose top throws it `lift` cells right and down."""
        if window := self._window(shape, lift * 1.5 + 0.03):
            steps = np.linspace(0, lift, 2 + int(lift * 22))
            blurs = 0.02 + lift * 0.2 + steps * 0.22
            casts = [
                ramp(self._distance(shape, window, step), blur, -blur)
                for step, blur in zip(steps, blurs, strict=True)
            ]
            self.wash(SHADOW, np.max(casts, axis=0) * strength, window)

    def solid(
        self,
        shape: Shape,
        colour: Colour,
        lift: float = 0,
        bevel: float = 0.025,
        grain: Grain = STONE,
        ink: float = 0.45,
        relief: float = 0.36,
    ) -> None:
        """A lit, mottled, inked body. A negative `relief` makes a hollow."""
        offset = self.between(0, 25)
        if lift:
            self.shadow(shape, lift)
        if not (window := self._window(shape, 0.01)):
            return
        distance = self._distance(shape, window)
        down, right = np.gradient(distance, 1 / TILE)
        slope = np.clip(1 + distance / bevel, 0, 1)
        light = (-(right + down) * 0.707 * slope * relief)[..., None]
        u, v = self._local(window)
        mottle = sample((u - shape.bounds[0]) / grain.x + offset, (v - shape.bounds[1]) / grain.y + offset)
        body = rgb(colour) * (1 + grain.amount * mottle[..., None])
        body = body * (1 + light * np.array([1.1, 1.0, 0.8])) + np.maximum(light, 0) * 0.1
        body *= 1 - ink * ramp(distance, -1.9 / TILE, -0.3 / TILE)[..., None]
        self.wash(body, ramp(distance, 0.8 / TILE, -0.8 / TILE), window)

    def cell(self, x: int, y: int) -> "Canvas":
        part = Canvas(1, 1, self.rng.randrange(1 << 30))
        part.pixels = self.pixels[y * TILE : (y + 1) * TILE, x * TILE : (x + 1) * TILE].copy()
        return part

    def transposed(self) -> "Canvas":
        """Mirrored about the diagonal the light falls along, so that it is still lit correctly."""
        turned = Canvas(self.height, self.width, 0)
        turned.pixels = self.pixels.transpose(1, 0, 2).copy()
        return turned

    def _placed(self, x: float, y: float) -> tuple[float, float]:
        ox, oy, angle, scale = self._frame
        cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
        return ox + x * cos - y * sin, oy + x * sin + y * cos

    def _local(self, window: Window, shift: float = 0) -> tuple[Field, Field]:
        ox, oy, angle, scale = self._frame
        cos, sin = math.cos(angle) / scale, math.sin(angle) / scale
        x, y = self.x[window] - ox - shift, self.y[window] - oy - shift
        return x * cos + y * sin, y * cos - x * sin

    def _distance(self, shape: Shape, window: Window, shift: float = 0) -> Field:
        return shape.distance(*self._local(window, shift)) * self._frame[3]

    def _window(self, shape: Shape, margin: float) -> Window | None:
        left, top, right, bottom = shape.padded(margin / self._frame[3])
        xs, ys = zip(*(self._placed(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
        x0, x1 = max(int(min(xs) * TILE) - 2, 0), min(int(max(xs) * TILE) + 3, self.width * TILE)
        y0, y1 = max(int(min(ys) * TILE) - 2, 0), min(int(max(ys) * TILE) + 3, self.height * TILE)
        return (slice(y0, y1), slice(x0, x1)) if x1 - x0 > 1 and y1 - y0 > 1 else None
