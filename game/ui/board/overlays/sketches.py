"""What editing shows on the map: figures about to be put down, shapes being drawn, and zones."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
import shapely

from game.content.maps.tiled import Zone
from game.core.grid.geometry import Base, Point
from game.core.terrain import Piece
from game.ui.board.camera import Camera
from game.ui.board.ground.marks import draw_piece
from game.ui.kit import art, palette
from game.ui.kit.fonts import outlined
from game.ui.kit.vector_batch import VectorBatch, faded


def corners(a: Point, b: Point) -> tuple[Point, ...]:
    return (a, (b[0], a[1]), b, (a[0], b[1]))


def draw_outline(points: Sequence[Point], colour: str, surface: pygame.Surface, camera: Camera) -> None:
    batch = VectorBatch()
    batch.shapes([[camera.pixel(point) for point in points]], faded(colour, 0.22), colour, 1.5)
    batch.onto(surface)


def draw_ghost(miniature: str, base: Base, fits: bool, surface: pygame.Surface, camera: Camera) -> None:
    (x, y), side = base
    draw_outline(
        corners((x, y), (x + side, y + side)), palette.GOOD if fits else palette.HARM, surface, camera
    )
    picture = art.miniature(miniature, round(side * camera.ppi * 1.18)).copy()
    picture.set_alpha(200 if fits else 110)
    surface.blit(picture, picture.get_rect(center=camera.pixel((x + side / 2, y + side * 0.37))))


@lru_cache(maxsize=64)
def rings_of(zone: Zone) -> list[list[Point]]:
    xs, ys = zip(*zone.cells, strict=True)
    shape = shapely.coverage_union_all(shapely.box(xs, ys, [x + 1 for x in xs], [y + 1 for y in ys]))
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(shape, 0)))
    return [[(x, y) for x, y in ring.coords] for ring in rings]


def draw_zone(zone: Zone, name: str, colour: str, size: int, surface: pygame.Surface, camera: Camera) -> None:
    batch = VectorBatch()
    batch.shapes(
        [[camera.pixel(p) for p in ring] for ring in rings_of(zone)], faded(colour, 0.2), colour, 2, 6
    )
    batch.onto(surface)
    x, y = camera.pixel(min(zone.cells))
    surface.blit(outlined(name, size, art.mixed(colour, "#ffffff", 0.5)), (x + 4, y + 2))


def sketch_piece(batch: VectorBatch, piece: Piece, pixel: Callable[[Point], Point], ppi: float) -> None:
    """Draws any piece of terrain, including doors and lights, which the mat draws separately."""
    points = [pixel(point) for point in piece.line or piece.area]
    if piece.kind == "door":
        batch.shapes([points], None, "#b06f30", ppi * 0.2, closed=bool(piece.area))
    elif piece.kind == "light":
        batch.shapes([points], faded(palette.RUN, 0.45), palette.RUN)
    else:
        draw_piece(batch, piece, pixel, ppi)


def draw_stroke(piece: Piece, tip: Point, surface: pygame.Surface, camera: Camera) -> None:
    batch, points = VectorBatch(), [camera.pixel(point) for point in piece.line or piece.area]
    if piece.line:
        sketch_piece(batch, piece, camera.pixel, camera.ppi)
    else:
        batch.shapes([points], faded(palette.GOLD, 0.22), palette.GOLD, 1.5)
    batch.circle(camera.pixel(tip), 4, palette.GOLD, palette.NIGHT)
    batch.onto(surface)


def draw_traces(pieces: Sequence[tuple[Piece, str]], surface: pygame.Surface, camera: Camera) -> None:
    batch = VectorBatch()
    for piece, colour in pieces:
        points = [camera.pixel(point) for point in piece.line or piece.area]
        batch.shapes([points], None, colour, 3, 7 * (piece.kind == "light"), closed=bool(piece.area))
    batch.onto(surface)
