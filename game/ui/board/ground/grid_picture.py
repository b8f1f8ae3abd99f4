"""A picture under a grid that is being fitted, at any zoom. It counts in the picture's pixels, not inches."""

import math

import pygame
from pygame import Vector2

from game.content.maps.tiled import MapArt
from game.core.grid.geometry import Point
from game.play.user.calibration import Calibration
from game.ui.board.ground.picture_art import Picture
from game.ui.kit import palette

_NEAREST = 12.0
_LINE, _SHADOW, _LEFT_OFF = "#3df0ffd0", "#00000070", "#14110fb0"


class PictureZoom:
    def __init__(self, art: MapArt) -> None:
        self.picture, self._size = Picture(art), Vector2(art.size)
        self.view, self.scale, self._middle = pygame.Rect(), 1.0, self._size / 2
        self._shown: tuple[object, pygame.Surface] | None = None

    @property
    def _fitting(self) -> float:
        return 0.96 * min(self.view.width / self._size.x, self.view.height / self._size.y)

    def reframe(self, view: pygame.Rect) -> None:
        if view != self.view:
            self.view = view
            self.scale, self._middle = self._fitting, self._size / 2

    def pixel(self, point: Point) -> Point:
        x, y = (point - self._middle) * self.scale + self.view.center
        return x, y

    def point(self, pixel: Point) -> Point:
        x, y = (Vector2(pixel) - self.view.center) / self.scale + self._middle
        return x, y

    def pan(self, dx: float, dy: float) -> None:
        x, y = self._middle - Vector2(dx, dy) / self.scale
        self._middle = Vector2(min(max(0, x), self._size.x), min(max(0, y), self._size.y))

    def zoom(self, notches: int, about: Point | None = None) -> None:
        about = about or self.view.center
        anchor = self.point(about)
        self.scale = max(self._fitting, min(_NEAREST, self.scale * 1.25 ** max(-99, min(99, notches))))
        self.pan(*Vector2(about) - self.pixel(anchor))
        if self.scale == self._fitting:
            self._middle = self._size / 2

    def draw(self, surface: pygame.Surface, fit: Calibration) -> None:
        framing = (self.point(self.view.topleft), (1 / self.scale, 1 / self.scale), self.view.size)
        if not self._shown or self._shown[0] != framing:
            self._shown = (framing, self.picture.view(*framing))
        surface.fill(palette.NIGHT, self.view)
        surface.blit(self._shown[1], self.view)
        surface.blit(self._grid(fit), self.view)
        if fit.box:
            corner, end = (Vector2(self.pixel(point)) for point in fit.box)
            box = pygame.Rect(corner, end - corner)
            pygame.draw.rect(surface, palette.NIGHT, box.inflate(5, 5), 5)
            pygame.draw.rect(surface, palette.GOLD, box.inflate(3, 3), 3)

    def _grid(self, fit: Calibration) -> pygame.Surface:
        """Draws the grid, and dims the part of the picture outside it."""
        sheet = pygame.Surface(self.view.size, pygame.SRCALPHA)
        sheet.fill(_LEFT_OFF)
        corner = Vector2(self.pixel(fit.corner)) - self.view.topleft
        xs, ys = (
            [math.floor(at + n * side * self.scale) for n in range(cells + 1)]
            for at, side, cells in zip(corner, fit.grid.square, fit.cells, strict=True)
        )
        mat = pygame.Rect(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1).clip(sheet.get_rect())
        sheet.fill((0, 0, 0, 0), mat)
        for colour, shift in ((_SHADOW, 1), (_LINE, 0)):
            for x in xs:
                sheet.fill(colour, mat.clip(x + shift, mat.top, 1, mat.height))
            for y in ys:
                sheet.fill(colour, mat.clip(mat.left, y + shift, mat.width, 1))
        return sheet
