"""A chart: the cells of the map sorted into a few classes, each with a colour, a border and a legend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect

from game.core.sight.segments import Ints
from game.engine.previews import Preview
from game.rules.tactics.gm.survey import Patch
from game.ui.board.camera import Camera
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import outlined

ROW = 20
_LETTERED = 18  # pixels to the inch


class Key(NamedTuple):
    label: str
    colour: str  # with its opacity
    note: str = ""


@dataclass(frozen=True, eq=False)
class Chart:
    patch: Patch
    keys: Sequence[Key]
    classes: Ints  # each cell's place among the keys
    card: Callable[[int], Preview]  # about a cell, given its place in the patch
    captions: Sequence[str] = ()  # written in each cell, so that colour is never the only sign
    greyed: bool = True  # the art loses its own colours, which would mix with the chart's


def draw_chart(chart: Chart, surface: pygame.Surface, camera: Camera) -> None:
    cells = camera.cells_in_view().clip(chart.patch)
    if chart.greyed:
        mat = surface.subsurface(surface.get_clip())
        pygame.transform.grayscale(mat, mat)
    if cells:
        surface.blit(_painted(chart, Patch(*cells), camera.ppi), camera.pixel(cells.topleft))


@lru_cache(maxsize=1)
def _painted(chart: Chart, view: Patch, ppi: int) -> pygame.Surface:
    whole = chart.patch
    places = (view.cells - (whole.left, whole.top)) @ (whole.height, 1)
    classes = chart.classes[places].reshape(view.width, view.height)
    colours = np.array([tuple(pygame.Color(key.colour)) for key in chart.keys], np.uint8)
    small = pygame.image.frombytes(colours[classes.T].tobytes(), classes.shape, "RGBA")
    image = pygame.transform.scale_by(small, ppi)
    # A dark line between two bright ones shows on any ground.
    rim = 1 + ppi // 24
    borders = [
        (x, y, dx, dy)
        for dx, dy in ((1, 0), (0, 1))
        for x, y in np.argwhere(np.diff(classes, axis=dy)).tolist()
        if ppi >= 6
    ]
    for x, y, dx, dy in borders:
        line = pygame.Rect((x + dx) * ppi, (y + dy) * ppi, dy * ppi, dx * ppi)
        for side, key in ((-1, chart.keys[classes[x, y]]), (0, chart.keys[classes[x + dx, y + dy]])):
            if not key.colour.endswith("00"):
                strip = line.move(side * rim * dx, side * rim * dy)
                image.fill(key.colour[:7], (strip.topleft, (strip.width or rim + 1, strip.height or rim + 1)))
    for x, y, dx, dy in borders:
        image.fill(palette.NIGHT, ((x + dx) * ppi, (y + dy) * ppi, dy * ppi or 1, dx * ppi or 1))
    if chart.captions and ppi >= _LETTERED:
        for (x, y), place in zip(np.ndindex(classes.shape), places.tolist(), strict=True):
            if caption := chart.captions[place]:
                text = outlined(caption, round(4 + ppi * 0.25), palette.TEXT)
                image.blit(text, text.get_rect(center=((x + 0.5) * ppi, (y + 0.5) * ppi)))
    return image


def draw_legend(canvas: Canvas, first: FRect, keys: Sequence[Key]) -> None:
    for number, key in enumerate(keys):
        row = first.move(0, number * ROW)
        swatch, clear = FRect(row.left, row.centery - 7, 22, 14), key.colour.endswith("00")
        canvas.fill(swatch, palette.FAINT)
        canvas.fill(swatch.inflate(-2, -2), palette.PANEL if clear else key.colour[:7])
        note = canvas.text(key.note, row.midright, 13, palette.MUTED, anchor="midright")
        canvas.text(key.label, (row.left + 30, row.centery), 13, room=note.left - row.left - 34)
