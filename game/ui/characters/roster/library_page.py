"""What the pages of characters and of warbands share: the list, its search, and copying and deleting."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.content.library import library
from game.content.library.roster import Listing
from game.content.reading.errors import BadFileError
from game.content.reading.files import toml_files
from game.content.reading.toml_table import TomlTable, open_toml
from game.play.user import own_characters
from game.rules.catalogue import USUAL_RULES
from game.ui.characters.roster.sheet_view import draw_listing
from game.ui.dialogs.box import Confirm
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, button, one_of
from game.ui.menus.page import Page
from game.ui.screen import Host, pressed

ALL, MINE, SHIPPED, DELETED = "all", "mine", "shipped", "deleted"
Source = tuple[str, str, Callable[[], object], str]  # a button's id, label, click and hint
_IS_SHIPPED = "It comes with the game."
_ROW, _ROWS = 52, 9


class LibraryPage(Page):
    title = noun = heading = ""
    rules = USUAL_RULES
    exports = "As a stat block, or a sheet to print."

    own_keys = (pygame.K_UP, pygame.K_DOWN)

    def __init__(self, host: Host, turn: Callable[[str], object]) -> None:
        """`turn` shows the page with a given title."""
        super().__init__(host)
        self._turn, self._tab, self._search, self._list = turn, ALL, "", Scroller()
        self._stamps: object = None
        self._listings: Sequence[Listing] = ()
        self.chosen: Listing | None = None

    @property
    def folder(self) -> Path:
        raise NotImplementedError

    def listings(self) -> Sequence[Listing]:
        raise NotImplementedError

    def listing_at(self, path: Path) -> Listing:
        raise NotImplementedError

    def deleted(self) -> Sequence[Listing]:
        return [self.listing_at(path) for path in own_characters.deleted(self.folder)]

    def choose(self, listing: Listing | None) -> None:
        self.chosen = listing

    def draw_chosen(self, canvas: Canvas, box: FRect, listing: Listing) -> None:
        raise NotImplementedError

    def sources(self) -> Sequence[Source]:
        """The buttons that add something to the list."""
        raise NotImplementedError

    def edit(self, listing: Listing) -> None:
        raise NotImplementedError

    def export(self, listing: Listing) -> None:
        raise NotImplementedError

    def can_edit(self, listing: Listing) -> bool:
        return listing.character is not None

    def missed_by(self, listing: Listing) -> str:
        """A sentence on what deleting it would break."""
        return ""

    def entry_of(self, listing: Listing) -> TomlTable:
        return listing.entry or open_toml(listing.file)

    @property
    def found(self) -> list[Listing]:
        unwanted = {MINE: False, SHIPPED: True}.get(self._tab)
        return [each for each in self._listings if each.is_own is not unwanted and each.matches(self._search)]

    def _read_again(self) -> bool:
        """Rereads the list if any of its files has changed, and returns whether one had."""
        files = toml_files(self.folder) + own_characters.deleted(self.folder)
        stamps = (self._tab, library.stamps(*files))
        if stamps == self._stamps:
            return False
        self._stamps = stamps
        if self._tab == DELETED:
            self._listings = self.deleted()
        else:
            self._listings = self.listings()
        self._keep_chosen()
        return True

    def _keep_chosen(self) -> None:
        found, old = self.found, self.chosen
        same = (each for each in found if old and (each.id, each.file) == (old.id, old.file))
        if (new := next(same, found[0] if found else None)) is not old:
            self.choose(new)

    def update(self, seconds: float) -> bool:
        return self._read_again()

    def reveal(self, path: Path) -> None:
        self._tab, self._search = ALL, ""
        self._read_again()
        self._go_to(next((n for n, each in enumerate(self.found) if each.file == path), 0))

    def _go_to(self, place: int) -> None:
        self.choose(self.found[place])
        self._list.first = min(max(self._list.first, place - _ROWS + 1), place)

    def _narrow(self, name: str, value: str) -> None:
        setattr(self, name, value)
        self._list.first = 0
        self._read_again()
        self._keep_chosen()

    def attempt(self, failure: str, work: Callable[[], object]) -> None:
        try:
            work()
        except BadFileError as error:
            self.host.tell(failure, str(error))

    def _copy(self, listing: Listing) -> None:
        name = own_characters.copy_name(listing.name, [each.name for each in self._listings])
        text = own_characters.renamed(self.entry_of(listing), name, self.rules)
        self.reveal(own_characters.keep(text, name, folder=self.folder))

    def _ask_to_delete(self, listing: Listing) -> None:
        text = (
            f"“{listing.name[:80]}” goes under Deleted, where it can be restored. {self.missed_by(listing)}"
        )
        delete = partial(self.attempt, "It was not deleted", partial(own_characters.discard, listing.file))
        self.host.open(Confirm(self.host, "Delete", text, delete))

    def _restore(self, listing: Listing) -> None:
        self.reveal(own_characters.restore(listing.file, self.folder))

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_UP, pygame.K_DOWN) and self.chosen in (found := self.found):
            place = found.index(self.chosen) + (1 if event.key == pygame.K_DOWN else -1)
            self._go_to(max(0, min(place, len(found) - 1)))
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._read_again()
        body = self.frame(canvas, self.heading or self.title)
        pages = [(title, title) for title in ("Characters", "Warbands", "Saga d20")]
        tabs = FRect(body.right - 420, body.top - 48, 420, 36)
        one_of(canvas, tabs, pages, self.title, self._turn, size=14, id="page")
        names, box = columns(body, [340, None], 14)
        self._draw_list(canvas, names)
        canvas.plate(box)
        if self.chosen and self.chosen.character:
            self.draw_chosen(canvas, box.inflate(-36, -32), self.chosen)
        elif self.chosen:
            self._draw_fault(canvas, box.inflate(-48, -48), self.chosen)
        self.footer.skip(box.left - self.footer.rest.left)
        for id, label, click, hint in self.sources():
            button(canvas, self.footer.take(100, 8), label, click, hint, size=15, id=id)
        if self.chosen:
            self._draw_actions(canvas, self.chosen)

    def _draw_list(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        rows = Rows(box.inflate(-24, -24))
        search = Field("Search", self._search, partial(self._narrow, "_search"), id="search")
        canvas.field(rows.take(34, 6), search)
        tabs = [(tab.title(), tab) for tab in (ALL, MINE, SHIPPED, DELETED)]
        one_of(canvas, rows.take(28, 8), tabs, self._tab, partial(self._narrow, "_tab"), id="tab")
        names, found = rows.take(_ROW * _ROWS), self.found
        for spot, listing in self._list.rows(canvas, names, found, _ROW):
            draw_listing(
                canvas, spot.inflate(0, -2), listing, listing is self.chosen, partial(self.choose, listing)
            )
        if not found:
            none = (
                "Nothing is deleted." if self._tab == DELETED else f"You have no {self.noun} of your own yet."
            )
            text = "Nothing matches." if self._search else none
            canvas.text(text, (names.centerx, names.top + 30), 14, palette.MUTED, anchor="center")

    def _draw_fault(self, canvas: Canvas, box: FRect, listing: Listing) -> None:
        canvas.icon("warning", (box.left + 20, box.top + 18), 40)
        canvas.text(listing.name, (box.left + 54, box.top + 18), 22, bold=True, room=box.width - 54)
        height = canvas.paragraph(listing.summary, (box.left, box.top + 60), box.width, 15, palette.BAD, 16)
        advice = "Fix the file in a text editor, and it shows here as soon as it is saved."
        advice = "Press Edit to take that member out." if self.can_edit(listing) else advice
        canvas.paragraph(advice, (box.left, box.top + 76 + height), box.width, 14, palette.MUTED)

    def _draw_actions(self, canvas: Canvas, listing: Listing) -> None:
        if self._tab == DELETED:
            restore = partial(self.attempt, "It was not restored", partial(self._restore, listing))
            self.main_button(canvas, "Restore", restore, id="restore")
            return
        unread = "" if listing.character else "Its file cannot be read."
        fixed = f"It is an entry in {listing.file}; take it out there." if listing.is_own else _IS_SHIPPED
        fixed *= not listing.has_own_file
        actions = (
            ("delete", "Delete", self._ask_to_delete, "Asks first, and can be undone.", fixed),
            ("copy", "Copy", self._copy, "Makes one of your own that is just like it.", unread),
            ("export", "Export…", self.export, self.exports, unread),
        )
        _, *spots, last = columns(self.footer.rest, [None, 100, 100, 100, 150], 8)
        for spot, (id, label, act, hint, why_not) in zip(spots, actions, strict=True):
            click = partial(self.attempt, "That could not be done", partial(act, listing))
            button(canvas, spot, label, click, hint, why_not, size=15, id=id)
        label, why_not = (
            "Edit" if listing.has_own_file else "Edit a copy",
            unread * (not self.can_edit(listing)),
        )
        edit = partial(self.attempt, "It cannot be edited", partial(self.edit, listing))
        button(canvas, last, label, edit, why_not=why_not, size=17, style="primary", id="edit")
