"""Choosing a file: a saved battle, or anything in a folder."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.scenarios import MAP_SUFFIXES
from game.play import saves
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.lettering import shortened
from game.ui.screen import Host

_ROW = 34
SCENES = {".toml": "Scenario", **dict.fromkeys(MAP_SUFFIXES, "Tiled map")}


class Row(NamedTuple):
    label: str
    note: str
    click: Callable[[], None]


class ListBox(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.rows: list[Row] = []
        self.first = 0

    def draw_rows(self, canvas: Canvas, box: FRect, if_empty: str) -> None:
        fitting = int(box.height // _ROW)
        hidden = max(0, len(self.rows) - fitting)

        def scroll(notches: int) -> None:
            self.first = min(max(0, self.first - 2 * notches), hidden)

        canvas.plate(box.inflate(8, 8), palette.NIGHT, palette.RAISED)
        canvas.hotspot(box, scroll=scroll)
        if not self.rows:
            canvas.text(if_empty, box.center, 14, palette.MUTED, anchor="center", room=box.width)
        width = box.width - 18 * bool(hidden)
        for number, row in enumerate(self.rows[self.first :][:fitting]):
            spot = FRect(box.left, box.top + number * _ROW, width, _ROW - 2)
            label = shortened(row.label, canvas.px(width - 140), canvas.px(14))
            canvas.button(spot, label, row.click, style="row")
            canvas.text(row.note, (box.left + width - 8, spot.centery), 12, palette.MUTED, anchor="midright")
        if hidden:
            rail = FRect(box.right - 12, box.top, 10, box.height)
            length = max(24, rail.height * fitting / len(self.rows))
            thumb = FRect(
                rail.left, rail.top + (rail.height - length) * self.first / hidden, rail.width, length
            )
            canvas.plate(thumb, palette.EDGE)
            canvas.hotspot(rail, "page down", partial(scroll, -fitting // 2))
            canvas.hotspot(
                FRect(rail.topleft, (rail.width, thumb.top - rail.top)),
                "page up",
                partial(scroll, fitting // 2),
            )


class LoadList(ListBox):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        for path in saves.saved_games():
            written = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
            self.rows.append(Row(path.stem, written, partial(host.open_file, path)))

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, "Load a battle", 560, _ROW * max(3, min(10, len(self.rows))))
        self.draw_rows(canvas, inner, "Nothing is saved yet.")
        self.buttons(canvas, inner, ("Close", self.host.close), ("Open a file…", partial(browse, self.host)))


class Browser(ListBox):
    def __init__(
        self, host: Host, title: str, kinds: Mapping[str, str], choose: Callable[[Path], None]
    ) -> None:
        """`kinds` names each suffix that is listed."""
        super().__init__(host)
        self._title, self._kinds, self._choose = title, kinds, choose
        self.is_open = True
        self._go(Path.cwd())

    def leave(self) -> None:
        self.is_open = False

    def _go(self, folder: Path) -> None:
        self._folder, self.first, self._trouble = folder, 0, "Nothing here can be opened."
        try:
            found = sorted(
                (p for p in folder.iterdir() if not p.name.startswith(".")), key=lambda p: p.name.casefold()
            )
            self.rows = [Row(f"{p.name}/", "Folder", partial(self._go, p)) for p in found if p.is_dir()]
            files = [p for p in found if p.suffix.lower() in self._kinds and p.is_file()]
            self.rows += [Row(p.name, self._kinds[p.suffix.lower()], partial(self._choose, p)) for p in files]
        except OSError as error:
            self.rows, self._trouble = [], f"This folder cannot be read ({error.strerror})."

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, self._title, 620, 46 + _ROW * 11)
        up = partial(self._go, self._folder.parent) if self._folder.parent != self._folder else None
        canvas.button(FRect(inner.left - 4, inner.top, 56, 32), "Up", up)
        canvas.button(FRect(inner.left + 58, inner.top, 70, 32), "Home", partial(self._go, Path.home()))
        where = str(self._folder)
        where = where if len(where) < 64 else f"…{where[-62:]}"
        canvas.text(where, (inner.left + 140, inner.top + 16), 13, palette.MUTED, room=inner.width - 140)
        self.draw_rows(canvas, FRect(inner.left, inner.top + 46, inner.width, _ROW * 11), self._trouble)
        canvas.text("Or drop a file on the window.", (inner.left, inner.bottom + 32), 12, palette.MUTED)
        self.buttons(canvas, inner, ("Close", self.host.close))


def browse(host: Host) -> None:
    host.open(Browser(host, "Open a scenario, map or save", SCENES | {saves.SUFFIX: "Save"}, host.open_file))
