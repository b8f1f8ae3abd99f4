"""The tool for a scene's sides: their names, who plays them, and where they deploy."""

from functools import partial

from pygame import FRect

from game.content.editing import scene_edits as edits
from game.content.editing.figure_edits import deploy
from game.content.reading.text import fold
from game.content.scenario.zones import cells_of
from game.core.grid.geometry import Point
from game.model.setup import CONTROLLERS
from game.play.battle.starting import ROLES, with_controllers
from game.ui.board.overlays import sketches
from game.ui.board.view import Overlay
from game.ui.editor.editing import EditHost, EditingTool, side_rows
from game.ui.editor.shape_input import ShapeInput
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button, heading, one_of, panel_rows

_PLAYED_BY = [(each.title(), each) for each in CONTROLLERS]


class SidesTool(EditingTool):
    id, label, icon = "sides", "Sides", "tool_sides"
    purpose = "Add and name sides, draw their zones, and deploy them."

    def __init__(self, scene: EditHost) -> None:
        super().__init__(scene)
        self._shape = ShapeInput("box")

    def hint(self) -> str:
        return f"Drag a box on the mat: a zone for {self.setup.side(self.scene.side).name} to deploy in."

    def grab(self, point: Point) -> bool:
        self._shape.press(self.within(point))
        return True

    def drop(self, point: Point) -> None:
        if area := edits.written_points(self._shape.release(self.within(point))):
            self.scene.edit(edits.add, "zone", {"side": self.scene.side, "area": area})

    def back_out(self) -> bool:
        return self._shape.cancel()

    def show(self, over: Overlay, point: Point | None) -> None:
        if point:
            colour = palette.livery(self.setup, self.scene.side).colour
            over.marks.append(partial(sketches.draw_outline, self._shape.so_far(self.within(point)), colour))

    def leave_on_map(self, over: Overlay) -> None:
        if not isinstance(self.scene.toolbar.in_hand, EditingTool):
            return
        sides, size = {fold(side.id): side for side in self.setup.sides}, self.scene.host.canvas.px(12)
        for zone in filter(lambda zone: zone.cells, self.draft.scenario.zones):
            side = sides.get(fold(zone.side))
            name, colour = (
                (side.name, palette.livery(self.setup, side.id).colour)
                if side
                else (zone.side, palette.MUTED)
            )
            over.washes.append(partial(sketches.draw_zone, zone, name, colour, size))

    def _add(self) -> None:
        if self.scene.edit(edits.add_side):
            self.scene.take_side(self.setup.sides[-1].id)

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, scene, draft, side = panel_rows(box), self.scene, self.draft, self.setup.side(self.scene.side)
        number = self.setup.sides.index(side)

        def change(key: str, value: str) -> None:
            scene.revise((key, side.id), lambda draft: edits.alter(draft, "side", number, **{key: value}))

        heading(canvas, rows.take(16), "Sides")
        side_rows(canvas, rows, self.setup, side.id, scene.take_side)
        left, right = columns(rows.take(28, 12), 2)
        full = len(self.setup.sides) >= edits.MOST_SIDES
        button(
            canvas, left, "Add a side", self._add, why_not="There are no more colours." * full, id="add_side"
        )
        remove = partial(scene.edit, edits.remove_side, side.id)
        button(
            canvas,
            right,
            "Remove this side",
            remove,
            why_not=edits.why_side_stays(draft, side.id),
            id="remove_side",
        )
        heading(canvas, rows.take(16, 2), "Name")
        typed = draft.tables("side")[number].get("name", "")
        canvas.field(
            rows.take(30, 10),
            Field("Name this side", typed, partial(change, "name"), limit=40, id="side_name"),
            13,
        )
        heading(canvas, rows.take(16, 2), "Played by a person, or the computer")
        one_of(
            canvas,
            rows.take(28, 10),
            _PLAYED_BY,
            side.controller,
            partial(change, "controller"),
            id="controller",
        )
        if roles := scene.animator.shown.rules.words.roles:
            heading(canvas, rows.take(16, 2), roles.label)
            role = with_controllers(self.setup, {}).side(side.id).role
            one_of(canvas, rows.take(28, 10), ROLES, role, partial(change, "role"), roles.hint, id="role")
        self._draw_zone(canvas, rows, side.id)

    def _draw_zone(self, canvas: Canvas, rows: Rows, side: str) -> None:
        draft, edit = self.draft, self.scene.edit
        cells, count = (
            len(cells_of(draft.scenario.zones, side)),
            sum(r.side == side for r in draft.scenario.recruits),
        )
        heading(canvas, rows.take(16, 2), "Deployment zone")
        room = f"{cells} cell{'s' * (cells != 1)}" if cells else "None yet"
        canvas.text(
            f"{room}, for {count} figure{'s' * (count != 1)}.", rows.take(20).midleft, 13, palette.MUTED
        )
        left, right = columns(rows.take(30), 2)
        why = "Drag a box on the mat first." if not cells else "" if count else "This side has no figures."
        button(
            canvas,
            left,
            "Deploy",
            partial(edit, deploy, side),
            "Moves the whole side into its zone.",
            why,
            id="deploy",
        )
        own = any(fold(zone["side"]) == fold(side) for zone in draft.tables("zone"))
        why = "" if own else "It is the map's. Draw one to take its place." if cells else "It has no zone."
        button(
            canvas,
            right,
            "Erase the zone",
            partial(edit, edits.erase_zones, side),
            why_not=why,
            id="erase_zone",
        )
