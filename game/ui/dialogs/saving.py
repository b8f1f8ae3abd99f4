"""Saving a battle under a name."""

import pygame
from pygame import FRect
from pygame_gui.elements import UITextEntryLine

from game.content.errors import BadFileError
from game.engine.battle import Battle
from game.play import saves
from game.ui.dialogs.widgets import WidgetDialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host, pressed

_WIDTH = 460


class SaveAs(WidgetDialog):
    def __init__(self, host: Host, battle: Battle) -> None:
        super().__init__(host)
        self._battle = battle
        self._entry = UITextEntryLine(host.canvas.pixels(FRect(0, 0, _WIDTH, 38)), self.widgets)
        self._entry.set_text_length_limit(60)
        self._entry.set_text(f"{battle.table.setup.name[:48]}, round {battle.table.clock.round}")
        self.widgets.set_focus_set(self._entry)
        self._entry.select_range = [0, len(self._entry.get_text())]
        self._entry.edit_position = len(self._entry.get_text())

    def draw(self, canvas: Canvas) -> None:
        inner, path = (
            self.frame(canvas, "Save the battle", _WIDTH, 84),
            saves.save_path(self._entry.get_text()),
        )
        self._entry.set_position(canvas.pixels(inner).topleft)
        note = "A save of this name exists, and will be replaced." if path.exists() else f"In {path.parent}"
        colour = palette.BAD if path.exists() else palette.MUTED
        canvas.paragraph(note, (inner.left, inner.top + 48), inner.width, 12, colour, 2)
        self.buttons(
            canvas, inner, ("Replace" if path.exists() else "Save", self._save), ("Cancel", self.host.close)
        )
        super().draw(canvas)

    def handle(self, event: pygame.Event) -> None:
        self._save() if pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER) else super().handle(event)

    def _save(self) -> None:
        path = saves.save_path(self._entry.get_text())
        try:
            saves.save(self._battle, path)
        except BadFileError as error:
            self.host.tell("The battle was not saved", str(error))
        else:
            self.host.close()
            self.host.notify(f"Saved as “{path.stem}”")
