"""The sounds, made from noise and sine waves. Each has a few takes, so that no two in a row are alike."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
TAKES = 3
Wave = NDArray[np.float64]
_Random = np.random.Generator


def _times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _hiss(rng: _Random, seconds: float, pitch: float, octaves: float) -> Wave:
    """Noise round one pitch."""
    count = int(seconds * RATE)
    band = np.exp(-((np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / pitch) / octaves) ** 2))
    wave = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return np.asarray(wave / np.abs(wave).max())


def _struck(wave: Wave, decay: float, attack: float = 0.002) -> Wave:
    time = np.arange(len(wave)) / RATE
    return np.asarray(wave * np.minimum(1, time / attack) * np.exp(-time / decay))


def _falling(seconds: float, high: float, low: float) -> Wave:
    pitch = low + (high - low) * np.exp(-_times(seconds) * 8 / seconds)
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitch) / RATE))


def _knock(rng: _Random, pitch: float, decay: float) -> Wave:
    """Something small and hard: three overtones that are out of tune, and a tick."""
    time = _times(7 * decay)
    ring = sum(np.sin(2 * np.pi * pitch * ratio * time) / ratio for ratio in (1, 1.59, 2.37))
    return _struck(0.5 * ring + _hiss(rng, 7 * decay, 1.5 * pitch, 1.2), decay, 0.0007)


def _mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part with the second at which it starts."""
    whole = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[int(start * RATE) :][: len(wave)] += wave
    return whole


def _dice(rng: _Random) -> Wave:
    """Two dice, whose bounces come sooner and softer."""
    bounces = []
    for start in (0.0, rng.uniform(0.02, 0.05)):
        pitch = rng.uniform(1100, 1700)
        for number in range(6):
            bounces.append((start, 0.7**number * _knock(rng, pitch * rng.uniform(0.9, 1.1), 0.007)))
            start += 0.11 * 0.74**number * rng.uniform(0.8, 1.2)
    return _mix(*bounces)


def _card(rng: _Random) -> Wave:
    slide, snap = _hiss(rng, 0.12, 3600, 0.9), _hiss(rng, 0.06, 1500, 1.3)
    return _mix((0, 0.5 * slide * np.hanning(len(slide))), (0.085, _struck(snap, 0.009)))


def _step(rng: _Random) -> Wave:
    return _mix((0, _knock(rng, rng.uniform(230, 300), 0.013)))


def _tokens(rng: _Random) -> Wave:
    return _mix(*((0.055 * n, 0.8**n * _knock(rng, rng.uniform(2300, 2900), 0.009)) for n in range(3)))


def _swish(rng: _Random) -> Wave:
    low, high = (_hiss(rng, 0.2, pitch, 0.7) for pitch in (700, 1800))
    glide = np.linspace(0, 1, len(low))
    return np.asarray((high * (1 - glide) + low * glide) * np.hanning(len(low)))


def _hit(rng: _Random) -> Wave:
    body, slap = _falling(0.3, rng.uniform(210, 260), 85), _hiss(rng, 0.15, 900, 1.4)
    return _mix((0, _struck(body, 0.05)), (0, 0.9 * _struck(slap, 0.022)))


def _blast(rng: _Random) -> Wave:
    rumble, body = _hiss(rng, 0.7, 260, 1.7), _falling(0.6, 130, 55)
    return _mix((0, _struck(rumble, 0.14, 0.008)), (0, 0.5 * _struck(body, 0.11, 0.008)))


# With each one's peak, as a share of full scale. The most important is last.
SOUNDS: dict[str, tuple[Callable[[_Random], Wave], float]] = {
    "step": (_step, 0.13),
    "card": (_card, 0.16),
    "tokens": (_tokens, 0.16),
    "swish": (_swish, 0.12),
    "dice": (_dice, 0.25),
    "blast": (_blast, 0.25),
    "hit": (_hit, 0.25),
}


@cache
def samples(name: str, take: int) -> NDArray[np.int16]:
    make, peak = SOUNDS[name]
    wave = make(np.random.default_rng(take))
    wave[-400:] *= np.linspace(1, 0, 400)  # a wave cut short would click
    return np.asarray(wave * peak * 32767 / np.abs(wave).max()).astype(np.int16)
