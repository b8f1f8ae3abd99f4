"""The blend modes of Tiled's layers, which are those of SVG compositing."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Shares = NDArray[Any]  # from 0 to 1

_TINY = 1e-6


def _hard_light(under: Shares, over: Shares) -> Shares:
    return np.asarray(np.where(over < 0.5, 2 * under * over, 1 - 2 * (1 - under) * (1 - over)))


def _soft_light(under: Shares, over: Shares) -> Shares:
    lit = np.where(under <= 0.25, ((16 * under - 12) * under + 4) * under, np.sqrt(under))
    return np.asarray(under + (2 * over - 1) * np.where(over < 0.5, under * (1 - under), lit - under))


_MIXES: dict[str, Callable[[Shares, Shares], Shares]] = {
    "multiply": np.multiply,
    "screen": lambda under, over: under + over - under * over,
    "overlay": lambda under, over: _hard_light(over, under),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda under, over: np.minimum(1, under / np.maximum(1 - over, _TINY)),
    "color-burn": lambda under, over: 1 - np.minimum(1, (1 - under) / np.maximum(over, _TINY)),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda under, over: np.abs(under - over),
    "exclusion": lambda under, over: under + over - 2 * under * over,
}
NORMAL = "normal"
MODES = (NORMAL, "add", *_MIXES)


def composite(mode: str, under: Shares, over: Shares) -> Shares:
    """Blends two arrays whose rows are premultiplied channels, alpha last."""
    if mode == "add":
        return np.asarray(np.minimum(under + over, 1))
    below, above = under[:, 3:], over[:, 3:]
    mixed = _MIXES[mode](under / np.maximum(below, _TINY), over / np.maximum(above, _TINY))
    mixed[:, 3] = 1
    return np.asarray(mixed * below * above + over * (1 - below) + under * (1 - above))
