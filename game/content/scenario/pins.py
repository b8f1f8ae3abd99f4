"""A scenario's pinned templates, read and written."""

import math
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Struct

from game.content.reading.structs import read_struct
from game.content.reading.toml_table import TomlTable
from game.core import limits
from game.core.areas.templates import RADIUS, Shape, Template
from game.core.schema import between
from game.model.pins import LONGEST_LABEL, RADII, PinnedTemplate

_Inches = Annotated[float, between(0, limits.MAP_CELLS)]
_NORTH = -90  # degrees, as a template's angle has it


class PinTable(Struct, frozen=True):
    template: Shape
    at: tuple[_Inches, _Inches]
    label: str = ""
    bearing: Annotated[float, between(0, 360)] = 0.0
    radius: Annotated[float | None, between(*RADII)] = None
    square: bool = False
    tv: bool = True


def read_pins(entry: TomlTable) -> tuple[PinnedTemplate, ...]:
    return tuple(map(_read_pin, entry.tables("pin", limits.PINS)))


def _read_pin(entry: TomlTable) -> PinnedTemplate:
    pin = read_struct(entry, PinTable)
    if pin.radius and pin.template not in RADIUS:
        raise entry.error("radius", "only a Blast has a radius")
    if pin.square and pin.template not in RADIUS:
        raise entry.error("square", "only a Blast can be square")
    template = Template(pin.template, pin.at, math.radians(pin.bearing + _NORTH), pin.radius, pin.square)
    return PinnedTemplate(pin.label[:LONGEST_LABEL], template, pin.tv)


def pin_tables(pins: Iterable[PinnedTemplate]) -> list[dict[str, Any]]:
    return [
        {
            "label": pin.label,
            "template": pin.template.shape,
            "at": [round(inches, 3) for inches in pin.template.origin],
            "bearing": round(math.degrees(pin.template.angle) - _NORTH, 2) % 360,
            **({"radius": pin.template.radius} if pin.template.radius and pin.template.is_blast else {}),
            **({"square": True} if pin.template.square else {}),
            **({} if pin.on_tv else {"tv": False}),
        }
        for pin in pins
    ]
