"""A field for a few sentences, wrapped so that they can be read while they are written."""

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field

_SIZE, _LINE = 13, 18


def text_box(canvas: Canvas, rect: FRect, field: Field) -> None:
    caret = canvas.caret if canvas.caret and canvas.caret.id == field.id else None
    canvas.plate(rect, palette.NIGHT, palette.GOLD if caret else palette.EDGE)
    canvas.hotspot(rect, field.id, field=field, label=field.label)
    text, inner = (caret.text if caret else field.text).replace("\n", " "), rect.inflate(-16, -12)
    fitting = int(inner.height // _LINE)
    if not text:
        canvas.text(field.label, (inner.left + 2, inner.top + _LINE / 2), _SIZE, palette.FAINT)
    lines, end = [], 0
    for line in canvas.wrap(text, inner.width, _SIZE):
        lines.append((start := text.index(line, end), line))
        end = start + len(line)
    now = max(n for n, (start, _) in enumerate(lines) if start <= caret.position) if caret else 0
    first = max(0, now - fitting + 1)
    for number, (start, line) in enumerate(lines[first : first + fitting]):
        row = FRect(inner.left, inner.top + number * _LINE, inner.width, _LINE)
        if caret:
            low, high = (canvas.width(line[: max(0, place - start)], _SIZE) for place in caret.selection)
            if high > low:
                canvas.fill(FRect(row.left + low, row.top, high - low, _LINE), "#54431f")
            if first + number == now:
                across = min(row.width, canvas.width(text[start : caret.position], _SIZE))
                canvas.fill(FRect(row.left + across, row.top, 1.5, _LINE), palette.GOLD)
        runs_on = not caret and number == fitting - 1
        canvas.text(text[start:] if runs_on else line, row.midleft, _SIZE, room=row.width)
    if len(lines) > fitting and canvas.hovering(rect):
        canvas.cut_short = text, rect
