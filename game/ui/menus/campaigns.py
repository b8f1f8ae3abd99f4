"""The list of campaigns, each with how far it has got."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.content.savage.campaign_files import campaign_files, own_folder
from game.content.savage.campaigns import Campaign, read_campaign
from game.play.battle.starting import fresh_seed
from game.play.savage.campaign_run import CampaignRun
from game.play.savage.progress import progress_file, set_aside
from game.play.saves.save_paths import progress_paths, written_at
from game.play.user.guarded_file import GuardedFile
from game.ui.characters.roster.party import PartyChoice
from game.ui.dialogs.battles import when
from game.ui.dialogs.box import Confirm, Dialog
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Columns, Rows
from game.ui.kit.widgets import Scroller, button
from game.ui.menus.camp import show_campaign
from game.ui.screen import Host

_ROW = 168


class _Listing(NamedTuple):
    file: Path
    progress: GuardedFile
    campaign: Campaign | None
    campaign_run: CampaignRun | None
    fault: str = ""

    @property
    def state(self) -> str:
        if self.campaign_run is None:
            return self.fault or "Not begun."
        ahead, battle = self.campaign_run.ahead, self.campaign_run.fight
        if ahead is None:
            return "Finished."
        return (
            f"In round {battle.table.clock.round} of {ahead.name}."
            if battle
            else f"In camp before {ahead.name}."
        )


def _listing(file: Path, path: Path | None) -> _Listing:
    campaign, progress = None, progress_file(file, path)
    try:
        campaign = read_campaign(file)
        return _Listing(file, progress, campaign, CampaignRun.resume(campaign, progress) if path else None)
    except BadFileError as error:
        return _Listing(file, progress, campaign, None, str(error))


def _listings() -> list[_Listing]:
    """A campaign that two windows have played at once is listed once for each."""
    listings = []
    for file in campaign_files():
        listings += [_listing(file, path) for path in progress_paths(file)] or [_listing(file, None)]
    return listings


def continue_campaign(host: Host, file: Path, path: Path) -> None:
    listing = _listing(file, path)
    if listing.campaign_run:
        show_campaign(host, listing.campaign_run)
    else:
        host.tell("The campaign cannot continue", listing.state)


class Campaigns(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._listings, self._list = _listings(), Scroller()

    def _begin(self, progress: GuardedFile, campaign: Campaign) -> None:
        try:
            campaign.read_scenarios()
            set_aside(progress)
        except BadFileError as error:
            self.host.tell("That campaign cannot be played", str(error))
            return
        show_campaign(self.host, CampaignRun.begin(campaign, fresh_seed(), progress))

    def _begin_again(self, progress: GuardedFile, campaign: Campaign) -> None:
        text = "The party goes back to the first fight, without its Advances or its Wounds."
        self.host.open(Confirm(self.host, "Start again", text, partial(self._begin, progress, campaign)))

    def _choose_party(self, campaign: Campaign, begin: Callable[[Campaign], None]) -> None:
        self.host.open(PartyChoice(self.host, campaign, begin))

    def _ask_to_delete(self, listing: _Listing) -> None:
        text = f"This copy of the progress will be gone for good.\n{listing.state}"
        self.host.open(Confirm(self.host, "Delete", text, partial(self._delete, listing.progress)))

    def _delete(self, progress: GuardedFile) -> None:
        try:
            if not progress.find():
                self.host.tell(
                    "The copy was not deleted", "Another window has changed it since it was listed."
                )
            progress.delete()
        except BadFileError as error:
            self.host.tell("The copy was not deleted", str(error))
        self._listings = _listings()

    def draw(self, canvas: Canvas) -> None:
        height = _ROW * max(1, min(3, len(self._listings)))
        inner = self.frame(canvas, "Campaigns", 760, height)
        for row, listing in self._list.rows(canvas, inner, self._listings, _ROW):
            self._draw_listing(canvas, row.inflate(0, -8), listing)
        note = f"Your own campaigns go in {printable(str(own_folder()))}"
        canvas.text(note, (inner.left, inner.bottom + 32), 12, palette.MUTED, room=inner.width - 120)
        canvas.button(self.footer(inner).take_last(100), "Close", self.host.close, id="close")
        self.usual = self._play_action(self._listings[0]) if len(self._listings) == 1 else None

    def _play_action(self, listing: _Listing) -> Callable[[], None] | None:
        if listing.campaign_run:
            return partial(show_campaign, self.host, listing.campaign_run)
        return (
            partial(self._begin, listing.progress, listing.campaign)
            if listing.campaign and not listing.fault
            else None
        )

    def _draw_listing(self, canvas: Canvas, row: FRect, listing: _Listing) -> None:
        canvas.plate(row, palette.NIGHT)
        campaign, left, room = listing.campaign, row.left + 16, row.width - 200
        name = campaign.name if campaign else printable(listing.file.name)
        canvas.text(name, (left, row.top + 24), 18, bold=True, room=room)
        if listing.fault:
            canvas.paragraph(listing.fault, (left, row.top + 42), room, 13, palette.BAD, 6)
        elif campaign:
            canvas.paragraph(campaign.description, (left, row.top + 42), room, 13, palette.MUTED, 2)
            members = listing.campaign_run.standing.party.values() if listing.campaign_run else ()
            party = [member.career.character for member in members] or campaign.party
            for number, member in enumerate(party[:6]):
                canvas.image(
                    art.miniature(member.miniature, canvas.px(62)), (left + 24 + 50 * number, row.bottom - 42)
                )
            corner = (row.right - 16, row.bottom - 20)
            canvas.text(listing.state, corner, 14, palette.GOLD, anchor="midright", room=400)
            if campaign.warnings:
                icon = canvas.icon("warning", (left + room + 6, row.top + 24), 20)
                canvas.hotspot(icon, tip=say("Warnings", "\n".join(campaign.warnings)))
        if listing.progress.path and sum(each.file == listing.file for each in self._listings) > 1:
            delete = FRect(row.right - 266, row.bottom - 72, 90, 26)
            button(canvas, delete, "Delete copy", partial(self._ask_to_delete, listing), id="delete_copy")
            saved = f"Saved {when(written_at(listing.progress.path) / 1e9)}"
            canvas.text(saved, delete.move(-10, 0).midleft, 12, palette.MUTED, anchor="midright")
        rows = Rows(Columns(row.inflate(-32, -24)).take_last(150), gap=4)
        spot, begun = rows.take(34), listing.campaign_run or listing.fault
        if play := self._play_action(listing):
            id, label = ("resume", "Resume") if listing.campaign_run else ("begin", "Begin")
            canvas.button(spot, label, play, style="primary", size=15, id=id)
        if campaign:
            begin = partial(self._begin_again if begun else self._begin, listing.progress)
            if begun:
                canvas.button(rows.take(34), "Start again", partial(begin, campaign), size=15, id="restart")
            hint = "Begin it with your own warband or character."
            choose = partial(self._choose_party, campaign, begin)
            button(canvas, rows.take(34), "Another party…", choose, hint, size=15, id="another_party")
