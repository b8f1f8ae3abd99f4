"""Exporting a character, or all in a warband."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.content.library.roster import Listing
from game.content.reading.errors import BadFileError
from game.content.reading.home import home
from game.play.savage.sheet import listed_sheet, stat_blocks
from game.play.saves.saves import write_new
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, one_of
from game.ui.printing.tiling import PAPERS
from game.ui.screen import Host


class Export(Dialog):
    def __init__(self, host: Host, title: str, listings: Sequence[Listing], text: str = "") -> None:
        """`text` stands in for listings that have no sheet to print."""
        super().__init__(host)
        self._title, self._listings, self._text = title, listings, text or stat_blocks(listings)
        self._paper, self._lines = next(iter(PAPERS)), Scroller()
        self._folder = home() / "exports"
        self.news = ""

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self._text)
        except pygame.error as error:
            self.host.tell("The clipboard cannot be written", str(error))
        else:
            self.news = "The stat block is on the clipboard."

    def _print(self) -> None:
        from game.ui.printing.character_sheets import print_sheets  # reportlab is slow to import

        self._write(
            ".pdf", print_sheets(self._title, [listed_sheet(each) for each in self._listings], self._paper)
        )

    def _write(self, suffix: str, data: bytes) -> None:
        try:
            path = write_new(self._folder, self._title, suffix, data)
        except BadFileError as error:
            self.host.tell("It was not exported", str(error))
        else:
            self.news = f"Saved as {path}"

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, f"Export {self._title}", 760, 400)
        rows = Rows(inner)
        page = rows.take(304, 12)
        canvas.plate(page, palette.NIGHT, palette.RAISED)
        lines = canvas.wrap(self._text.strip(), page.width - 44, 13)
        for row, line in self._lines.rows(canvas, page.inflate(-28, -24), lines, 20):
            canvas.text(line, row.midleft, 13)
        copy, save, _, paper, sheet = columns(rows.take(38, 10), [160, 160, None, 140, 210], 8)
        canvas.button(copy, "Copy the text", self._copy, id="copy")
        canvas.button(
            save, "Save the text", partial(self._write, ".txt", self._text.encode()), id="save_text"
        )
        if self._listings:
            papers = [(each, each) for each in PAPERS]
            one_of(canvas, paper, papers, self._paper, partial(setattr, self, "_paper"), size=13, id="paper")
            canvas.button(sheet, "Save a sheet to print", self._print, id="save_sheet")
        note, colour = (
            (self.news, palette.GOOD) if self.news else (f"Files go in {self._folder}", palette.MUTED)
        )
        canvas.paragraph(note, rows.rest.topleft, inner.width, 13, colour, 2)
        self.buttons(canvas, inner, ("close", "Close", self.host.close))
