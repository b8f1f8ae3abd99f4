"""The sections of a character sheet, as a scrolling list with names on the left and text on the right."""

from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.play.savage.sheet import Section
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Scroller, heading

ROW = 21


class Line(NamedTuple):
    title: str = ""
    name: str = ""
    text: str = ""
    indent: float = 0


def lines_of(
    sections: Iterable[Section],
    room: float,
    column: float,
    wrap: Callable[[str, float, bool], tuple[str, ...]],
) -> list[Line]:
    """Breaks the sections into lines. `wrap` takes a text, a width, and whether the text is bold."""
    lines = []
    for title, rows in sections:
        lines += [Line(title)] * bool(rows)
        for name, text in rows:
            indent = column if name else 0
            names = wrap(name, column * 0.94 if text else room, True)
            pairs = zip_longest(names, wrap(text, room - indent, False), fillvalue="")
            lines += [Line("", *pair, indent) for pair in pairs]
    return lines


def draw_sections(
    canvas: Canvas, box: FRect, sections: Iterable[Section], scroller: Scroller, column: float = 170
) -> None:
    lines = lines_of(
        sections, box.width - 14, column, lambda text, room, bold: canvas.wrap(text, room, 13, bold)
    )
    spaced = [each for line in lines for each in (*[Line()] * bool(line.title), line)][1:]
    lines = spaced if len(spaced) * ROW <= box.height else lines
    for row, line in scroller.rows(canvas, box, lines, ROW):
        if line.title:
            draw_title(canvas, row, line.title)
        canvas.text(line.name, row.midleft, 13, bold=True)
        colour = "#d3c7b2" if line.indent else palette.TEXT
        canvas.text(line.text, (row.left + line.indent, row.centery), 13, colour)


def draw_title(canvas: Canvas, row: FRect, title: str) -> None:
    heading(canvas, row.move(0, 1), title)
    taken = canvas.width(title.upper(), 11, True) + 8
    canvas.fill(FRect(row.left + taken, row.centery + 1, row.width - taken, 1), palette.EDGE)
