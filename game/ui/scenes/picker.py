"""The scenario picker: a map preview for each, and a controller for each side."""

from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.content.scenarios import Scenario, read_scenario, shipped_scenarios
from game.model.setup import CONTROLLERS, PERSON, Side
from game.play.starting import lay_table
from game.ui.dialogs.loading import browse
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.pictures import board_picture
from game.ui.scenes.backdrop import tabletop
from game.ui.screen import Host, Screen, pressed

_WIDTH, _GAP, _SIDES_SHOWN = 1200, 18, 3
_shipped = lru_cache(maxsize=16)(read_scenario)


@lru_cache(maxsize=12)
def _preview(scenario: Scenario, room: tuple[int, int]) -> pygame.Surface:
    size = pygame.Rect((0, 0), scenario.setup.size).fit((0, 0), room).size
    ppi = max(2, min(96, 2 * size[0] // scenario.setup.size[0]))
    return pygame.transform.smoothscale(
        board_picture(scenario.file, lay_table(scenario), scenario.map, ppi), size
    )


class Picker(Screen):
    def __init__(self, host: Host, extra: Scenario | None = None) -> None:
        super().__init__(host)
        self._scenarios = sorted(map(_shipped, shipped_scenarios()), key=lambda s: s.file.stem != "village")
        self._scenarios[:0] = [extra] if extra else []
        self._select(self._scenarios[0])

    def _select(self, scenario: Scenario) -> None:
        self._chosen, self._first_side = scenario, 0
        self._controllers = {side.id: side.controller for side in scenario.setup.sides}

    def _start(self) -> None:
        self.host.start(self._chosen, self._controllers)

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
        width = (page.width + _GAP) / len(self._scenarios)
        for number, scenario in enumerate(self._scenarios):
            self._draw_card(
                canvas, FRect(page.left + number * width, page.top + 54, width - _GAP, 322), scenario
            )
        self._draw_details(canvas, FRect(page.left, page.top + 394, page.width, 218))
        row = page.bottom - 44
        canvas.button(FRect(page.left, row, 120, 44), "Back", self.host.show_menu, size=15)
        tip = say("Open a file", "Your own scenario or Tiled map. Dropping one on the window works too.")
        canvas.button(
            FRect(page.left + 130, row, 150, 44), "Open a file…", partial(browse, self.host), tip, size=15
        )
        if len(self._chosen.setup.sides) > _SIDES_SHOWN:
            canvas.button(FRect(page.right - 380, row, 150, 44), "More sides", self._scroll_sides, size=15)
        canvas.button(
            FRect(page.right - 220, row, 220, 44), "Start battle", self._start, style="primary", size=17
        )

    def _draw_card(self, canvas: Canvas, card: FRect, scenario: Scenario) -> None:
        chosen, setup = scenario is self._chosen, scenario.setup
        if chosen:
            canvas.plate(card.inflate(6, 6), palette.GOLD, palette.GOLD)
        canvas.plate(card, palette.RAISED if chosen or canvas.hovering(card) else palette.PANEL)
        frame = FRect(card.left + 8, card.top + 8, card.width - 16, card.height - 72)
        canvas.image(_preview(scenario, canvas.pixels(frame).size), frame.center)
        room, colour = card.width - 28, palette.GOLD if chosen else palette.TEXT
        canvas.text(setup.name, (card.left + 14, card.bottom - 44), 18, colour, True, room=room)
        facts = (
            f"{setup.size[0]}″ × {setup.size[1]}″ · {len(scenario.recruits)} figures · light: {setup.light}"
        )
        canvas.text(facts, (card.left + 14, card.bottom - 20), 13, palette.MUTED, room=room)
        canvas.hotspot(card, setup.name, partial(self._select, scenario))

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        scenario = self._chosen
        canvas.plate(box)
        canvas.text(scenario.setup.name, (box.left + 20, box.top + 30), 18, bold=True, room=360)
        y = (
            box.top
            + 52
            + canvas.paragraph(scenario.description, (box.left + 20, box.top + 52), 360, 14, most=6)
        )
        if scenario.warnings:
            spot = canvas.text(
                f"{len(scenario.warnings)} warning(s)", (box.left + 20, y + 16), 13, palette.BAD, True
            )
            canvas.hotspot(spot, tip=say("Warnings", "\n".join(scenario.warnings)))
        sides = scenario.setup.sides[self._first_side :][:_SIDES_SHOWN]
        height = (box.height - 16) / max(2, len(sides))
        for number, side in enumerate(sides):
            self._draw_side(
                canvas,
                FRect(box.left + 404, box.top + 12 + number * height, box.width - 416, height - 8),
                side,
            )

    def _draw_side(self, canvas: Canvas, row: FRect, side: Side) -> None:
        livery = palette.livery(self._chosen.setup, side.id)
        canvas.plate(
            row, art.mixed(palette.PANEL, livery.colour, 0.1), art.mixed(palette.PANEL, livery.colour, 0.45)
        )
        canvas.text(side.name, (row.left + 16, row.centery), 16, livery.colour, True, room=124)
        recruits = [recruit for recruit in self._chosen.recruits if recruit.side == side.id][:7]
        for number, recruit in enumerate(recruits):
            x, character = row.left + 172 + number * 58, recruit.character
            canvas.image(art.base(livery, canvas.px(42)), (x, row.centery + 6))
            spot = canvas.image(art.miniature(character.miniature, canvas.px(56)), (x, row.centery))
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
            spot = FRect(row.right - 222 + number * 106, row.centery - 18, 100, 36)
            choose = partial(self._controllers.__setitem__, side.id, controller)
            canvas.button(
                spot, label, choose, say(label, hint), chosen=self._controllers[side.id] == controller
            )
