"""The Characters screen: the user's and the shipped, each with its whole sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content import library
from game.content.companies import bands_with
from game.content.entries import Entry
from game.content.roster import Listing, listing_at, roster
from game.play import own_characters
from game.play.sheet import doubts_of, listed_sheet
from game.ui.builder.scene import Builder
from game.ui.kit.canvas import Canvas
from game.ui.roster.exporting import Export
from game.ui.roster.importing import browse, paste
from game.ui.roster.sheet_view import SheetView
from game.ui.roster.shelf import Shelf
from game.ui.roster.warbands import Warbands
from game.ui.screen import Host


def show_roster(host: Host, title: str = "Characters") -> None:
    page = Characters if title == Characters.title else Warbands
    host.show(page(host, partial(show_roster, host)))


class Characters(Shelf):
    title, noun = "Characters", "character"
    view: SheetView | None = None

    @property
    def folder(self) -> Path:
        return library.characters_folder()

    def listings(self) -> Sequence[Listing]:
        return roster()

    def listing_at(self, path: Path) -> Listing:
        return listing_at(path)

    def choose(self, listing: Listing | None) -> None:
        super().choose(listing)
        if listing and listing.character and listing.entry:
            self.view = SheetView(listed_sheet(listing), listing.is_own, doubts_of(listing))

    def draw_chosen(self, canvas: Canvas, box: FRect, listing: Listing) -> None:
        assert self.view
        self.view.draw(canvas, box)

    def sources(self) -> Sequence[tuple[str, Callable[[], object], str]]:
        return (
            (
                "New",
                partial(self._build, None, None),
                "Build a hero step by step, or type a creature's figures.",
            ),
            ("Paste", partial(paste, self.host), "Ctrl+V. Reads the stat blocks that are on the clipboard."),
            (
                "Open…",
                partial(browse, self.host),
                "A stat block, savaged.us or Foundry JSON, or a character file. Or drop one here.",
            ),
        )

    def edit(self, listing: Listing) -> None:
        self._build(self.entry_of(listing).afresh(), listing.file if listing.has_own_file else None)

    def _build(self, entry: Entry | None, file: Path | None) -> None:
        def save(text: str, name: str) -> None:
            nonlocal file
            file = own_characters.keep(text, name, file)

        def back() -> None:
            self.host.show(self)
            if file:
                self.reveal(file)

        self.host.show(Builder(self.host, entry, save, back))

    def export(self, listing: Listing) -> None:
        self.host.open(Export(self.host, listing.name, [listing]))

    def missed_by(self, listing: Listing) -> str:
        names = ", ".join(bands_with(listing))
        return f"Until then, these warbands cannot be fielded: {names}." if names else ""
