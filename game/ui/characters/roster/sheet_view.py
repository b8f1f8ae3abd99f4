"""A character's whole sheet, and the row that stands for it in a list."""

from collections.abc import Callable

from pygame import FRect

from game.content.library.roster import Listing
from game.core.grid.geometry import Point
from game.play.saga.sheet import SagaSheet
from game.play.savage.sheet import Section, Sheet
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import columns
from game.ui.kit.ledger import ROW, draw_ledger, draw_title
from game.ui.kit.palette import Livery
from game.ui.kit.widgets import Scroller

_OWN, _SHIPPED = Livery("#4a9df8", 0), Livery("#8d8068", 0)


def draw_figure(canvas: Canvas, miniature: str, at: Point, size: float, own: bool = True) -> None:
    """With no miniature it is a warning sign."""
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
    canvas.hotspot(row, listing.name, click, tip=say(listing.name, refusal=refusal) if refusal else None)


class Portrayal:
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
        skills = FRect(box.left, box.top + 182 + ROW, 186, box.height - 182 - ROW)
        draw_title(canvas, FRect(skills.left, skills.top - ROW, skills.width, ROW), "Skills")
        for row, (name, die) in self._skills.rows(
            canvas, skills, list[tuple[str, object]](self._shown.skills), ROW
        ):
            canvas.text(name, row.midleft, 13)
            canvas.text(str(die), row.midright, 13, bold=True, anchor="midright")
        rest = FRect(skills.right + 26, skills.top - ROW, box.right - skills.right - 26, skills.height + ROW)
        draw_ledger(canvas, rest, self._sections, self._rest)


class SheetView(Portrayal):
    def __init__(self, sheet: Sheet, own: bool, doubts: tuple[Section, ...]) -> None:
        super().__init__(sheet, own, doubts)
        self.sheet = sheet

    def draw(self, canvas: Canvas, box: FRect) -> None:
        sheet, left, room = self.sheet, box.left + 168, box.width - 168
        self.draw_head(canvas, box)
        dice = FRect(left, box.top + 76, room - 262, 92)
        for cell, (name, die) in zip(columns(dice, 5), sheet.attributes, strict=True):
            face = art.die_face(die.sides, die.sides, canvas.px(50), "#e6cf9a")
            canvas.image(face, (cell.centerx, cell.top + 25))
            canvas.text(name, (cell.centerx, cell.top + 64), 12, palette.MUTED, anchor="center")
            canvas.text(str(die), (cell.centerx, cell.top + 82), 14, bold=True, anchor="center")
        for number, (name, value) in enumerate(sheet.numbers):
            cell = FRect(box.right - 246 + 126 * (number % 2), dice.top + 49 * (number // 2), 120, 43)
            canvas.plate(cell, palette.NIGHT, palette.RAISED)
            canvas.text(value, (cell.centerx, cell.top + 15), 17, bold=True, anchor="center")
            canvas.text(name, (cell.centerx, cell.top + 33), 11, palette.MUTED, anchor="center")
        self.draw_lists(canvas, box)
