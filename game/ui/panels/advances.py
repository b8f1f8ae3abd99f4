"""The panel for spending one character's Advances."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.savage.training import KINDS, Choice, Training
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import columns
from game.ui.kit.widgets import Scroller, heading, one_of

_SIDE, _ROW = 270, 46


def draw_two_lines(
    canvas: Canvas, row: FRect, label: str, detail: str, lack: str, note: str, colour: str
) -> None:
    x, room = row.left + 10, row.width - 20
    noted = canvas.text(
        note,
        (row.right - 10, row.centery - 9),
        12,
        palette.GOLD if colour == palette.TEXT else colour,
        anchor="midright",
        room=room / 2,
    )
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
    untold = choice.lack or canvas.width(choice.detail, 12) > row.width - 20
    canvas.hotspot(
        row, choice.label, click, tip=say(choice.label, choice.detail, choice.lack) if untold else None
    )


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
        self._draw_career(canvas, FRect(box.left, box.top, _SIDE, box.height))
        top = FRect(box.left + _SIDE + 24, box.top, box.width - _SIDE - 24, 34)
        if question := self.training.question:
            canvas.text(question, top.midleft, 14, palette.GOLD, True, room=top.width - 96)
            canvas.button(
                FRect(top.right - 90, top.top, 90, 34), "Cancel", partial(self._do, self.training.cancel)
            )
        else:
            one_of(canvas, top, [(kind, kind) for kind in KINDS], self._kind, self._show, size=14)
        rows = FRect(top.left, top.bottom + 8, top.width, box.height - 42)
        for row, choice in self._list.rows(canvas, rows, self._choices, _ROW):
            draw_choice(canvas, row.inflate(0, -3), choice, partial(self._do, choice.take))
        if not self._choices:
            canvas.text(
                "There is nothing of this kind to choose.", (rows.left, rows.top + 20), 14, palette.MUTED
            )

    def _draw_career(self, canvas: Canvas, box: FRect) -> None:
        training, figures = self.training, self.training.figures
        canvas.text(training.rank, (box.left, box.top + 17), 18, bold=True)
        colour = palette.GOOD if training.left else palette.MUTED
        canvas.text(f"{training.left} to spend", (box.right, box.top + 17), 14, colour, True, "midright")
        lines = (figures[:5], figures[5:]) if self._shows_figures else ()
        for line, some in enumerate(lines):
            row = FRect(box.left, box.top + 44 + 48 * line, box.width, 44)
            for cell, (label, value) in zip(columns(row, len(some)), some, strict=True):
                canvas.plate(cell, palette.NIGHT, palette.RAISED)
                canvas.text(value, (cell.centerx, cell.top + 15), 15, bold=True, anchor="center")
                canvas.text(label, (cell.centerx, cell.top + 33), 10, palette.MUTED, anchor="center")
        top = box.top + 52 + 48 * len(lines)
        heading(canvas, FRect(box.left, top, box.width, 20), "Advances taken")
        rows = FRect(box.left, top + 22, box.width, box.bottom - top - 64)
        for row, text in self._history.rows(canvas, rows, training.history, 24):
            canvas.text(text, row.midleft, 13, room=row.width)
            canvas.hotspot(row, tip=say(text))
        if not training.history:
            canvas.text(
                "None yet. The fourth makes a Novice Seasoned.", (rows.left, rows.top + 12), 12, palette.MUTED
            )
        lack, label = training.undo_lack, "Undo the last"
        undo, tip = (None, say(label, refusal=lack)) if lack else (partial(self._do, training.undo), None)
        canvas.button(FRect(box.left, box.bottom - 34, box.width, 34), label, undo, tip)
