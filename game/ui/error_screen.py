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

_DEAF = 1.0  # seconds in which a key was still meant for the scene that failed


class CannotGoOnError(Exception):
    """Not even the message can be shown. Its text is that message."""


def failed_to_open(error: Exception) -> CannotGoOnError:
    return CannotGoOnError(f"Inchwise met an error as it opened.\n{_report(error, 'nothing yet')}")


def _report(error: Exception, where: str) -> str:
    """Writes one, and says where it is."""
    from game.play.user.reports import report  # slow to import

    if path := report(error, where):
        return f"A report is in this file, and has been sent to nobody:\n{path}"
    return "No report could be written."


@contextmanager
def guarded(window: "Window") -> Iterator[None]:
    """The scene that failed is never run again, so its error cannot come back with each frame."""
    try:
        yield
    except Exception as error:
        scene = window.scene
        if isinstance(scene, Mishap) and not scene.dismissed:
            _report(error, "the message about another error")
            raise CannotGoOnError(f"Inchwise met an error that it cannot get past.\n{scene.text}") from error
        where = " > ".join(type(each).__name__ for each in (scene, *window.dialogs))
        mishap = Mishap(window, scene, _report(error, where))
        while window.dialogs:
            with suppress(Exception):
                window.close()
        with suppress(Exception):
            window.tv.close()
        window.canvas.surface.set_clip(None)
        window.scene = Screen(window)  # leaving the broken one would save it half changed
        window.show(mishap)


class Mishap(Dialog):
    """A scene, and as plain a one as can be drawn."""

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
        """The message is to be read first."""

    def handle(self, event: pygame.Event) -> None:
        if time.monotonic() - self._since < _DEAF:
            return
        if not pressed(event, pygame.K_ESCAPE):
            super().handle(event)
        elif not self._lost:
            self._go_on()
