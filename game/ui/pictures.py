"""The board as a picture, with no window."""

import io
from pathlib import Path

import pygame

from game.content.errors import BadFileError
from game.content.tiled import TiledMap
from game.core import limits
from game.engine.previews import Preview
from game.engine.table import Table
from game.play.storage import write_atomically
from game.ui.board.camera import Camera
from game.ui.board.map_art import paint_bare
from game.ui.board.mat import Mat, find_art
from game.ui.board.view import Overlay, draw_board

_USUAL_PPI, _USUAL_SIDE = 48, 4096


def bare_map(file: Path, table: Table, tiled: TiledMap | None) -> pygame.Surface:
    tiled, trouble = (tiled, "") if tiled else find_art(table.setup)
    if tiled is None:
        raise BadFileError(file, "map", trouble or "--bare draws a map's own art, and this is a blank mat")
    return paint_bare(tiled.art)


def board_picture(
    file: Path,
    table: Table,
    tiled: TiledMap | None,
    ppi: int | None = None,
    preview: Preview | None = None,
    who: str | None = None,
) -> pygame.Surface:
    """`preview` is of something that `who` might do."""
    size = table.setup.size
    ppi = ppi or min(_USUAL_PPI, _USUAL_SIDE // max(size))
    if max(size) * ppi > limits.IMAGE_PIXELS:
        cause = f"at {ppi} pixels an inch the picture would pass the limit of {limits.IMAGE_PIXELS:,} a side"
        raise BadFileError(file, "--ppi", cause)
    picture = pygame.Surface((size[0] * ppi, size[1] * ppi))
    mat = Mat(table.setup, table.board, tiled or find_art(table.setup)[0])
    camera = Camera(size, picture.get_rect(), ppi)
    draw_board(picture, camera, mat, table, Overlay(who, preview=preview), max(11, ppi // 3))
    return picture


def write_png(picture: pygame.Surface, path: Path) -> None:
    data = io.BytesIO()
    pygame.image.save(picture, data, "png")
    write_atomically(path, data.getvalue())
