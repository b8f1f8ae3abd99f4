"""Says that a map has no terrain yet, and offers to mark it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.reading.text import printable
from game.play.user.own_scenarios import scenarios_on
from game.ui.dialogs.box import Dialog
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host

_TEXT = (
    "Nothing on it is a wall, water or cover, so figures would walk and shoot through everything.\n\n"
    "On the GM's table you can point at a tile, or choose a layer, and say what it is. "
    "That is kept in a scenario; your map's file is never changed."
)
_KEPT = "You marked its terrain in the scenario “{}”. The map's own file is never changed, so it has none."


class Unmarked(Dialog):
    def __init__(self, host: Host, file: Path, mark: Callable[[], object]) -> None:
        super().__init__(host)
        self._mark = mark
        self._kept = next((e.file for e in scenarios_on(file) if "mark" in e or "terrain" in e), None)

    def update(self, seconds: float) -> bool:
        """The scene behind goes on loading its map previews."""
        return self.host.scene.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        title, text = "This map has no terrain yet", _TEXT
        ways = [("mark", "Mark the terrain", self._mark)]
        if self._kept:
            title, text = "You have marked this map before", _KEPT.format(printable(self._kept.stem))
            reopen = partial(self.host.scene.dropped, self._kept)
            ways = [("open_scenario", "Open that scenario", reopen), ("mark", "Mark it again", self._mark)]
        choices = ((id, label, partial(self._take, way)) for id, label, way in ways)
        self.message(canvas, title, text, 480, *choices, ("use_as_is", "Use it as it is", self.host.close))

    def _take(self, way: Callable[[], object]) -> None:
        self.host.close()
        way()
