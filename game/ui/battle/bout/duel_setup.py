"""The menu's duel: who fights for each side, in which style, in what light, and who plays them."""

from functools import partial

import pygame
from pygame import FRect

from game.content.library.roster import Listing, roster
from game.core.terrain import LIGHTS, Light
from game.model.setup import PERSON, USUAL_LEVEL
from game.play.savage.duels import MOST_ON_A_SIDE, SIDES, Duellist, build_duel, styles
from game.rules.catalogue import USUAL_RULES
from game.ui.battle.bout.backdrop import terrace
from game.ui.battle.bout.stage import draw_stand, draw_upright, stances
from game.ui.battle.scene import BattleScene
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.palette import Livery
from game.ui.kit.widgets import button, heading, one_of
from game.ui.menus.page import Page
from game.ui.panels.library import LibraryPanel
from game.ui.screen import Host, pressed

_USUAL = {"blue": "fencer", "red": "reaver"}
_LIVERIES = {"blue": Livery("#4a9df8", 0), "red": Livery("#ee4f45", 12)}
_PLAYERS = {
    PERSON: "Someone at this screen. Two people get a curtain between their secrets.",
    "rush": "The computer, with little thought for the odds.",
    "normal": "The computer, weighing the odds. It never sees your secrets.",
    "hard": "The computer at its best. It never sees your secrets.",
}
_LIBRARY, _ROW = 320, 62


