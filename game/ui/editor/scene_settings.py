"""The tool for the scene as a whole: its name, size, light and table options."""

from functools import partial
from typing import Protocol

from pygame import FRect

from game.content.editing.drafts import Draft
from game.content.maps.pictures.grids import grid_table
from game.content.reading.bundled import map_path
from game.content.reading.errors import BadFileError
from game.core import limits
from game.core.grid.geometry import Point
from game.engine.ruleset import rules_of
from game.model.setup import Options
from game.play.user.calibration import Calibration
from game.ui.dialogs.table_options import TableOptions
from game.ui.editor.editing import EditHost, EditingTool
from game.ui.editor.grid_fitting import GridFitting, NextStep
from game.ui.editor.terrain_panel import LIGHT_LEVELS
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.layout import columns
from game.ui.kit.text_box import text_box
from game.ui.kit.widgets import button, heading, one_of, panel_rows


class SceneHost(EditHost, Protocol):
    @property
    def why_no_edits(self) -> str: ...
    @property
    def options(self) -> Options: ...
    def set_options(self, options: Options) -> None: ...


class SceneTool(EditingTool):
    id, label, icon = "scene", "Scene", "tool_scene"
    purpose = "The scene's name, size, light and table options."
    scene: SceneHost

    def __init__(self, scene: SceneHost) -> None:
        super().__init__(scene)
        self._typed: dict[int, str] = {}  # by axis, until the mat is resized

    def click(self, point: Point) -> None:
        self.scene.toolbar.pick(None)

    def _retype(self, key: str, text: str) -> None:
        self.scene.revise(key, lambda draft: draft.changed(**{key: text}))

    def _extent(self, axis: int) -> str:
        return self._typed.get(axis, str(self.setup.size[axis]))

    def _resize(self) -> None:
        typed = [self._extent(axis).strip() for axis in (0, 1)]
        if not all(text.isdecimal() and 1 <= int(text) <= limits.MAP_CELLS for text in typed):
            self.scene.complain(f"Width and height are whole numbers, from 1 to {limits.MAP_CELLS}.")
        elif self.scene.edit(Draft.changed, size=[int(text) for text in typed]):
            self._typed.clear()

    def _refit(self) -> None:
        host = self.scene.host

        def use() -> None:
            host.close()
            self.scene.edit(Draft.changed, grid=grid_table(fit.rounded))

        try:
            fit = Calibration(map_path(self.setup.map or ""), self.setup.grid)
            way = NextStep(
                "use_grid", "Use this grid", "Figures and terrain keep their places on the grid.", use
            )
            host.open(GridFitting(host, fit, [way]))
        except BadFileError as error:
            host.tell("That file cannot be opened", str(error))

    def _set_options(self) -> None:
        scene = self.scene
        scene.host.open(
            TableOptions(scene.host, rules_of(scene.animator.shown), scene.options, scene.set_options)
        )

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, scene, written = panel_rows(box), self.scene, self.draft.written
        name, description = (
            Field(label, written.get(key, ""), partial(self._retype, key), limit=limit, id=f"scene:{key}")
            for key, label, limit in (("name", "Name the scene", 60), ("description", "Describe it", 2000))
        )
        heading(canvas, rows.take(16, 2), "Name")
        canvas.field(rows.take(30, 10), name, 13)
        heading(canvas, rows.take(16, 2), "Description")
        text_box(canvas, rows.take(102, 10), description)
        heading(canvas, rows.take(16, 2), f"Width and height, in {scene.animator.shown.rules.words.units}")
        row = rows.take(30, 10)
        if self.setup.map:
            canvas.text("{} × {}, as the map is.".format(*self.setup.size), row.midleft, 13, palette.MUTED)
            if self.setup.grid:
                button(
                    canvas,
                    columns(row, 3)[2],
                    "Fit the grid…",
                    self._refit,
                    why_not=scene.why_no_edits,
                    id="fit_grid",
                )
        else:
            *spots, last = columns(row, 3)
            for axis, label in enumerate(("Width", "Height")):
                field = Field(
                    label,
                    self._extent(axis),
                    partial(self._typed.__setitem__, axis),
                    self._resize,
                    limit=3,
                    id=f"size:{axis}",
                )
                canvas.field(spots[axis], field, 13)
            button(
                canvas,
                last,
                "Resize",
                self._resize,
                why_not="" if self._typed else "Type a new size first.",
                id="resize",
            )
        heading(canvas, rows.take(16, 2), "Light")
        hint = "Everywhere but in the lights that are drawn with Terrain."
        one_of(
            canvas,
            rows.take(28, 14),
            LIGHT_LEVELS,
            self.setup.light,
            lambda level: scene.edit(Draft.changed, light=level),
            hint,
            id="light",
        )
        button(
            canvas,
            rows.take(30, 14),
            "Table options",
            self._set_options,
            why_not=scene.why_no_edits,
            id="table_options",
        )
        if warnings := self.draft.scenario.warnings:
            heading(canvas, rows.take(16, 2), "To check")
            canvas.paragraph("\n".join(warnings[:8]), rows.rest.topleft, rows.rest.width, 12, palette.BAD, 8)
