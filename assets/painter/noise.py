"""Repeating noise with a mean of 0 and a deviation of 1, and the ramp that turns it into masks."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]

TILE = 96  # pixels to a cell


def ramp(value: Field, start: float, end: float) -> Field:
    """0 at `start`, easing to 1 at `end`, which may be the smaller."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


@cache
def clouds(width: int, height: int, size: float, seed: int) -> Field:
    """Fractal noise that wraps at its borders; its largest features are about `size` pixels across."""
    white = np.random.default_rng(seed).normal(size=(height, width))
    frequency = np.hypot(np.fft.fftfreq(height)[:, None], np.fft.rfftfreq(width)[None, :])
    gain = (1 + (frequency * size * 2) ** 2) ** -1.05 * np.exp(-((frequency * 2.6) ** 2))
    gain *= 1 - np.exp(-((frequency * size * 4) ** 2))
    field = np.fft.irfft2(np.fft.rfft2(white) * gain, s=white.shape)
    return np.asarray(field / field.std())


def sample(x: Field, y: Field) -> Field:
    """Noise at any coordinates, with features about 1 across."""
    table = clouds(256, 256, 10, 1)
    x, y = x * 10, y * 10
    left, top = np.floor(x).astype(int), np.floor(y).astype(int)
    u, v = x - left, y - top
    upper = table[top % 256, left % 256] * (1 - u) + table[top % 256, (left + 1) % 256] * u
    lower = table[(top + 1) % 256, left % 256] * (1 - u) + table[(top + 1) % 256, (left + 1) % 256] * u
    return np.asarray(upper * (1 - v) + lower * v)


def seamless(size: float, seed: int, variant: int) -> Field:
    """One tile of noise. All variants of a seed share their border, so any may lie beside any other."""
    along = (np.arange(TILE) + 0.5) / TILE
    inside = ramp(np.minimum(along, 1 - along), 0, 0.2)
    angle = inside[:, None] * inside[None, :] * np.pi / 2
    shared = clouds(TILE, TILE, size * TILE, seed)
    own = clouds(TILE, TILE, size * TILE, seed * 1009 + variant + 1)
    return np.asarray(shared * np.cos(angle) + own * np.sin(angle))
