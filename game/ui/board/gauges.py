"""The hit-point bar and the condition track, as they are drawn on a miniature."""

import pygame

from game.core.grid.geometry import Point
from game.engine.ruleset import Gauge, Ladder
from game.ui.kit import art, palette
from game.ui.kit.fonts import render

_EMPTY, _RIM = "#3a302a", "#14110f"


def gauge_colour(gauge: Gauge) -> str:
    return palette.GOOD if gauge.share > 0.5 else palette.GOLD if gauge.share > 0.25 else palette.HARM


def rung_colour(ladder: Ladder, rung: int) -> str:
    if rung == 0:
        return palette.GOOD
    return art.mixed(palette.GOLD, palette.HARM, min(1, (rung - 1) / max(1, len(ladder.rungs) - 3)))


def draw_gauge(surface: pygame.Surface, gauge: Gauge, at: Point, radius: float) -> None:
    """Draws a hit-point bar across the foot of a figure's base."""
    bar = pygame.Rect(0, 0, round(radius * 1.6), max(3, round(radius / 6)))
    bar.midbottom = (round(at[0]), round(at[1] + radius - 1))
    surface.fill(_RIM, bar.inflate(2, 2))
    surface.fill(_EMPTY, bar)
    bar.width = max(gauge.value > 0, round(bar.width * gauge.share))
    surface.fill(gauge_colour(gauge), bar)


def draw_ladder(surface: pygame.Surface, ladder: Ladder, at: Point, radius: float, size: int) -> None:
    """Draws a tag that names a figure's step on the condition track, with a notch for each step."""
    if not ladder.at:
        return
    colour, steps = rung_colour(ladder, ladder.at), len(ladder.rungs) - 1
    name = render(ladder.rungs[ladder.at], round(size * 0.7), colour, True)
    notch = max(2, round(size / 5))
    tag = pygame.Rect(0, 0, max(name.width + 4, steps * (notch + 1) + 3), round(size * 0.8) + notch + 3)
    tag.topleft = (
        round(at[0] - radius),
        round(at[1] - radius),
    )  # within its own cell, or it reads as another's
    pygame.draw.rect(surface, _RIM, tag, border_radius=2)
    surface.blit(name, name.get_rect(center=(tag.centerx, tag.centery - notch // 2 - 1)))
    left = tag.centerx - steps * (notch + 1) // 2 + 1
    for step in range(steps):
        spot = (left + step * (notch + 1), tag.bottom - notch - 2, notch, notch)
        surface.fill(colour if step < ladder.at else "#5a4c42", spot)
