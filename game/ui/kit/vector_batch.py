"""Antialiased, translucent shapes, which pygame.draw lacks. They are gathered, and rasterised as SVG.

The rasteriser's cost is by the pixel, empty or not. So shapes that lie together are rasterised together, only
in the tiles that they touch, and are cached by shape, not position: one that has only moved costs a blit.
"""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.grid.geometry import Point
from game.ui.kit.surface_cache import SurfaceCache

_TILE, _STRIDE = 256, 48  # pixels; a line is followed through the tiles in strides
_LAYOUT = pygame.Surface((1, 1), pygame.SRCALPHA)
_CACHE = SurfaceCache(10)


def rasterise(body: str, width: int, height: int, left: float = 0, top: float = 0) -> pygame.Surface:
    svg = f'<svg width="{width}" height="{height}"><g transform="translate({-left} {-top})">{body}</g></svg>'
    return quick_to_blit(pygame.image.load(io.BytesIO(svg.encode()), "ink.svg"))


def quick_to_blit(picture: pygame.Surface) -> pygame.Surface:
    """Converts a surface to the window's channel order, in which it blits several times faster."""
    return picture.convert(_LAYOUT)


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * min(1, max(0, opacity))):02x}"


class _Shape(NamedTuple):
    """A shape whose points are in tenths of a pixel, from the corner of its bounding box."""

    outlines: tuple[tuple[tuple[int, int], ...], ...]
    radius: float | None  # of a circle about its one point
    closed: bool
    fill: str | None
    stroke: str | None
    width: float
    dash: float
    size: tuple[int, int]


_Cluster = tuple[tuple[_Shape, int, int], ...]  # each with its place


class VectorBatch:
    """Points are in pixels. Colours are "#rrggbb" or "#rrggbbaa"."""

    def __init__(self) -> None:
        self._shapes: list[tuple[_Shape, Rect]] = []

    def shapes(
        self,
        outlines: Iterable[Sequence[Point]],
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 1,
        dash: float = 0,
        closed: bool = True,
    ) -> None:
        """One shape of many outlines; an outline inside another is a hole."""
        if not (outlines := [points for points in outlines if len(points)]):
            return
        xs, ys = zip(*(point for points in outlines for point in points), strict=True)
        box = _box(min(xs), min(ys), max(xs), max(ys), width)
        left, top = box.left - 0.05, box.top - 0.05
        tenths = tuple(
            tuple([(int(10 * (x - left)), int(10 * (y - top))) for x, y in points]) for points in outlines
        )
        self._shapes.append((_Shape(tenths, None, closed, fill, stroke, width, dash, box.size), box))

    def line(self, points: Sequence[Point], colour: str, width: float = 1, dash: float = 0) -> None:
        self.shapes([points], None, colour, width, dash, closed=False)

    def circle(
        self, centre: Point, radius: float, fill: str | None, stroke: str | None = None, width: float = 1
    ) -> None:
        box = _box(*centre, *centre, radius + width)
        middle = (round(10 * (centre[0] - box.left)), round(10 * (centre[1] - box.top)))
        self._shapes.append((_Shape(((middle,),), radius, True, fill, stroke, width, 0, box.size), box))

    @property
    def box(self) -> Rect:
        """The bounding box of all the shapes. There must be at least one."""
        return self._shapes[0][1].unionall([box for _, box in self._shapes])

    def onto(self, surface: pygame.Surface, keep: bool = True, shift: tuple[int, int] = (0, 0)) -> None:
        """Draws the shapes. `keep` caches the result, for when the same shapes are drawn again."""
        clip = surface.get_clip().move(-shift[0], -shift[1])
        if not keep:
            if self._shapes and (box := self.box.clip(clip)):
                body = _svg([(shape, *at.topleft) for shape, at in self._shapes if at.colliderect(box)])
                surface.blit(rasterise(body, *box.size, *box.topleft), box.move(shift))
            return
        for cluster, box in self._clusters():
            if box.colliderect(clip):
                plan = _plan(cluster)
                for tile in plan.tiles_in(clip.clip(box).move(-box.left, -box.top)):
                    at = (shift[0] + box.left + tile.left, shift[1] + box.top + tile.top)
                    surface.blit(_CACHE.get_or_make(rasterise, plan.body, *tile.size, *tile.topleft), at)

    def _clusters(self) -> Iterator[tuple[_Cluster, Rect]]:
        """Groups consecutive shapes while one box round them is no larger than their separate boxes."""
        runs: list[tuple[list[tuple[_Shape, Rect]], Rect]] = []
        for shape, box in self._shapes:
            if runs and _area(runs[-1][1].union(box)) <= _area(runs[-1][1]) + _area(box):
                runs[-1][0].append((shape, box))
                runs[-1][1].union_ip(box)
            else:
                runs.append(([(shape, box)], box.copy()))
        for run, whole in runs:
            yield tuple([(shape, box.x - whole.x, box.y - whole.y) for shape, box in run]), whole


