"""The Tape tool: measures along waypoints."""

import math
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.core.grid.geometry import Point, cell_at, centre_of
from game.core.grid.measure import legs, whole_inches
from game.ui.board.camera import Camera
from game.ui.board.overlays import guides
from game.ui.board.view import Overlay
from game.ui.kit import palette, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.vector_batch import VectorBatch
from game.ui.table.tool import Tool, ToolHost

_MEASURING = {
    "tape": "This table measures in a straight line, and rounds the total.",
    "squares": "This table counts cells; a diagonal is one.",
    "alternating": "This table counts cells; diagonals are one and two by turns.",
    "double": "This table counts cells; a diagonal is two.",
}
_SNAPS = ("cells", "corners", "free")
_SAME = 6  # pixels within which two points are one
_TAPE = "#ffd84a"


class TapeTool(Tool):
    id, label, icon = "tape", "Tape", "tape"
    purpose = "Measure a distance, in a straight line or by waypoints."

    def __init__(self, scene: ToolHost) -> None:
        super().__init__(scene)
        self._points: list[Point] = []
        self._loose: Point | None = None  # the end that follows the pointer
        self._snap, self._finished, self._stays = _SNAPS[0], False, False
        self._list = widgets.Scroller()

    @property
    def _path(self) -> list[Point]:
        return [*self._points, self._loose] if self._loose else self._points

    @property
    def readings(self) -> tuple[list[str], str]:
        """The length of each leg, and the total, as text."""
        lengths = legs(self._path, self.scene.animator.shown.options.diagonals)
        unit = self.scene.animator.shown.rules.words.unit
        total, whole = _tenths(sum(lengths)) + unit, f"{whole_inches(sum(lengths))}{unit}"
        return [
            _tenths(length) + unit for length in lengths
        ], whole if total == whole else f"{whole} ({total})"

    def hint(self) -> str:
        if self._finished or not self._points:
            return "Click where the tape starts, or drag it out."
        return "Click to add a waypoint, and on the last one to finish. Right-click takes one back."

    def _snapped(self, point: Point) -> Point:
        width, height = self.scene.camera.size
        x, y = min(max(point[0], 0), width - 1e-6), min(max(point[1], 0), height - 1e-6)
        if self._snap == "corners":
            return (round(x), round(y))
        return centre_of(cell_at((x, y))) if self._snap == "cells" else (x, y)

    def _is_new(self, point: Point) -> bool:
        return not self._points or math.dist(
            self._snapped(point), self._points[-1]
        ) * self.scene.camera.ppi > (_SAME if self._snap == "free" else 0)

    def grab(self, point: Point) -> bool:
        if self._finished:
            self._clear()
        if self._is_new(point):
            self._points.append(self._snapped(point))
        else:
            self._finished = len(self._points) > 1
        return True

    def drop(self, point: Point) -> None:
        if not self._finished and self._is_new(point):
            self._points.append(self._snapped(point))
            self._finished = len(self._points) == 2

    def back_out(self) -> bool:
        had, self._finished = bool(self._points), False
        del self._points[-1:]
        return had

    def _clear(self) -> None:
        self._points, self._loose, self._finished = [], None, False

    def show(self, over: Overlay, point: Point | None) -> None:
        following = point and not self._finished and self._is_new(point)
        self._loose = self._snapped(point) if point and following else None
        over.marks.append(self._draw)

    def leave_on_map(self, over: Overlay) -> None:
        if self._stays and not self.scene.is_in_hand(self) and self._points[1:]:
            self._loose = None
            over.marks.append(self._draw)

    def _draw(self, surface: pygame.Surface, camera: Camera) -> None:
        px, batch, pixels = (
            self.scene.host.canvas.px,
            VectorBatch(),
            [camera.pixel(point) for point in self._path],
        )
        if pixels[1:]:
            batch.line(pixels, palette.NIGHT, px(7))
            batch.line(pixels, _TAPE, px(4))
        for pixel in pixels:
            batch.circle(pixel, px(5), _TAPE, palette.NIGHT, px(2))
        batch.onto(surface)
        each, total = self.readings
        middles = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(pixels)]
        if each[1:]:
            guides.draw_tags(
                surface, [(*leg, palette.TEXT) for leg in zip(each, middles, strict=True)], px(13)
            )
        if each:
            room = camera.mat.clip(camera.view).inflate(-px(90), 0)
            x, y = pixels[-1]
            at = (min(max(x, room.left), room.right), max(y - px(8), room.top + px(26)))
            guides.draw_tags(
                surface, [(total, at, _TAPE)] if camera.view.inflate(4, 4).collidepoint(x, y) else [], px(16)
            )

    def panel_height(self, room: float) -> float:
        return 310

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, (each, total) = Rows(box.inflate(-28, -20), 8), self.readings
        title = rows.take(26, 4)
        canvas.text("Tape", title.midleft, 17, palette.GOLD, True)
        canvas.text(total, title.midright, 20, bold=True, anchor="midright")
        note = f"{_MEASURING[self.scene.animator.shown.options.diagonals]} Terrain is not counted."
        canvas.paragraph(note, rows.take(34).topleft, title.width, 12, palette.MUTED)
        snaps, hint = [(snap.title(), snap) for snap in _SNAPS], "Where the next waypoint settles."
        choose = partial(setattr, self, "_snap")
        widgets.one_of(canvas, rows.take(26), snaps, self._snap, choose, hint, id="snap")
        keep, _, clear = columns(rows.take(26, 10), [180, None, 80])
        hint, change = "The tape stays when the tool is put down.", partial(setattr, self, "_stays")
        widgets.switch(canvas, keep, "Leave on the map", self._stays, change, hint, id="leave_tape")
        why_not = "" if self._points else "There is no tape on the map."
        widgets.button(canvas, clear, "Clear", self._clear, why_not=why_not, id="clear_tape")
        for line, (number, length) in self._list.rows(canvas, rows.rest, list(enumerate(each, 1)), 21):
            canvas.text(f"Leg {number}", line.midleft, 13, palette.MUTED)
            canvas.text(length, line.midright, 13, anchor="midright")


def _tenths(length: float) -> str:
    """A length cut to a tenth, not rounded, so that 4.47 never reads as a 4.5 that counts as 4."""
    return f"{math.floor(length * 10 + 1e-6) / 10:g}"
