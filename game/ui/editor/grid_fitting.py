"""The screen that fits a grid to a plain picture. It lies over the scene, so Cancel loses nothing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.content.reading.text import printable
from game.core import limits
from game.core.grid.geometry import Point
from game.play.user.calibration import Calibration
from game.ui.board.ground.grid_picture import PictureZoom
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button, heading, panel_rows, stepper
from game.ui.screen import MAP, Host, Screen, pressed

_SIDEBAR, _BAR, _LEAST_DRAG = 300, 52, 8
_NUDGES = {
    pygame.K_LEFT: ("Left", -1, 0),
    pygame.K_RIGHT: ("Right", 1, 0),
    pygame.K_UP: ("Up", 0, -1),
    pygame.K_DOWN: ("Down", 0, 1),
}
_GROWTH = {
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
    pygame.K_EQUALS: 1,
    pygame.K_PLUS: 1,
    pygame.K_KP_PLUS: 1,
}
_FINE = 0.1  # pixels
_HOW = "Zoom in, then drag from one corner of the picture's own squares to another, a few squares away."
_MOUSE = "Wheel: zoom.  Right-drag: pan.  Arrows: nudge.  + and −: resize."


class NextStep(NamedTuple):
    """A button that accepts the grid and goes on."""

    id: str
    label: str
    hint: str
    go: Callable[[], object]


class GridFitting(Screen):
    own_keys = (*_NUDGES, pygame.K_RETURN, pygame.K_KP_ENTER)

    def __init__(self, host: Host, fit: Calibration, steps: Sequence[NextStep], note: str = "") -> None:
        """Enter takes the first of the next steps."""
        super().__init__(host)
        self.fit, self._steps, self._note = fit, steps, note
        self.view = PictureZoom(self.fit.art)
        self._anchor: Point | None = None  # where the drag began, on the picture
        self._panning = self._dragged = False
        self._typed = ("", "")  # a field's label, and its text as it was typed

    @property
    def unkept(self) -> str:
        return "The grid that you are fitting is not kept yet." * bool(self.fit.earlier)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and self.view.view.collidepoint(event.pos):
            self._panning = event.button != pygame.BUTTON_LEFT
            self._anchor = None if self._panning else self.view.point(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            if self._dragged:
                self.fit.snap(self.view.picture.shades)
            self._anchor, self._panning, self._dragged = None, False, False
        elif event.type == pygame.MOUSEMOTION and self._panning:
            self.view.pan(*event.rel)
        elif event.type == pygame.MOUSEMOTION and self._anchor:
            if abs(self.view.pixel(self._anchor)[0] - event.pos[0]) > _LEAST_DRAG:
                self._drag(self._anchor, self.view.point(event.pos))
        elif event.type == pygame.MOUSEWHEEL:
            self.view.zoom(event.y, self.host.canvas.pointer)
        elif pressed(event, *_NUDGES):
            self._change(self.fit.nudge, *_NUDGES[event.key][1:])
        elif pressed(event, *_GROWTH):
            self._change(self.fit.grow, _GROWTH[event.key] * _FINE)
        elif pressed(event, pygame.K_z) and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self._undo()
        elif pressed(event, pygame.K_ESCAPE):
            self.host.close()
        elif pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER) and not self.fit.fault:
            self._steps[0].go()

    def _change(self, change: Callable[..., None], *values: object) -> None:
        self._typed = ("", "")
        self.fit.remember()
        change(*values)

    def _drag(self, start: Point, end: Point) -> None:
        if self._dragged:
            self.fit.span(start, end)
        else:
            self._change(self.fit.span, start, end)
        self._dragged = True

    def _undo(self) -> None:
        self._typed = ("", "")
        self.fit.undo()

    def _recount(self, counted: int) -> None:
        self._change(self.fit.recount, counted)
        self.fit.snap(self.view.picture.shades)

    def _type(self, label: str, change: Callable[[float], None], text: str) -> None:
        if self._typed[0] != label:
            self.fit.remember()
        self._typed = (label, text)
        try:
            number = float(text.replace(",", ".").replace("−", "-"))
        except ValueError:
            number = float("inf")
        if abs(number) <= limits.IMAGE_PIXELS:
            change(number)
        else:
            self.fit.fault = f"Type a number, up to {limits.IMAGE_PIXELS:,}."

    def draw(self, canvas: Canvas) -> None:
        main, side = columns(canvas.rect, [None, _SIDEBAR], 0)
        area = main.move_to(top=_BAR, height=main.height - _BAR)
        canvas.fill(canvas.rect, palette.PANEL)
        canvas.hotspot(area, MAP)
        self.view.reframe(canvas.pixels(area))
        with canvas.clipped(area):
            self.view.draw(canvas.surface, self.fit)
        canvas.fill(FRect(side.topleft, (1, side.height)), palette.EDGE)
        title = canvas.text("Fit the grid", (16, _BAR / 2), 20, palette.GOLD, True)
        name = "{}, {}×{} pixels".format(printable(self.fit.path.name), *self.fit.art.size)
        canvas.text(name, (title.right + 16, _BAR / 2 + 2), 13, palette.MUTED, room=area.width - 520)
        zooms = (("zoom_out", "Zoom out", -2), ("zoom_in", "Zoom in", 2), ("show_all", "Show all", -99))
        *spots, last = columns(FRect(area.right - 352, 11, 340, 30), 4)
        button(
            canvas,
            last,
            "Undo",
            self._undo,
            why_not="" if self.fit.earlier else "Nothing has changed yet.",
            id="undo",
        )
        for spot, (id, label, notches) in zip(spots, zooms, strict=True):
            button(canvas, spot, label, partial(self.view.zoom, notches), id=id)
        hint = FRect(0, 0, canvas.width(_MOUSE, 12) + 24, 26).move_to(midbottom=area.move(0, -8).midbottom)
        canvas.plate(hint)
        canvas.text(_MOUSE, hint.center, 12, palette.MUTED, anchor="center")
        self._draw_controls(canvas, panel_rows(side.inflate(-8, -12)))

    def _draw_controls(self, canvas: Canvas, rows: Rows) -> None:
        fit = self.fit
        heading(canvas, rows.take(18), "Drag over a few squares")
        canvas.paragraph(_HOW, rows.take(54).topleft, rows.rest.width, 13, palette.MUTED)
        stepper(
            canvas,
            rows.take(28, 16),
            "Squares across the box",
            fit.counted,
            range(1, 100),
            self._recount,
            id="counted",
        )
        heading(canvas, rows.take(18), "Or type its size")
        self._draw_fields(
            canvas,
            rows.take(50, 16),
            ("across", "Squares across", fit.cells[0], partial(fit.divide, 0)),
            ("down", "Squares down", fit.cells[1], partial(fit.divide, 1)),
        )
        heading(canvas, rows.take(18), "Fine-tune, in pixels")
        self._draw_fields(
            canvas,
            rows.take(50, 8),
            ("square", "Square", fit.grid.square[0], fit.set_square),
            ("left", "From left", fit.corner[0], partial(fit.set_offset, 0)),
            ("top", "From top", fit.corner[1], partial(fit.set_offset, 1)),
        )
        for spot, (label, *way) in zip(columns(rows.take(28), 4), _NUDGES.values(), strict=True):
            button(
                canvas,
                spot,
                label,
                partial(self._change, fit.nudge, *way),
                "Moves the grid a pixel.",
                id=f"nudge:{label.lower()}",
            )
        for spot, label, by in zip(
            columns(rows.take(28, 18), 2), ("Smaller", "Larger"), (-1, 1), strict=True
        ):
            hint = "By a tenth of a pixel a square. Watch the far corner."
            button(canvas, spot, label, partial(self._change, fit.grow, by * _FINE), hint, id=f"grow:{by}")
        result = rows.take(88, 10)
        canvas.plate(result, palette.NIGHT, palette.RAISED)
        canvas.text("{}″ × {}″".format(*fit.cells), (result.left + 12, result.top + 24), 22, bold=True)
        colour = palette.BAD if fit.fault else palette.MUTED
        note = fit.fault or fit.source
        canvas.paragraph(note, (result.left + 12, result.top + 44), result.width - 24, 13, colour, 2)
        self._draw_next_steps(canvas, rows.rest)

    def _draw_fields(
        self, canvas: Canvas, row: FRect, *fields: tuple[str, str, float, Callable[[float], None]]
    ) -> None:
        for spot, (id, label, value, change) in zip(columns(row, len(fields)), fields, strict=True):
            canvas.text(label, (spot.left, spot.top + 8), 12, palette.MUTED)
            text = self._typed[1] if self._typed[0] == label else f"{round(value, 2) + 0:g}"
            field = Field(label, text, partial(self._type, label, change), limit=8, id=f"grid:{id}")
            canvas.field(FRect(spot.left, spot.top + 20, spot.width, 30), field, 13)

    def _draw_next_steps(self, canvas: Canvas, room: FRect) -> None:
        canvas.paragraph(self._note, room.topleft, room.width, 12, palette.MUTED)
        rows = Rows(room.move_to(top=room.bottom - 36 - 48 * len(self._steps)), 6)
        for number, (id, label, hint, go) in enumerate(self._steps):
            click, tip = None if self.fit.fault else go, say(label, hint, self.fit.fault)
            canvas.button(rows.take(42), label, click, tip, "plain" if number else "primary", size=15, id=id)
        canvas.button(rows.take(36), "Cancel", self.host.close, id="cancel")
