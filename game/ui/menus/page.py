"""A full-screen page on the wooden table, with a title above and a row of buttons below."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Columns
from game.ui.kit.widgets import button
from game.ui.menus.backdrop import tabletop
from game.ui.screen import Screen, pressed


class Page(Screen):
    footer: Columns  # what is left of the row of buttons in this frame

    def frame(self, canvas: Canvas, title: str) -> FRect:
        """Draws the background, the title and the back button. Returns the area between them."""
        canvas.surface.blit(tabletop(*canvas.surface.size))
        body = FRect(0, 0, 1200, 566).move_to(centerx=canvas.rect.centerx, top=canvas.rect.centery - 288)
        canvas.text(title, (body.left, body.top - 30), 28, palette.GOLD, True, room=620)
        self.footer = Columns(body.move_to(top=body.bottom + 14, height=44), gap=10)
        canvas.button(self.footer.take(130), *self.way_back(), size=15, id="back")
        return body

    def way_back(self) -> tuple[str, Callable[[], object]]:
        """The label and the click of the back button."""
        return "Main menu", self.host.show_menu

    def main_button(
        self, canvas: Canvas, label: str, go: Callable[[], object], why_not: str = "", *, id: str
    ) -> None:
        """The gold button at the right of the footer."""
        button(canvas, self.footer.take_last(220), label, go, "", why_not, size=17, style="primary", id=id)

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_ESCAPE):
            self.way_back()[1]()
