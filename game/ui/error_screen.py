"""An unexpected error: the work on screen is rescued, a report is written, and the player is told."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host, Screen, pressed

if TYPE_CHECKING:
    from game.ui.window import Window

_KEY_DELAY = 1.0  # seconds in which a key was still meant for the scene that failed


class FatalError(Exception):
    """An error that cannot be shown in the window. Its text is for the terminal."""


def failed_to_open(error: Exception) -> FatalError:
    return FatalError(f"Inchwise met an error as it opened.\n{_report(error, 'nothing yet')}")


def _report(error: Exception, where: str) -> str:
    """Writes an error report, and returns a sentence saying where it is."""
    from game.play.user.reports import report  # slow to import

    if path := report(error, where):
        return f"A report is in this file, and has been sent to nobody:\n{path}"
    return "No report could be written."


@contextmanager
def guarded(window: "Window") -> Iterator[None]:
    """On an error, replaces the scene with the error screen, so that the error cannot repeat each frame."""
    try:
        yield
    except Exception as error:
        scene = window.scene
        if isinstance(scene, ErrorScreen) and not scene.dismissed:
            _report(error, "the message about another error")
            raise FatalError(f"Inchwise met an error that it cannot get past.\n{scene.text}") from error
        where = " > ".join(type(each).__name__ for each in (scene, *window.dialogs))
        screen = ErrorScreen(window, scene, _report(error, where))
        while window.dialogs:
            with suppress(Exception):
                window.close()
        with suppress(Exception):
            window.tv.close()
        window.canvas.surface.set_clip(None)
        window.scene = Screen(window)  # leaving the broken one would save it half changed
        window.show(screen)


class ErrorScreen(Dialog):
    """The error message. It looks like a dialog but is the scene, so nothing else is drawn."""

    def __init__(self, host: Host, broken: Screen, report: str) -> None:
        super().__init__(host)
        self._broken, self._report = broken, report
        self.dismissed, self._since = False, time.monotonic()
        self._rescue()

    def _rescue(self) -> None:
        try:
            self._outcome, self._lost = self._broken.rescue(), False
        except Exception as error:
            why = str(error) if isinstance(error, BadFileError) else "the error has damaged it"
            self._outcome = f"Your latest work could not be saved: {why}. Earlier saves are unharmed."
            self._lost = True

    @property
    def text(self) -> str:
        lines = ("Inchwise met an error that it did not expect.", self._outcome, self._report)
        return "\n\n".join("\n".join(map(printable, line.split("\n"))) for line in lines if line)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(palette.NIGHT)
        again = [("save_again", "Try saving again", self._rescue)] * self._lost
        leave = (("main_menu", "Main menu", self._go_on), ("quit", "Quit", self.host.quit))
        self.message(canvas, "Something went wrong", self.text, 560, *again, *leave)

    def _go_on(self) -> None:
        self.dismissed = True
        self.host.show_menu()

    def dropped(self, path: Path) -> None:
        """Ignores dropped files until the message is dismissed."""

    def handle(self, event: pygame.Event) -> None:
        if time.monotonic() - self._since < _KEY_DELAY:
            return
        if not pressed(event, pygame.K_ESCAPE):
            super().handle(event)
        elif not self._lost:
            self._go_on()
