"""Tiled's colour arithmetic, on arrays of premultiplied pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.content.maps.tiled.art.blending import composite
from game.content.maps.tiled.art.sprites import WHITE, Sprite

Pixels = NDArray[Any]  # rows of uint32 0xAARRGGBB
Coordinates = NDArray[np.float64]

OPAQUE = 0xFF00_0000
_FAINTEST = 0x0100_0000
_PAIR = np.uint32(0x00FF_00FF)  # two channels are worked at a time, each with a spare byte above it


def cut(image: Pixels, sprite: Sprite, block: tuple[int, ...]) -> Pixels:
    """A block of a sprite, premultiplied, with its transparent colour and tint."""
    x, y, _, _ = sprite.rect
    left, top, right, bottom = x + block[0], y + block[1], x + block[2], y + block[3]
    pixels = image[top:bottom, left:right]
    if pixels.shape != (bottom - top, right - left):
        pixels = image[np.ix_(np.arange(top, bottom) % len(image), np.arange(left, right) % image.shape[1])]
    if sprite.transparent:
        pixels = pixels * (pixels != OPAQUE | int.from_bytes(sprite.transparent[:3], "big"))
    if pixels.min() < OPAQUE:
        pixels = _times(pixels | OPAQUE, pixels >> 24)
    if sprite.tint != WHITE:
        red, green, blue, alpha = sprite.tint
        # Tiled multiplies as if the sprite lay on white, then cuts it out again.
        on_white = pixels + (255 - (pixels >> 24)) * 0x0101_0101
        tinted = pixels | OPAQUE
        for shift, factor in ((16, red), (8, green), (0, blue)):
            channel = np.uint32(0xFF << shift)
            tinted = tinted & ~channel | _times(on_white & channel, factor)
        pixels = _times(_times(tinted, pixels >> 24), alpha)
    return pixels


def faded(pixels: Pixels, opacity: float) -> Pixels:
    return pixels if opacity == 1 else _times(pixels, _level(opacity))


def lay(canvas: Pixels, patch: Pixels, x: int, y: int, opacity: float) -> None:
    """Blends a patch onto a canvas that is not premultiplied, rounding only the result."""
    target, patch = _overlap(canvas, patch, x, y)
    solid = (patch >= OPAQUE) & (opacity == 1)
    np.copyto(target, patch, where=solid)
    if not _level(opacity) or not (partial := (patch >= _FAINTEST) & ~solid).any():
        return
    over = _channels(patch[partial]) * np.float32(_level(opacity) / 255)
    under = _channels(target[partial]).astype(np.float32)
    under[:, :3] *= under[:, 3:] / 255
    target[partial] = _straight(over + under * (1 - over[:, 3:] / 255))


def blend(canvas: Pixels, patch: Pixels, x: int, y: int, mode: str, opacity: float, bare: bool) -> None:
    """Applies a blend mode. Inputs are as for `lay` if `bare`; else premultiplied, with the patch faded."""
    if not (share := _level(opacity) / 255):
        return
    target, patch = _overlap(canvas, patch, x, y)
    shown = patch >= _FAINTEST
    under, over = (_channels(each[shown]) / np.float32(255) for each in (target, patch))
    if bare:
        under[:, :3] *= under[:, 3:]
    else:
        over = np.minimum(over / share, 1)  # opacity fades the result of blending, not what goes into it
    mixed = (composite(mode, under, over) * share + under * (1 - share)) * 255
    target[shown] = _straight(mixed) if bare else _packed(mixed)


def _overlap(canvas: Pixels, patch: Pixels, x: int, y: int) -> tuple[Pixels, Pixels]:
    target = canvas[max(y, 0) : max(y + patch.shape[0], 0), max(x, 0) : max(x + patch.shape[1], 0)]
    return target, patch[max(-y, 0) :, max(-x, 0) :][: target.shape[0], : target.shape[1]]


def nearest(source: Pixels, x: Coordinates, y: Coordinates) -> Pixels:
    """Samples the nearest pixel. A point between two takes the first, as in Tiled."""
    return _pick(source, np.ceil(x - 1e-6) - 1, np.ceil(y - 1e-6) - 1)


def blended(source: Pixels, x: Coordinates, y: Coordinates) -> Pixels:
    """Samples each point from the four pixels around it."""
    left, top = np.floor(x - 0.5), np.floor(y - 0.5)
    across, down = x - 0.5 - left, y - 0.5 - top
    above, below = (_mix(_pick(source, left, n), _pick(source, left + 1, n), across) for n in (top, top + 1))
    return _mix(above, below, down)


def straighten(pixels: Pixels) -> None:
    """Undoes premultiplying, in place, a band at a time to spare memory."""
    for top in range(0, len(pixels), 64):
        band = pixels[top : top + 64]
        if band.min() < OPAQUE:
            partial = (band >= _FAINTEST) & (band < OPAQUE)
            band[partial] = _straight(_channels(band[partial]).astype(np.float32))


def _channels(pixels: Pixels) -> NDArray[np.uint8]:
    return pixels.astype("<u4").view(np.uint8).reshape(-1, 4)  # alpha last


def _straight(channels: NDArray[Any]) -> Pixels:
    channels[:, :3] *= 255 / channels[:, 3:]
    return _packed(channels)


def _packed(channels: NDArray[Any]) -> Pixels:
    return np.asarray(np.clip(channels + 0.5, 0, 255)).astype(np.uint8).view("<u4").ravel()


def _level(opacity: float) -> int:
    """An opacity out of 255, rounded down twice as Tiled does."""
    return int(opacity * 256) * 255 >> 8


def _pick(source: Pixels, x: Coordinates, y: Coordinates) -> Pixels:
    """The pixels at whole coordinates; nothing outside the source."""
    height, width = source.shape
    inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return np.asarray(source.ravel().take(((y * width + x) * inside).astype(np.intp)) * inside)


def _mix(first: Pixels, second: Pixels, share: Coordinates) -> Pixels:
    part = (share * 256).astype(np.uint32)
    even, odd = ((first >> n & _PAIR) * (256 - part) + (second >> n & _PAIR) * part for n in (0, 8))
    return np.asarray(even >> 8 & _PAIR | odd & ~_PAIR)


def _times(pixels: Pixels, factor: Pixels | int) -> Pixels:
    """Every channel times factor / 255, rounded."""
    products = ((pixels >> n & _PAIR) * factor + 0x0080_0080 for n in (0, 8))
    even, odd = (each + (each >> 8 & _PAIR) for each in products)
    return np.asarray(even >> 8 & _PAIR | odd & ~_PAIR)
