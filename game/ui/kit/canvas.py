"""One frame of the window. Panels draw in points, and leave hotspots for the clicks that follow.

A point is a pixel at interface scale 1.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from math import floor
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from game.core.grid.geometry import Point
from game.engine.previews import Preview
from game.ui.kit import art, fonts, palette

Anchor = Literal["midleft", "center", "midright"]
Style = Literal["plain", "primary", "row"]
# For the keyboard focus, which starts on a usual or chosen control. A veil blocks all drawn before it.
Role = Literal["", "usual", "chosen", "disabled", "veil", "pointer only"]
LEADING = 1.35
SMALLEST = (1280, 720)  # the points that every screen is laid out to fit


@dataclass(frozen=True)
class Field:
    """A line to type in. Its label shows while it is empty."""

    label: str
    text: str
    change: Callable[[str], object]
    enter: Callable[[], object] | None = None
    eager: bool = False  # it takes typing without being clicked first
    limit: int = 60
    _: KW_ONLY
    id: str


class Caret(NamedTuple):
    id: str  # of the field being typed in
    text: str
    position: int
    selection: tuple[int, int]


@dataclass(frozen=True)
class Hotspot:
    """A part of the frame that answers the pointer.

    Code and tests find a control by its `id`, which does not change with its wording: "save", or for a
    control made from data its group and the data's key, as in "paper:a4".
    """

    rect: pygame.Rect  # in pixels
    id: str = ""
    click: Callable[[], object] | None = None
    scroll: Callable[[int], object] | None = None
    tip: Callable[[], Preview | None] | None = None
    field: Field | None = None
    grab: Callable[[], object] | None = None  # called on mouse down; the screen then handles the drag
    role: Role = ""
    label: str = ""  # the words on it


def say(title: str, text: str = "", refusal: str = "") -> Callable[[], Preview]:
    """A tip that is only words."""
    return lambda: Preview(title, text, warnings=(refusal,) if refusal else ())


def largest_scale(surface: pygame.Surface) -> float:
    return max(0.5, min(surface.width / SMALLEST[0], surface.height / SMALLEST[1]))


class Canvas:
    def __init__(self, surface: pygame.Surface, scale: float, pointer: tuple[int, int] | None) -> None:
        self.surface, self.scale, self.pointer = surface, scale, pointer
        self.rect = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.hotspots: list[Hotspot] = []
        self.caret: Caret | None = None
        self.cut_short: tuple[str, FRect] | None = None  # a shortened text under the pointer, in full

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def pixels(self, rect: FRect) -> pygame.Rect:
        scale = self.scale
        # Halves always go up: round() would space equal rows unevenly.
        left, top = floor(rect.left * scale + 0.5), floor(rect.top * scale + 0.5)
        right, bottom = floor(rect.right * scale + 0.5), floor(rect.bottom * scale + 0.5)
        return pygame.Rect(left, top, right - left, bottom - top)

    def points(self, rect: pygame.Rect | FRect) -> FRect:
        scale = self.scale
        return FRect(rect.x / scale, rect.y / scale, rect.width / scale, rect.height / scale)

    def hovering(self, rect: FRect) -> bool:
        box = self.pixels(rect).clip(self.surface.get_clip())
        return self.pointer is not None and box.collidepoint(self.pointer)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        yield
        self.surface.set_clip(before)

    def fill(self, rect: FRect, colour: str) -> None:
        box = self.pixels(rect)
        box = pygame.Rect(box.topleft, (max(box.width, 1), max(box.height, 1))).clip(self.surface.get_clip())
        if box and len(colour) <= 7:
            self.surface.fill(colour, box)
        elif box:
            patch = pygame.Surface(box.size, pygame.SRCALPHA)
            patch.fill(colour)
            self.surface.blit(patch, box)

    def plate(
        self, rect: FRect, fill: str = palette.PANEL, edge: str = palette.EDGE, lit: float = 0.0
    ) -> None:
        """Draws a rounded panel, lighter at the top by `lit`."""
        box = self.pixels(rect)
        if self.cut_short and self.hovering(rect):  # it is covered
            self.cut_short = None
        self.surface.blit(art.plate(box.width, box.height, fill, edge, self.px(6), lit), box)

    def image(self, image: pygame.Surface, at: Point, anchor: Anchor = "center") -> FRect:
        box = image.get_rect()
        setattr(box, anchor, (floor(at[0] * self.scale + 0.5), floor(at[1] * self.scale + 0.5)))
        self.surface.blit(image, box)
        return self.points(box)

    def icon(self, name: str, at: Point, size: float) -> FRect:
        return self.image(art.icon(name, self.px(size)), at)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return fonts.width(text, self.px(size), bold) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float = 14,
        colour: str = palette.TEXT,
        bold: bool = False,
        anchor: Anchor = "midleft",
        room: float = 4000,
    ) -> FRect:
        pixels = round(size * self.scale)
        shown = fonts.shortened(text, round(room * self.scale), pixels, bold)
        box = self.image(fonts.render(shown, pixels, colour, bold), at, anchor)
        if shown != text and self.hovering(box):
            self.cut_short = text, box
        return box

    def wrap(self, text: str, room: float, size: float = 14, bold: bool = False) -> tuple[str, ...]:
        return fonts.wrapped(text, self.px(room), self.px(size), bold)

    def paragraph(
        self,
        text: str,
        corner: Point,
        room: float,
        size: float = 14,
        colour: str = palette.TEXT,
        most: int = 99,
    ) -> float:
        """Draws wrapped text, cut short after `most` lines. Returns the height taken."""
        lines = self.wrap(text, room, size)
        for number, line in enumerate(lines[:most]):
            rest = " ".join(lines[number:]) if number == most - 1 else line
            box = self.text(
                rest, (corner[0], corner[1] + (number + 0.5) * size * LEADING), size, colour, room=room
            )
            if self.cut_short and self.cut_short[1] is box:
                self.cut_short = text, box
        return min(len(lines), most) * size * LEADING

    def hotspot(
        self,
        rect: FRect,
        id: str = "",
        click: Callable[[], object] | None = None,
        scroll: Callable[[int], object] | None = None,
        tip: Callable[[], Preview | None] | None = None,
        field: Field | None = None,
        grab: Callable[[], object] | None = None,
        role: Role = "",
        label: str = "",
    ) -> None:
        box = self.pixels(rect).clip(self.surface.get_clip())
        self.hotspots.append(Hotspot(box, id, click, scroll, tip, field, grab, role, label))

    def field(self, rect: FRect, field: Field, size: float = 14) -> None:
        caret = self.caret if self.caret and self.caret.id == field.id else None
        self.plate(rect, palette.NIGHT, palette.GOLD if caret else palette.EDGE)
        self.hotspot(rect, field.id, field=field, label=field.label)
        text, inner = caret.text if caret else field.text, rect.inflate(-16, -10)
        if not text:
            self.text(field.label, (inner.left + 2, inner.centery), size, palette.FAINT, room=inner.width)
        if caret is None:
            self.text(text, inner.midleft, size, room=inner.width)
            return
        at, low, high = (self.width(text[:count], size) for count in (caret.position, *caret.selection))
        left = inner.left - max(0, at - inner.width + 2)
        with self.clipped(rect.inflate(-12, 0)):
            if high > low:
                self.fill(FRect(left + low, inner.top, high - low, inner.height), "#54431f")
            self.text(text, (left, inner.centery), size)
            self.fill(FRect(left + at, inner.top, 1.5, inner.height), palette.GOLD)

    def at(self, pixel: tuple[int, int] | None) -> Hotspot | None:
        return next(
            (spot for spot in reversed(self.hotspots) if pixel and spot.rect.collidepoint(pixel)), None
        )

    def button(
        self,
        rect: FRect,
        label: str,
        click: Callable[[], object] | None,
        tip: Callable[[], Preview | None] | None = None,
        style: Style = "plain",
        chosen: bool = False,
        size: float = 14,
        opens: bool = False,
        *,
        id: str,
    ) -> None:
        """A button with no `click` is disabled, and its tip should say why."""
        fill, edge, colour = palette.RAISED, palette.EDGE, palette.TEXT
        if chosen:
            fill, edge, colour = "#54431f", palette.GOLD, "#ffe9b0"
        elif click is None:
            fill, edge, colour = palette.PANEL, "#38302a", palette.FAINT
        elif style == "primary":
            fill, edge, colour = "#d9a441", "#f7d98a", "#1f1608"
        hot = click is not None and self.hovering(rect)
        if style != "row" or hot or chosen:
            self.plate(rect, art.mixed(fill, "#ffe9c0", 0.13 * hot), edge, 0.07 * bool(click))
        if style == "row":
            self.text(label, (rect.left + 10, rect.centery), size, colour, room=rect.width - 20)
        else:
            room = rect.width - 10 - 16 * opens
            self.text(label, (rect.centerx - 7 * opens, rect.centery), size, colour, True, "center", room)
        if opens:
            self.image(art.chevron(self.px(10), colour), (rect.right - 13, rect.centery))
        role: Role = (
            "chosen" if chosen else "disabled" if not click else "usual" if style == "primary" else ""
        )
        self.hotspot(rect, id, click, tip=tip, role=role, label=label)
