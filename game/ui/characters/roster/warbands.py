"""The page of warbands."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.library.roster import Listing, summary_of
from game.content.reading.errors import BadFileError
from game.content.reading.text import fold
from game.content.savage.warband_drafts import WarbandDraft, read_draft
from game.content.savage.warband_lists import member_listings, warband_listing
from game.content.savage.warbands import own_folder, read_warband, warband_files
from game.play.user.own_characters import copy_name
from game.ui.characters.roster.band_editor import BandEditor
from game.ui.characters.roster.exporting import Export
from game.ui.characters.roster.library_page import LibraryPage, Source
from game.ui.characters.roster.sheet_view import draw_figure
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import grid


class Warbands(LibraryPage):
    title, noun = "Warbands", "warband"
    _draft: WarbandDraft | None = None

    @property
    def folder(self) -> Path:
        return own_folder()

    def listings(self) -> Sequence[Listing]:
        return sorted(
            map(warband_listing, warband_files()), key=lambda each: (not each.is_own, fold(each.name))
        )

    def listing_at(self, path: Path) -> Listing:
        return warband_listing(path)

    def choose(self, listing: Listing | None) -> None:
        super().choose(listing)
        try:
            self._draft = read_draft(listing.file) if listing else None
        except BadFileError:  # the listing tells of it
            self._draft = None

    def can_edit(self, listing: Listing) -> bool:
        draft = self._draft
        return bool(draft and (listing.character or any(member.fault for member in draft.members)))

    def sources(self) -> Sequence[Source]:
        hint = "Gather any characters, for a skirmish or a campaign."
        return (("new", "New", partial(self._open, WarbandDraft(), None), hint),)

    def edit(self, listing: Listing) -> None:
        draft = read_draft(listing.file)
        if not listing.has_own_file:
            draft.name = copy_name(draft.name, [each.name for each in self.listings()])
        self._open(draft, listing.file if listing.has_own_file else None)

    def _open(self, draft: WarbandDraft, file: Path | None) -> None:
        self.host.show(BandEditor(self.host, draft.copy(), file, self.come_back))

    def come_back(self, saved: Path | None) -> None:
        self.host.show(self)
        if saved:
            self.reveal(saved)

    def export(self, listing: Listing) -> None:
        self.host.open(Export(self.host, listing.name, member_listings(read_warband(listing.file))))

    def draw_chosen(self, canvas: Canvas, box: FRect, listing: Listing) -> None:
        if not (draft := self._draft):
            return
        canvas.text(draft.name, (box.left, box.top + 18), 26, palette.GOLD, True, room=box.width)
        canvas.paragraph(draft.description, (box.left, box.top + 42), box.width, 14, palette.MUTED, 2)
        across = 4 if len(draft.members) <= 8 else 6
        height = (box.height - 84) / (2 if across == 4 else 3)
        for card, member in zip(grid(box.move(0, 92), across, height - 8, 8), draft.members, strict=False):
            canvas.plate(card, palette.NIGHT, palette.RAISED, 0.04)
            if character := member.character:
                size, label = card.height - 78, f"{member.name}{f' ×{member.number}' * (member.number > 1)}"
                draw_figure(
                    canvas, character.miniature, (card.centerx, card.top + 4 + size / 2), size, listing.is_own
                )
                colour, room = palette.GOLD if character.wild_card else palette.TEXT, card.width - 12
                canvas.text(label, (card.centerx, card.bottom - 54), 15, colour, True, "center", room)
                summary = summary_of(character)
                first, *rest = canvas.wrap(summary, room, 12)
                for text, up in ((first, 33), (" ".join(rest), 16)):
                    canvas.text(
                        text, (card.centerx, card.bottom - up), 12, palette.MUTED, False, "center", room
                    )
                canvas.hotspot(card, tip=say(label, summary))
