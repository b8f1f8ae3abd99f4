"""The inch rulers along the top and the left of the map."""

import pygame

from game.core.grid.geometry import Cell
from game.ui.board.camera import Camera
from game.ui.kit import palette
from game.ui.kit.fonts import render

THICKNESS = 20  # points
_WOOD, _NUMBERS, _TICKS = "#3a2e22", "#cdb98f", "#8a7656"


def draw_rulers(surface: pygame.Surface, camera: Camera, thickness: int, pointed: Cell | None = None) -> None:
    """Draws the rulers against the mat, or along the view's edge if the mat runs past it."""
    mat, cells = camera.mat.clip(camera.view), camera.cells_in_view()
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100, 500) if step * camera.ppi >= thickness * 1.1)
    strips = (
        pygame.Rect(mat.left, mat.top - thickness, mat.width, thickness),
        pygame.Rect(mat.left - thickness, mat.top, thickness, mat.height),
    )
    surface.fill(_WOOD, (mat.left - thickness, mat.top - thickness, thickness, thickness))
    before = surface.get_clip()
    for axis, strip in enumerate(strips):
        surface.set_clip(strip.clip(before))
        surface.fill(_WOOD, strip)
        for inch in range(cells.topleft[axis], cells.bottomright[axis]):
            at = round(camera.pixel((inch, inch))[axis])
            box = pygame.Rect(
                (strip.left, at, thickness, camera.ppi) if axis else (at, strip.top, camera.ppi, thickness)
            )
            lit = pointed is not None and pointed[axis] == inch
            if lit:
                surface.fill("#6b5424", box)
            if inch % every == 0:
                tick = thickness // 2
                surface.fill(
                    _TICKS, (box.right - tick, at, tick, 1) if axis else (at, box.bottom - tick, 1, tick)
                )
                number = render(str(inch), round(thickness * 0.52), palette.TEXT if lit else _NUMBERS, lit)
                surface.blit(number, number.get_rect(center=box.center))
    surface.set_clip(before)
