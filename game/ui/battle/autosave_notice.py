"""Tells the player when the autosave fails."""

from collections.abc import Callable
from contextlib import suppress

from pygame import FRect

from game.content.reading.errors import BadFileError
from game.play.saves.autosave import Autosave
from game.play.user.guarded_file import GuardedFile
from game.ui.dialogs.leaving import ask_to_lose
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.screen import Host

_MEANWHILE = "Earlier saves are unharmed. You can play on: it is tried again after every move."


def tell_of_split(host: Host, file: GuardedFile) -> None:
    if file.has_split:
        file.has_split = False
        host.notify("Another window is playing this too. Each is now saved in its own file.")


class AutosaveNotice:
    def __init__(self, host: Host, autosave: Autosave) -> None:
        self._host, self.autosave = host, autosave
        self._told = False

    def watch(self) -> None:
        """Reports a failure or a recovery once, and not after every move."""
        trouble = self.autosave.trouble
        if trouble and not self._told:
            self._host.tell("The battle is not being saved", f"{trouble}\n\n{_MEANWHILE}")
        elif self._told and not trouble:
            self._host.notify("The battle is being saved again.")
        self._told = bool(trouble)
        tell_of_split(self._host, self.autosave.file)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Draws a lasting reminder, since the message is easily dismissed."""
        if self._told and (trouble := self.autosave.trouble):
            box = FRect(area.right - 176, area.top + 36, 160, 30)
            canvas.plate(box, palette.PANEL, palette.BAD)
            canvas.icon("warning", (box.left + 18, box.centery), 18)
            canvas.text("Not being saved", (box.left + 34, box.centery), 13, palette.BAD, True)
            canvas.hotspot(box, "not_saved", tip=say("Not being saved", _MEANWHILE, str(trouble)))

    def before_leaving(self, go: Callable[[], object]) -> None:
        self.autosave.finish()
        if trouble := self.autosave.trouble:
            self._told = True
            ask_to_lose(self._host, f"The latest moves could not be saved.\n\n{trouble}", go)
        else:
            go()

    def rescue(self) -> str:
        """The battle itself may be half changed, so only moments that were kept before are written."""
        self.autosave.finish()
        if trouble := self.autosave.trouble:
            raise trouble
        text = "The battle is saved as it was after the last decision, and Continue goes back to it."
        with suppress(BadFileError):
            if earlier := self.autosave.keep_earlier():
                text += f" If the error comes again, load “{earlier.stem}”, which is one choice earlier."
        return text
