"""Which part of the board shows, and how large."""

from bisect import bisect_left, bisect_right

import pygame

from game.core.grid.geometry import Point

_NEAREST, _FARTHEST = 192, 2
# The wheel stops at the same zooms going in as going out, so that what was drawn for each is used again.
_STOPS = (2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 26, 32, 40, 48, 56, 66, 80, 96, 114, 136, 162, _NEAREST)


class Camera:
    """Whole pixels to the inch and a whole-pixel origin keep the grid crisp."""

    def __init__(self, size: tuple[int, int], view: pygame.Rect, ppi: int | None = None) -> None:
        self.size, self.view = size, view
        self.ppi, self.origin = ppi or self._fitting, (0, 0)
        self.centre_on((size[0] / 2, size[1] / 2))

    @property
    def _fitting(self) -> int:
        return max(
            _FARTHEST, min(self.view.width // self.size[0], self.view.height // self.size[1], _NEAREST // 2)
        )

    @property
    def shows_all(self) -> bool:
        return self.ppi <= self._fitting

    @property
    def mat(self) -> pygame.Rect:
        return pygame.Rect(self.origin, (self.size[0] * self.ppi, self.size[1] * self.ppi))

    def pixel(self, point: Point) -> Point:
        return (self.origin[0] + point[0] * self.ppi, self.origin[1] + point[1] * self.ppi)

    def point(self, pixel: Point) -> Point:
        return ((pixel[0] - self.origin[0]) / self.ppi, (pixel[1] - self.origin[1]) / self.ppi)

    def cells_in_view(self) -> pygame.Rect:
        (left, top), (right, bottom) = self.point(self.view.topleft), self.point(self.view.bottomright)
        return pygame.Rect(left // 1, top // 1, right - left + 2, bottom - top + 2).clip((0, 0), self.size)

    def fit(self) -> None:
        self.ppi = self._fitting
        self.centre_on((self.size[0] / 2, self.size[1] / 2))

    def reframe(self, view: pygame.Rect) -> None:
        if view != self.view:
            whole, middle = self.shows_all, self.point(self.view.center)
            self.view = view
            self.fit() if whole else self.centre_on(middle)

    def centre_on(self, point: Point) -> None:
        x, y = self.pixel(point)
        self.pan(self.view.centerx - x, self.view.centery - y)

    def reveal(self, point: Point) -> None:
        if not self.view.inflate(-self.ppi // 2, -self.ppi // 2).collidepoint(self.pixel(point)):
            self.centre_on(point)

    def pan(self, dx: float, dy: float) -> None:
        """The mat can never be pushed past the middle of the view."""
        mat, (x, y) = self.mat.move(round(dx), round(dy)), self.view.center
        self.origin = (min(x, max(mat.x, x - mat.width)), min(y, max(mat.y, y - mat.height)))

    def zoom(self, notches: int, about: Point) -> None:
        anchor = self.point(about)
        place = bisect_right(_STOPS, self.ppi) - 1 if notches > 0 else bisect_left(_STOPS, self.ppi)
        wanted = _STOPS[max(0, min(place + notches, len(_STOPS) - 1))]
        if wanted <= self._fitting:
            self.fit()
            return
        self.ppi = wanted
        x, y = self.pixel(anchor)
        self.pan(about[0] - x, about[1] - y)
