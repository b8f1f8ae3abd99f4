"""The wooden table behind every screen."""

from functools import lru_cache

import numpy as np
import pygame

from game.ui.kit import art


@lru_cache(maxsize=2)
def tabletop(width: int, height: int) -> pygame.Surface:
    noise = np.random.default_rng(3)
    grain = noise.normal(0, 3.0, (7, 260, 1)) + noise.normal(0, 1.6, (1, 260, 1))
    grain += np.repeat(noise.normal(0, 2.2, (1, 5, 1)), 52, axis=1)
    grain[:, ::52] -= 11  # the gaps between planks
    planks = pygame.surfarray.make_surface((np.array((52, 38, 28)) + grain * (1.2, 1, 0.8)).astype(np.uint8))
    table = pygame.Surface((width, height))
    table.blit(
        pygame.transform.smoothscale(pygame.transform.scale(planks.convert(table), (7, 520)), table.size)
    )
    table.blit(art.lamp(width, height, 190))
    return table
