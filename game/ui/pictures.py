"""The board as a picture, with no window."""

import io
import os
import re
from functools import partial
from itertools import count
from pathlib import Path

import pygame
from pygame import FRect

from game.content.maps.tiled import TiledMap
from game.content.reading.errors import BadFileError
from game.content.reading.home import home
from game.core import limits
from game.engine.previews import Preview
from game.engine.table import Table
from game.play.user.storage import write_atomically
from game.rules.tactics.fog.knowledge import Knowledge
from game.ui.board.camera import Camera
from game.ui.board.ground.map_art import paint_bare
from game.ui.board.ground.mat import Mat, find_art, find_mat
from game.ui.board.overlays.heat import show_area
from game.ui.board.overlays.objectives import draw_places
from game.ui.board.view import Overlay, draw_board
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.panels.area_odds import draw_report, report_height

_USUAL_PPI, _USUAL_SIDE = 48, 4096


def bare_map(file: Path, table: Table, tiled: TiledMap | None) -> pygame.Surface:
    tiled, trouble = (tiled, "") if tiled else find_art(table.setup)
    if tiled is None:
        raise BadFileError(file, "map", trouble or "--bare draws a map's own art, and this is a blank mat")
    return paint_bare(tiled.art)


def board_picture(file: Path, table: Table, tiled: TiledMap | None, ppi: int | None = None) -> pygame.Surface:
    size = table.setup.size
    ppi = ppi or min(_USUAL_PPI, _USUAL_SIDE // max(size))
    if max(size) * ppi > limits.IMAGE_PIXELS:
        cause = f"at {ppi} pixels an inch the picture would pass the limit of {limits.IMAGE_PIXELS:,} a side"
        raise BadFileError(file, "--ppi", cause)
    over = Overlay(zones=partial(draw_places, Knowledge(table, None)))
    return _paint(table, mat_of(table, tiled), over, ppi)


def thumbnail(file: Path, table: Table, tiled: TiledMap | None, room: tuple[int, int]) -> pygame.Surface:
    size = pygame.Rect((0, 0), table.setup.size).fit((0, 0), room).size
    ppi = max(2, min(96, 3 * size[0] // (2 * table.setup.size[0])))
    return pygame.transform.smoothscale(board_picture(file, table, tiled, ppi), size)


def mat_of(table: Table, tiled: TiledMap | None) -> Mat:
    return find_mat(table, tiled)[0]


def _paint(table: Table, mat: Mat, over: Overlay, ppi: int) -> pygame.Surface:
    size = table.setup.size
    picture = pygame.Surface((size[0] * ppi, size[1] * ppi))
    draw_board(picture, Camera(size, picture.get_rect(), ppi), mat, table, over, max(11, ppi // 3))
    return picture


def area_picture(
    table: Table, mat: Mat, preview: Preview, who: str, over: Overlay | None = None
) -> pygame.Surface:
    """The board under an area attack's heat map, with the odds and the legend at its right."""
    over = over or Overlay()
    show_area(over, table, preview, who)
    board = _paint(table, mat, over, min(_USUAL_PPI, _USUAL_SIDE // max(table.setup.size)))
    scale, column = max(1.25, board.height / 720), FRect(16, 14, 280, _USUAL_SIDE)
    height = report_height(Canvas(board, scale, None), column, table, preview) + 2 * column.top
    size = (
        board.width + round((column.right + column.left) * scale),
        max(board.height, round(height * scale)),
    )
    picture = pygame.Surface(size)
    picture.fill(palette.PANEL)
    picture.blit(board, (0, 0))
    draw_report(Canvas(picture, scale, None), column.move(board.width / scale, 0), table, preview)
    return picture


def fresh_path(name: str) -> Path:
    """An unused path for a picture, in the user's folder."""
    stem = re.sub(r"\W+", "-", name.lower())[:40].strip("-") or "map"
    paths = (home() / "pictures" / f"{stem}-{number}.png" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def as_png(picture: pygame.Surface) -> bytes:
    """Encodes a PNG tagged as made by Inchwise, so that a command can tell an earlier output from a map."""
    from PIL import Image, PngImagePlugin

    data, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text("Software", "Inchwise")
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    (image if picture.get_flags() & pygame.SRCALPHA else image.convert("RGB")).save(
        data, "PNG", pnginfo=notes
    )
    return data.getvalue()


def write_png(picture: pygame.Surface, path: Path) -> None:
    write_atomically(path, as_png(picture))
