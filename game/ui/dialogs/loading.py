"""The list of saved battles."""

import time
from functools import partial

from pygame import FRect

from game.play import saves
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host

_ROWS, _ROW = 9, 36


def browse(host: Host) -> None:
    from game.ui.dialogs.widgets import OpenFile  # pygame_gui is slow to import

    host.open(OpenFile(host))


class LoadList(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._saves = [(path, time.localtime(path.stat().st_mtime)) for path in saves.saved_games()]
        self._first = 0

    def _turn_page(self) -> None:
        self._first = self._first + _ROWS if self._first + _ROWS < len(self._saves) else 0

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, "Load a battle", 560, _ROW * max(2, min(_ROWS, len(self._saves))))
        if not self._saves:
            canvas.text("Nothing is saved yet.", inner.center, 14, palette.MUTED, anchor="center")
        for number, (path, written) in enumerate(self._saves[self._first :][:_ROWS]):
            row = FRect(inner.left, inner.top + number * _ROW, inner.width - 130, _ROW - 2)
            canvas.button(row, path.stem, partial(self.host.open_file, path), style="row")
            when = time.strftime("%Y-%m-%d %H:%M", written)
            canvas.text(when, (inner.right, row.centery), 12, palette.MUTED, anchor="midright")
        more = [("More", self._turn_page)] if len(self._saves) > _ROWS else []
        self.buttons(
            canvas, inner, ("Close", self.host.close), ("Open a file…", partial(browse, self.host)), *more
        )
