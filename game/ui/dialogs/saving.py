"""Saving a battle under a name."""

import os

from game.content.reading.errors import BadFileError
from game.engine.battle import Battle
from game.play.saves import saves
from game.play.user.locks import exclusive
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.screen import Host


def name_note(title: str) -> str:
    """Says what a battle will be called, if its file cannot have the name as typed."""
    stem = saves.save_path(title).stem
    return f"It will be called “{stem}”, to suit a file name. " * (stem != title.strip())


class SaveAs(Dialog):
    def __init__(self, host: Host, battle: Battle) -> None:
        super().__init__(host)
        self._battle = battle
        self._name(f"{battle.table.setup.name[:48]}, round {battle.table.clock.round}")

    def _name(self, title: str) -> None:
        self._title, self._replacing = title, os.path.exists(saves.save_path(title))

    def draw(self, canvas: Canvas) -> None:
        inner, path = self.frame(canvas, "Save the battle", 460, 84), saves.save_path(self._title)
        name = Field("Name", self._title, self._name, self._save, eager=True, id="name")
        canvas.field(inner.move_to(height=38), name)
        note = "A save of this name exists, and will be replaced." if self._replacing else f"In {path.parent}"
        colour = palette.BAD if self._replacing else palette.MUTED
        canvas.paragraph(
            name_note(self._title) + note, (inner.left, inner.top + 48), inner.width, 12, colour, 2
        )
        save = ("replace", "Replace", self._save) if self._replacing else ("save", "Save", self._save)
        self.buttons(canvas, inner, save, ("cancel", "Cancel", self.host.close))

    def _save(self) -> None:
        path = saves.save_path(self._title)
        try:
            with exclusive():
                if os.path.exists(path) and not self._replacing:  # another window has just saved there
                    self._replacing = True
                    return
                saves.save(self._battle, path)
        except BadFileError as error:
            self.host.tell("The battle was not saved", str(error))
        else:
            self.host.close()
            self.host.notify(f"Saved as “{path.stem}”")
