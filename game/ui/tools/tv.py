"""The TV tool: opens the players' screen, points it, and makes a cell on it a real inch."""

from functools import partial
from typing import Protocol

import pygame
from pygame import FRect

from game.core.grid.geometry import Point
from game.engine.battle import Battle
from game.play.user.settings import TV_PIXELS_TO_THE_INCH
from game.ui.board.camera import Camera
from game.ui.board.view import Overlay
from game.ui.kit import palette, widgets
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import columns, grid
from game.ui.table.hot_seat import HotSeat
from game.ui.table.tool import Tool, ToolHost
from game.ui.tv.seen_ground import Shown

_FIRST_GUESS = 48  # pixels to the inch


class TvHost(ToolHost, Protocol):
    gm_view: bool
    tv_reveals: bool
    tv_shown: dict[str, Shown]

    @property
    def battle(self) -> Battle: ...
    @property
    def hot_seat(self) -> HotSeat | None: ...


class TvTool(Tool):
    id, label, icon = "tv", "TV", "tv"
    purpose = "A second window for a TV or projector, with only what the players may know."
    scene: TvHost

    def __init__(self, scene: TvHost) -> None:
        super().__init__(scene)
        self._diagonal = self._trouble = ""

    def hint(self) -> str:
        tv = self.scene.host.tv
        if tv.camera and not tv.camera.shows_all:
            return "The gold frame is what the players see. Click or drag on the map to move it."
        return self.purpose

    def grab(self, point: Point) -> bool:
        camera = self.scene.host.tv.camera
        if pans := camera is not None and not camera.shows_all:
            self.drag(point)
        return pans

    def drag(self, point: Point) -> None:
        self.scene.host.tv.look_at(point)

    def show(self, over: Overlay, point: Point | None) -> None:
        if (theirs := self.scene.host.tv.camera) and not theirs.shows_all:
            over.marks.append(partial(_draw_frame, theirs))

    def panel_height(self, room: float) -> float:
        return room

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        tv, setup = self.scene.host.tv, self.scene.animator.shown.setup
        rows = grid(box.inflate(-28, -20), 1, 27)
        canvas.text("Players' screen", next(rows).midleft, 17, palette.GOLD, True)
        if tv.window:
            canvas.button(next(rows), "Close the window", tv.close, id="close_tv")
        else:
            canvas.button(next(rows), "Open the window", self._open, style="primary", id="open_tv")
        if (count := len(pygame.display.get_desktop_sizes())) > 1:
            widgets.stepper(
                canvas, next(rows), "Display", tv.display + 1, range(1, count + 1), self._move, id="display"
            )
        widgets.switch(
            canvas,
            next(rows),
            "Full screen",
            tv.full_screen,
            tv.fill_screen,
            "Also F11 on it.",
            id="tv_full_screen",
        )
        widgets.heading(canvas, next(rows), "Shows what is known to")
        if sides := [(side.name, side.id) for side in setup.sides]:
            widgets.one_of(
                canvas, next(rows), sides, tv.side_in(setup), partial(setattr, tv, "side"), id="tv_side"
            )
        self._draw_switches(canvas, [next(rows) for _ in range(4)])
        if not self.scene.battle.table.clock.round:
            tip = say("Forget seen ground", "Puts the fog back over all that is not in sight now.")
            canvas.button(
                next(rows),
                "Forget seen ground",
                partial(tv.forget, self.scene.tv_shown),
                tip,
                size=13,
                id="forget_ground",
            )
        widgets.heading(canvas, next(rows), "True scale: a cell to the inch")
        self._draw_calibration(canvas, [next(rows) for _ in range(5)])

    def _draw_switches(self, canvas: Canvas, rows: list[FRect]) -> None:
        scene, tv = self.scene, self.scene.host.tv
        if scene.animator.shown.options.fog:
            canvas.text("Fog of war is a table option in this battle.", rows[0].midleft, 12, palette.MUTED)
        else:
            hint = "When off, only the hidden and the invisible are left out."
            widgets.switch(
                canvas, rows[0], "Fog of war", tv.fog, partial(setattr, tv, "fog"), hint, id="tv_fog"
            )
        hint = "At true scale, it pans to whoever is seen to act."
        widgets.switch(
            canvas,
            rows[1],
            "Follow the action",
            tv.follows,
            partial(setattr, tv, "follows"),
            hint,
            id="tv_follows",
        )
        hint = "Lifts the fog from the players' screen, and shows the hidden. Nothing else does."
        reveal = partial(setattr, scene, "tv_reveals")
        widgets.switch(
            canvas, rows[2], "Reveal all to the players", scene.tv_reveals, reveal, hint, id="tv_reveals"
        )
        if scene.hot_seat:
            hint, change = "For the GM: no fog and no curtain here.", partial(setattr, scene, "gm_view")
            widgets.switch(
                canvas, rows[3], "This window shows everything", scene.gm_view, change, hint, id="gm_view"
            )
        else:
            canvas.text("This window shows everything.", rows[3].midleft, 12, palette.MUTED)

    def _draw_calibration(self, canvas: Canvas, rows: list[FRect]) -> None:
        tv, ppi = self.scene.host.tv, self.scene.host.settings.tv_ppi
        entry, apply = columns(rows[0], [None, 56], 6)
        field = Field(
            "Screen's diagonal, in inches", self._diagonal, self._type, self._measure, limit=6, id="diagonal"
        )
        canvas.field(entry, field, 13)
        tip = say("Set", "Works out the scale from the display's size in pixels.")
        canvas.button(apply, "Set", self._measure, tip, size=13, id="set_scale")
        shown = "" if ppi else "—"
        widgets.stepper(
            canvas,
            rows[1],
            "Pixels to the inch",
            ppi or _FIRST_GUESS,
            TV_PIXELS_TO_THE_INCH,
            self._nudge,
            shown,
            id="ppi",
        )
        if ppi:
            scale, ruler = columns(rows[2], 2)
            hint = "When off, the whole map is fitted to the window."
            widgets.switch(
                canvas,
                scale,
                "True scale",
                tv.true_scale,
                partial(setattr, tv, "true_scale"),
                hint,
                id="true_scale",
            )
            hint = "Hold a real ruler against it, and nudge the pixels to the inch."
            widgets.switch(canvas, ruler, "Ruler", tv.ruler, partial(setattr, tv, "ruler"), hint, id="ruler")
        canvas.paragraph(self._trouble, rows[2 + bool(ppi)].topleft, rows[0].width, 12, palette.BAD, 2)

    def _open(self) -> None:
        try:
            self.scene.host.tv.open()
        except pygame.error as error:
            self.scene.host.tell("The players' screen did not open", str(error))

    def _move(self, number: int) -> None:
        host = self.scene.host
        host.settings.tv_display = number - 1
        host.keep_settings()
        if host.tv.window:
            self._open()

    def _type(self, text: str) -> None:
        self._diagonal, self._trouble = text, ""

    def _measure(self) -> None:
        try:
            inches = float(self._diagonal.replace(",", ".").rstrip('"″ '))
        except ValueError:
            inches = 0
        if ppi := self.scene.host.tv.pixels_to_the_inch(inches):
            self._calibrate(ppi)
        else:
            self._trouble = "Type the picture's size from corner to corner, in inches, such as 43."

    def _nudge(self, ppi: int) -> None:
        self.scene.host.tv.ruler = True
        self._calibrate(ppi)

    def _calibrate(self, ppi: int) -> None:
        host = self.scene.host
        host.settings.tv_ppi, host.tv.true_scale, self._trouble = ppi, True, ""
        host.keep_settings()


def _draw_frame(theirs: Camera, surface: pygame.Surface, camera: Camera) -> None:
    (left, top), (right, bottom) = (camera.pixel(theirs.point(at)) for at in ((0, 0), theirs.view.size))
    pygame.draw.rect(surface, palette.GOLD, (left, top, right - left, bottom - top), 2, 4)
