"""The Template tool's card on the map: the roll, and the heat map's legend."""

from itertools import product

import numpy as np
from pygame import FRect

from game.engine.previews import Preview
from game.engine.table import Table
from game.ui.board.camera import Camera
from game.ui.kit import odds_card
from game.ui.kit.canvas import Canvas
from game.ui.panels.area_odds import LEGEND_HEIGHT, draw_legend
from game.ui.table.regions import box_around, figure_boxes

_WIDTH, _PAD = 272, 12
_HEAT_COST, _MOVING_COST = 1000, 600  # as square points of a figure hidden


class TemplateCard:
    def __init__(self) -> None:
        self._corner = 0

    def draw(self, canvas: Canvas, area: FRect, camera: Camera, table: Table, preview: Preview) -> None:
        """Draws the card in the corner where it hides least, moving only if another is clearly better."""
        assert preview.area_odds
        scatter = preview.area_odds.scatter
        lines = [preview.roll, *(f"{label}: {value}" for label, value, _ in preview.rows[1:2])]
        brief = Preview(f"{preview.title} · {scatter.aimed.name}", "\n".join(lines), chances=preview.chances)
        height = odds_card.measure(canvas, brief, _WIDTH - 2 * _PAD) + LEGEND_HEIGHT + _PAD
        within = FRect(area.left + 32, area.top + 32, area.width - 44, area.height - 64)
        corners = product((within.right - _WIDTH, within.left), (within.top, within.bottom - height))
        spots = [FRect(corner, (_WIDTH, height)) for corner in corners]
        spare = figure_boxes(canvas, camera, table)
        spare += [box_around(canvas, camera, scatter.aimed.outline(), 20)] * 3
        xs, ys = (np.reshape(list(scatter.heat), (-1, 2)) * camera.ppi + camera.pixel((0.5, 0.5))).T
        chances = np.array(list(scatter.heat.values()))

        def cost(number: int) -> float:
            box = canvas.pixels(spots[number])
            heat = float(
                chances[(xs >= box.left) & (xs < box.right) & (ys >= box.top) & (ys < box.bottom)].sum()
            )
            moving = _MOVING_COST * (number != self._corner)
            return odds_card.covered(spots[number], spare) + _HEAT_COST * heat + moving

        self._corner = min(range(len(spots)), key=cost)
        canvas.plate(spots[self._corner], "#181411f0", "#6b5a45")
        inner = spots[self._corner].inflate(-2 * _PAD, -16)
        odds_card.draw_body(canvas, brief, inner)
        draw_legend(canvas, inner.move_to(top=inner.bottom - LEGEND_HEIGHT + 4), preview.area_odds)
