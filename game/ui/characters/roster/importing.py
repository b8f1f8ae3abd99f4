"""Importing characters: shows what was read, and saves nothing until the user agrees."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.content.reading.errors import BadFileError
from game.play.user.character_import import PendingImport, holds_characters, imports_at, imports_in
from game.ui.characters.roster.library_page import LibraryPage
from game.ui.characters.roster.sheet_view import draw_listing
from game.ui.dialogs.box import Dialog
from game.ui.dialogs.loading import Browser
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.sections import draw_sections
from game.ui.kit.widgets import Scroller, one_of, switch
from game.ui.screen import Host, pressed

KINDS = {".txt": "Text", ".md": "Text", ".json": "JSON", ".toml": "TOML"}


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text().strip()
    except (pygame.error, UnicodeError):
        return ""


def asks_to_paste(host: Host, event: pygame.Event, typing: bool) -> bool:
    """Whether the event is a Ctrl+V that should import. In the search field, only several lines do."""
    if not (pressed(event, pygame.K_v) and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)):
        return False
    return host.top is host.scene and (
        not typing or (isinstance(host.scene, LibraryPage) and "\n" in _clipboard())
    )


def paste(host: Host) -> None:
    if text := _clipboard():
        _offer(host, partial(imports_in, text))
    else:
        host.tell("Nothing to import", "The clipboard holds no text. Copy a stat block, then paste it here.")


def offer_file(host: Host, path: Path) -> bool:
    """Offers to import the file, if it holds characters. Returns whether it does."""
    if fits := holds_characters(path):
        _offer(host, partial(imports_at, path))
    return fits


def browse(host: Host) -> None:
    def choose(path: Path) -> None:
        _offer(host, partial(imports_at, path))

    host.open(Browser(host, "Import a character", KINDS, choose))


def _offer(host: Host, read: Callable[[], Sequence[PendingImport]]) -> None:
    try:
        arrivals = read()
    except BadFileError as error:
        host.tell("Nothing was imported", str(error))
        return
    if isinstance(host.top, Browser):
        host.close()
    host.open(Import(host, arrivals))


class Import(Dialog):
    def __init__(self, host: Host, arrivals: Sequence[PendingImport]) -> None:
        super().__init__(host)
        self.arrivals, self._list = list(arrivals), Scroller()
        self._choose(self.arrivals[0])

    def _choose(self, arrival: PendingImport) -> None:
        self.chosen, self._understood, self._kept = arrival, Scroller(), Scroller()

    def _save(self) -> None:
        wanted = [each for each in self.arrivals if each.wanted]
        paths = []
        for arrival in wanted:
            try:
                paths.append(arrival.save())
            except BadFileError as error:
                self._choose(arrival)
                self.host.tell(f"{arrival.listing.name} was not saved", str(error))
                return
            self.arrivals.remove(arrival)  # so that a second try saves none twice
        self.host.close()
        self.host.notify(f"{len(paths)} added to your characters")
        if isinstance(scene := self.host.scene, LibraryPage) and scene.folder == paths[0].parent:
            scene.reveal(paths[0])

    def draw(self, canvas: Canvas) -> None:
        count, wanted = len(self.arrivals), sum(each.wanted for each in self.arrivals)
        inner = self.frame(canvas, f"Import: {count} character{'s' * (count > 1)} found", 1120, 500)
        names, details = columns(inner, [270, None], 14)
        for row, arrival in self._list.rows(canvas, names, self.arrivals, 52):
            listing = arrival.listing if arrival.wanted else arrival.listing._replace(summary="Left out")
            choose = partial(self._choose, arrival)
            draw_listing(canvas, row.inflate(0, -2), listing, arrival is self.chosen, choose)
        self._draw_chosen(canvas, Rows(details))
        save = ("save", f"Save {wanted}" if count > 1 else "Save", self._save)
        why_not = "Every one of them is left out." * (not wanted)
        self.buttons(canvas, inner, save, ("cancel", "Cancel", self.host.close), why_not=why_not)

    def _draw_chosen(self, canvas: Canvas, rows: Rows) -> None:
        arrival, (left, right) = self.chosen, columns(rows.take(454, 12), [500, None], 10)
        for plate, sections, scroller in (
            (left, arrival.understood, self._understood),
            (right, arrival.doubts, self._kept),
        ):
            canvas.plate(plate, palette.NIGHT, palette.RAISED)
            draw_sections(canvas, plate.inflate(-24, -12), sections, scroller, 130)
        wanted, wild, note, clash = columns(rows.take(32), [150, 150, None, 250], 10)
        include = partial(setattr, arrival, "wanted")
        switch(canvas, wanted, "Import this one", arrival.wanted, include, id="include")
        if arrival.table and (character := arrival.listing.character):
            switch(canvas, wild, "Wild Card", character.wild_card, arrival.make_wild_card, id="wild_card")
        if arrival.namesake and arrival.wanted:
            at = note.move(-2, 0).midright
            canvas.text("You have one of this name.", at, 13, palette.BAD, anchor="midright")
            ways = (("Keep both", False), ("Replace mine", True))
            choose, hint = partial(setattr, arrival, "replaces"), "One that is replaced goes under Deleted."
            one_of(canvas, clash, ways, arrival.replaces, choose, hint, 13, id="replace")
