"""Whose eyes the window shows a battle through, and the curtain while the screen changes hands."""

from collections.abc import Callable

from pygame import FRect

from game.engine.table import Table
from game.model.setup import PERSON, Setup
from game.play.match import Match
from game.rules.tactics.knowledge import Knowledge
from game.ui.bout.ringside import is_veiled
from game.ui.director import Director
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.scenes.backdrop import tabletop


class Seats:
    def __init__(self, match: Match) -> None:
        self._match, table = match, match.battle.table
        self._people = [side.id for side in table.setup.sides if side.controller == PERSON]
        self.side = self.wanted or next(iter(self._people), None)
        self.curtained = self.keeps_secrets
        self._alone = False  # the others were told to look away, and have had no cause to look back

    @property
    def keeps_secrets(self) -> bool:
        """Whether people take turns at the screen, and one may not know what another does."""
        table = self._match.battle.table
        return len(self._people) > 1 and any(_is_secret(table, side) for side in self._people)

    @property
    def wanted(self) -> str | None:
        """The side whose person the battle is waiting for."""
        battle = self._match.battle
        anyone = battle.entry is not None and not (battle.entry.want and battle.entry.want.secret)
        asked = battle.pending.side if battle.pending and not anyone else None
        return asked if asked in self._people and self._match.waits_on_person else None

    def pass_on(self, openly: bool) -> None:
        sides = (self.side, self.wanted)
        self.curtained = not openly and any(_is_secret(self._match.battle.table, side) for side in sides)
        self.side = self.wanted

    def open_curtain(self) -> None:
        self.curtained, self._alone = False, True

    def overlooked(self, director: Director) -> bool:
        """Whether a bout's secrets are being made while another person may still be watching."""
        secret = is_veiled(director.ringside.view) and not director.ringside.ended
        return secret and len(self._people) > 1 and not self._alone

    def notice(self, director: Director) -> None:
        if self._alone and not any(_is_secret(director.truth, side) for side in self._people):
            self._alone = False


def _is_secret(table: Table, side: str | None) -> bool:
    return Knowledge(table, side).has_secrets


def draw_curtain(canvas: Canvas, setup: Setup, side: str, ready: Callable[[], None]) -> None:
    canvas.surface.blit(tabletop(*canvas.surface.size))
    name, colour = setup.side(side).name, palette.livery(setup, side).colour
    box = FRect(0, 0, 520, 290).move_to(center=canvas.rect.center)
    canvas.plate(box, palette.PANEL, colour, 0.03)
    canvas.icon("hidden", (box.centerx, box.top + 56), 60)
    for text, down, size, ink in (
        ("Pass the screen to", 112, 15, palette.MUTED),
        (name, 146, 30, colour),
        ("Something on the table is secret. Everyone else, look away.", 186, 13, palette.MUTED),
    ):
        canvas.text(text, (box.centerx, box.top + down), size, ink, size > 20, "center", box.width - 40)
    canvas.button(
        FRect(box.centerx - 100, box.bottom - 70, 200, 44), "Ready", ready, style="primary", size=17
    )
