"""Spreads the painting of the mat over frames: ahead of a pan, and behind a zoom.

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


class _Still(NamedTuple):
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
        self._still: _Still | None = None
        self._whole: _Still | None = None
        self._whole_job: Iterator[None] = iter(())
        self._rough: tuple[object, pygame.Surface, tuple[int, int]] | None = None
        self._panned, self._origin = False, (0, 0)

    def draw(self, surface: pygame.Surface, camera: Camera, mat: Mat, board: Board) -> None:
        mat.lay(board)
        if self._of != (of := (mat, mat.edition)):
            self._begin(mat, camera)
            self._of = of
        zoomed, self._panned = camera.ppi != self._ppi, camera.origin != self._origin
        if zoomed:
            self._since_zoom, self._job = -math.inf, None  # this frame has enough to do
            self._still = self._still if self._missing else self._stilled(mat)
        self._ppi, self._origin = camera.ppi, camera.origin
        patches, rough = mat.in_view(camera), zoomed or self._missing
        self._missing = [patch for patch in patches if patch not in mat] if rough else []
        if self._missing:
            middle = camera.point(camera.view.center)
            self._missing.sort(key=lambda patch: math.dist(patch.cells.center, middle))
            self._stand_in(surface, camera)
            patches = [patch for patch in patches if patch in mat]
        else:
            self._sharp, self._still, self._rough = patches, None, None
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
                _spend(self._painting(mat, self._missing), allowed)
            return True
        if _spend(self._painting(mat, self._ahead), _AHEAD) and not self._panned:
            _spend(self._whole_job, _ZOOMING)
        self._panned = False
        return False

    def _begin(self, mat: Mat, camera: Camera) -> None:
        """With nothing yet to stand in for it, the first view is painted at once."""
        self._ppi, self._missing, self._job, self._still, self._whole = camera.ppi, [], None, None, None
        self._whole_job = self._painting_whole(mat, camera.size)

    def _painting(self, mat: Mat, patches: Iterable[Patch]) -> Iterator[None]:
        """Takes up the patch that was left half done, and then those others."""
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
        self._whole = _Still(picture, cells)

    def _stilled(self, mat: Mat) -> _Still | None:
        if not self._sharp:
            return None
        cells, ppi = self._sharp[0].cells.union(self._sharp[-1].cells), self._sharp[0].ppi
        picture = pygame.Surface((cells.width * ppi, cells.height * ppi))
        for patch in self._sharp:
            picture.blit(mat.picture(patch), ((patch.x - cells.x) * ppi, (patch.y - cells.y) * ppi))
        return _Still(picture, cells)

    def _stand_in(self, surface: pygame.Surface, camera: Camera) -> None:
        cells, ppi = camera.cells_in_view(), camera.ppi
        if self._rough is None or self._rough[0] != (cells, ppi):
            stills = [self._still] if self._still else []
            if not (self._still and self._still.cells.contains(cells)):
                _finish(self._whole_job)
                assert self._whole
                stills.insert(0, self._whole)
            self._rough = None  # so that its memory serves for the next
            rough = pygame.Surface((cells.width * ppi, cells.height * ppi))
            for picture, covered in stills:
                if part := cells.clip(covered):
                    source = _part_of(picture, covered, part)
                    target = _part_of(rough, cells, part)
                    pygame.transform.scale(source, target.size, target)
            self._rough = ((cells, ppi), rough, cells.topleft)
        surface.blit(self._rough[1], camera.pixel(self._rough[2]))


def _part_of(picture: pygame.Surface, covered: pygame.Rect, cells: pygame.Rect) -> pygame.Surface:
    ppi = picture.width // covered.width
    return picture.subsurface([ppi * extent for extent in cells.move(-covered.x, -covered.y)])


def _spend(job: Iterator[None], seconds: float) -> bool:
    """Returns whether it was finished in that time."""
    until = time.perf_counter() + seconds
    return all(time.perf_counter() < until for _ in job)


def _finish(job: Iterator[None]) -> None:
    _spend(job, math.inf)
