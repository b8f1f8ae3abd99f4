"""The log: every die and modifier, newest last."""

import re
from collections.abc import Sequence

from pygame import FRect

from game.engine.events import Line
from game.engine.table import Table
from game.ui.kit import palette
from game.ui.kit.canvas import LEADING, Canvas

_PAPER, _FADE = "#1a1613", 18


class LogPanel:
    def __init__(self) -> None:
        self._back = 0  # how many of the newest lines are scrolled out of view
        self._length = 0
        self._at_top = True

    def _scroll(self, notches: int) -> None:
        if notches < 0 or not self._at_top:
            self._back = min(max(0, self._back + 2 * notches), max(0, self._length - 1))

    def draw(self, canvas: Canvas, box: FRect, lines: Sequence[Line], table: Table) -> None:
        if self._back:  # hold the reader's place
            self._back = max(0, self._back + len(lines) - self._length)
        self._length = len(lines)
        canvas.fill(box, _PAPER)
        canvas.hotspot(box, "log", scroll=self._scroll)
        inner, y = box.inflate(-24, -8), box.bottom - 6
        shown = []
        for index in range(len(lines) - self._back - 1, -1, -1):
            with canvas.clipped(FRect()):
                y -= _draw_line(canvas, lines[index], inner, 0, table)
            shown.append((lines[index], y))
            if y < inner.top:
                break
        self._at_top = y >= inner.top
        with canvas.clipped(inner.inflate(20, 4)):
            for line, top in shown:
                _draw_line(canvas, line, inner, top - max(0, y - inner.top), table)
        if not self._at_top:  # the oldest line fades out, and is not cut through
            for step in range(_FADE):
                strip = FRect(box.left, box.top + step, box.width, 1)
                canvas.fill(strip, f"{_PAPER}{round(255 * min(1, 1.3 * (1 - step / _FADE))):02x}")
        if len(shown) < len(lines):
            length = max(18, box.height * len(shown) / len(lines))
            travel = (box.height - length) * (1 - self._back / (len(lines) - len(shown) + 1))
            canvas.fill(FRect(box.right - 5, box.top + max(0, travel), 3, length), palette.EDGE)


def unbroken(detail: str) -> str:
    """Keeps each modifier on the same line as its value."""
    return re.sub(r" (?=[+−-]\d)|(?<=:) (?=\d)| (?=·)", "\N{NO-BREAK SPACE}", detail)


def _draw_line(canvas: Canvas, line: Line, box: FRect, top: float, table: Table) -> float:
    """Returns its height."""
    if line.tone == "heading":
        title = canvas.text(
            line.text, (box.centerx, top + 16), 13, palette.GOLD, True, "center", box.width - 40
        )
        canvas.fill(FRect(box.left, top + 16, title.left - box.left - 8, 1), palette.EDGE)
        canvas.fill(FRect(title.right + 8, top + 16, box.right - title.right - 8, 1), palette.EDGE)
        return 28
    if line.tone == "turn" and line.about:
        colour = palette.livery(table.setup, table.side(line.about).id).colour
        canvas.text(line.text, (box.left, top + 15), 13, colour, True, room=box.width)
        return 25
    height = canvas.paragraph(line.text, (box.left, top), box.width, 12, palette.TONES[line.tone])
    if line.detail:
        height += canvas.paragraph(
            unbroken(line.detail), (box.left + 10, top + height), box.width - 10, 11, palette.MUTED
        )
    return height + 12 * (LEADING - 1) / 2
