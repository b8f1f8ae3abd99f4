"""Load a battle: the list of unfinished, saved and finished battles, to open, rename or delete."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.play.saves import finished, save_list, saves
from game.play.saves.save_list import Listed
from game.ui.dialogs.box import Confirm, Dialog
from game.ui.dialogs.loading import ListBox, Row, browse, why_unopened
from game.ui.dialogs.saving import name_note
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.fonts import shortened
from game.ui.kit.layout import columns
from game.ui.kit.widgets import button, one_of
from game.ui.screen import Host

_OWN, _FINISHED = "own", "finished"
_TABS = (("Your battles", _OWN), ("Finished battles", _FINISHED))
_UNUSABLE = {"damaged": "Damaged", "newer": "From a newer version"}
_IF_EMPTY = {
    _OWN: "A battle that you play in is kept here until you finish or delete it.",
    _FINISHED: f"The last {finished.KEPT} battles to end are kept here, to replay.",
}


def when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _describe(battle: Listed) -> str:
    state, name, round_number = battle.glance
    if state in _UNUSABLE:
        return _UNUSABLE[state]
    kind = "Finished" if state == "finished" else "Unfinished" if battle.is_autosave else "Saved"
    scenario = [] if name in battle.title else [printable(name)]
    return " · ".join([f"{kind}, round {max(1, round_number)}", when(battle.written), *scenario])


class LoadList(ListBox):
    row_height = 48

    def __init__(self, host: Host, playing: Callable[[], Path | None] = lambda: None) -> None:
        """`playing` gives the file of the battle that is on show."""
        super().__init__(host)
        self._playing, self._tab = playing, _OWN
        self._read()

    def _read(self) -> None:
        self._battles = {_OWN: save_list.own_battles(), _FINISHED: save_list.finished_battles()}
        self._in_play = self._playing()
        self._show_tab(self._tab)

    def _show_tab(self, tab: str) -> None:
        self._tab, self.scroller.first = tab, 0
        self.rows = [
            Row(each.title, _describe(each), partial(self.host.open_file, each.path))
            for each in self._battles[tab]
        ]

    def _replay(self, path: Path) -> None:
        try:
            self.host.replay(saves.load(path), path)
        except BadFileError as error:
            self.host.tell(*why_unopened(error))

    def _ask_name(self, battle: Listed) -> None:
        self.host.open(Rename(self.host, battle, partial(self._rename, battle)))

    def _rename(self, battle: Listed, title: str) -> None:
        if self._change("The battle was not renamed", partial(save_list.rename, battle, title)):
            self._show_tab(_OWN)

    def _ask_to_delete(self, battle: Listed) -> None:
        text = f"“{battle.title}” will be gone for good.\n{_describe(battle)}"
        delete = partial(self._change, "The battle was not deleted", partial(save_list.delete, battle))
        self.host.open(Confirm(self.host, "Delete", text, delete))

    def _change(self, failure: str, change: Callable[[], None]) -> bool:
        first = self.scroller.first
        try:
            change()
        except BadFileError as error:
            self.host.tell(failure, str(error))
            return False
        finally:
            self._read()
            self.scroller.first = first
        return True

    def draw(self, canvas: Canvas) -> None:
        height = self.row_height * max(3, *(min(9, len(each)) for each in self._battles.values()))
        inner = self.frame(canvas, "Load a battle", 720, height)
        tabs = FRect(inner.right - 256, inner.top - 42, 260, 30)
        one_of(canvas, tabs, _TABS, self._tab, self._show_tab, id="tab")
        self.draw_rows(canvas, inner, _IF_EMPTY[self._tab])
        open_file = ("open_file", "Open a file…", partial(browse, self.host))
        self.buttons(canvas, inner, ("close", "Close", self.host.close), open_file)

    def draw_row(self, canvas: Canvas, spot: FRect, number: int) -> None:
        row, battle = self.rows[number], self._battles[self._tab][number]
        in_play, room = battle.path == self._in_play, spot.width - 240
        opener = spot.move_to(width=room)
        if canvas.hovering(opener):
            canvas.plate(opener, palette.RAISED, palette.EDGE)
        canvas.hotspot(
            opener, f"battle:{row.label}", self.host.close if in_play else row.click, label=row.label
        )
        title = shortened(row.label, canvas.px(room - 20), canvas.px(15))
        canvas.text(title, (spot.left + 10, spot.top + 14), 15)
        colour = palette.BAD if battle.glance.state in _UNUSABLE else palette.MUTED
        note = "Playing now · " * in_play + row.note
        canvas.text(note, (spot.left + 10, spot.top + 33), 12, colour, room=room - 20)
        _, replay, rename, delete = columns(spot.inflate(-8, 28 - spot.height), [None, 72, 72, 72], 6)
        if battle.glance.state == "finished":
            button(canvas, replay, "Replay", partial(self._replay, battle.path), id="replay")
        button(canvas, rename, "Rename", partial(self._ask_name, battle), id="rename")
        why_not = "You are playing this battle. Delete it from the main menu." * in_play
        button(canvas, delete, "Delete", partial(self._ask_to_delete, battle), why_not=why_not, id="delete")


class Rename(Dialog):
    def __init__(self, host: Host, battle: Listed, rename: Callable[[str], None]) -> None:
        super().__init__(host)
        self._battle, self._rename, self._title = battle, rename, battle.title

    @property
    def _refusal(self) -> str:
        if not self._title.strip():
            return "Type a name."
        return "Another battle has this name." * save_list.is_taken(self._battle, self._title)

    def draw(self, canvas: Canvas) -> None:
        inner, refusal = self.frame(canvas, "Rename the battle", 460, 66), self._refusal
        name = Field(
            "Name", self._title, partial(setattr, self, "_title"), self._agree, eager=True, id="name"
        )
        canvas.field(inner.move_to(height=38), name)
        note, colour = (refusal, palette.BAD) if refusal else (name_note(self._title), palette.MUTED)
        canvas.text(note, (inner.left, inner.top + 56), 12, colour, room=inner.width)
        rename = ("rename", "Rename", None if refusal else self._agree)
        self.buttons(canvas, inner, rename, ("cancel", "Cancel", self.host.close))

    def _agree(self) -> None:
        if not self._refusal:
            self.host.close()
            self._rename(self._title)
