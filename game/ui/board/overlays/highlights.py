"""Lights up areas of the map."""

from collections.abc import Sequence

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.ui.board.camera import Camera
from game.ui.kit.vector_batch import VectorBatch, faded

Rings = list[tuple[pygame.FRect, list[tuple[float, float]]]]  # each outline, with the box around it
_THIN = 0.06  # inches: how far a line is widened


def rings_of(shapes: Sequence[BaseGeometry]) -> Rings:
    areas = [shape if shape.area else shape.buffer(_THIN, quad_segs=1) for shape in shapes]
    whole = areas[0] if len(areas) == 1 else shapely.union_all(shapely.make_valid(areas))  # a union is slow
    found: Rings = []
    for ring in shapely.get_rings(shapely.get_parts(shapely.get_parts(whole))):
        left, top, right, bottom = ring.bounds
        found.append((pygame.FRect(left, top, right - left, bottom - top), list(ring.coords)))
    return found


def draw(rings: Rings, colour: str, strength: float, surface: pygame.Surface, camera: Camera) -> None:
    view, batch = camera.cells_in_view(), VectorBatch()
    shown = [[camera.pixel(point) for point in ring] for box, ring in rings if box.colliderect(view)]
    batch.shapes(shown, faded(colour, strength) if strength else None, colour, 2)
    batch.onto(surface)
