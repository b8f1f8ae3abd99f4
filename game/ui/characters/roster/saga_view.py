"""A Saga character's whole sheet."""

from collections.abc import Iterable

from pygame import FRect

from game.play.saga.sheet import Number, SagaSheet
from game.ui.characters.roster.sheet_view import BaseSheetView
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Columns, Rows, columns


def draw_scores(canvas: Canvas, row: FRect, sheet: SagaSheet) -> None:
    for cell, (name, score, modifier) in zip(columns(row, 6), sheet.scores, strict=True):
        canvas.plate(cell, palette.RAISED, palette.EDGE, 0.06)
        canvas.text(name[:3].upper(), (cell.centerx, cell.top + 10), 10, palette.GOLD, True, "center")
        canvas.text(str(score), cell.center, 16, bold=True, anchor="center")
        canvas.text(modifier, (cell.centerx, cell.bottom - 10), 11, palette.MUTED, anchor="center")
        canvas.hotspot(cell, tip=say(f"{name} {score}", f"Its modifier is {modifier}."))


def draw_numbers(canvas: Canvas, tiles: Iterable[FRect], numbers: Iterable[Number]) -> None:
    for tile, (label, value, why) in zip(tiles, numbers, strict=False):
        canvas.plate(tile, palette.NIGHT, palette.RAISED)
        canvas.text(value, (tile.centerx, tile.centery - 7), 16, bold=True, anchor="center")
        canvas.text(label, (tile.centerx, tile.centery + 11), 10, palette.MUTED, anchor="center")
        canvas.hotspot(tile, f"number:{label}", tip=say(f"{label} {value}", why), label=f"{label} {value}")


class SagaSheetView(BaseSheetView):
    def __init__(self, sheet: SagaSheet, own: bool) -> None:
        super().__init__(sheet, own)
        self.sheet = sheet

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self.draw_head(canvas, box)
        rows = Rows(Columns(box.move(0, 68)).take_last(box.width - 168))
        draw_scores(canvas, rows.take(52, 5), self.sheet)
        tiles = columns(rows.take(43), len(self.sheet.numbers))
        draw_numbers(canvas, tiles, self.sheet.numbers.values())
        self.draw_lists(canvas, box)
