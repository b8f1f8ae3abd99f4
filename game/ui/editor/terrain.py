"""The tool that draws, changes and erases terrain, doors and lights."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.content.editing import scene_edits as edits
from game.content.editing.drafts import Written, updated
from game.core.grid.geometry import Point
from game.core.sight.shapes import shape_of
from game.core.terrain import KINDS, Piece
from game.ui.board.overlays import sketches
from game.ui.board.view import Overlay
from game.ui.editor.editing import EditHost, EditingTool
from game.ui.editor.shape_input import Form, ShapeInput
from game.ui.editor.terrain_panel import Properties, draw_kinds, is_thin
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import columns
from game.ui.kit.widgets import button, heading, panel_rows, switch
from game.ui.screen import pressed

_FORMS: dict[Form, str] = {
    "line": "Drag a line. Or click each corner, and the last one again to finish.",
    "box": "Drag a box, or click for one cell.",
    "round": "Drag from the centre outwards.",
    "shape": "Click each corner, and the first one again to finish.",
}
_POINTING = {
    "change": "Click a piece to change its properties.",
    "erase": "Click a piece to erase it, or drag along a line to cut a gap in it.",
}
_REACH = 0.2


class TerrainTool(EditingTool):
    id, label, icon = "terrain", "Terrain", "tool_terrain"
    purpose = "Draw and erase walls, doors, ground and lights."

    def __init__(self, scene: EditHost) -> None:
        super().__init__(scene)
        self._brush: Written = {"kind": "wall"}
        self._shape, self._properties = ShapeInput("line"), Properties()
        self._pointing = ""  # one of _POINTING, in place of drawing
        self._hollow = True
        self._erasing: Point | None = None  # where the drag began
        self._picked: tuple[int, Written] | None = None

    @property
    def _changing(self) -> int | None:
        """The picked piece's index in the scene's own terrain, or None if an undo has replaced it."""
        number, outline = self._picked or (0, {})
        tables = self.draft.tables("terrain")[number:]
        return number if tables and _outline(tables[0]) == outline else None

    def hint(self) -> str:
        return _POINTING.get(self._pointing) or f"{_FORMS[self._shape.form]} Right-drag moves the map."

    @property
    def _draws_lines(self) -> bool:
        return self._shape.form == "line" or (self._hollow and is_thin(self._brush["kind"]))

    def grab(self, point: Point) -> bool:
        if self._pointing == "erase":
            self._erasing = point
        elif not self._pointing:
            self._shape.press(self.within(point))
        return self._pointing != "change"

    def drop(self, point: Point) -> None:
        start, self._erasing = self._erasing, None
        if start is None:
            self._add(self._shape.release(self.within(point)))
        elif math.dist(start, point) < 2 * _REACH:
            self.click(start)
        else:
            self.scene.edit(edits.cut_gap, self._gap(start, point))

    def _gap(self, start: Point, end: Point) -> tuple[Point, ...]:
        return tuple((round(x), round(y)) if self._shape.snapped else (x, y) for x, y in (start, end))

    def _piece(self, points: list[Point]) -> Piece:
        if not self._draws_lines:
            return Piece(self._brush["kind"], area=tuple(points))
        return Piece(self._brush["kind"], (*points, *points[:1] * (self._shape.form != "line")))

    def _add(self, points: list[Point]) -> None:
        if points:
            piece = self._piece(points)
            outline = {"line" if piece.line else "area": edits.written_points(piece.line or piece.area)}
            self.scene.edit(edits.add_piece, self._brush | outline)

    def _piece_at(self, point: Point) -> int | None:
        """The piece at a point: the scene's own before the map's, and then the smallest."""
        terrain, painted = self.setup.terrain, self.setup.painted
        near = [n for n in self.scene.mat.pieces_near(point, _REACH) if n < len(terrain)]
        return min(near, key=lambda n: (n < painted, shape_of(terrain[n]).area, -n), default=None)

    def click(self, point: Point) -> None:
        self._picked = None
        if (piece := self._piece_at(point)) is None:
            return
        if (number := piece - self.setup.painted) < 0:
            tiled = self.draft.scenario.map
            how = "with Marks, or in Tiled" if tiled and tiled.layers else "in its own file"
            self.scene.complain(f"That is part of the map, and is changed {how}.")
        elif self._pointing == "erase":
            self.scene.edit(edits.remove, "terrain", number)
        else:
            self._picked = (number, _outline(self.draft.tables("terrain")[number]))

    def take(self, event: pygame.Event) -> bool:
        if self._shape.points and pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER):
            self._add(self._shape.finish())
        elif self._changing is not None and pressed(event, pygame.K_DELETE, pygame.K_BACKSPACE):
            self.scene.edit(edits.remove, "terrain", self._changing)
        else:
            return False
        return True

    def put_down(self) -> None:
        self.back_out()

    def back_out(self) -> bool:
        picked, self._picked = self._picked, None
        return self._shape.cancel() or picked is not None

    def show(self, over: Overlay, point: Point | None) -> None:
        terrain, shape = self.setup.terrain, self._shape
        lit = [(piece, palette.RUN + "90") for piece in terrain if piece.kind == "light"]
        if self._changing is not None:
            lit.append((terrain[self.setup.painted + self._changing], palette.GOLD))
        if point and self._pointing and not self._erasing and (under := self._piece_at(point)) is not None:
            colour = palette.HARM if self._pointing == "erase" else palette.TEXT
            lit.append((terrain[under], colour if under >= self.setup.painted else palette.FAINT))
        over.marks.append(partial(sketches.draw_traces, lit))
        if point and self._erasing:
            gap = Piece("wall", self._gap(self._erasing, point))
            over.marks.append(partial(sketches.draw_traces, [(gap, palette.HARM)]))
        if not self._pointing and (at := point or next(reversed(shape.points), None)):
            at = self.within(at)
            over.marks.append(partial(sketches.draw_stroke, self._piece(shape.so_far(at)), shape.snap(at)))

    def _take_kind(self, kind: str) -> None:
        self._brush = {"kind": kind}
        self._take_form("line" if is_thin(kind) else "round" if kind == "light" else "box")

    def _take_form(self, form: Form, pointing: str = "") -> None:
        self.back_out()
        self._shape.form, self._pointing = form, pointing

    def _set(self, key: str, value: object) -> None:
        if (number := self._changing) is None:
            self._brush = updated(self._brush, **{key: value})
        else:
            run = (key, number) if key == "immune" else None
            self.scene.revise(run, lambda draft: edits.alter(draft, "terrain", number, **{key: value}))

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, shape, kind = panel_rows(box), self._shape, self._brush["kind"]
        heading(canvas, rows.take(16, 3), "Draw")
        draw_kinds(canvas, rows, "" if self._pointing else kind, self._take_kind)
        for spot, (form, hint) in zip(columns(rows.take(28, 4), len(_FORMS)), _FORMS.items(), strict=True):
            why = "A light is an area." * (form == "line" and kind == "light")
            chosen = form == shape.form and not self._pointing
            button(
                canvas,
                spot,
                form.title(),
                partial(self._take_form, form),
                hint,
                why,
                chosen,
                id=f"form:{form}",
            )
        for spot, (mode, hint) in zip(columns(rows.take(28), 2), _POINTING.items(), strict=True):
            click = partial(self._take_form, shape.form, mode)
            button(
                canvas, spot, mode.title(), click, hint, chosen=mode == self._pointing, id=f"{mode}_terrain"
            )
        if self._pointing != "change":
            switch(
                canvas,
                rows.take(24),
                "Snap to the grid",
                shape.snapped,
                partial(setattr, shape, "snapped"),
                id="snap",
            )
        unit = self.scene.animator.shown.rules.words.unit
        if not self._pointing:
            if is_thin(kind) and shape.form != "line":
                hint = "Off, it is a solid block."
                switch(
                    canvas,
                    rows.take(24),
                    "Hollow, like a room",
                    self._hollow,
                    partial(setattr, self, "_hollow"),
                    hint,
                    id="hollow",
                )
            heading(canvas, rows.take(18, 2), f"The next {KINDS[kind].label}")
            self._properties.draw(canvas, rows, self._brush, self._set, unit)
        elif (number := self._changing) is not None:
            kind = self.setup.terrain[self.setup.painted + number].kind
            heading(canvas, rows.take(18, 2), f"This {KINDS[kind].label}")
            self._properties.draw(
                canvas, rows, self.draft.tables("terrain")[number] | {"kind": kind}, self._set, unit
            )


def _outline(table: Written) -> Written:
    return {key: table.get(key) for key in ("kind", "line", "area")}
