"""The second window: its display, its scale, and whose view it shows.

The main window makes one before showing the menu, so the map's modules are imported only where they are used.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import pygame

from game.core.grid.geometry import Point
from game.play.user.settings import TV_PIXELS_TO_THE_INCH, Settings
from game.ui.kit.canvas import SMALLEST, Canvas, largest_scale

if TYPE_CHECKING:
    from game.model.setup import Setup
    from game.ui.board.camera import Camera
    from game.ui.table.animator import Animator
    from game.ui.tv.picture import TvFeed, TvPicture
    from game.ui.tv.seen_ground import Shown


class TvWindow:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.window: pygame.Window | None = None
        self.camera: Camera | None = None
        self.side: str | None = None
        self.fog, self.follows, self.true_scale = True, True, True
        self.full_screen = self.ruler = False
        self._picture: TvPicture | None = None
        self._closed: pygame.Window | None = None  # its last events may still be on their way
        self._drawn: object = None

    @property
    def display(self) -> int:
        """The display last chosen, if it is still plugged in, or else the last one."""
        chosen, last = self._settings.tv_display, len(pygame.display.get_desktop_sizes()) - 1
        return last if chosen is None else min(chosen, last)

    def pixels_to_the_inch(self, diagonal: float) -> int | None:
        """The scale for a display of that diagonal in inches, or None if it is implausible."""
        pixels = math.hypot(*pygame.display.get_desktop_sizes()[self.display])
        ppi = round(pixels / diagonal) if diagonal >= 1 else 0
        return ppi if ppi in TV_PIXELS_TO_THE_INCH else None

    def side_in(self, setup: Setup) -> str | None:
        from game.model.setup import PERSON

        sides = sorted(setup.sides, key=lambda s: (s.id != self.side, s.role == "gm", s.controller != PERSON))
        return sides[0].id if sides else None

    def open(self) -> None:
        self.close()
        centred = pygame.WINDOWPOS_CENTERED | self.display
        self.window = pygame.Window("Players' screen", SMALLEST, (centred, centred), resizable=True)
        self.fill_screen(self.full_screen)

    def close(self) -> None:
        if self.window:
            self.window.destroy()
            self._closed = self.window
        self.window = self.camera = self._picture = self._drawn = None

    def fill_screen(self, full: bool) -> None:
        self.full_screen = full
        if self.window:
            self.window.set_fullscreen(desktop=True) if full else self.window.set_windowed()

    @property
    def animator(self) -> Animator | None:
        return self._picture.animator if self._picture else None

    def look_at(self, point: Point) -> None:
        if self.camera:
            self.follows = False
            self.camera.centre_on(point)

    def take(self, event: pygame.Event) -> bool:
        """Returns whether the event was this window's, and so is not for the main one."""
        source = getattr(event, "window", None)
        if source is None or source not in (self.window, self._closed):
            return False
        if source is self.window and event.type == pygame.WINDOWCLOSE:
            self.close()
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_F11, pygame.K_ESCAPE):
            self.fill_screen(event.key == pygame.K_F11 and not self.full_screen)
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        return True

    def frame(self, feed: TvFeed | None, seconds: float) -> bool:
        """Updates the window, and returns whether it was redrawn."""
        from game.ui.tv.picture import draw_idle, draw_ruler

        assert self.window
        surface, speed, moving = self.window.get_surface(), self._settings.speed, False
        picture = self._picture = self._picture_of(feed) if feed else None
        if feed and picture:
            moving = picture.update(seconds * speed, not speed)
            moving |= picture.pins != feed.pins
            picture.pins = feed.pins
            self._position_camera(picture, surface.get_rect())
        camera, ppi = self.camera, self._settings.tv_ppi
        state = (picture, surface.size, camera and (camera.ppi, camera.origin), self.ruler, ppi, moving)
        if not moving and state == self._drawn:
            return False
        self._drawn, canvas = state, Canvas(surface, min(2, largest_scale(surface)), None)
        picture.draw(canvas, camera) if picture and camera else draw_idle(canvas)
        if self.ruler and ppi:
            draw_ruler(canvas, ppi)
        self.window.flip()
        return True

    def _picture_of(self, feed: TvFeed) -> TvPicture:
        from game.ui.tv.picture import TvPicture

        setup = feed.animator.truth.setup
        side, fog = None if feed.reveals else self.side_in(setup), self.fog or setup.options.fog
        same = self._picture and self._picture.source == (feed.animator, feed.mat, side, fog)
        return self._picture if self._picture and same else TvPicture(feed, side, fog)

    def forget(self, shown: dict[str, Shown]) -> None:
        """Puts the fog back over all ground that is not in sight."""
        shown.clear()
        self._picture = None

    def _position_camera(self, picture: TvPicture, view: pygame.Rect) -> None:
        from game.ui.board.camera import Camera

        ppi = self._settings.tv_ppi if self.true_scale else 0
        camera = self.camera if self.camera and self.camera.size == picture.size else None
        if camera is None or not ppi or (camera.ppi, camera.view) != (ppi, view):
            middle = camera.point(camera.view.center) if camera and not camera.shows_all else picture.opening
            camera = Camera(picture.size, view, ppi)
            if not camera.shows_all:
                camera.centre_on(middle)
        if self.follows:
            picture.follow(camera)
            _fill_with_mat(camera)
        self.camera = camera


def _fill_with_mat(camera: Camera) -> None:
    """Near an edge, the view stops an inch past it, and does not show bare table."""
    mat, view = camera.mat.inflate(2 * camera.ppi, 2 * camera.ppi), camera.view
    kept = view.clamp(mat)
    if not camera.shows_all:
        camera.pan(view.x - kept.x, view.y - kept.y)
