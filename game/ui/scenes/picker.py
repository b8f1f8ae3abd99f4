"""The scenario picker: a map preview for each, and a controller for each side."""

from dataclasses import replace
from functools import lru_cache, partial

import pygame
from msgspec import structs
from pygame import FRect

from game.content.scenarios import Scenario, read_scenario, shipped_scenarios
from game.model.setup import CONTROLLERS, PERSON, Side
from game.play.starting import lay_table
from game.rules.catalogue import RULE_SETS
from game.ui.dialogs.loading import browse
from game.ui.dialogs.table_options import TableOptions
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.pictures import board_picture
from game.ui.scenes.backdrop import tabletop
from game.ui.screen import Host, Screen, pressed

_WIDTH, _GAP, _SIDES_SHOWN = 1200, 14, 2
_SIMPLEST = ("village", "dungeon", "yard")
_shipped = lru_cache(maxsize=16)(read_scenario)


def _place(scenario: Scenario) -> int:
    return _SIMPLEST.index(scenario.file.stem) if scenario.file.stem in _SIMPLEST else len(_SIMPLEST)


@lru_cache(maxsize=24)
def _preview(scenario: Scenario, room: tuple[int, int]) -> pygame.Surface:
    size = pygame.Rect((0, 0), scenario.setup.size).fit((0, 0), room).size
    ppi = max(2, min(96, 3 * size[0] // (2 * scenario.setup.size[0])))
    return pygame.transform.smoothscale(
        board_picture(scenario.file, lay_table(scenario), scenario.map, ppi), size
    )


class Picker(Screen):
    def __init__(self, host: Host, extra: Scenario | None = None) -> None:
        super().__init__(host)
        self._scenarios = sorted(map(_shipped, shipped_scenarios()), key=_place)
        self._scenarios[:0] = [extra] if extra else []
        self._select(self._scenarios[0])

    def _select(self, scenario: Scenario) -> None:
        self._chosen, self._first_side, self._options = scenario, 0, scenario.setup.options
        self._controllers = {side.id: side.controller for side in scenario.setup.sides}

    def _start(self) -> None:
        setup = structs.replace(self._chosen.setup, options=self._options)
        self.host.start(replace(self._chosen, setup=setup), self._controllers)

    def _set_options(self) -> None:
        rules = RULE_SETS[self._chosen.setup.rules]
        self.host.open(TableOptions(self.host, rules, self._options, partial(setattr, self, "_options")))

    def _scroll_sides(self) -> None:
        more = self._first_side + _SIDES_SHOWN < len(self._chosen.setup.sides)
        self._first_side = self._first_side + _SIDES_SHOWN if more else 0

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_ESCAPE):
            self.host.show_menu()
        elif pressed(event, pygame.K_RETURN):
            self._start()

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(tabletop(*canvas.surface.size))
        page = FRect(0, 0, _WIDTH, 672)
        page.center = canvas.rect.center
        canvas.text("Choose a battle", (page.left, page.top + 18), 28, palette.GOLD, True)
        width = (page.width + _GAP) / max(5, len(self._scenarios))
        for number, scenario in enumerate(self._scenarios):
            self._draw_card(
                canvas, FRect(page.left + number * width, page.top + 48, width - _GAP, 182), scenario
            )
        self._draw_details(canvas, FRect(page.left, page.top + 244, page.width, 370))
        row = page.bottom - 44
        canvas.button(FRect(page.left, row, 120, 44), "Back", self.host.show_menu, size=15)
        tip = say("Open a file", "Your own scenario or Tiled map. Dropping one on the window works too.")
        canvas.button(
            FRect(page.left + 130, row, 150, 44), "Open a file…", partial(browse, self.host), tip, size=15
        )
        if len(self._chosen.setup.sides) > _SIDES_SHOWN:
            canvas.button(FRect(page.right - 540, row, 150, 44), "More sides", self._scroll_sides, size=15)
        changed = self._options != self._chosen.setup.options
        canvas.button(
            FRect(page.right - 380, row, 150, 44), "Table options", self._set_options, chosen=changed, size=15
        )
        canvas.button(
            FRect(page.right - 220, row, 220, 44), "Start battle", self._start, style="primary", size=17
        )

    def _draw_card(self, canvas: Canvas, card: FRect, scenario: Scenario) -> None:
        chosen = scenario is self._chosen
        if chosen:
            canvas.plate(card.inflate(6, 6), palette.GOLD, palette.GOLD)
        canvas.plate(card, palette.RAISED if chosen or canvas.hovering(card) else palette.PANEL)
        frame = FRect(card.left + 6, card.top + 6, card.width - 12, card.height - 42)
        canvas.image(_preview(scenario, canvas.pixels(frame).size), frame.center)
        colour, at = palette.GOLD if chosen else palette.TEXT, (card.centerx, card.bottom - 19)
        canvas.text(scenario.setup.name, at, 14, colour, True, "center", card.width - 12)
        canvas.hotspot(card, scenario.setup.name, partial(self._select, scenario))

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        scenario, setup = self._chosen, self._chosen.setup
        canvas.plate(box)
        frame = FRect(box.left + 12, box.top + 12, 540, box.height - 24)
        canvas.image(_preview(scenario, canvas.pixels(frame).size), frame.center)
        text = FRect(frame.right + 18, box.top + 12, box.right - frame.right - 30, 130)
        title = canvas.text(setup.name, (text.left, text.top + 14), 20, bold=True, room=text.width - 190)
        facts = f"{setup.size[0]}″ × {setup.size[1]}″ · light: {setup.light}"
        canvas.text(facts, (text.right, title.centery), 13, palette.MUTED, anchor="midright")
        canvas.paragraph(scenario.description, (text.left, text.top + 34), text.width, 14, most=4)
        if count := len(scenario.warnings):
            spot = canvas.text(
                f"{count} warning{'s' * (count > 1)}", (text.left, text.bottom - 10), 13, palette.BAD, True
            )
            canvas.hotspot(spot, tip=say("Warnings", "\n".join(scenario.warnings)))
        for number, side in enumerate(setup.sides[self._first_side :][:_SIDES_SHOWN]):
            self._draw_side(canvas, FRect(text.left, text.bottom + 6 + number * 108, text.width, 102), side)

    def _draw_side(self, canvas: Canvas, row: FRect, side: Side) -> None:
        livery = palette.livery(self._chosen.setup, side.id)
        canvas.plate(
            row, art.mixed(palette.PANEL, livery.colour, 0.1), art.mixed(palette.PANEL, livery.colour, 0.45)
        )
        canvas.text(side.name, (row.left + 14, row.top + 18), 16, livery.colour, True, room=row.width - 150)
        recruits = [recruit for recruit in self._chosen.recruits if recruit.side == side.id][:8]
        for number, recruit in enumerate(recruits):
            x, character = row.left + 40 + number * 58, recruit.character
            canvas.image(art.base(livery, canvas.px(42)), (x, row.bottom - 31))
            spot = canvas.image(art.miniature(character.miniature, canvas.px(56)), (x, row.bottom - 37))
            canvas.hotspot(
                spot, tip=say(recruit.name, ", ".join(weapon.name for weapon in character.weapons))
            )
        for number, controller in enumerate(CONTROLLERS):
            label = "Person" if controller == PERSON else "Computer"
            hint = (
                "Played with the mouse."
                if controller == PERSON
                else "Level rush: it goes for the nearest foe."
            )
            spot = FRect(row.right - 122, row.top + 12 + number * 42, 110, 36)
            choose = partial(self._controllers.__setitem__, side.id, controller)
            canvas.button(
                spot, label, choose, say(label, hint), chosen=self._controllers[side.id] == controller
            )
