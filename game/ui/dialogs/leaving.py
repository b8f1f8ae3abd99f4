"""Dialogs that ask before unsaved work is lost."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.reading.text import printable
from game.ui.dialogs.box import Dialog
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host, Screen

_Act = Callable[[], object]


class Unsaved(Dialog):
    def __init__(self, host: Host, title: str, text: str, *choices: tuple[str, str, _Act]) -> None:
        super().__init__(host)
        self.title, self.text, self._choices = title, text, choices

    def ask(self) -> None:
        """A second click on the window's close button does not ask twice."""
        if isinstance(self.host.top, Unsaved):
            self.host.close()
        self.host.open(self)

    def draw(self, canvas: Canvas) -> None:
        choices = ((id, label, partial(self._close_for, act)) for id, label, act in self._choices)
        self.message(canvas, self.title, self.text, 440, *choices)

    def _close_for(self, act: _Act) -> None:
        self.host.close()
        act()


def ask_to_save(host: Host, noun: str, save: _Act, go: _Act, label: str = "Save") -> None:
    choices = (("save", label, save), ("dont_save", "Don't save", go), ("cancel", "Cancel", _stay))
    Unsaved(host, f"Save the {noun} first?", "It has unsaved edits.", *choices).ask()


def ask_about_change(host: Host, file: str, keep_both: _Act, replace: _Act) -> None:
    text = (
        f"Another program or window has changed {printable(file)} since it was opened here. "
        "Keep both saves yours as a copy. Replace puts yours in its place, and those changes are lost."
    )
    choices = (
        ("keep_both", "Keep both", keep_both),
        ("replace", "Replace", replace),
        ("cancel", "Cancel", _stay),
    )
    Unsaved(host, "The file has changed", text, *choices).ask()


def ask_to_lose(host: Host, text: str, go: _Act) -> None:
    """For work that cannot be saved as it is."""
    Unsaved(host, "Leave without saving?", text, ("stay", "Stay", _stay), ("leave", "Leave", go)).ask()


def ask_to_quit(host: Host, dialogs: Sequence[Screen]) -> None:
    go = partial(host.scene.before_leaving, host.quit)
    if unkept := " ".join(filter(None, (dialog.unkept for dialog in dialogs))):
        ask_to_lose(host, unkept, go)
    else:
        go()


def _stay() -> None:
    pass
