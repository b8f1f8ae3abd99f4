"""A player who fills in the pages of an editor."""

import pygame

from tests.ui.player import Player


class Filler(Player):
    def spot(self, label, which=0):
        exact = [spot for spot in self.window.canvas.hotspots if label in (spot.id, spot.label)]
        return exact[-1] if exact else super().spot(label, which)

    def do(self, *labels):
        for label in labels:
            self.press(label)

    def fill(self, label, text):
        self.click(self.spot(label).rect.center)
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))
        self.send()

    def take(self, *names):
        for name in names:
            self.fill("Search", name)
            self.press(name)

    def scroll_to(self, label):
        self.point((600, 500))
        for _ in range(60):
            if label in self.ids + self.labels:
                return self.press(label)
            self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-3))
        raise AssertionError(label)

    def refusal(self, label):
        spot = self.spot(label)
        assert spot.click is None
        return spot.tip().warnings[0]
