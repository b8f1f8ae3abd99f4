"""The tool for a scene's objectives and its briefing."""

from functools import partial

import pygame
from pygame import FRect

from game.content.editing import scene_edits as edits
from game.content.editing.figure_edits import base_for
from game.content.editing.objective_edits import add_objective, candidates, toggle_figure, why_not
from game.content.scenario.objectives import KEYS, KINDS, MOST_ROUNDS
from game.core.grid.geometry import Point
from game.model.missions import Kind, Objective
from game.ui.board.camera import Camera
from game.ui.board.miniatures import figure_at
from game.ui.board.overlays import sketches
from game.ui.board.overlays.guides import draw_tags
from game.ui.board.overlays.objectives import HOW, icon_of
from game.ui.board.view import Overlay
from game.ui.editor.editing import EditHost, EditingTool, side_rows
from game.ui.editor.shape_input import ShapeInput
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.text_box import text_box
from game.ui.kit.widgets import button, heading, panel_rows, stepper


def _takes(objective: Objective | None, key: str) -> bool:
    return objective is not None and any(key in keys for keys in KEYS[objective.kind])


class MissionTool(EditingTool):
    id, label, icon = "mission", "Mission", "aim_hold"
    purpose = "Give the sides objectives, and write the briefing."

    def __init__(self, scene: EditHost) -> None:
        super().__init__(scene)
        self._shape, self._chosen = ShapeInput("box"), 0

    @property
    def _number(self) -> int:
        return min(self._chosen, len(self.setup.objectives) - 1)

    @property
    def _objective(self) -> Objective | None:
        return self.setup.objectives[self._number] if self.setup.objectives else None

    def hint(self) -> str:
        if not (objective := self._objective):
            return "Choose a side, and add an objective. With none, the last side standing wins."
        area = f"Drag a box on the mat to move {objective.place}. " * _takes(objective, "area")
        return area + "Click a figure to mark it, or to unmark it." * _takes(objective, "figures")

    def panel_height(self, room: float) -> float:
        return room

    def grab(self, point: Point) -> bool:
        marks = _takes(self._objective, "figures") and figure_at(self.scene.animator.shown, point)
        if draws := _takes(self._objective, "area") and not marks:
            self._shape.press(self.within(point))
        return draws

    def drop(self, point: Point) -> None:
        if area := edits.written_points(self._shape.release(self.within(point))):
            self._set("area", area)

    def click(self, point: Point) -> None:
        if _takes(self._objective, "figures") and (who := figure_at(self.scene.animator.shown, point)):
            self.scene.edit(toggle_figure, self._number, who)

    def back_out(self) -> bool:
        return self._shape.cancel()

    def show(self, over: Overlay, point: Point | None) -> None:
        over.ringed |= dict.fromkeys(self._objective.figures if self._objective else (), palette.GOLD)
        if point and _takes(self._objective, "area"):
            outline = self._shape.so_far(self.within(point))
            over.marks.append(partial(sketches.draw_outline, outline, palette.GOLD))

    def leave_on_map(self, over: Overlay) -> None:
        late = [one for one in self.draft.scenario.recruits if one.arrives > 1 and not one.rides]

        def draw(surface: pygame.Surface, camera: Camera) -> None:
            tops = ((one, camera.pixel((base_for(one).centre[0], one.at[1]))) for one in late)
            tags = [(f"Rd {one.arrives}", top, palette.GOLD) for one, top in tops]
            draw_tags(surface, tags, self.scene.host.canvas.px(11))

        over.marks.append(draw)

    def _set(self, key: str, value: object) -> None:
        run = None if key == "area" else (key, self._number)
        self.scene.revise(run, lambda draft: edits.alter(draft, "objective", self._number, **{key: value}))

    def _brief(self, text: str) -> None:
        self.scene.revise("briefing", lambda draft: draft.changed(briefing=text))

    def _add(self, kind: Kind) -> None:
        if self.scene.edit(add_objective, kind, self.scene.side):
            self._choose(len(self.setup.objectives) - 1)

    def _choose(self, number: int) -> None:
        self._chosen = number

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, side = panel_rows(box), self.scene.side
        heading(canvas, rows.take(16, 2), "Briefing")
        story = Field(
            "Tell the story", self.draft.written.get("briefing", ""), self._brief, limit=900, id="briefing"
        )
        text_box(canvas, rows.take(102, 10), story)
        heading(canvas, rows.take(16, 2), "Add an objective for")
        side_rows(canvas, rows, self.setup, side, self.scene.take_side)
        for spot, kind in zip(columns(rows.take(28, 10), len(KINDS), 2), KINDS, strict=True):
            hint, why = HOW[kind].format("a set round"), why_not(self.draft, kind, side)
            button(
                canvas,
                spot,
                kind.title(),
                partial(self._add, kind),
                hint,
                why,
                size=11,
                id=f"add_objective:{kind}",
            )
        for number, each in enumerate(self.setup.objectives):
            row, tip = rows.take(26, 2), say(self.setup.side(each.side).name, each.text)
            canvas.button(row, "", None, style="row", chosen=number == self._number, id=f"objective:{number}")
            canvas.fill(FRect(row.left + 4, row.top + 5, 3, 16), palette.livery(self.setup, each.side).colour)
            canvas.icon(icon_of(each), (row.left + 22, row.centery), 19)
            canvas.text(each.text, (row.left + 38, row.centery), 13, room=row.width - 44)
            canvas.hotspot(
                row, f"objective:{number}", partial(self._choose, number), tip=tip, label=each.text
            )
        if self._objective:
            rows.skip(9)
            self._draw_details(canvas, rows, self._objective)

    def _draw_details(self, canvas: Canvas, rows: Rows, objective: Objective) -> None:
        table = self.draft.tables("objective")[self._number]
        heading(canvas, rows.take(16, 2), f"{self.setup.side(objective.side).name}: {objective.kind}")
        if _takes(objective, "rounds"):
            allowed = range(1, MOST_ROUNDS + 1)
            stepper(
                canvas,
                rows.take(26),
                "Rounds",
                objective.goal,
                allowed,
                partial(self._set, "rounds"),
                id="rounds",
            )
        if _takes(objective, "count"):
            ours = candidates(self.draft, objective.kind, objective.side)
            allowed = range(
                1, 1 + (len(objective.figures) or sum(one.id not in objective.mounts for one in ours))
            )
            stepper(
                canvas,
                rows.take(26),
                "Must get away",
                objective.goal,
                allowed,
                partial(self._set, "count"),
                id="count",
            )
        if _takes(objective, "place"):
            place = Field(
                "Name the place", table.get("place", ""), partial(self._set, "place"), limit=40, id="place"
            )
            canvas.field(rows.take(30), place, 13)
        canvas.field(
            rows.take(30),
            Field("Word it yourself", table.get("text", ""), partial(self._set, "text"), id="objective_text"),
            13,
        )
        remove = partial(self.scene.edit, edits.remove, "objective", self._number)
        button(canvas, rows.take(28), "Remove this objective", remove, id="remove_objective")
