"""The mat: art, terrain, light and the inch grid, painted in patches that are kept until the zoom changes."""

import time
from collections import OrderedDict
from functools import lru_cache

import numpy as np
import pygame
import shapely

from game.content.bundled import map_path
from game.content.errors import BadFileError
from game.content.maps import open_map
from game.content.tiled import TiledMap
from game.content.tiled.art import Rhythm, frame_at
from game.core.board import Board
from game.core.geometry import Point
from game.core.shapes import Shapes
from game.engine.table import Table
from game.model.setup import Setup
from game.ui.board.camera import Camera
from game.ui.board.map_art import MapPainter
from game.ui.board.marks import draw_piece
from game.ui.kit.ink import Ink

_PATCH_PIXELS = 320
_KEPT_PATCHES = 160
_TICK = 50  # milliseconds: however fast its tiles flicker, the window is not redrawn more often
_LEAST_ANIMATED_PPI = 12  # further out, a frame would cost thousands of tiles and hardly show
_REST = 3  # times as long as a frame took to paint, before the next
_NO_ART = "The map's art is not available, so a plain mat is used."
_FELT = (104, 124, 84)
_GLOOM = {"day": 0, "dim": 62, "dark": 135, "pitch": 195}
_NIGHT = (8, 10, 30)


def find_art(setup: Setup) -> tuple[TiledMap | None, str]:
    """A saved battle's map, or why it must do without."""
    if setup.map is None:
        return None, ""
    try:
        tiled = open_map(map_path(setup.map), setup.grid)
    except BadFileError as error:
        return None, f"{_NO_ART} {error}"
    if tiled.size != setup.size:
        return None, "The map has changed size since this battle was saved, so a plain mat is used."
    return tiled, ""


