"""Making a warband: characters on the left, and those who have joined on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.library.roster import roster, summary_of
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable
from game.content.savage.companies import BandDraft, Member, warband_draft
from game.content.savage.warbands import MOST_MEMBERS, own_folder
from game.play.user.edited_file import ChangedOnDiskError
from game.play.user.own_characters import LibraryFile, copy_name
from game.play.user.recovery import Work
from game.ui.characters.roster.sheet_view import draw_figure, draw_listing
from game.ui.dialogs.leaving import ask_about_change, ask_to_lose, ask_to_save
from game.ui.editor.autosaved import Autosaved
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.widgets import Scroller, heading, stepper
from game.ui.menus.page import Page
from game.ui.screen import Host


class BandEditor(Autosaved, Page):
    def __init__(
        self, host: Host, draft: BandDraft, file: Path | None, back: Callable[[Path | None], object]
    ) -> None:
        """`back` is given the file, if it was saved."""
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
        self._draw_library(canvas, FRect(body.topleft, (400, body.height)))
        self._draw_band(canvas, FRect(body.left + 414, body.top, body.width - 414, body.height))
        self.onward(canvas, body, "Save", self._save, self.draft.refusal())

    def _draw_library(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        row = FRect(box.left + 12, box.top + 12, box.width - 24, 20)
        heading(canvas, row, "Click a character to add it")
        canvas.field(
            FRect(row.left, row.bottom + 4, row.width, 34), Field("Search", self._search, self._find)
        )
        found = [each for each in roster() if each.matches(self._search)]
        full = f"A warband has at most {MOST_MEMBERS} figures." * (self.draft.room <= 0)
        for spot, listing in self._library.rows(
            canvas, FRect(row.left, box.top + 82, row.width, 468), found, 52
        ):
            refusal = full if listing.character else listing.summary
            click = None if refusal else partial(self.draft.add, listing)
            draw_listing(canvas, spot.inflate(0, -2), listing, False, click, refusal)

    def _draw_band(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        draft, row = self.draft, FRect(box.left + 16, box.top + 14, box.width - 32, 40)
        canvas.field(row, Field("Name", draft.name, partial(setattr, draft, "name")), 18)
        about = Field("Description", draft.description, partial(setattr, draft, "description"), limit=140)
        canvas.field(FRect(row.left, row.bottom + 8, row.width, 34), about)
        heading(
            canvas,
            FRect(row.left, box.top + 106, row.width, 20),
            f"{draft.figures} of at most {MOST_MEMBERS} figures",
        )
        rows = FRect(row.left, box.top + 132, row.width, 8 * 53)
        for spot, (place, member) in self._members.rows(canvas, rows, list(enumerate(draft.members)), 53):
            self._draw_member(canvas, spot.inflate(0, -4), place, member)
        if not draft.members:
            canvas.text("Nobody has joined yet.", rows.center, 15, palette.MUTED, anchor="center")

    def _draw_member(self, canvas: Canvas, row: FRect, place: int, member: Member) -> None:
        canvas.plate(row, palette.NIGHT, palette.RAISED)
        character, left, room = member.character, row.left + 58, row.width - 360
        draw_figure(canvas, character.miniature if character else "", (row.left + 28, row.centery - 2), 44)
        canvas.text(member.name, (left, row.centery - 9), 14, bold=True, room=room)
        about, colour = (summary_of(character), palette.MUTED) if character else (member.fault, palette.BAD)
        canvas.text(about, (left, row.centery + 10), 12, colour, room=room)
        change, most = partial(self.draft.set_number, place), member.number + max(0, self.draft.room)
        spot = FRect(row.right - 290, row.centery - 15, 180, 30)
        stepper(canvas, spot, "Number", member.number, range(1, most + 1), change)
        canvas.button(FRect(row.right - 96, spot.top, 86, 30), "Take out", partial(change, 0), size=13)
