"""Templates that stay on the map, each with a label."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Protocol

import pygame

from game.core.areas.templates import Template
from game.core.grid.geometry import Point, advance
from game.engine.contracts.area_trials import AreaTrial
from game.engine.table import Table
from game.model.pins import LONGEST_LABEL, PinnedTemplate
from game.ui.board.camera import Camera
from game.ui.board.overlays import guides
from game.ui.board.overlays.heat import draw_outline
from game.ui.board.view import Overlay
from game.ui.kit.vector_batch import VectorBatch
from game.ui.table.hot_seat import HotSeat

COLOURS = ("#ffd166", "#8be0a4", "#f7a8d8", "#b9b4ff", "#ffab7a")
_GRIP = 0.6  # inches


@dataclass(eq=False)
class Pin:
    label: str
    colour: str
    trial: AreaTrial
    template: Template
    on_tv: bool = True
    side: str = ""

    @property
    def record(self) -> PinnedTemplate:
        return PinnedTemplate(self.label, self.template, self.on_tv, self.side)

    @property
    def head(self) -> Point:
        """Where the pin's dot is: near the start of a Cone or Stream, since a wall may cut off the rest."""
        return advance(self.template.origin, self.template.angle, min(1.5, self.template.length))

    @property
    def top(self) -> Point:
        """Where the pin's label is, clear of any figure under the template."""
        x, y = self.head
        return x, max(_GRIP, y - (self.template.spread if self.template.is_blast else 0.2))


def pins_from(records: Sequence[PinnedTemplate]) -> list[Pin]:
    """Pins for stored templates. Only the outline is stored, so each becomes a stock attack."""
    pins = []
    for number, kept in enumerate(records):
        shape = kept.template
        radius = shape.spread if shape.square else shape.radius
        trial = AreaTrial(shape.origin, shape=shape.shape, radius=radius, angle=shape.angle, band=0)
        pins.append(Pin(kept.label, COLOURS[number % len(COLOURS)], trial, shape, kept.on_tv, kept.side))
    return pins


class PinStore(Protocol):
    @property
    def hot_seat(self) -> HotSeat | None: ...
    @property
    def pins(self) -> tuple[PinnedTemplate, ...]: ...
    def keep_pins(self, pins: tuple[PinnedTemplate, ...]) -> None: ...


class Pinboard:
    """One side's pins, kept in step with those that the scene stores."""

    def __init__(self, scene: PinStore) -> None:
        self._scene = scene
        self.pins: list[Pin] = []
        self._stored: tuple[PinnedTemplate, ...] | None = None
        self._side = ""
        self._mine: tuple[PinnedTemplate, ...] = ()

    def add(self, title: str, trial: AreaTrial, template: Template) -> None:
        hot_seat, labels = self._scene.hot_seat, {pin.label for pin in self.pins}
        side = self._side if hot_seat and hot_seat.keeps_secrets else ""
        label = next(label for n in count(1) if (label := f"{title[: LONGEST_LABEL - 4]} {n}") not in labels)
        self.pins.append(Pin(label, COLOURS[len(self.pins) % len(COLOURS)], trial, template, not side, side))

    def fetch(self) -> bool:
        """Reads the scene's pins. Returns whether they changed, by Undo or a change of player."""
        scene = self._scene
        side = (scene.hot_seat and scene.hot_seat.side) or ""
        if (scene.pins, side) == (self._stored, self._side):
            return False
        self._stored, self._side = scene.pins, side
        mine = tuple(kept for kept in scene.pins if kept.side in ("", side))
        if changed := mine != self._mine:
            self._mine, self.pins = mine, pins_from(mine)
        return changed

    def store(self) -> bool:
        """Writes the pins to the scene, and returns whether they had changed."""
        scene, mine = self._scene, tuple(pin.record for pin in self.pins)
        if changed := mine != self._mine:
            scene.keep_pins((*(kept for kept in scene.pins if kept.side not in ("", self._side)), *mine))
            self._stored, self._mine = scene.pins, mine
        return changed


def pin_at(pins: Sequence[Pin], point: Point) -> Pin | None:
    """The pin whose dot or label is at that point."""
    held = (pin for pin in reversed(pins) for spot in (pin.head, pin.top) if math.dist(spot, point) < _GRIP)
    return next(held, None)


def show_pins(over: Overlay, table: Table, pins: Sequence[Pin]) -> None:
    if pins:
        over.washes.append(partial(_draw_shapes, table, pins))
        over.marks.append(partial(_draw_labels, pins))


def _draw_shapes(table: Table, pins: Sequence[Pin], surface: pygame.Surface, camera: Camera) -> None:
    batch = VectorBatch()
    for pin in pins:
        draw_outline(batch, camera, table, pin.template, pin.colour, 0.22)
        batch.circle(camera.pixel(pin.head), 4.5, pin.colour, "#14110f", 1.5)
    batch.onto(surface)


def _draw_labels(pins: Sequence[Pin], surface: pygame.Surface, camera: Camera) -> None:
    tags = [(pin.label, camera.pixel(pin.top), pin.colour) for pin in pins if pin.label.strip()]
    guides.draw_tags(surface, tags, round(min(20, max(13, camera.ppi / 3))))
