"""A character's whole sheet, and the row that stands for it in a list."""

from collections.abc import Callable

from pygame import FRect

from game.content.library.roster import Listing
from game.core.grid.geometry import Point
from game.play.saga.sheet import SagaSheet
from game.play.savage.sheet import Section, Sheet
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns, grid
from game.ui.kit.palette import Livery
from game.ui.kit.sections import ROW, draw_sections, draw_title
from game.ui.kit.widgets import Scroller

_OWN, _SHIPPED = Livery("#4a9df8", 0), Livery("#8d8068", 0)


def draw_figure(canvas: Canvas, miniature: str, at: Point, size: float, own: bool = True) -> None:
    """Draws a miniature on its base, or a warning sign if there is no miniature."""
    if not miniature:
        canvas.icon("warning", at, size * 0.55)
        return
    canvas.image(art.base(_OWN if own else _SHIPPED, canvas.px(size * 0.72)), (at[0], at[1] + size * 0.115))
    canvas.image(art.miniature(miniature, canvas.px(size)), at)


def draw_listing(
    canvas: Canvas,
    row: FRect,
    listing: Listing,
    chosen: bool,
    click: Callable[[], object] | None,
    refusal: str = "",
) -> None:
    if chosen or (click and canvas.hovering(row)):
        canvas.plate(row, *(("#54431f", palette.GOLD) if chosen else (palette.RAISED, palette.EDGE)))
    draw_figure(canvas, listing.miniature, (row.left + 27, row.centery - 2), 44, listing.is_own)
    left, room = row.left + 56, row.width - 62
    colour = palette.BAD if not listing.character else palette.TEXT if click else palette.FAINT
    canvas.text(listing.name, (left, row.centery - 9), 14, colour, True, room=room)
    summary = listing.summary if listing.character else "This file cannot be read."
    canvas.text(summary, (left, row.centery + 10), 12, palette.MUTED, room=room)
    tip = say(listing.name, refusal=refusal) if refusal else None
    canvas.hotspot(row, f"listing:{listing.name}", click, tip=tip, label=listing.name)


class BaseSheetView:
    """The parts that every rule set's sheet has."""

    def __init__(self, sheet: Sheet | SagaSheet, own: bool, doubts: tuple[Section, ...] = ()) -> None:
        self._shown, self._own = sheet, own
        self._sections = (*sheet.sections, *doubts)
        self._skills, self._rest = Scroller(), Scroller()

    def draw_head(self, canvas: Canvas, box: FRect) -> None:
        sheet, left, room = self._shown, box.left + 168, box.width - 168
        canvas.plate(FRect(box.topleft, (150, 168)), palette.NIGHT, palette.RAISED, 0.06)
        draw_figure(canvas, sheet.miniature, (box.left + 75, box.top + 78), 146, self._own)
        size = 26 if canvas.width(sheet.name, 26, True) <= room else 18
        canvas.text(sheet.name, (left, box.top + 18), size, palette.GOLD, True, room=room)
        canvas.text(sheet.subtitle, (left, box.top + 49), 14, palette.MUTED, room=room)

    def draw_lists(self, canvas: Canvas, box: FRect) -> None:
        left, right = columns(Rows(box).take_last(box.height - 182), [186, None], 26)
        rows, skills = Rows(left), list[tuple[str, object]](self._shown.skills)
        draw_title(canvas, rows.take(ROW), "Skills")
        for row, (name, die) in self._skills.rows(canvas, rows.rest, skills, ROW):
            canvas.text(name, row.midleft, 13)
            canvas.text(str(die), row.midright, 13, bold=True, anchor="midright")
        draw_sections(canvas, right, self._sections, self._rest)


class SheetView(BaseSheetView):
    def __init__(self, sheet: Sheet, own: bool, doubts: tuple[Section, ...]) -> None:
        super().__init__(sheet, own, doubts)
        self.sheet = sheet

    def draw(self, canvas: Canvas, box: FRect) -> None:
        sheet = self.sheet
        self.draw_head(canvas, box)
        _, dice, numbers = columns(box.move(0, 76), [152, None, 246], 16)
        for cell, (name, die) in zip(columns(dice, 5), sheet.attributes, strict=True):
            face = art.die_face(die.sides, die.sides, canvas.px(50), "#e6cf9a")
            canvas.image(face, (cell.centerx, cell.top + 25))
            canvas.text(name, (cell.centerx, cell.top + 64), 12, palette.MUTED, anchor="center")
            canvas.text(str(die), (cell.centerx, cell.top + 82), 14, bold=True, anchor="center")
        for cell, (name, value) in zip(grid(numbers, 2, 43, 6), sheet.numbers, strict=False):
            canvas.plate(cell, palette.NIGHT, palette.RAISED)
            canvas.text(value, (cell.centerx, cell.top + 15), 17, bold=True, anchor="center")
            canvas.text(name, (cell.centerx, cell.top + 33), 11, palette.MUTED, anchor="center")
        self.draw_lists(canvas, box)
