"""Choosing a file: a saved battle, or anything in a folder."""

import os
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.errors import BadFileError
from game.content.maps import MAP_KINDS
from game.play import finished, places, saves
from game.play.documents import NewerFileError
from game.play.file_kinds import guess_kind
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.lettering import shortened
from game.ui.kit.widgets import one_of
from game.ui.screen import Host

_ROW = 34
_SAVED, _FINISHED = "Your saves", "Finished battles"
_OTHER_WAYS = "Or type a path above and press Enter, or drop a file on the window."
_NOT_FOUND = "There is no such folder or file."
_UNUSABLE = {"damaged": "Damaged", "newer": "From a newer version"}
_UNTOUCHED = "It has been left as it is."
SCENES = {".toml": "Scenario", **MAP_KINDS}


def why_unopened(error: BadFileError) -> tuple[str, str]:
    """A title and a text: plain words first, and then the reader's."""
    if isinstance(error, NewerFileError):
        return "That file is from a newer version", f"Update Inchwise to open it. {_UNTOUCHED}\n\n{error}"
    if error.cause.startswith(("damaged", "the save is damaged")):
        return "That file is damaged", f"It cannot be opened. {_UNTOUCHED}\n\n{error}"
    return "That file cannot be opened", str(error)


class Row(NamedTuple):
    label: str
    note: str
    click: Callable[[], None]
    replay: Callable[[], None] | None = None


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
            label = shortened(row.label, canvas.px(width - 140 - 80 * bool(row.replay)), canvas.px(14))
            canvas.button(spot, label, row.click, style="row")
            canvas.text(row.note, (box.left + width - 8, spot.centery), 12, palette.MUTED, anchor="midright")
            if row.replay:
                canvas.button(FRect(spot.right - 200, spot.top + 3, 72, 26), "Replay", row.replay, size=12)
        if hidden:
            rail = FRect(box.right - 12, box.top, 10, box.height)
            length = max(24, rail.height * fitting / len(self.rows))
            thumb = FRect(
                rail.left, rail.top + (rail.height - length) * self.first / hidden, rail.width, length
            )
            canvas.plate(thumb, palette.EDGE)
            canvas.hotspot(rail, "page down", partial(scroll, -fitting // 2), role="pointer only")
            canvas.hotspot(
                FRect(rail.topleft, (rail.width, thumb.top - rail.top)),
                "page up",
                partial(scroll, fitting // 2),
                role="pointer only",
            )


class LoadList(ListBox):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._shelves = {
            _SAVED: [self._row(path, path.stem) for path in saves.saved_games()],
            _FINISHED: [self._row(path, finished.title_of(path)) for path in finished.finished_battles()],
        }
        self._turn_to(_SAVED)

    def _row(self, path: Path, title: str) -> Row:
        written = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
        state = saves.glance(path)
        replay = partial(self._replay, path) if state == "finished" else None
        return Row(title, _UNUSABLE.get(state, written), partial(self.host.open_file, path), replay)

    def _turn_to(self, shelf: str) -> None:
        self._shelf, self.rows, self.first = shelf, self._shelves[shelf], 0

    def _replay(self, path: Path) -> None:
        try:
            self.host.replay(saves.load(path), path)
        except BadFileError as error:
            self.host.tell(*why_unopened(error))

    def draw(self, canvas: Canvas) -> None:
        height = _ROW * max(3, *(min(10, len(rows)) for rows in self._shelves.values()))
        inner = self.frame(canvas, "Load a battle", 560, height)
        tabs = FRect(inner.right - 256, inner.top - 42, 260, 30)
        one_of(canvas, tabs, [(shelf, shelf) for shelf in self._shelves], self._shelf, self._turn_to)
        kept = f"The last {finished.KEPT} battles to end are kept here, to replay."
        self.draw_rows(canvas, inner, "Nothing is saved yet." if self._shelf == _SAVED else kept)
        self.buttons(canvas, inner, ("Close", self.host.close), ("Open a file…", partial(browse, self.host)))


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
        self._folder, self.first, self._trouble = folder, 0, "Nothing here can be opened."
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
        canvas.button(FRect(inner.left - 4, inner.top, 56, 32), "Up", up)
        canvas.button(FRect(inner.left + 58, inner.top, 70, 32), "Home", partial(self._go, Path.home()))
        where = Field("A folder or a file", self._typed, self._type, self._follow, eager=True, limit=1000)
        canvas.field(FRect(inner.left + 134, inner.top, inner.width - 130, 32), where, 13)
        self.draw_rows(canvas, FRect(inner.left, inner.top + 46, inner.width, _ROW * 11), self._trouble)
        hint, colour = (_NOT_FOUND, palette.GOLD) if self._not_found else (_OTHER_WAYS, palette.MUTED)
        canvas.text(hint, (inner.left, inner.bottom + 32), 12, colour)
        self.buttons(canvas, inner, ("Close", self.host.close))


def browse(host: Host) -> None:
    kinds = SCENES | {places.SUFFIX: "Save", ".txt": "Stat block"}
    host.open(Browser(host, "Open a scenario, map, save or character", kinds, host.open_file))
