"""The Characters screen: the user's and the shipped, each with its whole sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.content.library import library
from game.content.library.roster import Listing, listing_at, roster
from game.content.reading.toml_table import TomlTable
from game.content.saga.characters import RULES
from game.content.savage.warband_lists import warbands_with
from game.play.saga import sheet as saga_sheet
from game.play.savage.sheet import listed_sheet, warnings_of
from game.play.user.own_characters import LibraryFile
from game.ui.characters.builder.editor import Editor
from game.ui.characters.builder.scene import Builder
from game.ui.characters.roster.exporting import Export
from game.ui.characters.roster.importing import browse, paste
from game.ui.characters.roster.library_page import LibraryPage, Source
from game.ui.characters.roster.saga_view import SagaSheetView
from game.ui.characters.roster.sheet_view import SheetView
from game.ui.characters.roster.warbands import Warbands
from game.ui.characters.saga_editor.scene import SagaEditor
from game.ui.kit.canvas import Canvas
from game.ui.screen import Host


def show_roster(host: Host, title: str = "Characters") -> None:
    page = next(each for each in (Warbands, *_PAGES.values()) if each.title == title)
    host.show(page(host, partial(show_roster, host)))


class Characters(LibraryPage):
    title, noun = "Characters", "character"
    editor: Callable[[Host, TomlTable | None, LibraryFile, Callable[[], object]], Editor[Any]] = Builder
    view: SheetView | SagaSheetView | None = None

    @property
    def folder(self) -> Path:
        return library.characters_folder()

    def listings(self) -> Sequence[Listing]:
        return roster(self.rules)

    def listing_at(self, path: Path) -> Listing:
        return listing_at(path)

    def deleted(self) -> Sequence[Listing]:
        return [each for each in super().deleted() if self._is_ours(each.entry)]

    def _is_ours(self, entry: TomlTable | None) -> bool:
        return entry is None or library.rules_named(entry) == self.rules

    def reveal(self, path: Path) -> None:
        """Shows the character on its own rule set's page."""
        if (entry := listing_at(path).entry) and not self._is_ours(entry):
            self._turn(_PAGES.get(library.rules_named(entry), Characters).title)
            assert isinstance(self.host.scene, LibraryPage)
            self.host.scene.reveal(path)
        else:
            super().reveal(path)

    def view_of(self, listing: Listing) -> SheetView | SagaSheetView:
        return SheetView(listed_sheet(listing), listing.is_own, warnings_of(listing))

    def choose(self, listing: Listing | None) -> None:
        super().choose(listing)
        if listing and listing.character and listing.entry:
            self.view = self.view_of(listing)

    def draw_chosen(self, canvas: Canvas, box: FRect, listing: Listing) -> None:
        assert self.view
        self.view.draw(canvas, box)

    def sources(self) -> Sequence[Source]:
        files = "A stat block, savaged.us or Foundry JSON, or a character file. Or drop one here."
        return (
            ("new", "New", self._new, "Build a hero step by step, or type a creature's numbers."),
            ("paste", "Paste", partial(paste, self.host), "Ctrl+V. Reads the stat blocks on the clipboard."),
            ("open_file", "Open…", partial(browse, self.host), files),
        )

    def _new(self) -> None:
        self._build(None, None)

    def edit(self, listing: Listing) -> None:
        self._build(self.entry_of(listing).without_warnings(), listing.file if listing.has_own_file else None)

    def _build(self, entry: TomlTable | None, path: Path | None) -> None:
        self.host.show(self.editor_for(entry, LibraryFile(self.folder, path)))

    def editor_for(self, entry: TomlTable | None, file: LibraryFile) -> Editor[Any]:
        def back() -> None:
            self.host.show(self)
            if file.path:
                self.reveal(file.path)

        return self.editor(self.host, entry, file, back)

    def export(self, listing: Listing) -> None:
        self.host.open(Export(self.host, listing.name, [listing]))

    def missed_by(self, listing: Listing) -> str:
        names = ", ".join(warbands_with(listing))
        return f"Until then, these warbands cannot be fielded: {names}." if names else ""


class SagaCharacters(Characters):
    title, heading, noun = "Saga d20", "Saga d20 characters", "Saga character"
    rules, editor, exports = RULES, SagaEditor, "As a stat block."

    def view_of(self, listing: Listing) -> SagaSheetView:
        assert listing.entry
        return SagaSheetView(saga_sheet.sheet_of(listing.character, listing.entry.warnings), listing.is_own)

    def sources(self) -> Sequence[Source]:
        return (
            ("new", "New", self._new, "A hero, a creature, a robot or an object."),
            ("open_file", "Open…", partial(browse, self.host), "A character file. Or drop one here."),
        )

    def export(self, listing: Listing) -> None:
        self.host.open(Export(self.host, listing.name, (), saga_sheet.stat_block(listing.character)))


_PAGES = {page.rules: page for page in (Characters, SagaCharacters)}
