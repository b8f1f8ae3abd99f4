"""The story of a mission, and how each side wins it."""

from game.rules.tactics.fog.knowledge import Knowledge
from game.ui.dialogs.box import Dialog
from game.ui.kit import art, palette
from game.ui.kit.canvas import LEADING, Canvas
from game.ui.kit.layout import Rows
from game.ui.kit.widgets import Scroller, heading
from game.ui.panels.objectives import rows_of
from game.ui.screen import Host

_WIDTH, _ROW, _MOST_LINES, _MOST_ROWS = 680, 56, 10, 5


class Briefing(Dialog):
    def __init__(self, host: Host, knowledge: Knowledge, button: str, shared: bool) -> None:
        """`shared` is for two people who are both looking, and may keep secrets from each other."""
        super().__init__(host)
        self._setup, self._rows, self._button = knowledge.table.setup, rows_of(knowledge), button
        self._viewer, self._scroller = None if shared else knowledge.side, Scroller()
        self._rows = self._rows[: len(self._setup.objectives) if shared and knowledge.fog else None]

    def draw(self, canvas: Canvas) -> None:
        setup = self._setup
        lines = min(_MOST_LINES, len(canvas.wrap(setup.briefing, _WIDTH, 15))) if setup.briefing else 0
        story, listed = lines and lines * 15 * LEADING + 14, min(len(self._rows), _MOST_ROWS) * _ROW
        inner = self.frame(canvas, setup.name, _WIDTH, story + 24 + listed + 22)
        canvas.paragraph(setup.briefing, inner.topleft, _WIDTH, 15, most=lines)
        title = "How to win" + ", and who is on the way" * (len(self._rows) > len(setup.objectives))
        rows = Rows(inner.move(0, story))
        heading(canvas, rows.take(18, 6), title)
        box = rows.take(listed)
        for spot, row in self._scroller.rows(canvas, box, self._rows, _ROW) if self._rows else ():
            spot.height -= 6
            colour, room = palette.livery(setup, row.side).colour, spot.width - 70
            canvas.plate(spot, art.mixed(palette.PANEL, colour, 0.1), art.mixed(palette.PANEL, colour, 0.4))
            canvas.icon(row.icon, (spot.left + 28, spot.centery), 34)
            side = setup.side(row.side).name + " (you)" * (row.side == self._viewer)
            top = spot.top + 16
            side_box = canvas.text(side, (spot.right - 12, top), 13, colour, True, "midright", 180)
            canvas.text(row.text, (spot.left + 56, top), 15, bold=True, room=room - side_box.width - 10)
            canvas.text(row.how, (spot.left + 56, top + 20), 12, palette.MUTED, room=room)
        last = (
            "The first side to meet an objective wins, and so does" if setup.objectives else "Victory goes to"
        )
        canvas.text(f"{last} the last side standing.", (inner.left, box.bottom + 10), 13, palette.MUTED)
        self.buttons(canvas, inner, ("close", self._button, self.host.close))
