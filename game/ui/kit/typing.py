"""Typing into a field. pygame_gui does the editing; the canvas draws the result like any other text."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING

import pygame

from game.ui.kit.canvas import Canvas, Caret, Field

if TYPE_CHECKING:
    from pygame_gui.elements import UITextEntryLine

_SCENE_SHORTCUTS = (pygame.K_s, pygame.K_z, pygame.K_y)


def _editor() -> UITextEntryLine:
    from pygame_gui import UIManager  # slow to import
    from pygame_gui.elements import UITextEntryLine

    with warnings.catch_warnings(action="ignore"):  # it warns of each font that it loads on demand
        manager = UIManager((800, 60), enable_live_theme_updates=False)
        line = UITextEntryLine(pygame.Rect(0, 0, 800, 40), manager)
    line.drawable_shape = None  # it is never shown, and laying out text of no width would raise
    return line


class Typing:
    def __init__(self) -> None:
        self._field: Field | None = None
        self._line: UITextEntryLine | None = None

    @property
    def caret(self) -> Caret | None:
        if not (self._field and self._line):
            return None
        low, high = sorted(self._line.select_range)
        return Caret(self._field.id, self._line.get_text(), self._line.edit_position, (low, high))

    def begin(self, field: Field | None) -> None:
        """Starts editing a field with all its text selected, or stops editing for None."""
        if self._field and not field:
            pygame.key.set_repeat()  # or a held key would end turn after turn
        self._field = field
        if field:
            line = self._line = self._line or _editor()
            line.set_text_length_limit(max(field.limit, len(field.text)))
            line.set_text(field.text)
            line.ui_manager.set_focus_set(line)
            pygame.key.set_repeat(500, 25)
            line.select_range, line.edit_position = [0, len(field.text)], len(field.text)

    def follow(self, canvas: Canvas) -> bool:
        """Finds the edited field in the frame just drawn. Returns whether the caret or text changed."""
        fields, before = _fields(canvas), self.caret
        mine = next((f for f in fields if before and f.id == before.id), None)
        if not (mine and before and self._field):
            self.begin(next((field for field in fields if field.eager), None))
        elif mine.text not in (self._field.text, before.text):  # its owner has changed it
            self.begin(mine)
        else:
            self._field = mine
        return self.caret != before

    def take(self, event: pygame.Event) -> bool:
        """Passes an event to the edited field. Returns whether the field used it."""
        field, line = self._field, self._line
        if not (field and line) or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT):
            return False
        key = getattr(event, "key", None)
        if key in _SCENE_SHORTCUTS and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            return False
        if key in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER):
            if key != pygame.K_ESCAPE and field.enter:
                field.enter()
            elif field.eager:
                return False
            else:
                self.begin(None)
        else:
            before = line.get_text()
            line.process_event(event)
            if line.get_text() != before:
                field.change(line.get_text())
        return True


def _fields(canvas: Canvas) -> list[Field]:
    return [spot.field for spot in canvas.hotspots if spot.field]
