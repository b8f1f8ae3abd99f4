"""The Survey tool: a figure's ranges, what it sees, the cover from it, and the danger to it."""

import time
from functools import partial

import pygame
from pygame import FRect

from game.core.grid.geometry import Point, cell_at
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.engine.table_cache import table_state
from game.rules.tactics.systems.position import foes_of, in_fight
from game.ui.board.miniatures import figure_at
from game.ui.board.overlays import charts
from game.ui.board.overlays.charts import Chart
from game.ui.board.view import Overlay
from game.ui.kit import odds_card, palette, widgets
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.table.regions import box_around
from game.ui.table.tool import Tool, ToolHost
from game.ui.tools import survey_charts

_VIEWS = {
    "range": "Its range bands, weapon by weapon. Walls are not counted.",
    "sight": "Where it could see a man-sized figure, by walls and light.",
    "cover": "The cover that a man-sized figure on each cell would have from it.",
    "danger": "Where an attack could come next turn. A cell's number says from how many.",
}
_SLICE = 0.03  # seconds of work a frame
_BUTTONS = 28


class SurveyTool(Tool):
    id, label, icon = "survey", "Survey", "survey"
    purpose = "From any figure: its range bands, what it sees, every cell's cover, and who can attack where."

    def __init__(self, scene: ToolHost) -> None:
        super().__init__(scene)
        self._clicked: str | None = None
        self._view, self._arm, self._foes, self._attacks = "range", 0, True, "any"
        self._arms = widgets.Scroller()
        self._asked: object = None
        self._work: survey_charts.Work = iter(())
        self._done = 0.0
        self.chart: Chart | None = None

    @property
    def _table(self) -> Table:
        return self.scene.animator.shown

    @property
    def _who(self) -> str | None:
        """The figure clicked, or until then the one whose turn it is."""
        likely = (self._clicked, self.scene.inspected, self._table.clock.acting)
        return next((who for who in likely if who and in_fight(self._table, who)), None)

    def hint(self) -> str:
        return "Point at a cell to read it, or click another figure." if self._who else "Click a figure."

    def click(self, point: Point) -> None:
        if (who := figure_at(self._table, point)) and in_fight(self._table, who):
            self._clicked, self._arm = who, 0

    def update(self) -> bool:
        if not self.scene.is_in_hand(self):
            return False
        who, table = self._who, self._table
        asked = (who, self._view, self._arm, self._foes, self._attacks, table_state(table))
        if changed := asked != self._asked:
            self._asked, self.chart, self._work = None, None, iter(())
            if self.scene.animator.busy:
                return False
            self._asked, self._work = asked, self._begin(table, who) if who else iter(())
        until = time.monotonic() + _SLICE
        for step in self._work:
            changed = True
            if isinstance(step, Chart):
                self.chart = step
            else:
                self._done = step
                if time.monotonic() > until:
                    break
        return changed

    def _begin(self, table: Table, who: str) -> survey_charts.Work:
        if self._view == "range":
            arms = rules_of(table).outlook(table, who).arms
            return survey_charts.ranges(table, who, arms[min(self._arm, len(arms) - 1)])
        if self._view == "danger":
            attackers = foes_of(table, who) if self._foes else [who]
            return survey_charts.danger(
                table, who, attackers, self._attacks != "shots", self._attacks != "melee"
            )
        return (survey_charts.sight if self._view == "sight" else survey_charts.cover)(table, who)

    def show(self, over: Overlay, point: Point | None) -> None:
        if self.chart:
            over.washes.append(partial(charts.draw_chart, self.chart))
        if self._who:
            over.ringed[self._who] = palette.GOLD

    def panel_height(self, room: float) -> float:
        return 350

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, who = Rows(box.inflate(-28, -20), 6), self._who
        title, width = self._table.name(who) if who else "Click a figure", rows.rest.width
        canvas.text(title, rows.take(26).midleft, 17, palette.GOLD, True, room=width)
        for spot, (view, hint) in zip(columns(rows.take(26, 7), len(_VIEWS)), _VIEWS.items(), strict=True):
            click, chosen = partial(setattr, self, "_view", view), view == self._view
            widgets.button(
                canvas, spot, view.title(), click, hint, chosen=chosen, size=13, id=f"survey:{view}"
            )
        text = _VIEWS[self._view]
        if self.chart and self.chart.patch[2:] != self._table.board.size:
            text += f" Charted to {survey_charts.FARTHEST}{self._table.rules.words.unit}."
        rows.skip(7 + canvas.paragraph(text, rows.rest.topleft, width, 12, palette.MUTED))
        if who and self._view == "danger":
            self._draw_attackers(canvas, rows)
        elif who and self._view == "range":
            self._draw_weapons(canvas, rows, who)
        row = rows.take(charts.ROW)
        if self.chart:
            charts.draw_legend(canvas, row, self.chart.keys)
        elif who:
            canvas.text(f"Working it out… {self._done:.0%}", row.midleft, 13, palette.MUTED)

    def _draw_attackers(self, canvas: Canvas, rows: Rows) -> None:
        whose, choose = (("From its foes", True), ("From itself", False)), partial(setattr, self, "_foes")
        widgets.one_of(canvas, rows.take(26, 4), whose, self._foes, choose, id="from_foes")
        kinds = (("Any attack", "any"), ("Melee", "melee"), ("Shots", "shots"))
        choose = partial(setattr, self, "_attacks")
        widgets.one_of(canvas, rows.take(26, 10), kinds, self._attacks, choose, id="attacks")

    def _draw_weapons(self, canvas: Canvas, rows: Rows, who: str) -> None:
        arms = list(enumerate(rules_of(self._table).outlook(self._table, who).arms))
        pairs = [arms[first : first + 2] for first in range(0, len(arms), 2)]
        for line, pair in self._arms.rows(canvas, rows.take(min(len(pairs), 4) * _BUTTONS), pairs, _BUTTONS):
            for spot, (number, arm) in zip(columns(line.inflate(0, -3), 2), pair, strict=False):
                tip = say(arm.label, "" if arm.ready else "It has nothing left to fire.")
                click, chosen = partial(setattr, self, "_arm", number), number == self._arm
                canvas.button(spot, arm.label, click, tip, chosen=chosen, size=12, id=f"weapon:{arm.label}")

    def draw_over(self, canvas: Canvas, area: FRect, point: Point | None) -> None:
        if point and self.chart and (at := self.chart.patch.place(cell_at(point))) is not None:
            (x, y), explored = cell_at(point), self.scene.animator.explored
            if explored is not None and not explored[x, y]:
                return
            cell = box_around(canvas, self.scene.camera, [(x, y), (x + 1, y + 1)], 0)
            with canvas.clipped(area):
                pygame.draw.rect(canvas.surface, palette.NIGHT, canvas.pixels(cell).inflate(4, 4), 4)
                pygame.draw.rect(canvas.surface, palette.PAPER, canvas.pixels(cell).inflate(2, 2), 2)
            odds_card.draw_clear_of(canvas, self.chart.card(at), cell.inflate(30, 30), area)
