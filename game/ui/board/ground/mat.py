"""The mat: art, terrain, light and the inch grid, painted in cached patches."""

import math
import time
from collections.abc import Generator, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
import shapely

from game.content.maps.tiled import TiledMap
from game.content.maps.tiled.art.sprites import Rhythm, frame_at
from game.content.reading.bundled import map_path
from game.content.reading.errors import BadFileError
from game.core.board import Board
from game.core.grid.geometry import Point
from game.core.sight.shapes import Shapes
from game.engine.table import Table
from game.model.setup import Setup
from game.play.saves.moved_maps import open_for
from game.ui.board.camera import Camera
from game.ui.board.ground.map_art import MapPainter, finished
from game.ui.board.ground.marks import draw_piece
from game.ui.kit.surface_cache import SurfaceCache
from game.ui.kit.vector_batch import VectorBatch

_PATCH_PIXELS, _PATCH_CELLS = 320, 32
_KEPT_MEGABYTES = 28
_VIEWS_KEPT = 5  # at the least, on a very large screen
_BOLD_GRID_PPI = 64  # on a large screen, a line of one pixel all but vanishes
_TICK = 50  # milliseconds: however fast its tiles flicker, the window is not redrawn more often
_LOOK_AHEAD = 1000  # milliseconds
_LEAST_ANIMATED_PPI = 12  # further out, a frame would cost thousands of tiles and hardly show
_REST = 3  # times as long as a frame took to paint, before the next
_NO_ART = "The map's art is not available, so a plain mat is used."
_FELT = (104, 124, 84)
_DARKNESS = {"day": 0, "dim": 62, "dark": 135, "pitch": 195}
_NIGHT = (8, 10, 30)


def find_art(setup: Setup) -> tuple[TiledMap | None, str]:
    """A saved battle's map, or None and the reason that it cannot be opened."""
    if setup.map is None:
        return None, ""
    try:
        return open_for(setup, map_path(setup.map)), ""
    except BadFileError as error:
        return None, f"{_NO_ART} {error}"


