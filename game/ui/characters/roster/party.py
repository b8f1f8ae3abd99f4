"""Choosing who sets out on a campaign."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.savage.campaigns import Campaign
from game.content.savage.warband_lists import warband_choices
from game.content.savage.warbands import Warband
from game.ui.characters.roster.sheet_view import draw_figure
from game.ui.dialogs.box import Dialog
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import columns
from game.ui.kit.widgets import Scroller
from game.ui.panels.force import draw_companies
from game.ui.screen import Host


class PartyChoice(Dialog):
    def __init__(self, host: Host, campaign: Campaign, begin: Callable[[Campaign], None]) -> None:
        super().__init__(host)
        self._campaign, self._begin, self._list = campaign, begin, Scroller()
        self._usual = Warband(campaign.file, campaign.party_name, "The campaign's own party.", campaign.party)
        self._chosen = self._usual

    def _agree(self) -> None:
        self.host.close()
        self._begin(replace(self._campaign, party=self._chosen.members, party_name=self._chosen.name))

    def draw(self, canvas: Canvas) -> None:
        inner, chosen = self.frame(canvas, "Who sets out?", 800, 434), self._chosen
        (rows, box), choose = columns(inner, [280, None], 16), partial(setattr, self, "_chosen")
        draw_companies(canvas, rows, self._list, [self._usual, *warband_choices()], chosen, choose)
        canvas.plate(box, palette.NIGHT, palette.RAISED)
        canvas.paragraph(
            chosen.description, (box.left + 14, box.top + 12), box.width - 28, 14, palette.MUTED, 2
        )
        for number, member in enumerate(chosen.members):
            x, y = box.left + 72 + 120 * (number % 4), box.top + 92 + 93 * (number // 4)
            draw_figure(canvas, member.miniature, (x, y), 68)
            colour = palette.GOLD if member.wild_card else palette.TEXT
            canvas.text(member.name, (x, y + 46), 12, colour, anchor="center", room=114)
        note = "The foes stay as they are. Only Wild Cards earn Advances."
        canvas.text(note, (inner.left, inner.bottom + 32), 12, palette.MUTED)
        self.buttons(canvas, inner, ("begin", "Begin", self._agree), ("cancel", "Cancel", self.host.close))
