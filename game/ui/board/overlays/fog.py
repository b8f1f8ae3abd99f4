"""Fog of war: clear where a side can see, dim where it has seen, and dark elsewhere."""

from functools import lru_cache

import numpy as np
import pygame

from game.core.sight.seen_terrain import Cells
from game.ui.board.camera import Camera

_MURK, _DIM = (13, 15, 22), 0.66
_FINEST, _MOST_PIXELS = 8, 640  # of the veil: to a cell, and across


def draw_fog(in_sight: Cells, explored: Cells, surface: pygame.Surface, camera: Camera) -> None:
    cells = camera.cells_in_view().inflate(2, 2).clip((0, 0), camera.size)
    if cells:
        veil = _veil(in_sight.tobytes(), explored.tobytes(), camera.size)
        shown, recipe = _last_shown(camera.view.size), (veil, camera.size, tuple(cells), camera.ppi)
        if recipe not in shown:
            shown.clear()
            shown[recipe] = _enlarged(*recipe)
        surface.blit(shown[recipe], camera.pixel(cells.topleft))


def _softened(cells: bytes, size: tuple[int, int], fine: int) -> np.ndarray:
    """A blurred mask from 0 to 1. It spreads a little, so that the wall that ends a view is seen."""
    mask = np.pad(np.frombuffer(cells, bool).reshape(size), 2, "edge").astype(np.uint8) * 255
    image = pygame.surfarray.make_surface(np.dstack([mask.repeat(fine, 0).repeat(fine, 1)] * 3))
    for _ in range(2):
        image = pygame.transform.box_blur(image, max(1, round(fine * 0.6)))
    blurred = pygame.surfarray.array_red(image)[2 * fine : -2 * fine, 2 * fine : -2 * fine]
    level: np.ndarray = np.clip((blurred / 255 - 0.06) / 0.6, 0, 1)
    level *= level * (3 - 2 * level)
    return level


@lru_cache(maxsize=4)
def _veil(in_sight: bytes, explored: bytes, size: tuple[int, int]) -> pygame.Surface:
    fine = max(1, min(_FINEST, _MOST_PIXELS // max(size)))
    clear, known = _softened(in_sight, size, fine), _softened(explored, size, fine)
    veil = pygame.Surface(clear.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(veil)[:] = np.add(_MURK, _clouds(size, veil.size)[..., None] * (0.9, 1, 1.25))
    pygame.surfarray.pixels_alpha(veil)[:] = 255 * (1 - _DIM * clear - (1 - _DIM) * known)
    return veil


@lru_cache(maxsize=2)
def _clouds(cells: tuple[int, int], pixels: tuple[int, int]) -> np.ndarray:
    noise, clouds = np.random.default_rng(5), np.zeros(pixels)
    for inches, depth in ((5, 12), (2, 7), (1, 3)):
        grain = noise.integers(0, 256, (cells[0] // inches + 2, cells[1] // inches + 2, 3))
        layer = pygame.transform.smoothscale(pygame.surfarray.make_surface(grain), pixels)
        clouds += pygame.surfarray.array_red(layer) / 255 * depth
    return clouds


@lru_cache(maxsize=2)
def _last_shown(view: tuple[int, int]) -> dict[object, pygame.Surface]:
    """One picture for each window. It is larger than the view, so the old goes before the new is made."""
    return {}


def _enlarged(
    veil: pygame.Surface, size: tuple[int, int], cells: tuple[int, ...], ppi: int
) -> pygame.Surface:
    part = veil.subsurface([extent * veil.width // size[0] for extent in cells])
    return pygame.transform.smoothscale(part, (cells[2] * ppi, cells[3] * ppi))
