"""Someone with no mouse, who reads the ring and presses keys."""

import pygame

from game.core.grid.geometry import cell_at
from tests.ui.player import Player, has_id


class Typist(Player):
    def send(self, *events, seconds=0.02):
        assert all(event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT) for event in events)
        return super().send(*events, seconds=seconds)

    def keys(self, *keys, mod=0):
        for key in keys:
            self.key(key, mod)

    @property
    def ringed(self):
        """The id of the control that has the focus."""
        stop = self.window.focus.stop
        return stop and stop.spot.id

    def tab_to(self, id):
        passed = []
        while not (self.ringed and has_id(self.window.focus.stop.spot, id)):
            assert len(passed) < 150, f"Tab never reaches {id!r}, only {set(passed)}"
            self.key(pygame.K_TAB)
            passed.append(self.ringed)

    def press(self, id):
        self.tab_to(id)
        self.key(pygame.K_RETURN)

    def steer_to(self, cell):
        for axis, (less, more) in enumerate(((pygame.K_LEFT, pygame.K_RIGHT), (pygame.K_UP, pygame.K_DOWN))):
            apart = cell[axis] - cell_at(self.scene.cursor.point)[axis]
            self.keys(*[more if apart > 0 else less] * abs(apart))
        assert cell_at(self.scene.cursor.point) == cell

    @property
    def aimed(self):
        """What the screen says that Enter would do."""
        return self.scene.aiming.at(self.scene.camera.point(self.window.canvas.pointer))
