"""Character sheets to print: a page each, and more where one runs over."""

from collections.abc import Sequence

from game.core.dice.notation import Die
from game.core.grid.geometry import Point
from game.play.savage.sheet import Sheet
from game.ui.kit import art
from game.ui.kit.palette import Livery
from game.ui.kit.sections import Line, lines_of
from game.ui.printing.pdf import Pdf, wrapped
from game.ui.printing.tiling import PAPERS

_MARGIN, _LINE, _ASIDE, _NAMES = 0.65, 0.19, 2.15, 1.5
_ACCENT, _RULE, _WASH, _QUIET = "#8a5a14", "#c9b893", "#faf4e6", "#5c5347"
_BODY_TOP = 4.75
_MOST_BOXES = 20


def print_sheets(title: str, characters: Sequence[Sheet], paper: str) -> bytes:
    pdf, page = Pdf(title), PAPERS[paper]
    width, foot = page[0] - 2 * _MARGIN, page[1] - _MARGIN - 0.15
    for sheet in characters:
        skills, lines = list(sheet.skills), _lines(sheet, width - _ASIDE - 0.3)
        top = _BODY_TOP
        while top == _BODY_TOP or skills or lines:
            with pdf.page(page):
                if top == _BODY_TOP:
                    _draw_head(pdf, sheet, width)
                else:
                    pdf.text(sheet.name, (_MARGIN, _MARGIN + 0.2), 14, True, room=width)
                skills = _draw_skills(pdf, skills, top, foot)
                lines = _draw_lines(pdf, lines, top, foot, width)
                pdf.text("Inchwise", (_MARGIN + width, foot + 0.3), 7, align=1, colour=_QUIET)
            top = _MARGIN + 0.65
    return pdf.finish()


def _heading(pdf: Pdf, title: str, at: Point, width: float) -> None:
    pdf.text(title.upper(), at, 8.5, True, colour=_ACCENT)
    pdf.line([(at[0], at[1] + 0.05), (at[0] + width, at[1] + 0.05)], _RULE)


def _draw_head(pdf: Pdf, sheet: Sheet, width: float) -> None:
    left, top = _MARGIN, _MARGIN
    pdf.box((left, top, width, 1.5), _RULE, _WASH, 0.8)
    pdf.cutout(art.base(Livery("#d9a441", 0), 270), (left + 0.17, top + 0.19, 1.26, 1.26))
    pdf.cutout(art.miniature(sheet.miniature, 390), (left + 0.19, top + 0.08, 1.22, 1.22))
    room = width - 1.8
    size = next((size for size in (26, 20) if len(wrapped(sheet.name, room, size, True)) == 1), 15)
    names = wrapped(sheet.name, room, size, True)
    for number, line in enumerate((names[0], " ".join(names[1:]))[: len(names)]):
        down = 0.72 if len(names) == 1 else 0.48 + 0.27 * number
        pdf.text(line, (left + 1.6, top + down), size, True, room=room)
    pdf.text(sheet.subtitle, (left + 1.6, top + 1.05), 10.5, room=room, colour=_QUIET)
    step = width / len(sheet.attributes)
    for number, (name, die) in enumerate(sheet.attributes):
        x = left + step * (number + 0.5)
        pdf.cutout(art.die_face(die.sides, die.sides, 210, "#f3dca4"), (x - 0.35, top + 1.68, 0.7, 0.7))
        pdf.text(f"{name} {die}", (x, top + 2.56), 10, True, 0.5)
    step = (width + 0.1) / len(sheet.numbers)
    for number, (name, value) in enumerate(sheet.numbers):
        x, across = left + step * number, step - 0.1
        pdf.box((x, top + 2.76, across, 0.58), _RULE, _WASH)
        pdf.text(value, (x + across / 2, top + 3.06), 17, True, 0.5)
        pdf.text(name.upper(), (x + across / 2, top + 3.25), 7.5, True, 0.5, colour=_ACCENT)
    _draw_tracks(pdf, sheet, top + 3.66, width)


def _draw_tracks(pdf: Pdf, sheet: Sheet, y: float, width: float) -> None:
    """Boxes to tick in play, and room to keep a count."""
    x = _MARGIN
    for name, boxes in (("Shaken", 1), ("Wounds", min(sheet.wounds, _MOST_BOXES)), ("Fatigue", 2)):
        if boxes:
            pdf.text(name, (x, y), 9, True)
            step = min(0.22, 1.3 / boxes)
            for number in range(boxes):
                pdf.box((x + 0.6 + step * number, y - 0.125, step * 0.75, 0.165), _QUIET)
            x += 0.8 + step * boxes
    tallies = ["Bennies", *["Power Points"] * bool(sheet.power_points)]
    step = (_MARGIN + width - x + 0.1) / len(tallies)
    for number, name in enumerate(tallies):
        start = x + step * number
        pdf.text(name, (start, y), 9, True)
        pdf.line([(start + 0.1 + 0.067 * len(name), y + 0.03), (start + step - 0.1, y + 0.03)], _QUIET)


def _draw_skills(pdf: Pdf, skills: list[tuple[str, Die]], top: float, foot: float) -> list[tuple[str, Die]]:
    """Returns the rows that did not fit on the page."""
    fitting = int((foot - top) / 0.25)
    if skills:
        _heading(pdf, "Skills", (_MARGIN, top), _ASIDE)
    for number, (name, die) in enumerate(skills[:fitting], 1):
        y = top + 0.25 * number
        pdf.text(name, (_MARGIN, y), 10)
        pdf.text(str(die), (_MARGIN + _ASIDE, y), 10, True, 1)
        pdf.line([(_MARGIN, y + 0.07), (_MARGIN + _ASIDE, y + 0.07)], "#e9e1cf", 0.4)
    return skills[fitting:]


def _lines(sheet: Sheet, room: float) -> list[Line]:
    return lines_of(sheet.sections, room, _NAMES, lambda text, room, bold: wrapped(text, room, 9.5, bold))


def _draw_lines(pdf: Pdf, lines: list[Line], top: float, foot: float, width: float) -> list[Line]:
    """Returns the rows that did not fit on the page."""
    left, y = _MARGIN + _ASIDE + 0.3, top
    for number, line in enumerate(lines):
        y += 0.14 * bool(line.title and number)
        if y + 0.3 * bool(line.title) > foot:  # a heading stays with its first row
            return lines[number:]
        if line.title:
            _heading(pdf, line.title, (left, y), _MARGIN + width - left)
            y += 0.06
        pdf.text(line.name, (left, y), 9.5, True)
        pdf.text(line.text, (left + line.indent, y), 9.5)
        y += _LINE
    if foot - y > 1:
        _heading(pdf, "In play", (left, y + 0.14), _MARGIN + width - left)
        for number in range(1, int((foot - y - 0.2) / 0.28) + 1):
            down = y + 0.19 + 0.28 * number
            pdf.line([(left, down), (_MARGIN + width, down)], "#e9e1cf", 0.4)
    return []
