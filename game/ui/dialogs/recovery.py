"""Offers to restore the unsaved edits of a window that closed unexpectedly."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.play.user.recovery import DraftKeeper, abandoned_drafts, read_work
from game.ui.dialogs.box import Confirm, Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller
from game.ui.screen import Host

_ROW, _MOST_ROWS = 54, 6


class _Offer(NamedTuple):
    path: Path
    name: str
    note: str


def offer_drafts(host: Host) -> None:
    with suppress(BadFileError):  # a folder that cannot be written cannot be locked either
        if paths := abandoned_drafts():
            host.open(Recovery(host, paths))


def _offer(path: Path) -> _Offer:
    try:
        work, written = read_work(path), time.localtime(path.stat().st_mtime)
    except (BadFileError, OSError):
        return _Offer(path, printable(path.name), "Damaged")
    note = f"{work.kind[:1].upper()}{work.kind[1:]} · {time.strftime('%Y-%m-%d %H:%M', written)}"
    return _Offer(path, printable(work.name).strip() or "Unnamed", note)


class Recovery(Dialog):
    def __init__(self, host: Host, paths: list[Path]) -> None:
        super().__init__(host)
        self.offers, self._list = list(map(_offer, paths)), Scroller()

    def draw(self, canvas: Canvas) -> None:
        height = _ROW * min(len(self.offers), _MOST_ROWS)
        inner = self.frame(canvas, "Unsaved work", 520, height + 28)
        about = "Inchwise closed before these edits were saved."
        canvas.text(about, (inner.left, inner.top + 8), 14, palette.MUTED)
        for spot, offer in self._list.rows(canvas, Rows(inner).take_last(height), self.offers, _ROW):
            row = spot.inflate(0, -4)
            canvas.plate(row, palette.NIGHT, palette.RAISED)
            canvas.text(offer.name, (row.left + 12, row.centery - 9), 14, bold=True, room=row.width - 230)
            canvas.text(offer.note, (row.left + 12, row.centery + 10), 12, palette.MUTED)
            _, discard, restore = columns(row.inflate(-20, -18), [None, 94, 94], 8)
            canvas.button(restore, "Restore", partial(self._restore, offer), style="primary", id="restore")
            canvas.button(discard, "Discard", partial(self._ask_to_discard, offer), id="discard")
        canvas.button(self.footer(inner).take_last(100), "Later", self.host.close, id="later")

    def _restore(self, offer: _Offer) -> None:
        from game.ui.editor.restoring import restore  # the menu does without the editors

        try:
            restore(self.host, offer.path)
        except BadFileError as error:
            self.host.tell("The draft cannot be restored", str(error))

    def _ask_to_discard(self, offer: _Offer) -> None:
        text = f"The unsaved edits to “{offer.name[:80]}” are deleted for good."
        self.host.open(Confirm(self.host, "Discard", text, partial(self._discard, offer)))

    def _discard(self, offer: _Offer) -> None:
        drafts = DraftKeeper()
        with suppress(BadFileError):  # another window has it now
            drafts.take_over(offer.path)
            drafts.discard()
        self.host.close()
        offer_drafts(self.host)
        if drafts.trouble:
            self.host.tell("The draft was not discarded", str(drafts.trouble))
