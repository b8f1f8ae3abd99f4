"""What a click would do, drawn on the map: a path, sight lines or a template."""

import pygame

from game.core.areas.templates import Template, cut_by_walls
from game.core.grid.geometry import Base, Point, advance, bearing
from game.core.sight.sight_lines import Sight, hidden_from
from game.engine.previews import Preview, Route, percent
from game.engine.table import Table
from game.rules.tactics.systems.position import base_of
from game.ui.board.camera import Camera
from game.ui.board.overlays.guides import Label
from game.ui.kit import art, palette
from game.ui.kit.vector_batch import VectorBatch, faded

_SHADOW = "#0000008c"
FIRE = palette.damage_colour("")
_CONJURED = "#d9b8ff"


def draw_plan(batch: VectorBatch, camera: Camera, table: Table, who: str, preview: Preview) -> list[Label]:
    """Returns the labels, which go over the miniatures."""
    labels = []
    if preview.route:
        labels += _draw_route(batch, camera, base_of(table, who), preview.route, table.rules.words.unit)
    if preview.sight:
        _draw_sight(batch, camera, table, preview.sight)
    if preview.template:
        if preview.template.is_blast:
            throw = [camera.pixel(base_of(table, who).centre), camera.pixel(preview.template.origin)]
            batch.line(throw, faded(palette.TEXT, 0.8), 1.5, dash=5)
        draw_template(batch, camera, table, preview.template)
    for piece in (part for whole in preview.pieces for part in whole.parts):
        points = [camera.pixel(point) for point in piece.line or piece.area]
        batch.shapes(
            [points], faded(_CONJURED, 0.3) if piece.area else None, _CONJURED, 4, closed=bool(piece.area)
        )
    for place in preview.places:
        ring(batch, camera, place, _CONJURED)
    for figure in preview.caught:
        ring(
            batch,
            camera,
            base_of(table, figure),
            "#ffffff" if table.side(figure) == table.side(who) else FIRE,
        )
    return labels


def risk_tags(camera: Camera, table: Table, who: str, preview: Preview) -> list[Label]:
    tags = []
    for figure, chance in preview.risk.items():
        if chance > 1e-12:
            colour = palette.HARM if table.side(figure) == table.side(who) else palette.TEXT
            tags.append(tag_over(camera, base_of(table, figure), chance, colour))
    return tags


def tag_over(camera: Camera, base: Base, chance: float, colour: str) -> Label:
    return percent(chance), camera.pixel((base.centre[0], base.cell[1] + 0.12)), colour


def ring(batch: VectorBatch, camera: Camera, base: Base, colour: str, centre: Point | None = None) -> None:
    at, radius, width = camera.pixel(centre or base.centre), (base.radius + 0.1) * camera.ppi, camera.ppi / 13
    batch.circle(at, radius, faded(colour, 0.3), _SHADOW, width + 2.5)
    batch.circle(at, radius, None, colour, width)


def _draw_route(batch: VectorBatch, camera: Camera, base: Base, route: Route, unit: str) -> list[Label]:
    points, width = [camera.pixel(base.at(cell).centre) for cell in route.cells], max(2.5, camera.ppi / 10)
    colour = "#ffffff" if route.walked == len(points) - 1 else palette.RUN
    batch.line(points, _SHADOW, width + 3)
    batch.line(points[route.walked :], palette.RUN, width)
    batch.line(points[: route.walked + 1], "#ffffff", width)
    # The disc has room for a number and a sign, but not a word.
    batch.circle(points[-1], base.radius * 0.84 * camera.ppi, "#14110fb8", colour, width * 0.7)
    return [(f"{route.inches}{unit * (len(unit) == 1)}", points[-1], colour)]


def draw_warnings(surface: pygame.Surface, camera: Camera, table: Table, who: str, route: Route) -> None:
    """A sign between the mover and each foe that it gives a free attack."""
    for cell, foe in route.provokes:
        (x, y), (fx, fy) = base_of(table, who).at(cell).centre, base_of(table, foe).centre
        sign = art.icon("warning", round(12 + camera.ppi * 0.3))
        surface.blit(sign, sign.get_rect(center=camera.pixel(((x + fx) / 2, (y + fy) / 2))))


def _draw_sight(batch: VectorBatch, camera: Camera, table: Table, sight: Sight) -> None:
    """Each line is pale while it runs clear, then amber past what hides some and red past what hides all."""
    start, width = camera.pixel(sight.start), max(1, camera.ppi / 44)
    for line in sight.lines:
        met = camera.pixel(hidden_from(table.board, sight, line))
        batch.line([start, met], faded("#f4ffe0", 0.42), width)
        if line.hidden:
            colour = palette.HARM if line.hidden >= 1 else palette.GOLD
            batch.line([met, camera.pixel(line.end)], faded(colour, 0.7), width)
            batch.circle(met, 2 * width, colour)


def draw_template(
    batch: VectorBatch,
    camera: Camera,
    table: Table,
    template: Template,
    strength: float = 0.34,
    colour: str = FIRE,
) -> None:
    batch.shapes(
        [[camera.pixel(point) for point in template.outline()]], None, faded("#ffd9b0", 0.45), 1, dash=4
    )
    outlines = [[camera.pixel(point) for point in outline] for outline in cut_by_walls(table.board, template)]
    batch.shapes(outlines, faded(colour, strength), "#ffd9b0", max(2, camera.ppi / 20))
    if template.is_blast:
        batch.circle(camera.pixel(template.origin), 3, "#ffffff", _SHADOW)


def draw_arrow(batch: VectorBatch, start: Point, end: Point, colour: str, width: float) -> None:
    barbs = [advance(end, bearing(end, start) + turn, width * 3.2) for turn in (-0.5, 0.5)]
    for shade, thickness in ((_SHADOW, width + 3), (colour, width)):
        batch.shapes([[start, end], [barbs[0], end, barbs[1]]], None, shade, thickness, closed=False)
