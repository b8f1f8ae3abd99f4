"""Making a warband: characters on the left, and those who have joined on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.library.roster import roster, summary_of
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable
from game.content.savage.warband_drafts import Member, WarbandDraft, warband_draft
from game.content.savage.warbands import MOST_MEMBERS, own_folder
from game.play.user.edited_file import ChangedOnDiskError
from game.play.user.own_characters import LibraryFile, copy_name
from game.play.user.recovery import Work
from game.ui.characters.roster.sheet_view import draw_figure, draw_listing
from game.ui.dialogs.leaving import ask_about_change, ask_to_lose, ask_to_save
from game.ui.editor.autosaved import Autosaved
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, heading, stepper
from game.ui.menus.page import Page
from game.ui.screen import Host


class BandEditor(Autosaved, Page):
    def __init__(
        self, host: Host, draft: WarbandDraft, file: Path | None, back: Callable[[Path | None], object]
    ) -> None:
        """`back` is called on leaving, with the file if the warband was saved."""
        super().__init__(host)
        self.draft, self._before, self._back = draft, draft.copy(), back
        self._file = LibraryFile(own_folder(), file)
        self._search, self._library, self._members = "", Scroller(), Scroller()

    def before_leaving(self, go: Callable[[], object]) -> None:
        if self.draft == self._before:
            go()
        elif refusal := self.draft.refusal():
            ask_to_lose(self.host, f"This warband cannot be saved yet. {refusal}", go)
        else:
            ask_to_save(self.host, "warband", partial(self._save, go), go)

    @property
    def work(self) -> Work | None:
        draft = self.draft
        return (
            None if draft == self._before else Work("warband", draft.name, self._file.opened, draft.table())
        )

    def restore(self, work: Work) -> None:
        self._file.opened = work.file
        self.draft = warband_draft(TomlTable(self._file.path or own_folder() / "new.toml", "", work.state))

    def dropped(self, path: Path) -> None:
        self.before_leaving(partial(super().dropped, path))

    def way_back(self) -> tuple[str, Callable[[], object]]:
        return "Cancel", partial(self.before_leaving, partial(self._back, None))

    def _save(
        self, then: Callable[[], object] = lambda: None, how: Callable[[str, str], object] | None = None
    ) -> None:
        try:
            (how or self._file.save)(self.draft.toml(), self.draft.name)
        except ChangedOnDiskError as error:
            replace = partial(self._save, then, self._file.replace)
            ask_about_change(self.host, Path(error.file).name, partial(self._keep_both, then), replace)
        except BadFileError as error:
            self.host.tell("The warband was not saved", str(error))
        else:
            self._back(self._file.path)
            then()

    def _keep_both(self, then: Callable[[], object]) -> None:
        self.draft.name = copy_name(self.draft.name.strip(), [])
        self._save(then, self._file.save_copy)

    def _find(self, search: str) -> None:
        self._search, self._library.first = search, 0

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, "Edit the warband" if self._file.path else "New warband")
        library, band = columns(body, [400, None], 14)
        self._draw_library(canvas, library)
        self._draw_band(canvas, band)
        self.main_button(canvas, "Save", self._save, self.draft.refusal(), id="save")

    def _draw_library(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        rows = Rows(box.inflate(-24, -24))
        heading(canvas, rows.take(20, 4), "Click a character to add it")
        canvas.field(rows.take(34, 12), Field("Search", self._search, self._find, id="search"))
        found = [each for each in roster() if each.matches(self._search)]
        full = f"A warband has at most {MOST_MEMBERS} figures." * (self.draft.room <= 0)
        for spot, listing in self._library.rows(canvas, rows.take(9 * 52), found, 52):
            refusal = full if listing.character else listing.summary
            click = None if refusal else partial(self.draft.add, listing)
            draw_listing(canvas, spot.inflate(0, -2), listing, False, click, refusal)

    def _draw_band(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        draft, rows = self.draft, Rows(box.inflate(-32, -28))
        canvas.field(
            rows.take(40, 8), Field("Name", draft.name, partial(setattr, draft, "name"), id="name"), 18
        )
        describe = partial(setattr, draft, "description")
        canvas.field(
            rows.take(34, 10), Field("Description", draft.description, describe, limit=140, id="about")
        )
        heading(canvas, rows.take(20, 6), f"{draft.figures} of at most {MOST_MEMBERS} figures")
        members = rows.take(8 * 53)
        for spot, (place, member) in self._members.rows(canvas, members, list(enumerate(draft.members)), 53):
            self._draw_member(canvas, spot.inflate(0, -4), place, member)
        if not draft.members:
            canvas.text("Nobody has joined yet.", members.center, 15, palette.MUTED, anchor="center")

    def _draw_member(self, canvas: Canvas, row: FRect, place: int, member: Member) -> None:
        canvas.plate(row, palette.NIGHT, palette.RAISED)
        character, left, room = member.character, row.left + 58, row.width - 360
        draw_figure(canvas, character.miniature if character else "", (row.left + 28, row.centery - 2), 44)
        canvas.text(member.name, (left, row.centery - 9), 14, bold=True, room=room)
        about, colour = (summary_of(character), palette.MUTED) if character else (member.fault, palette.BAD)
        canvas.text(about, (left, row.centery + 10), 12, colour, room=room)
        change, most = partial(self.draft.set_number, place), member.number + max(0, self.draft.room)
        _, number, remove = columns(row.inflate(-20, 30 - row.height), [None, 180, 86], 14)
        stepper(canvas, number, "Number", member.number, range(1, most + 1), change, id="number")
        canvas.button(remove, "Take out", partial(change, 0), size=13, id="take_out")
