"""A scenario's pinned templates, read and written."""

import math
from collections.abc import Iterable
from typing import Any, get_args

from game.content.reading.text import printable
from game.content.reading.toml_table import TomlTable
from game.core import limits
from game.core.areas.templates import RADIUS, Shape, Template
from game.model.pins import LONGEST_LABEL, RADII, PinnedTemplate

_SHAPES: tuple[Shape, ...] = get_args(Shape)
_NORTH = -90  # degrees, as a template's angle has it


def read_pins(entry: TomlTable) -> tuple[PinnedTemplate, ...]:
    if len(entry.items("pin")) > limits.PINS:
        raise entry.error("pin", f"past the limit of {limits.PINS} pins")
    return tuple(map(_read_pin, entry.tables("pin")))


def _read_pin(pin: TomlTable) -> PinnedTemplate:
    pin.allow(("label", "template", "at", "bearing", "radius", "square", "tv"))
    pin.need("template", "at")
    shape, at = pin.match("template", pin.raw("template"), _SHAPES), pin.point("at", pin.raw("at"))
    if not all(0 <= inches <= limits.MAP_CELLS for inches in at):
        raise pin.error("at", f"each number must be from 0 to {limits.MAP_CELLS}")
    if "radius" in pin and shape not in RADIUS:
        raise pin.error("radius", "only a Blast has a radius")
    if (square := pin.flag("square")) and shape not in RADIUS:
        raise pin.error("square", "only a Blast can be square")
    angle = math.radians(pin.number("bearing", 0, 0, 360) + _NORTH)
    template = Template(shape, at, angle, pin.number("radius", None, *RADII), square)
    return PinnedTemplate(printable(pin.text("label"))[:LONGEST_LABEL], template, pin.flag("tv", True))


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
