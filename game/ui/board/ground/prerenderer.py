"""Renders a few map patches each frame: those just off screen while panning, and sharp ones after a zoom.

Until the patches for a new zoom are ready, the last sharp view stands in for them, stretched, over a small
picture of the whole map.
"""

import math
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame

from game.core.board import Board
from game.ui.board.camera import Camera
from game.ui.board.ground.mat import Mat, Patch

_AHEAD, _ZOOMING = 0.0006, 0.003  # seconds of painting a frame
_SHARE = 0.7  # of each frame, once the zoom has come to rest
_RESTED = 0.1  # seconds
_WHOLE_PIXELS, _WHOLE_PPI = 1000, 7  # the most for the small picture; at that zoom it has no grid


class _Snapshot(NamedTuple):
    picture: pygame.Surface
    cells: pygame.Rect


class MapPrerenderer:
    def __init__(self) -> None:
        self._of: tuple[Mat, object] | None = None  # the mat, and how it was laid
        self._ppi, self._since_zoom = 0, 0.0
        self._sharp: list[Patch] = []  # the last view that was whole
        self._missing: list[Patch] = []
        self._ahead: Iterator[Patch] = iter(())
        self._job: tuple[Patch, Iterator[None]] | None = None
        self._snapshot: _Snapshot | None = None
        self._whole: _Snapshot | None = None
        self._whole_job: Iterator[None] = iter(())
        self._rough: tuple[object, pygame.Surface, tuple[int, int]] | None = None
        self._panned, self._origin = False, (0, 0)

    def draw(self, surface: pygame.Surface, camera: Camera, mat: Mat, board: Board) -> None:
        mat.lay(board)
        if self._of != (of := (mat, mat.cache_version)):
            self._begin(mat, camera)
            self._of = of
        zoomed, self._panned = camera.ppi != self._ppi, camera.origin != self._origin
        if zoomed:
            self._since_zoom, self._job = -math.inf, None  # this frame has enough to do
            self._snapshot = self._snapshot if self._missing else self._take_snapshot(mat)
        self._ppi, self._origin = camera.ppi, camera.origin
        patches, rough = mat.in_view(camera), zoomed or self._missing
        self._missing = [patch for patch in patches if patch not in mat] if rough else []
        if self._missing:
            middle = camera.point(camera.view.center)
            self._missing.sort(key=lambda patch: math.dist(patch.cells.center, middle))
            self._draw_placeholder(surface, camera)
            patches = [patch for patch in patches if patch in mat]
        else:
            self._sharp, self._snapshot, self._rough = patches, None, None
            if self._job and self._job[0] in patches:  # the pan has caught up with it
                _finish(self._job[1])
        mat.show(surface, camera, patches)
        self._ahead = mat.around_view(camera)

    def work(self, seconds: float) -> bool:
        """Returns whether the view has become sharper."""
        if self._of is None:
            return False
        mat, rested = self._of[0], self._since_zoom >= _RESTED
        just_zoomed, self._since_zoom = self._since_zoom < 0, max(0, self._since_zoom) + seconds
        if self._missing:
            if not just_zoomed or seconds >= _RESTED:
                allowed = _SHARE * seconds if rested or seconds >= _RESTED else _ZOOMING
                _run_for(self._painting(mat, self._missing), allowed)
            return True
        if _run_for(self._painting(mat, self._ahead), _AHEAD) and not self._panned:
            _run_for(self._whole_job, _ZOOMING)
        self._panned = False
        return False

    def _begin(self, mat: Mat, camera: Camera) -> None:
        """Starts on a new mat. Its first view is painted at once, since there is no placeholder yet."""
        self._ppi, self._missing, self._job, self._snapshot, self._whole = camera.ppi, [], None, None, None
        self._whole_job = self._painting_whole(mat, camera.size)

    def _painting(self, mat: Mat, patches: Iterable[Patch]) -> Iterator[None]:
        """Finishes any half-painted patch, and then paints the given ones."""
        patches = iter(patches)
        while self._job or (patch := next((each for each in patches if each not in mat), None)):
            if self._job is None:
                assert patch
                self._job = (patch, mat.painting(patch))
            for _ in self._job[1]:
                yield
            self._job = None

    def _painting_whole(self, mat: Mat, size: tuple[int, int]) -> Iterator[None]:
        ppi, cells = max(2, min(_WHOLE_PPI, _WHOLE_PIXELS // max(size))), pygame.Rect((0, 0), size)
        picture = pygame.Surface((size[0] * ppi, size[1] * ppi))
        for patch in mat.patches(cells, ppi):
            yield from mat.painting(patch)
            picture.blit(mat.picture(patch), (patch.x * ppi, patch.y * ppi))
        self._whole = _Snapshot(picture, cells)

    def _take_snapshot(self, mat: Mat) -> _Snapshot | None:
        if not self._sharp:
            return None
        cells, ppi = self._sharp[0].cells.union(self._sharp[-1].cells), self._sharp[0].ppi
        picture = pygame.Surface((cells.width * ppi, cells.height * ppi))
        for patch in self._sharp:
            picture.blit(mat.picture(patch), ((patch.x - cells.x) * ppi, (patch.y - cells.y) * ppi))
        return _Snapshot(picture, cells)

    def _draw_placeholder(self, surface: pygame.Surface, camera: Camera) -> None:
        cells, ppi = camera.cells_in_view(), camera.ppi
        if self._rough is None or self._rough[0] != (cells, ppi):
            snapshots = [self._snapshot] if self._snapshot else []
            if not (self._snapshot and self._snapshot.cells.contains(cells)):
                _finish(self._whole_job)
                assert self._whole
                snapshots.insert(0, self._whole)
            self._rough = None  # so that its memory serves for the next
            rough = pygame.Surface((cells.width * ppi, cells.height * ppi))
            for picture, covered in snapshots:
                if part := cells.clip(covered):
                    source = _part_of(picture, covered, part)
                    target = _part_of(rough, cells, part)
                    pygame.transform.scale(source, target.size, target)
            self._rough = ((cells, ppi), rough, cells.topleft)
        surface.blit(self._rough[1], camera.pixel(self._rough[2]))


def _part_of(picture: pygame.Surface, covered: pygame.Rect, cells: pygame.Rect) -> pygame.Surface:
    ppi = picture.width // covered.width
    return picture.subsurface([ppi * extent for extent in cells.move(-covered.x, -covered.y)])


def _run_for(job: Iterator[None], seconds: float) -> bool:
    """Returns whether the job finished in that time."""
    until = time.perf_counter() + seconds
    return all(time.perf_counter() < until for _ in job)


def _finish(job: Iterator[None]) -> None:
    _run_for(job, math.inf)
