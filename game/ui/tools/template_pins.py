"""Templates that stay on the map, each with a label."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.core.geometry import Point, advance
from game.core.templates import Template
from game.engine.lobs import Lob
from game.engine.table import Table
from game.ui.board import guides
from game.ui.board.camera import Camera
from game.ui.board.heat import draw_outline
from game.ui.board.view import Overlay
from game.ui.kit.ink import Ink

COLOURS = ("#ffd166", "#8be0a4", "#f7a8d8", "#b9b4ff", "#ffab7a")
_GRIP = 0.6  # inches


@dataclass(eq=False)
class Pin:
    label: str
    colour: str
    lob: Lob
    template: Template

    @property
    def head(self) -> Point:
        """Near the start of a Cone or Stream, since a wall may cut off the rest."""
        return advance(self.template.origin, self.template.angle, min(1.5, self.template.length))

    @property
    def top(self) -> Point:
        """Where its label stands, clear of whoever is under it."""
        x, y = self.head
        return x, max(_GRIP, y - (self.template.spread if self.template.is_blast else 0.2))


def pin_at(pins: Sequence[Pin], point: Point) -> Pin | None:
    """By its dot or its label."""
    held = (pin for pin in reversed(pins) for spot in (pin.head, pin.top) if math.dist(spot, point) < _GRIP)
    return next(held, None)


def show_pins(over: Overlay, table: Table, pins: Sequence[Pin]) -> None:
    if pins:
        over.washes.append(partial(_draw_shapes, table, pins))
        over.marks.append(partial(_draw_labels, pins))


def _draw_shapes(table: Table, pins: Sequence[Pin], surface: pygame.Surface, camera: Camera) -> None:
    ink = Ink()
    for pin in pins:
        draw_outline(ink, camera, table, pin.template, pin.colour, 0.22)
        ink.circle(camera.pixel(pin.head), 4.5, pin.colour, "#14110f", 1.5)
    ink.onto(surface)


def _draw_labels(pins: Sequence[Pin], surface: pygame.Surface, camera: Camera) -> None:
    tags = [(pin.label, camera.pixel(pin.top), pin.colour) for pin in pins if pin.label.strip()]
    guides.draw_tags(surface, tags, round(min(20, max(13, camera.ppi / 3))))
