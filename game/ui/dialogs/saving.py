"""Saving a battle under a name."""

import json
import warnings

import pygame
from pygame import FRect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from game.content.bundled import ASSETS
from game.content.errors import BadFileError
from game.engine.battle import Battle
from game.play import saves
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host, pressed

_WIDTH = 460


class SaveAs(Dialog):
    def __init__(self, host: Host, battle: Battle) -> None:
        super().__init__(host)
        self._battle = battle
        theme = json.loads((ASSETS / "theme.json").read_text(encoding="utf-8"))
        theme["text_entry_line"]["font"] = {"name": "noto_sans", "size": str(host.canvas.px(14))}
        with warnings.catch_warnings(action="ignore"):  # it warns of each font that it loads on demand
            self._widgets = UIManager(host.canvas.surface.size, theme, enable_live_theme_updates=False)
        self._entry = UITextEntryLine(host.canvas.pixels(FRect(0, 0, _WIDTH, 38)), self._widgets)
        self._entry.set_text_length_limit(60)
        self._entry.set_text(f"{battle.table.setup.name[:48]}, round {battle.table.clock.round}")
        self._widgets.set_focus_set(self._entry)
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
        self._widgets.set_window_resolution(canvas.surface.size)
        self._widgets.draw_ui(canvas.surface)

    def update(self, seconds: float) -> bool:
        self._widgets.update(seconds)
        return True

    def handle(self, event: pygame.Event) -> None:
        self._widgets.process_events(event)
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
