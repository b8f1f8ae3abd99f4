"""What the acting figure could do: cells in Pace and in running distance, reach and range bands."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import product

import pygame

from game.core.grid.geometry import Base, Cell, Point, advance
from game.core.grid.measure import Diagonals
from game.engine.actions import Offer, Ring
from game.engine.table import Table
from game.ui.board.camera import Camera
from game.ui.kit import palette
from game.ui.kit.fonts import outlined, render
from game.ui.kit.vector_batch import VectorBatch, faded

Label = tuple[str, Point, str]  # text, pixel, colour


def draw_pace(
    surface: pygame.Surface,
    batch: VectorBatch,
    camera: Camera,
    move: Offer,
    base: Base,
    taken: Collection[Cell],
) -> None:
    """A large figure's cells are tinted where it would stand, and not only where its corner would."""
    walk = {
        cell for corner in (*move.cells.keys() - move.running, base.cell) for cell in base.at(corner).cells
    }
    run: dict[Cell, float] = {}
    for corner in move.running:
        for cell in set(base.at(corner).cells) - walk:
            run[cell] = max(run.get(cell, 0), move.cells[corner])
    for chance in set(run.values()):
        cells = [cell for cell, its in run.items() if its == chance]
        _tint(surface, camera, cells, faded(palette.RUN, 0.04 + 0.2 * chance))
    _tint(surface, camera, walk, faded(palette.WALK, 0.34))
    _outline(batch, camera, _without_gaps({*walk, *run}, taken), faded(palette.RUN, 0.6))
    _outline(batch, camera, _without_gaps(walk, taken), "#cfeaff")


def _without_gaps(cells: set[Cell], taken: Collection[Cell]) -> set[Cell]:
    """The cells plus any occupied ones that they enclose, which would be clutter if outlined."""
    around = ((1, 0), (-1, 0), (0, 1), (0, -1))
    filled = cells | set(taken)
    return cells | {
        (x, y)
        for x, y in taken
        if all((x + dx, y + dy) in filled for dx, dy in around)
        and any((x + dx, y + dy) in cells for dx, dy in around)
    }


def draw_reach(batch: VectorBatch, camera: Camera, cells: Iterable[Cell], base: Base) -> None:
    _outline(batch, camera, {*cells, *base.cells}, faded(palette.REACH, 0.95))


def _tint(surface: pygame.Surface, camera: Camera, cells: Iterable[Cell], colour: str) -> None:
    tile = pygame.Surface((camera.ppi - 1, camera.ppi - 1), pygame.SRCALPHA)
    tile.fill(colour)
    surface.blits([(tile, (x + 1, y + 1)) for x, y in map(camera.pixel, cells)])


def _outline(batch: VectorBatch, camera: Camera, cells: Collection[Cell], colour: str) -> None:
    edges = []
    for (x, y), far in product(sorted(cells), (0, 1)):
        if (x + 2 * far - 1, y) not in cells:
            edges.append([camera.pixel((x + far, y)), camera.pixel((x + far, y + 1))])
        if (x, y + 2 * far - 1) not in cells:
            edges.append([camera.pixel((x, y + far)), camera.pixel((x + 1, y + far))])
    batch.shapes(edges, None, colour, max(1.5, camera.ppi / 24), closed=False)


def draw_rings(
    batch: VectorBatch, camera: Camera, rings: Iterable[Ring], base: Base, table: Table, size: int
) -> list[Label]:
    """Draws range rings, and returns their labels, each as high on its ring as is clear of the others.

    A cell whose centre is inside a ring is in that band, by the table's way of measuring.
    """
    taken: list[pygame.Rect] = []
    labels, width, unit = [], max(2, min(4, camera.ppi / 18)), table.rules.words.unit
    showing = camera.mat.clip(camera.view).inflate(-90, -30)
    for ring, colour in zip(rings, (palette.GOOD, palette.GOLD, palette.HARM), strict=False):
        points = [camera.pixel(point) for point in _ring(base, ring.inches + 0.5, table.options.diagonals)]
        if not any(camera.view.inflate(camera.view.size).collidepoint(point) for point in points):
            continue
        batch.shapes([points], None, "#00000059", 2 * width)
        batch.shapes([points], None, faded(colour, 0.9), width, dash=4 * width)
        text = f"{ring.label} {ring.inches}{unit}"
        box = outlined(text, size, colour).get_rect()
        for point in sorted(filter(showing.collidepoint, points), key=lambda point: point[1]):
            if (spot := box.move_to(center=point)).collidelist(taken) < 0:
                labels.append((text, point, colour))
                taken.append(spot)
                break
    return labels


@lru_cache(maxsize=16)
def _ring(base: Base, inches: float, mode: Diagonals) -> list[Point]:
    points, bulk = [], base.radius - 0.5
    for step in range(240):
        angle = math.tau * step / 240
        long, short = sorted((abs(math.cos(angle)), abs(math.sin(angle))), reverse=True)
        unit = {"tape": 1, "squares": long, "alternating": long + short / 2, "double": long + short}[mode]
        x, y = advance(base.centre, angle, inches / unit)
        points.append((x + math.copysign(bulk, math.cos(angle)), y + math.copysign(bulk, math.sin(angle))))
    return points


def draw_tags(surface: pygame.Surface, tags: Iterable[Label], size: int) -> None:
    """Draws each tag with a tail that ends on its pixel, to show which figure it belongs to."""
    for text, at, colour in tags:
        image = _tag(text, size, colour)
        surface.blit(image, image.get_rect(midbottom=at))


@lru_cache(maxsize=256)
def _tag(text: str, size: int, colour: str) -> pygame.Surface:
    face, tail = render(text, size, colour, True), size * 0.36
    right, bottom = face.width + 4.5, size + 2.5
    middle = (right + 0.5) / 2
    point = [(middle + tail, bottom), (middle, bottom + tail), (middle - tail, bottom)]
    image, batch = pygame.Surface((right + 1, bottom + tail + 1), pygame.SRCALPHA), VectorBatch()
    batch.shapes(
        [[(0.5, 0.5), (right, 0.5), (right, bottom), *point, (0.5, bottom)]], "#14110fe6", faded(colour, 0.6)
    )
    batch.shapes([point], colour)
    batch.onto(image, keep=False)
    image.blit(face, face.get_rect(center=(middle, bottom / 2)))
    return image


def draw_labels(surface: pygame.Surface, labels: Iterable[Label], size: int) -> None:
    for text, at, colour in labels:
        image = outlined(text, size, colour)
        surface.blit(image, image.get_rect(center=at))
