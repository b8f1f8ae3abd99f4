"""Best placement, and an area attack's odds while it is aimed in an ordinary turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.areas.templates import Template
from game.core.grid.geometry import Point
from game.engine.decisions import Answer
from game.engine.previews import AreaOdds, Preview
from game.engine.table import Table
from game.rules.tactics.gm.placement import OddsAt, best_placement
from game.rules.tactics.systems.position import base_of, fighters, side_of
from game.ui.board.overlays.heat import show_area
from game.ui.board.view import Overlay
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button, stepper
from game.ui.panels.area_odds import draw_report
from game.ui.table.aiming import Aim, Aiming
from game.ui.table.tool import ToolHost

BEST = "The aim with the most expected harm to foes, within the friendly-fire limit."


class Advice:
    def __init__(self, scene: ToolHost, answer: Callable[[Answer], None]) -> None:
        self._scene, self._answer = scene, answer
        self.limit = 10  # per cent, that any friend is caught
        self._of: tuple[Aiming, int] | None = None  # what the two below belong to
        self._shape: Template | None = None
        self._best: Aim | None = None
        self._wanted: Callable[[], None] | None = None
        self._announced = False

    @property
    def label(self) -> str:
        return "Searching…" if self._wanted else "Best placement"

    def soon(self, search: Callable[[], None]) -> None:
        """Runs a search after the next frame, which says that the window will be busy."""
        self._wanted, self._announced = search, False

    def update(self) -> bool:
        search = self._wanted
        if search and self._announced:
            self._wanted = None
            search()
        self._announced = True
        return search is not None

    def draw_limit(self, canvas: Canvas, row: FRect) -> None:
        def change(limit: int) -> None:
            self.limit, self._best = limit, None

        stepper(
            canvas,
            row,
            "Friendly fire, at most",
            self.limit,
            range(0, 101, 5),
            change,
            f"{self.limit}%",
            id="friendly_fire",
        )

    def search(self, table: Table, judge: OddsAt, shape: Template, pivot: Point, side: str) -> Point | None:
        foes = [base_of(table, who) for who in fighters(table) if side_of(table, who) != side]
        best = best_placement(judge, shape, foes, pivot, self.limit / 100)
        if best is None:
            self._scene.host.notify(f"No aim can harm a foe with friendly fire at {self.limit}% or less.")
        return best

    def _advise(self, aiming: Aiming) -> None:
        table, offer = self._scene.animator.shown, aiming.armed
        if not (offer and offer.at_point and self._shape):  # put away since it was asked for
            return
        at_point, who = offer.at_point, aiming.who

        def aim(point: Point) -> Aim:
            action = at_point(point)
            return Aim() if action.refusal(table, who) else Aim(action, action.preview(table, who))

        def judge(point: Point) -> AreaOdds | None:
            return preview.area_odds if (preview := aim(point).preview) else None

        best = self.search(table, judge, self._shape, base_of(table, who).centre, side_of(table, who))
        self._best = aim(best) if best else None

    def show(self, over: Overlay, aiming: Aiming | None) -> None:
        """Shows the aim under the pointer, or the best one while the pointer is off the map."""
        if self._of != (of := (aiming, aiming.version) if aiming else None):
            self._of, self._shape, self._best = of, None, None
        advised = self._best.preview if self._best and over.preview is None else None
        if (preview := advised or over.preview) and preview.area_odds:
            show_area(over, self._scene.animator.shown, preview, over.who)
            over.preview, over.chances = None, {}

    def draw(self, canvas: Canvas, box: FRect, aiming: Aiming | None, aim: Aim) -> bool:
        """Takes over the sidebar once a template is aimed. Returns whether it showed this aim's odds."""
        if aim.preview and aim.preview.area_odds:
            self._shape = aim.preview.template
        if not (aiming and self._shape and aiming.armed and aiming.armed.at_point):
            return False
        canvas.fill(box, palette.PANEL)
        canvas.hotspot(box)
        rows = Rows(box.inflate(-24, -16))
        buttons, limit, report = rows.take_last(29, 5), rows.take_last(25, 9), rows.rest
        shown = aim.preview or (self._best and self._best.preview)
        with canvas.clipped(report.inflate(16, 0)):
            if shown and shown.area_odds:
                draw_report(canvas, report, self._scene.animator.shown, shown)
            else:
                idle = Preview(aiming.armed.label, "Point at the map, or ask for the best placement.")
                odds_card.draw_body(canvas, replace(idle, warnings=shown.warnings if shown else ()), report)
        self.draw_limit(canvas, limit)
        find, take = columns(buttons, 2)
        search = partial(self.soon, partial(self._advise, aiming))
        button(canvas, find, self.label, search, BEST, size=13, id="best_placement")
        action = self._best.action if self._best else None
        attack = partial(self._answer, action) if action else None
        why_not = "" if action else "First ask for the best placement."
        button(canvas, take, "Attack there", attack, "", why_not, size=13, style="primary", id="attack_there")
        return bool(aim.preview and aim.preview.area_odds)
