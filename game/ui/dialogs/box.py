"""The base of all dialogs, and the two simplest: a message and a confirmation."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas, Style
from game.ui.kit.layout import Columns
from game.ui.kit.widgets import button
from game.ui.screen import Host, Screen, pressed

PAD = 24
DialogButton = tuple[str, str, Callable[[], object] | None]  # id, label and click


class Dialog(Screen):
    usual: Callable[[], object] | None = None  # what Enter does

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> FRect:
        """Draws the box and its title, and returns the area for contents, which has the size asked for."""
        box = FRect(0, 0, width + 2 * PAD, height + 128)
        box.center = canvas.rect.center
        canvas.plate(box, palette.PANEL, "#6b5a45", 0.02)
        canvas.text(title, (box.left + PAD, box.top + 32), 20, palette.GOLD, True, room=width)
        return FRect(box.left + PAD, box.top + 58, width, height)

    def footer(self, inner: FRect) -> Columns:
        """The row of buttons below the contents."""
        return Columns(inner.move_to(top=inner.bottom + 14, height=36), gap=8)

    def buttons(self, canvas: Canvas, inner: FRect, *choices: DialogButton, why_not: str = "") -> None:
        """Draws the footer from the right. Enter presses the first button, unless `why_not` disables it."""
        self.usual, footer = None if why_not else choices[0][2], self.footer(inner)
        for number, (id, label, click) in enumerate(choices):
            spot = footer.take_last(max(100, canvas.width(label, 14, True) + 32))
            style: Style = "plain" if number else "primary"
            button(canvas, spot, label, click, why_not="" if number else why_not, size=14, style=style, id=id)

    def message(self, canvas: Canvas, title: str, text: str, width: float, *choices: DialogButton) -> None:
        """Draws a whole dialog that is only text and buttons."""
        lines = min(len(canvas.wrap(text, width)), 22)
        inner = self.frame(canvas, title, width, lines * 14 * LEADING)
        canvas.paragraph(text, inner.topleft, width, most=lines)
        self.buttons(canvas, inner, *choices)

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_ESCAPE):
            self.host.close()
        elif self.usual and pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER):
            self.usual()


class Message(Dialog):
    def __init__(self, host: Host, title: str, text: str) -> None:
        super().__init__(host)
        self.title, self.text = title, text

    def draw(self, canvas: Canvas) -> None:
        self.message(canvas, self.title, self.text, 520, ("ok", "OK", self.host.close))


class Confirm(Dialog):
    def __init__(self, host: Host, action: str, text: str, then: Callable[[], object]) -> None:
        super().__init__(host)
        self._action, self._text, self._then = action, text, then

    def draw(self, canvas: Canvas) -> None:
        lines = max(2, min(len(canvas.wrap(self._text, 400)), 10))
        inner = self.frame(canvas, f"{self._action}?", 400, lines * 20)
        canvas.paragraph(self._text, inner.topleft, inner.width, most=lines)
        self.buttons(
            canvas, inner, ("cancel", "Cancel", self.host.close), ("confirm", self._action, self._agree)
        )

    def _agree(self) -> None:
        self.host.close()
        self._then()