class Patch(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    ppi: int
    tracing: bool
    frames: tuple[int, ...]  # of the animations in it

    @property
    def cells(self) -> pygame.Rect:
        return pygame.Rect(self[:4])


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
        self._all_in_art = tuple(board.terrain) == self._painted
        self._evenly_lit = all(piece.kind != "light" for piece in board.terrain)
        self._patches = SurfaceCache(_KEPT_MEGABYTES)

    def lay(self, board: Board) -> None:
        old = self._board
        relit = board.doors_change_light and board.open_doors != old.open_doors
        if relit or board.terrain is not old.terrain or (board.size, board.light) != (old.size, old.light):
            self._lay(board)

    @property
    def cache_version(self) -> object:
        """A value that changes whenever the cache of patches is emptied."""
        return self._patches

    def __contains__(self, patch: Patch) -> bool:
        return patch in self._patches

    def animate(self, seconds: float) -> bool:
        """Returns whether an animated tile that was in view has gone on to another frame."""
        self._seconds += seconds
        if self._seconds < self._rest_until:
            return False
        before, self._time = self._time, round(self._seconds * 1000) // _TICK * _TICK
        return any(frame_at(rhythm, before) != frame_at(rhythm, self._time) for rhythm in self._in_view)

    @property
    def next_frame(self) -> float:
        """Seconds until an animated tile in view may change, as far as a moment ahead."""
        for later in range(self._time + _TICK, self._time + _LOOK_AHEAD, _TICK) if self._in_view else ():
            if any(frame_at(rhythm, self._time) != frame_at(rhythm, later) for rhythm in self._in_view):
                return max(later / 1000, self._rest_until) - self._seconds
        return math.inf

    def draw(self, surface: pygame.Surface, camera: Camera, board: Board) -> None:
        """Paints the whole view at once. A window that must stay responsive uses `MapPrerenderer`."""
        self.lay(board)
        self.show(surface, camera, self.in_view(camera))

    def show(self, surface: pygame.Surface, camera: Camera, patches: Iterable[Patch]) -> None:
        for patch in patches:
            surface.blit(self.picture(patch), camera.pixel((patch.x, patch.y)))

    def in_view(self, camera: Camera) -> list[Patch]:
        self._patches.allow(_VIEWS_KEPT * camera.view.width * camera.view.height * 4 / 2**20)
        patches = self.patches(camera.cells_in_view(), camera.ppi)
        self._in_view = {rhythm for patch in patches if patch.frames for rhythm in self._rhythms[patch[:4]]}
        return patches

    def around_view(self, camera: Camera) -> Iterator[Patch]:
        """The patches just outside the view, nearest first."""
        cells, side = camera.cells_in_view(), _side(camera.ppi)
        for margin in (side, 2 * side):
            near = self.patches(cells.inflate(margin, margin).clip((0, 0), camera.size), camera.ppi)
            yield from (patch for patch in near if not patch.frames)

    def patches(self, cells: pygame.Rect, ppi: int) -> list[Patch]:
        side, (width, height), found = _side(ppi), self._board.size, []
        cells = cells.clip(0, 0, width, height)  # a camera may know of a resize before the mat does
        animated = ppi >= _LEAST_ANIMATED_PPI and self._painter and self._painter.is_animated
        for y in range(cells.top - cells.top % side, cells.bottom, side):
            for x in range(cells.left - cells.left % side, cells.right, side):
                box = (x, y, min(side, width - x), min(side, height - y))
                frames = self._frames_in(box) if animated else ()
                found.append(Patch(*box, ppi, self.tracing, frames))
        return found

    def picture(self, patch: Patch) -> pygame.Surface:
        if (picture := self._patches.get(patch)) is None:
            start = time.thread_time()
            picture = finished(self._painting(patch))
            spent = time.thread_time() - start if patch.frames else 0
            self._rest_until = max(self._rest_until, self._seconds) + _REST * spent
        return picture

    def painting(self, patch: Patch) -> Iterator[None]:
        """Paints a patch into the cache, yielding often."""
        if patch not in self:
            yield from self._painting(patch)

    def pieces_near(self, point: Point, inches: float) -> list[int]:
        around = shapely.box(point[0] - inches, point[1] - inches, point[0] + inches, point[1] + inches)
        return sorted({self._pieces.piece_of[part] for _, part in self._pieces.touching([around])})

    def _frames_in(self, cells: tuple[int, int, int, int]) -> tuple[int, ...]:
        if cells not in self._rhythms:
            self._rhythms[cells] = self._painter.rhythms(pygame.Rect(cells)) if self._painter else ()
        return tuple(frame_at(rhythm, self._time) for rhythm in self._rhythms[cells])

    def _painting(self, patch: Patch) -> Generator[None, None, pygame.Surface]:
        cells, ppi, kept = patch.cells, patch.ppi, self._patches
        picture = pygame.Surface((cells.width * ppi, cells.height * ppi))
        if self.on_paper:
            picture.fill("white")
        else:
            picture.blit(_felt(max(_PATCH_PIXELS, 2 * ppi)))
        if self._painter:
            picture.blit((yield from self._painter.painting(cells, ppi, self._time if patch.frames else 0)))
            yield
        self._mark(picture, cells, ppi, patch.tracing)
        yield from self._shading(picture, cells, ppi)
        if ppi >= 8 and not self.on_paper:
            picture.blit(_grid(ppi))
        return kept.put(patch, picture)

    def _mark(self, patch: pygame.Surface, cells: pygame.Rect, ppi: int, tracing: bool) -> None:
        if self._all_in_art and not tracing:
            return

        def pixel(point: Point) -> Point:
            return ((point[0] - cells.x) * ppi, (point[1] - cells.y) * ppi)

        near = self.pieces_near(cells.center, max(cells.size) / 2 + 2)
        batch = VectorBatch()
        for number in sorted(near, key=lambda n: (self._board.traits[n].hides, n)):
            piece = self._board.terrain[number]
            in_art = number < len(self._painted) and self._painted[number] == piece
            if tracing or not in_art:
                draw_piece(batch, piece, pixel, ppi, tracing=in_art)
        batch.onto(patch, keep=False)

    def _shading(self, patch: pygame.Surface, cells: pygame.Rect, ppi: int) -> Iterator[None]:
        """Darkens each cell by its light level, and softens the edges."""
        if self._evenly_lit and self._board.light == "day":
            return
        around = cells.inflate(2, 2)
        shade = pygame.Surface(around.size, pygame.SRCALPHA)
        shade.fill((*_NIGHT, _DARKNESS[self._board.light]))
        if not self._evenly_lit:
            for x in range(around.width):
                yield
                for y in range(around.height):
                    shade.set_at(
                        (x, y), (*_NIGHT, _DARKNESS[self._board.light_at((around.x + x, around.y + y))])
                    )
        if self.map and self.map.art.darkened:  # or it would be too dark to read
            shade.fill((255, 255, 255, 64), special_flags=pygame.BLEND_RGBA_MULT)
        soft = pygame.transform.box_blur(pygame.transform.scale_by(shade, ppi), max(1, ppi // 4))
        patch.blit(soft, (-ppi, -ppi))


def _side(ppi: int) -> int:
    return max(2, min(_PATCH_CELLS, _PATCH_PIXELS // ppi))


@lru_cache(maxsize=2)
def _grid(ppi: int) -> pygame.Surface:
    side = _side(ppi) * ppi
    grid = pygame.Surface((side, side), pygame.SRCALPHA)
    line = 1 + (ppi >= _BOLD_GRID_PPI)
    for colour, offset in (("#ffffff14", line), ("#00000042", 0)):
        for at in range(offset, side, ppi):
            grid.fill(colour, (at, 0, line, side))
            grid.fill(colour, (0, at, side, line))
    return grid


@lru_cache(maxsize=2)
def _felt(side: int) -> pygame.Surface:
    grain = np.random.default_rng(1).normal(0, 2.6, (side, side, 1))
    return pygame.surfarray.make_surface((np.array(_FELT) + grain).astype(np.uint8))


def find_mat(table: Table, tiled: TiledMap | None = None) -> tuple[Mat, str]:
    """A mat for the table, looking for its map if none is given; and, if the mat is plain, why."""
    if tiled:
        return Mat(table.setup, table.board, tiled), ""
    tiled, trouble = find_art(table.setup)
    try:
        return Mat(table.setup, table.board, tiled), trouble
    except BadFileError as error:  # a damaged picture only shows when it is decoded
        return Mat(table.setup, table.board, None), f"{_NO_ART} {error}"
