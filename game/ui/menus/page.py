"""A full-screen page on the wooden table, with a title above and a row of buttons below."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.menus.backdrop import tabletop
from game.ui.screen import Screen, pressed


class Page(Screen):
    def frame(self, canvas: Canvas, title: str) -> FRect:
        """Returns the room between the title and the buttons."""
        canvas.surface.blit(tabletop(*canvas.surface.size))
        body = FRect(0, 0, 1200, 566).move_to(centerx=canvas.rect.centerx, top=canvas.rect.centery - 288)
        canvas.text(title, (body.left, body.top - 30), 28, palette.GOLD, True, room=620)
        canvas.button(self.foot(body, 0, 130), *self.way_back(), size=15)
        return body

    def way_back(self) -> tuple[str, Callable[[], object]]:
        return "Main menu", self.host.show_menu

    def foot(self, body: FRect, across: float, width: float) -> FRect:
        return FRect(body.left + across, body.bottom + 14, width, 44)

    def onward(
        self, canvas: Canvas, body: FRect, label: str, go: Callable[[], object], refusal: str = ""
    ) -> None:
        tip = say(label, refusal=refusal) if refusal else None
        canvas.button(
            self.foot(body, body.width - 220, 220), label, None if refusal else go, tip, "primary", size=17
        )

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_ESCAPE):
            self.way_back()[1]()
