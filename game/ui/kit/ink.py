"""Antialiased, translucent shapes, which pygame.draw lacks. They are gathered as SVG and rasterised once."""

import io
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame

from game.core.geometry import Point


def rasterise(body: str, width: int, height: int, left: float = 0, top: float = 0) -> pygame.Surface:
    svg = f'<svg width="{width}" height="{height}"><g transform="translate({-left} {-top})">{body}</g></svg>'
    # In the window's own order of channels, it blits several times faster.
    return pygame.image.load(io.BytesIO(svg.encode()), "ink.svg").convert(
        pygame.Surface((1, 1), pygame.SRCALPHA)
    )


_recent = lru_cache(maxsize=8)(rasterise)


def _paint(kind: str, colour: str | None) -> str:
    if colour is None:
        return f'{kind}="none"'
    return f'{kind}="{colour[:7]}" {kind}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(255 * min(1, max(0, opacity))):02x}"


class Ink:
    """Points are in pixels. Colours are "#rrggbb" or "#rrggbbaa"."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._box = [math.inf, math.inf, -math.inf, -math.inf]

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
        path = ""
        for points in outlines:
            path += "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z" * closed
            xs, ys = [x for x, _ in points], [y for _, y in points]
            self._cover(min(xs) - width, min(ys) - width, max(xs) + width, max(ys) + width)
        if path:
            self._add(f'path d="{path}" fill-rule="evenodd"', fill, stroke, width, dash)

    def line(self, points: Sequence[Point], colour: str, width: float = 1, dash: float = 0) -> None:
        self.shapes([points], None, colour, width, dash, closed=False)

    def circle(
        self, centre: Point, radius: float, fill: str | None, stroke: str | None = None, width: float = 1
    ) -> None:
        (x, y), reach = centre, radius + width
        self._cover(x - reach, y - reach, x + reach, y + reach)
        self._add(f'circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"', fill, stroke, width, 0)

    def _add(self, element: str, fill: str | None, stroke: str | None, width: float, dash: float) -> None:
        style = f'{_paint("fill", fill)} {_paint("stroke", stroke)} stroke-width="{width:.2f}"'
        dashes = f' stroke-dasharray="{dash:.1f} {dash:.1f}"' if dash else ' stroke-linecap="round"'
        self._parts.append(f'<{element} {style} stroke-linejoin="round"{dashes}/>')

    def _cover(self, left: float, top: float, right: float, bottom: float) -> None:
        box = self._box
        self._box = [min(box[0], left), min(box[1], top), max(box[2], right), max(box[3], bottom)]

    def onto(self, surface: pygame.Surface, keep: bool = True) -> None:
        """`keep` saves the work if the same shapes come again next frame."""
        if not self._parts:
            return
        clip, (left, top, right, bottom) = surface.get_clip(), self._box
        left, top = math.floor(max(left - 1, clip.left)), math.floor(max(top - 1, clip.top))
        right, bottom = math.ceil(min(right + 1, clip.right)), math.ceil(min(bottom + 1, clip.bottom))
        if right > left and bottom > top:
            image = (_recent if keep else rasterise)(
                "".join(self._parts), right - left, bottom - top, left, top
            )
            surface.blit(image, (left, top))
