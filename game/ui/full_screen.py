"""Switches the main window between the whole screen and the size that it had."""

import pygame


class FullScreen:
    def __init__(self) -> None:
        self._windowed: tuple[int, int] | None = None  # the size to go back to

    def set(self, full: bool) -> None:
        """Where the system refuses, the window stays as it is."""
        surface = pygame.display.get_surface()
        if surface is None or full == (self._windowed is not None):
            return
        size = surface.size
        try:
            if self._windowed:
                pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
            else:
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        except pygame.error:
            return
        self._windowed = size if full else None
