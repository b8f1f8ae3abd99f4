"""Says that a map has no terrain yet, and offers to mark it."""

from collections.abc import Callable

from game.ui.dialogs.box import Dialog
from game.ui.kit.canvas import LEADING, Canvas
from game.ui.screen import Host

_TEXT = (
    "Nothing on it is a wall, water or cover, so figures would walk and shoot through everything.\n\n"
    "On the GM's table you can point at a tile, or choose a layer, and say what it is. "
    "That is kept in a scenario; your map's file is never changed."
)


class Unmarked(Dialog):
    def __init__(self, host: Host, mark: Callable[[], object]) -> None:
        super().__init__(host)
        self._mark = mark

    def update(self, seconds: float) -> bool:
        """The scene behind goes on unrolling its maps."""
        return self.host.scene.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        lines = len(canvas.wrap(_TEXT, 480))
        inner = self.frame(canvas, "This map has no terrain yet", 480, lines * 14 * LEADING)
        canvas.paragraph(_TEXT, inner.topleft, inner.width, most=lines)
        self.buttons(canvas, inner, ("Mark the terrain", self._agree), ("Use it as it is", self.host.close))

    def _agree(self) -> None:
        self.host.close()
        self._mark()
