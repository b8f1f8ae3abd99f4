"""The frame of a dialog, and the plainest one: a message."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas
from game.ui.screen import Host, Screen, pressed

PAD = 24


class Dialog(Screen):
    usual: Callable[[], object] | None = None  # what Enter does

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> FRect:
        """Returns the room for its contents, of the size asked for; a row of buttons goes below that."""
        box = FRect(0, 0, width + 2 * PAD, height + 128)
        box.center = canvas.rect.center
        canvas.plate(box, palette.PANEL, "#6b5a45", 0.02)
        canvas.text(title, (box.left + PAD, box.top + 32), 20, palette.GOLD, True, room=width)
        return FRect(box.left + PAD, box.top + 58, width, height)

    def buttons(
        self, canvas: Canvas, inner: FRect, *choices: tuple[str, Callable[[], object] | None]
    ) -> None:
        """From the right; the first is the usual one, which Enter presses."""
        self.usual = choices[0][1]
        right = inner.right
        for number, (label, click) in enumerate(choices):
            width = max(100, canvas.width(label, 14, True) + 32)
            spot = FRect(right - width, inner.bottom + 14, width, 36)
            canvas.button(spot, label, click, style="plain" if number else "primary")
            right -= width + 8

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
        lines = min(len(canvas.wrap(self.text, 520)), 22)
        inner = self.frame(canvas, self.title, 520, lines * 14 * LEADING)
        canvas.paragraph(self.text, inner.topleft, inner.width, most=lines)
        self.buttons(canvas, inner, ("OK", self.host.close))


class Confirm(Dialog):
    def __init__(self, host: Host, action: str, text: str, then: Callable[[], object]) -> None:
        super().__init__(host)
        self._action, self._text, self._then = action, text, then

    def draw(self, canvas: Canvas) -> None:
        lines = max(2, min(len(canvas.wrap(self._text, 400)), 10))
        inner = self.frame(canvas, f"{self._action}?", 400, lines * 20)
        canvas.paragraph(self._text, inner.topleft, inner.width, most=lines)
        self.buttons(canvas, inner, ("Cancel", self.host.close), (self._action, self._agree))

    def _agree(self) -> None:
        self.host.close()
        self._then()