def _area(box: Rect) -> int:
    return box.width * box.height


def _box(left: float, top: float, right: float, bottom: float, margin: float) -> Rect:
    x, y = math.floor(left - margin - 1), math.floor(top - margin - 1)
    return Rect(x, y, math.ceil(right + margin + 1) - x, math.ceil(bottom + margin + 1) - y)


class _Plan:
    """A cluster as SVG, with boxes that together cover everything it paints."""

    def __init__(self, cluster: _Cluster) -> None:
        self.body = _svg(cluster)
        self._inked = [Rect((x, y), shape.size) for shape, x, y in cluster]
        whole = self._inked[0].unionall(self._inked)
        self._only = [whole] if max(whole.size) <= _TILE else None
        if not self._only:
            self._inked = [box.move(x, y) for shape, x, y in cluster for box in _inked(shape)]

    def tiles_in(self, seen: Rect) -> list[Rect]:
        if self._only:
            return self._only
        spans = (
            range(low - low % _TILE, high, _TILE)
            for low, high in zip(seen.topleft, seen.bottomright, strict=True)
        )
        squares = (Rect(x, y, _TILE, _TILE) for x, y in product(*spans))
        touched = ((square, square.collideobjectsall(self._inked)) for square in squares)
        return [boxes[0].unionall(boxes).clip(square) for square, boxes in touched if boxes]


_plan = lru_cache(maxsize=256)(_Plan)


def _inked(shape: _Shape) -> Iterator[Rect]:
    if shape.fill or shape.radius is not None:
        yield Rect((0, 0), shape.size)
        return
    for points in shape.outlines:
        for a, b in pairwise(points + points[: shape.closed or len(points) == 1]):
            (x, y), across, down = (a[0] / 10, a[1] / 10), (b[0] - a[0]) / 10, (b[1] - a[1]) / 10
            count = 1 + int(max(abs(across), abs(down)) // _STRIDE)
            dx, dy = across / count, down / count
            stride = _box(min(x, x + dx), min(y, y + dy), max(x, x + dx), max(y, y + dy), shape.width + 1)
            yield from (stride.move(n * dx, n * dy) for n in range(count))


def _svg(cluster: Iterable[tuple[_Shape, int, int]]) -> str:
    parts = []
    for shape, left, top in cluster:
        dx, dy = 10 * left, 10 * top
        if shape.radius is None:
            ends = "Z" * shape.closed
            outlines = (_in_strides(points, shape.closed) for points in shape.outlines)
            paths = ("L".join([f"{x + dx}e-1 {y + dy}e-1" for x, y in points]) for points in outlines)
            element = f'path d="M{(ends + "M").join(paths)}{ends}" fill-rule="evenodd"'
        else:
            x, y = shape.outlines[0][0]
            element = f'circle cx="{(x + dx) / 10}" cy="{(y + dy) / 10}" r="{shape.radius:.1f}"'
        parts.append(f"<{element} {_style(shape.fill, shape.stroke, shape.width, shape.dash)}/>")
    return "".join(parts)


def _in_strides(points: tuple[tuple[int, int], ...], closed: bool) -> Iterator[tuple[float, float]]:
    """The rasteriser drifts along a tall, slanting edge, which would show as a step between tiles."""
    for (ax, ay), (bx, by) in pairwise(points + points[:closed]):
        yield ax, ay
        if ax != bx and (count := abs(by - ay) // (10 * _STRIDE)):
            shares = (n / (count + 1) for n in range(1, count + 1))
            yield from ((round(ax + (bx - ax) * at, 2), round(ay + (by - ay) * at, 2)) for at in shares)
    if not closed:
        yield points[-1]


@lru_cache(maxsize=256)
def _style(fill: str | None, stroke: str | None, width: float, dash: float) -> str:
    ends = f'stroke-dasharray="{dash:.1f} {dash:.1f}"' if dash else 'stroke-linecap="round"'
    paint = f"{_paint('fill', fill)} {_paint('stroke', stroke)}"
    return f'{paint} stroke-width="{width:.2f}" stroke-linejoin="round" {ends}'


def _paint(kind: str, colour: str | None) -> str:
    if colour is None:
        return f'{kind}="none"'
    return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'
