"""Panning and zooming by mouse and keys, and telling a click from a drag."""

import math

import pygame

from game.ui.board.camera import Camera

_DRAG = 6  # pixels before a press becomes a drag
_EDGE = 3
_SPEED = 800  # pixels a second
_KEYS = {pygame.K_a: (1, 0), pygame.K_d: (-1, 0), pygame.K_w: (0, 1), pygame.K_s: (0, -1)}


class PanZoom:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._pressed_at: tuple[int, int] | None = None
        self._held: set[int] = set()
        self.dragging = False

    def handle(self, event: pygame.Event, pointer: tuple[int, int] | None) -> int | None:
        """Returns the mouse button, when the event completes a click on the map."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_at, self.dragging = event.pos, False
        elif event.type == pygame.MOUSEMOTION and self._pressed_at:
            self.dragging = self.dragging or math.dist(event.pos, self._pressed_at) > _DRAG
            if self.dragging:
                self._camera.pan(event.pos[0] - self._pressed_at[0], event.pos[1] - self._pressed_at[1])
                self._pressed_at = event.pos
        elif event.type == pygame.MOUSEBUTTONUP:
            clicked = self._pressed_at is not None and not self.dragging
            self._pressed_at, self.dragging = None, False
            return int(event.button) if clicked else None
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self._camera.zoom(event.y, pointer or self._camera.view.center)
        elif (
            event.type == pygame.KEYDOWN
            and event.key in _KEYS
            and not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        ):
            self._held.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        return None

    def release(self) -> None:
        """Forgets held keys and buttons, when a dialog takes over and their release will not be seen."""
        self._held.clear()
        self._pressed_at, self.dragging = None, False

    def update(self, seconds: float, pointer: tuple[int, int] | None, window: tuple[int, int]) -> bool:
        pushes = [_KEYS[key] for key in self._held]
        if pointer and not self._camera.shows_all and not self.dragging:
            x, y = ((at < _EDGE) - (at >= extent - _EDGE) for at, extent in zip(pointer, window, strict=True))
            pushes.append((x, y))
        dx, dy = (sum(push[axis] for push in pushes) * _SPEED * seconds for axis in (0, 1))
        self._camera.pan(dx, dy)
        return bool(dx or dy)
