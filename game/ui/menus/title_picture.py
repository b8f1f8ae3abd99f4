"""The picture behind the menu: a painted mat under the lamp, with two warbands standing on it."""

from functools import lru_cache

import pygame

from game.content.reading.bundled import ASSETS
from game.core.grid.geometry import Point
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import Livery
from game.ui.kit.vector_batch import VectorBatch
from game.ui.menus.backdrop import tabletop

_CELLS = (28, 18)
_FAR, _NEAR = (-140, 1040), (284, 1640)  # each edge of the mat: points below the middle, and its width
_FEET = 0.31  # of a miniature's height, below its middle
_BLUE, _RED = Livery("#4a9df8", 0), Livery("#ee4f45", 12)
# Miniature, side, cell, and height in cells; the farthest first.
_CAST = (
    ("drake", _RED, (23.6, 6.4), 6.9),
    ("ranger", _BLUE, (2.6, 6.0), 4.0),
    ("alchemist", _BLUE, (7.0, 7.6), 3.8),
    ("goblin", _RED, (24.0, 14.6), 3.1),
    ("trooper", _BLUE, (4.0, 14.4), 3.6),
    ("orc", _RED, (20.2, 15.6), 4.1),
    ("knight", _BLUE, (7.8, 15.8), 4.3),
)


def _width(down: float) -> float:
    """Of the mat in points, so many cells from its far edge."""
    share = down / _CELLS[1]
    return 1 / ((1 - share) / _FAR[1] + share / _NEAR[1])


def _place(canvas: Canvas, cell: Point) -> Point:
    width = _width(cell[1])
    down = _FAR[0] + (_NEAR[0] - _FAR[0]) * (width - _FAR[1]) / (_NEAR[1] - _FAR[1])
    return canvas.rect.centerx + width * (cell[0] / _CELLS[0] - 0.5), canvas.rect.centery + down


def _draw_mat(canvas: Canvas) -> None:
    def pixels(*cells: Point) -> list[Point]:
        return [(x * canvas.scale, y * canvas.scale) for x, y in (_place(canvas, cell) for cell in cells)]

    (across, down), surface = _CELLS, canvas.surface
    corners = pixels((0, 0), (across, 0), (across, down), (0, down))
    (_, top), (_, bottom) = corners[0], corners[2]
    rows = round(bottom - top)
    picture = pygame.image.load(ASSETS / "menu_mat.jpg")
    for row in range(rows):  # in perspective, each row of pixels is one row of the picture at its own width
        width = _FAR[1] + (_NEAR[1] - _FAR[1]) * row / rows
        share = (1 / width - 1 / _FAR[1]) / (1 / _NEAR[1] - 1 / _FAR[1])
        strip = picture.subsurface(0, share * (picture.height - 1), picture.width, 1)
        strip = pygame.transform.scale(strip, (canvas.px(width), 1))
        surface.blit(strip, ((surface.width - strip.width) // 2, round(top) + row))
    grid = [pixels((x, 0), (x, down)) for x in range(1, across)]
    grid += [pixels((0, y), (across, y)) for y in range(1, down)]
    for start, end in grid:
        pygame.draw.aaline(surface, "#4c5230", start, end)
    ink = VectorBatch()
    ink.shapes([corners], None, palette.NIGHT, 13 * canvas.scale)
    ink.shapes([corners], None, "#5a432a", 8 * canvas.scale)
    ink.onto(surface, keep=False)


@lru_cache(maxsize=1)
def title_picture(size: tuple[int, int], scale: float) -> pygame.Surface:
    canvas = Canvas(tabletop(*size).copy(), scale, None)
    _draw_mat(canvas)
    canvas.surface.blit(art.lamp(*size, 235))
    for name, livery, cell, cells in _CAST:
        (x, y), height = _place(canvas, cell), cells * _width(cell[1]) / _CELLS[0]
        base = art.base(livery, canvas.px(height * 0.6))
        canvas.image(pygame.transform.smoothscale(base, (base.width, base.height * 0.46)), (x, y))
        canvas.image(art.miniature(name, canvas.px(height), livery is _RED), (x, y - height * _FEET))
    return canvas.surface
