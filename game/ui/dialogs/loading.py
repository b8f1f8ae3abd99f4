"""Choosing a file: a saved battle, or anything in a folder."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.maps.map_files import MAP_KINDS
from game.content.reading.errors import BadFileError
from game.play.saves import save_paths
from game.play.saves.documents import NewerFileError
from game.play.user.file_kinds import guess_kind
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.fonts import shortened
from game.ui.kit.layout import Columns, Rows
from game.ui.kit.widgets import Scroller
from game.ui.screen import Host

_ROW = 34
_OTHER_WAYS = "Or type a path above and press Enter, or drop a file on the window."
_NOT_FOUND = "There is no such folder or file."
_UNTOUCHED = "It has been left as it is."
SCENES = {".toml": "Scenario", **MAP_KINDS}


def why_unopened(error: BadFileError) -> tuple[str, str]:
    """The title and text of the message for a file that did not open."""
    if isinstance(error, NewerFileError):
        return "That file is from a newer version", f"Update Inchwise to open it. {_UNTOUCHED}\n\n{error}"
    if error.cause.startswith(("damaged", "the save is damaged")):
        return "That file is damaged", f"It cannot be opened. {_UNTOUCHED}\n\n{error}"
    return "That file cannot be opened", str(error)


class Row(NamedTuple):
    label: str
    note: str
    click: Callable[[], None]


class ListBox(Dialog):
    row_height = _ROW

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.rows: list[Row] = []
        self.scroller = Scroller()

    def draw_row(self, canvas: Canvas, spot: FRect, number: int) -> None:
        row = self.rows[number]
        label = shortened(row.label, canvas.px(spot.width - 140), canvas.px(14))
        canvas.button(spot, label, row.click, style="row", id=f"file:{row.label}")
        canvas.text(row.note, (spot.right - 8, spot.centery), 12, palette.MUTED, anchor="midright")

    def draw_rows(self, canvas: Canvas, box: FRect, if_empty: str) -> None:
        canvas.plate(box.inflate(8, 8), palette.NIGHT, palette.RAISED)
        if not self.rows:
            canvas.text(if_empty, box.center, 14, palette.MUTED, anchor="center", room=box.width)
        for row, number in self.scroller.rows(canvas, box, range(len(self.rows)), self.row_height):
            self.draw_row(canvas, row.move_to(height=row.height - 2), number)


class Browser(ListBox):
    def __init__(
        self, host: Host, title: str, kinds: Mapping[str, str], choose: Callable[[Path], None]
    ) -> None:
        """`kinds` names each suffix that is listed."""
        super().__init__(host)
        self._title, self._kinds, self._choose = title, kinds, choose
        self.is_open = True
        last = host.last_folder
        self._go(last if last and os.path.isdir(last) else Path.cwd())

    def leave(self) -> None:
        self.is_open = False

    def _go(self, folder: Path) -> None:
        self._folder, self.scroller.first, self._trouble = folder, 0, "Nothing here can be opened."
        self.host.last_folder = folder
        self._type(str(folder))
        try:
            found = sorted(
                (p for p in folder.iterdir() if not p.name.startswith(".")), key=lambda p: p.name.casefold()
            )
            self.rows = [Row(f"{p.name}/", "Folder", partial(self._go, p)) for p in found if p.is_dir()]
            files = [p for p in found if p.suffix.lower() in self._kinds and p.is_file()]
            for file in files:
                kind = guess_kind(file) or self._kinds[file.suffix.lower()]
                self.rows.append(Row(file.name, kind, partial(self._choose, file)))
        except OSError as error:
            self.rows, self._trouble = [], f"This folder cannot be read ({error.strerror})."

    def _type(self, text: str) -> None:
        self._typed, self._not_found = text, False

    def _follow(self) -> None:
        """Windows puts a copied path in quotes."""
        path = Path(os.path.normpath(self._folder / os.path.expanduser(self._typed.strip().strip("\"'"))))
        if os.path.isdir(path):
            self._go(path)
        elif os.path.isfile(path):
            self._go(path.parent)
            self._choose(path)
        else:
            self._not_found = True

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, self._title, 620, 46 + _ROW * 11)
        up = partial(self._go, self._folder.parent) if self._folder.parent != self._folder else None
        rows = Rows(inner)
        top = Columns(rows.take(32, 14).inflate(8, 0), gap=6)
        canvas.button(top.take(56), "Up", up, id="up")
        canvas.button(top.take(70), "Home", partial(self._go, Path.home()), id="home")
        where = Field("A folder or a file", self._typed, self._type, self._follow, True, 1000, id="path")
        canvas.field(top.rest, where, 13)
        self.draw_rows(canvas, rows.rest, self._trouble)
        hint, colour = (_NOT_FOUND, palette.GOLD) if self._not_found else (_OTHER_WAYS, palette.MUTED)
        canvas.text(hint, (inner.left, inner.bottom + 32), 12, colour)
        self.buttons(canvas, inner, ("close", "Close", self.host.close))


def browse(host: Host) -> None:
    kinds = SCENES | {save_paths.SUFFIX: "Save", ".txt": "Stat block"}
    host.open(Browser(host, "Open a scenario, map, save or character", kinds, host.open_file))
