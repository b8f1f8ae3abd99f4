"""A player who fills in the pages of an editor."""

import pygame

from tests.ui.player import Player


class Filler(Player):
    def spot(self, id, which=0):
        """Of several controls with one id, the last drawn."""
        exact = [spot for spot in self.window.canvas.hotspots if spot.id == id]
        return exact[-1] if exact else super().spot(id, which)

    def do(self, *ids):
        for id in ids:
            self.press(id)

    def fill(self, id, text):
        self.click(self.spot(id).rect.center)
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))
        self.send()

    def take(self, *names):
        """Searches for each, and takes the choice whose name is nearest."""
        for name in names:
            self.fill("search", name)
            self.press(min((id for id in self.ids if id.startswith(f"choice:{name}")), key=len))

    def scroll_to(self, id):
        self.point((600, 500))
        for _ in range(60):
            if id in self.ids:
                return self.press(id)
            self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-3))
        raise AssertionError(id)

    def refusal(self, id):
        spot = self.spot(id)
        assert spot.click is None
        return spot.tip().warnings[0]
