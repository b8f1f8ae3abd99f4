"""An area attack on the map: the heat of its scatter, its template and clock face, and who is at risk."""

from collections.abc import Mapping
from functools import lru_cache, partial

import numpy as np
import pygame

from game.core.areas.deviation import CLOCK, clock_angle
from game.core.areas.templates import Template, cut_by_walls
from game.core.grid.geometry import Cell, advance
from game.engine.previews import AreaOdds, Preview
from game.engine.table import Table
from game.rules.tactics.systems.position import base_of
from game.ui.board.camera import Camera
from game.ui.board.overlays import guides, plans
from game.ui.board.view import Overlay
from game.ui.kit import art, palette
from game.ui.kit.fonts import render
from game.ui.kit.surface_cache import SurfaceCache
from game.ui.kit.vector_batch import VectorBatch, faded

FRIEND = "#5fe3ff"  # a hue that the heat never takes
# Lighter all the way, so that it reads without colour. Each is a chance, then red, green, blue and opacity.
_RAMP = np.array(
    (
        (0.00, 36, 8, 128, 20),
        (0.04, 84, 14, 150, 120),
        (0.15, 174, 42, 140, 175),
        (0.33, 222, 66, 78, 180),
        (0.60, 250, 142, 38, 190),
        (1.00, 255, 238, 130, 200),
    )
)
_NUMBERED_FROM = 22  # pixels to the inch
_CERTAIN = "#fa8e2690"
_ALARMING = 0.05
_DIAL = 0.9  # inches, at the tip of a Cone or Stream


@lru_cache(maxsize=512)
def colour_of(chance: float) -> pygame.Color:
    """The heat map's colour for a chance, on a square-root scale so that small chances differ."""
    return pygame.Color([round(np.interp(chance**0.5, _RAMP[:, 0] ** 0.5, band)) for band in _RAMP.T[1:]])


def show_area(over: Overlay, table: Table, preview: Preview, who: str | None) -> None:
    assert preview.area_odds
    over.washes.insert(0, partial(_draw_ground, table, preview.area_odds, preview.caught, who))
    over.marks.append(partial(_draw_marks, table, preview.area_odds))


@SurfaceCache(6).cached
def _tile(percent: int, ppi: int) -> pygame.Surface:
    tile, gap = pygame.Surface((ppi, ppi), pygame.SRCALPHA), int(ppi >= 12)
    inside = tile.fill(colour_of(percent / 100), (gap, gap, ppi - gap, ppi - gap))
    if percent and ppi >= _NUMBERED_FROM:
        number = render(str(percent), round(4 + ppi / 4.6), "#2a1204" if percent >= 45 else "#fff3ea").copy()
        number.set_alpha(230 if percent >= 5 else 150)
        tile.blit(number, number.get_rect(center=inside.center))
    return tile


def _draw_heat(surface: pygame.Surface, camera: Camera, heat: Mapping[Cell, float]) -> None:
    (left, top), ppi = camera.origin, camera.ppi
    percents = [min(round(100 * chance), 99 + (chance > 1 - 1e-9)) for chance in heat.values()]
    tiles = {percent: _tile(percent, ppi) for percent in set(percents)}
    places = [(left + x * ppi, top + y * ppi) for x, y in heat]
    surface.fblits(zip(map(tiles.__getitem__, percents), places, strict=True))


def _draw_ground(
    table: Table,
    area_odds: AreaOdds,
    caught: tuple[str, ...],
    who: str | None,
    surface: pygame.Surface,
    camera: Camera,
) -> None:
    if area_odds.certain:
        wash = pygame.Surface((camera.ppi, camera.ppi), pygame.SRCALPHA)
        wash.fill(_CERTAIN)
        surface.fblits([(wash, camera.pixel(cell)) for cell in area_odds.scatter.heat])
    else:
        _draw_heat(surface, camera, area_odds.scatter.heat)
    batch, aimed = VectorBatch(), area_odds.scatter.aimed
    if who and aimed.is_blast:
        way = [camera.pixel(base_of(table, who).centre), camera.pixel(aimed.origin)]
        batch.line(way, "#00000080", 3.5)
        batch.line(way, "#ffffff", 1.5, dash=5)
    draw_outline(batch, camera, table, aimed, "#ffffff")
    batch.onto(surface)
    batch = VectorBatch()  # apart, since the rings stay as they are while the outline changes
    for figure, target in area_odds.targets.items():
        if target.friend or figure in caught:
            plans.ring(batch, camera, base_of(table, figure), FRIEND if target.friend else "#ffffff")
    batch.onto(surface)


def draw_outline(
    batch: VectorBatch, camera: Camera, table: Table, template: Template, colour: str, fill: float = 0
) -> None:
    """Outlines a template: solid where it reaches, and dashed where a wall cuts it off."""
    batch.shapes([[camera.pixel(point) for point in template.outline()]], None, faded(colour, 0.6), 1, dash=4)
    outlines = [[camera.pixel(point) for point in outline] for outline in cut_by_walls(table.board, template)]
    batch.shapes(outlines, faded(colour, fill) if fill else None, "#14110fb0", 5)
    batch.shapes(outlines, None, colour, 2.2)


def _draw_marks(table: Table, area_odds: AreaOdds, surface: pygame.Surface, camera: Camera) -> None:
    size = round(min(20, max(11, 6 + camera.ppi / 5.5)))
    if area_odds.scatter.miss:
        _draw_clock(surface, camera, area_odds.scatter.aimed, size - 1)
    for figure, target in sorted(
        area_odds.targets.items(), key=lambda each: (each[1].friend, each[1].caught)
    ):
        chance = target.harmed if area_odds.certain else target.caught
        tag = plans.tag_over(
            camera, base_of(table, figure), chance, FRIEND if target.friend else palette.TEXT
        )
        guides.draw_tags(surface, [tag], size)
        if target.friend and target.caught >= _ALARMING:
            sign, (x, y) = art.icon("warning", size + 3), tag[1]
            surface.blit(sign, sign.get_rect(midright=(x - size * 1.2, y - size)))


def clock_radius(aimed: Template) -> float:
    """The radius of the deviation clock. For a Blast it is the template's own."""
    return aimed.spread if aimed.is_blast else _DIAL


def _draw_clock(surface: pygame.Surface, camera: Camera, aimed: Template, size: int) -> None:
    batch, middle, numbers = VectorBatch(), camera.pixel(aimed.tip), []
    rim = clock_radius(aimed) * camera.ppi
    if not aimed.is_blast:
        batch.circle(middle, rim, "#14110f50", faded(palette.TEXT, 0.7), 1)
    for hour in range(1, CLOCK + 1):
        angle = clock_angle(aimed, hour)
        if hour % 3:
            tick = [advance(middle, angle, rim - 4), advance(middle, angle, rim + 4)]
            batch.line(tick, "#14110fb0", 4.5)
            batch.line(tick, "#ffffff", 2)
        else:
            at, noon = advance(middle, angle, rim), hour == CLOCK
            batch.circle(
                at, size * 0.82, palette.GOLD if noon else "#14110ff0", "#14110f" if noon else "#ffffff", 1.3
            )
            face = render(str(hour), size, palette.NIGHT if noon else palette.TEXT, True)
            numbers.append((face, face.get_rect(center=at)))
    batch.circle(middle, 3, "#ffffff", "#14110f", 1.5)
    batch.onto(surface)
    surface.blits(numbers)