class DuelSetup(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        sound = {listing.id: listing.character for listing in roster() if listing.character}
        self.camps = {side: [Duellist(sound[word])] if word in sound else [] for side, word in _USUAL.items()}
        self._controllers = dict(zip(SIDES, (PERSON, USUAL_LEVEL), strict=True))
        self._light: Light = "day"
        self._place = (SIDES[0], 0)  # that the library's next choice fills
        self._library = LibraryPanel(self._fill)

    def _fill(self, listing: Listing) -> None:
        side, number = self._place
        self.camps[side][number : number + 1] = [Duellist(listing.character)]

    def _add(self, side: str) -> None:
        """Adds a copy of the side's last fighter, which the library can then replace."""
        camp = self.camps[side]
        self._place = (side, len(camp))
        camp += camp[-1:]

    def _remove(self, side: str, number: int) -> None:
        del self.camps[side][number]
        self._place = (side, 0)

    def _restyle(self, side: str, number: int, style: str) -> None:
        self.camps[side][number] = self.camps[side][number].in_style(style)

    def _start(self) -> None:
        self.host.start(build_duel(self.camps, self._controllers, self._light), {})
        if isinstance(battle := self.host.scene, BattleScene):
            battle.again, battle.another = self._start, ("another", "New duel", partial(self.host.show, self))

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER) and all(self.camps.values()):
            self._start()
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, "Duel")
        pitch = "Secret guards, a bluff or two, and tokens bid on dice. The screen explains each step."
        canvas.text(pitch, (body.left + 90, body.top - 26), 14, palette.MUTED)
        main, library = columns(body, [None, _LIBRARY], 14)
        rows = Rows(main, 12)
        self._draw_stage(canvas, rows.take(270))
        for box, side in zip(columns(rows.rest, 2, 12), SIDES, strict=True):
            self._draw_side(canvas, box, side)
        rows, (side, number) = Rows(library.inflate(-24, -20), 6), self._place
        canvas.plate(library, edge=_LIVERIES[side].colour)
        heading(canvas, rows.take(20), f"Choose {side}'s {('first', 'second', 'third')[number]} fighter")
        self._library.draw(canvas, rows.rest, _LIVERIES[side], USUAL_RULES)
        lights = self.footer.take(360).move(190, 0).inflate(0, -8)
        canvas.text("Light", (lights.left - 12, lights.centery), 14, palette.MUTED, anchor="midright")
        hint = "Poor light is a penalty on every exchange, until a token is spent to be rid of it."
        choices = [(light.title(), light) for light in LIGHTS]
        one_of(canvas, lights, choices, self._light, partial(setattr, self, "_light"), hint, 14, id="light")
        refusal = "" if all(self.camps.values()) else "Each side needs a fighter."
        self.main_button(canvas, "Begin the duel", self._start, refusal, id="start")

    def _draw_stage(self, canvas: Canvas, stage: FRect) -> None:
        box = canvas.pixels(stage)
        canvas.plate(stage.inflate(4, 4), palette.NIGHT, "#6b5a45")
        canvas.surface.blit(terrace(box.size, self._light), box)
        for side, way in zip(SIDES, (-1, 1), strict=True):
            camp = self.camps[side]
            for each, (out, down, tall) in zip(camp, stances(len(camp)), strict=True):
                feet = (stage.centerx + way * out * stage.width, stage.top + down * stage.height)
                draw_stand(canvas, _LIVERIES[side], feet, tall * stage.height * 1.15)
                draw_upright(canvas, each.character.miniature, feet, tall * stage.height * 1.15, way)

    def _draw_side(self, canvas: Canvas, box: FRect, side: str) -> None:
        canvas.plate(box, edge=_LIVERIES[side].colour)
        rows, camp = Rows(box.inflate(-24, -20), 5), self.camps[side]
        heading(canvas, rows.take(20, 4), f"{side} is played by a person, or the computer")
        row = rows.take(32, 10)
        for spot, (player, hint) in zip(columns(row, len(_PLAYERS)), _PLAYERS.items(), strict=True):
            choose, label = partial(self._controllers.__setitem__, side, player), player.title()
            chosen = self._controllers[side] == player
            button(canvas, spot, label, choose, hint, chosen=chosen, size=14, id=f"played_by:{player}")
        for number in range(min(MOST_ON_A_SIDE, len(camp) + 1)):
            row = rows.take(_ROW)
            if number < len(camp):
                self._draw_duellist(canvas, row, side, number)
            else:
                label, add = f"Add a fighter to {side.title()}", partial(self._add, side)
                canvas.button(row.inflate(0, -24), label, add, id=f"add_fighter:{side}")

    def _draw_duellist(self, canvas: Canvas, row: FRect, side: str, number: int) -> None:
        duellist, chosen = self.camps[side][number], self._place == (side, number)
        character = duellist.character
        canvas.plate(row, *(("#3a2f1a", palette.GOLD) if chosen else (palette.NIGHT, palette.RAISED)))
        choose = partial(setattr, self, "_place", (side, number))
        tip = say(character.name, "Click, then choose another from the library in its place.")
        canvas.hotspot(row, f"fighter:{side} {number + 1}", choose, tip=None if chosen else tip)
        canvas.image(art.miniature(character.miniature, canvas.px(60)), (row.left + 32, row.centery + 4))
        end = canvas.text(character.name, (row.left + 66, row.top + 16), 15, bold=True, room=130).right + 8
        canvas.text(duellist.summary, (end, row.top + 17), 11, palette.MUTED, room=row.right - end - 32)
        choices = [("No style", "", ""), *((it.name.split()[0], it.name, it.summary) for it in styles())]
        strip = FRect(row.left + 66, row.bottom - 30, row.width - 72, 25)
        for spot, (label, style, hint) in zip(columns(strip, len(choices)), choices, strict=True):
            lack = duellist.lack(style)
            canvas.button(
                spot,
                label,
                None if lack else partial(self._restyle, side, number, style),
                say(style, hint, refusal=lack) if hint else None,
                chosen=duellist.style == style,
                size=11,
                id=f"style:{style}",
            )
        if len(self.camps[side]) > 1:
            cross = FRect(row.right - 28, row.top + 5, 22, 22)
            canvas.button(
                cross, "×", partial(self._remove, side, number), say("Leave this fighter out"), id="remove"
            )
