"""The panel for spending one character's Advances."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.savage.training import KINDS, Choice, Training
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, button, heading, one_of

_SIDE, _ROW = 270, 46


def draw_two_lines(
    canvas: Canvas, row: FRect, label: str, detail: str, lack: str, note: str, colour: str
) -> None:
    x, room = row.left + 10, row.width - 20
    ink = palette.GOLD if colour == palette.TEXT else colour
    noted = canvas.text(note, (row.right - 10, row.centery - 9), 12, ink, anchor="midright", room=room / 2)
    canvas.text(label, (x, row.centery - 9), 14, colour, True, room=room - noted.width - 6)
    canvas.text(lack or detail, (x, row.centery + 9), 12, palette.BAD if lack else palette.MUTED, room=room)


def draw_choice(canvas: Canvas, row: FRect, choice: Choice, take: Callable[[], object]) -> None:
    click = None if choice.lack else take
    hot = bool(click) and canvas.hovering(row)
    canvas.plate(row, palette.RAISED if click else palette.PANEL, palette.GOLD if hot else palette.RAISED)
    colour = palette.TEXT if click else palette.MUTED
    draw_two_lines(
        canvas, row, choice.label, choice.detail, choice.lack * (not choice.unpaid), choice.note, colour
    )
    needs_tip = choice.lack or canvas.width(choice.detail, 12) > row.width - 20
    tip = say(choice.label, choice.detail, choice.lack) if needs_tip else None
    canvas.hotspot(row, f"choice:{choice.label}", click, tip=tip, label=choice.label)


class AdvancesPanel:
    """It needs about 760 by 420 points. `changed` is called after each choice and each undo."""

    def __init__(self, training: Training, changed: Callable[[], object], figures: bool = True) -> None:
        self.training, self._changed, self._shows_figures = training, changed, figures
        self._kind, self._list, self._history = KINDS[0], Scroller(), Scroller()
        self._choices = training.choices(self._kind)

    def follow(self, training: Training) -> None:
        """For a character that is edited elsewhere too."""
        if training is not self.training:
            self.training, self._choices = training, training.choices(self._kind)

    def _do(self, action: Callable[[], object]) -> None:
        action()
        self._choices, self._list.first = self.training.choices(self._kind), 0
        self._history.first = len(self.training.history)
        self._changed()

    def _show(self, kind: str) -> None:
        self._kind = kind
        self._do(self.training.cancel)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        career, right = map(Rows, columns(box, [_SIDE, None], 24))
        self._draw_career(canvas, career)
        top = right.take(34, 8)
        if question := self.training.question:
            text, cancel = columns(top, [None, 90], 6)
            canvas.text(question, text.midleft, 14, palette.GOLD, True, room=text.width)
            canvas.button(cancel, "Cancel", partial(self._do, self.training.cancel), id="cancel")
        else:
            one_of(canvas, top, [(kind, kind) for kind in KINDS], self._kind, self._show, size=14, id="kind")
        for row, choice in self._list.rows(canvas, right.rest, self._choices, _ROW):
            draw_choice(canvas, row.inflate(0, -3), choice, partial(self._do, choice.take))
        if not self._choices:
            at = right.rest.move(0, 20).topleft
            canvas.text("There is nothing of this kind to choose.", at, 14, palette.MUTED)

    def _draw_career(self, canvas: Canvas, rows: Rows) -> None:
        training, figures = self.training, self.training.figures
        top, colour = rows.take(34, 10), palette.GOOD if training.left else palette.MUTED
        canvas.text(training.rank, top.midleft, 18, bold=True)
        canvas.text(f"{training.left} to spend", top.midright, 14, colour, True, "midright")
        for some in (figures[:5], figures[5:]) if self._shows_figures else ():
            for cell, (label, value) in zip(columns(rows.take(44, 4), len(some)), some, strict=True):
                canvas.plate(cell, palette.NIGHT, palette.RAISED)
                canvas.text(value, (cell.centerx, cell.top + 15), 15, bold=True, anchor="center")
                canvas.text(label, (cell.centerx, cell.top + 33), 10, palette.MUTED, anchor="center")
        rows.skip(8)
        heading(canvas, rows.take(20, 2), "Advances taken")
        foot, undo = rows.take_last(34, 8), partial(self._do, training.undo)
        for row, text in self._history.rows(canvas, rows.rest, training.history, 24):
            canvas.text(text, row.midleft, 13, room=row.width)
            canvas.hotspot(row, tip=say(text))
        if not training.history:
            at = rows.take(24).midleft
            canvas.text("None yet. The fourth makes a Novice Seasoned.", at, 12, palette.MUTED)
        button(canvas, foot, "Undo the last", undo, why_not=training.undo_lack, size=14, id="undo_advance")