class Mat:
    def __init__(self, setup: Setup, board: Board, tiled: TiledMap | None) -> None:
        self.map = tiled
        self._painter = MapPainter(tiled.art) if tiled else None
        self._painted = (
            setup.terrain[: setup.painted] if tiled and (tiled.art.layers or tiled.art.picture) else ()
        )
        self.tracing = False  # show the terrain's true shapes over the art
        self.on_paper = False  # no felt to waste ink on, and the grid is drawn in true lines
        self._seconds, self._rest_until, self._time = 0.0, 0.0, 0
        self._rhythms: dict[tuple[int, ...], tuple[Rhythm, ...]] = {}  # of the animations in each patch
        self._in_view: set[Rhythm] = set()
        self._lay(board)

    def _lay(self, board: Board) -> None:
        self._board = board
        self._pieces = Shapes(board.terrain, range(len(board.terrain)))
        self._evenly_lit = all(piece.kind != "light" for piece in board.terrain)
        self._patches: OrderedDict[tuple[int, ...], pygame.Surface] = OrderedDict()

    def animate(self, seconds: float) -> bool:
        """Returns whether an animated tile that was in view has gone on to another frame."""
        self._seconds += seconds
        if self._seconds < self._rest_until:
            return False
        before, self._time = self._time, round(self._seconds * 1000) // _TICK * _TICK
        return any(frame_at(rhythm, before) != frame_at(rhythm, self._time) for rhythm in self._in_view)

    def draw(self, surface: pygame.Surface, camera: Camera, board: Board) -> None:
        old = self._board
        if board.terrain is not old.terrain or (board.size, board.light) != (old.size, old.light):
            self._lay(board)
        cells, side = camera.cells_in_view(), max(2, _PATCH_PIXELS // camera.ppi)
        self._in_view, now = set(), self._time if camera.ppi >= _LEAST_ANIMATED_PPI else None
        for y in range(cells.top - cells.top % side, cells.bottom, side):
            for x in range(cells.left - cells.left % side, cells.right, side):
                patch = pygame.Rect(x, y, side, side).clip((0, 0), self._board.size)
                self._in_view.update(rhythms := () if now is None else self._rhythms_in(patch))
                key = (x, y, camera.ppi, self.tracing, *(frame_at(each, self._time) for each in rhythms))
                if key not in self._patches:
                    start = time.thread_time()
                    self._patches[key] = self._paint(patch, camera.ppi, now or 0)
                    spent = time.thread_time() - start if rhythms else 0
                    self._rest_until = max(self._rest_until, self._seconds) + _REST * spent
                self._patches.move_to_end(key)
                surface.blit(self._patches[key], camera.pixel((x, y)))
                if len(self._patches) > _KEPT_PATCHES:
                    self._patches.popitem(last=False)

    def pieces_near(self, point: Point, inches: float) -> list[int]:
        around = shapely.box(point[0] - inches, point[1] - inches, point[0] + inches, point[1] + inches)
        return sorted({self._pieces.piece_of[part] for _, part in self._pieces.touching([around])})

    def _rhythms_in(self, cells: pygame.Rect) -> tuple[Rhythm, ...]:
        if (key := tuple(cells)) not in self._rhythms:
            self._rhythms[key] = self._painter.rhythms(cells) if self._painter else ()
        return self._rhythms[key]

    def _paint(self, cells: pygame.Rect, ppi: int, milliseconds: int) -> pygame.Surface:
        patch = pygame.Surface((cells.width * ppi, cells.height * ppi))
        if self.on_paper:
            patch.fill("white")
        else:
            patch.blit(_felt(max(_PATCH_PIXELS, 2 * ppi)))
        if self._painter:
            patch.blit(self._painter.paint(cells, ppi, milliseconds))
        self._mark(patch, cells, ppi)
        self._shade(patch, cells, ppi)
        if ppi >= 8 and not self.on_paper:
            grid = pygame.Surface(patch.size, pygame.SRCALPHA)
            for colour, offset in (("#ffffff14", 1), ("#00000042", 0)):
                for x in range(offset, patch.width, ppi):
                    grid.fill(colour, (x, 0, 1, patch.height))
                for y in range(offset, patch.height, ppi):
                    grid.fill(colour, (0, y, patch.width, 1))
            patch.blit(grid)
        return patch

    def _mark(self, patch: pygame.Surface, cells: pygame.Rect, ppi: int) -> None:
        def pixel(point: Point) -> Point:
            return ((point[0] - cells.x) * ppi, (point[1] - cells.y) * ppi)

        near = self.pieces_near(cells.center, max(cells.size) / 2 + 2)
        ink = Ink()
        for number in sorted(near, key=lambda n: (self._board.traits[n].hides, n)):
            piece = self._board.terrain[number]
            in_art = number < len(self._painted) and self._painted[number] == piece
            if self.tracing or not in_art:
                draw_piece(ink, piece, pixel, ppi, tracing=in_art)
        ink.onto(patch, keep=False)

    def _shade(self, patch: pygame.Surface, cells: pygame.Rect, ppi: int) -> None:
        """Cell by cell, as the rules have it, with the edges softened."""
        if self._evenly_lit and self._board.light == "day":
            return
        around = cells.inflate(2, 2)
        gloom = pygame.Surface(around.size, pygame.SRCALPHA)
        gloom.fill((*_NIGHT, _GLOOM[self._board.light]))
        if not self._evenly_lit:
            for x in range(around.width):
                for y in range(around.height):
                    gloom.set_at(
                        (x, y), (*_NIGHT, _GLOOM[self._board.light_at((around.x + x, around.y + y))])
                    )
        if self.map and self.map.art.darkened:  # or it would be too dark to read
            gloom.fill((255, 255, 255, 64), special_flags=pygame.BLEND_RGBA_MULT)
        soft = pygame.transform.box_blur(pygame.transform.scale_by(gloom, ppi), max(1, ppi // 4))
        patch.blit(soft, (-ppi, -ppi))


@lru_cache(maxsize=2)
def _felt(side: int) -> pygame.Surface:
    grain = np.random.default_rng(1).normal(0, 2.6, (side, side, 1))
    return pygame.surfarray.make_surface((np.array(_FELT) + grain).astype(np.uint8))


def find_mat(table: Table, tiled: TiledMap | None = None) -> tuple[Mat, str]:
    """With no map given it is looked for, as a save needs. The text says why the mat is plain instead."""
    if tiled:
        return Mat(table.setup, table.board, tiled), ""
    tiled, trouble = find_art(table.setup)
    try:
        return Mat(table.setup, table.board, tiled), trouble
    except BadFileError as error:  # a damaged picture only shows when it is decoded
        return Mat(table.setup, table.board, None), f"{_NO_ART} {error}"
