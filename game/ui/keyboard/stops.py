"""Where the focus can rest among one frame's hotspots, and which place comes next."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.ui.kit.canvas import Canvas, Hotspot
from game.ui.screen import MAP

Pixel = tuple[int, int]
Direction = tuple[int, int]  # one of the four directions
_SAMPLES = ((0.5, 0.5), (0.15, 0.5), (0.85, 0.5), (0.5, 0.1), (0.5, 0.9))
_SIDEWAYS = 5  # a list this many times as wide as it is tall scrolls sideways


class Stop(NamedTuple):
    spot: Hotspot
    pixel: Pixel  # a part of it that nothing covers

    @property
    def is_map(self) -> bool:
        return self.spot.id == MAP

    @property
    def is_control(self) -> bool:
        """Whether Tab stops here. It skips hotspots that only have a tip."""
        spot = self.spot
        return bool(spot.click or spot.field or spot.grab or spot.role == "disabled" or self.is_map)


def layer_of(canvas: Canvas) -> Hotspot | None:
    """The open menu's veil, or else the prompt."""
    layers = (spot for spot in reversed(canvas.hotspots) if spot.role == "veil" or spot.id == "prompt")
    return next(layers, None)


def stops_of(canvas: Canvas) -> list[Stop]:
    """The frame's stops in the order drawn; only the menu's, while one is open."""
    spots = canvas.hotspots
    first = max((n + 1 for n, spot in enumerate(spots) if spot.role == "veil"), default=0)
    rects, found = [spot.rect for spot in spots], []
    for number, spot in enumerate(spots[first:], first):
        box = spot.rect
        if spot.id == MAP and spot.role != "pointer only":
            found.append(Stop(spot, box.center))
        elif box and spot.role != "pointer only" and (spot.tip or Stop(spot, (0, 0)).is_control):
            over = [rects[n] for n in box.collidelistall(rects) if n > number]
            tried = ((box.left + int(box.width * x), box.top + int(box.height * y)) for x, y in _SAMPLES)
            if pixel := next((at for at in tried if not any(it.collidepoint(at) for it in over)), None):
                found.append(Stop(spot, pixel))
    # The menu's own box is drawn straight after its veil; a card drawn later is no part of it.
    return [stop for stop in found if not first or rects[first].collidepoint(stop.pixel)]


def tab_order(canvas: Canvas) -> list[Stop]:
    """The controls as drawn, each row from the left. Round a map: prompt, bar, sidebar, top, toolbar."""
    rows = groupby((it for it in stops_of(canvas) if it.is_control), lambda it: it.spot.rect.centery)
    order = [stop for _, row in rows for stop in sorted(row, key=lambda stop: stop.spot.rect.left)]
    area, layer = next((stop.spot.rect for stop in order if stop.is_map), None), layer_of(canvas)
    if area is None:
        return order

    def place(stop: Stop) -> int:
        (x, y), asked = stop.pixel, bool(layer and layer.rect.collidepoint(stop.pixel))
        beside = y >= area.top and x >= area.right
        return (stop.is_map, asked, y >= area.bottom, beside, x >= area.left, True).index(True)

    return sorted(order, key=place)


def first_stop(canvas: Canvas, stops: Sequence[Stop]) -> Stop | None:
    """Where the focus starts: in a menu or prompt, else the map, a waiting field or the gold button."""
    if layer := layer_of(canvas):
        later = {id(spot) for spot in canvas.hotspots[canvas.hotspots.index(layer) :]}
        stops = [stop for stop in stops if id(stop.spot) in later]
    gold = [spot.rect for spot in canvas.hotspots if spot.role == "usual"]
    wanted = (
        (stop for stop in stops if stop.is_map),
        (stop for stop in stops if stop.spot.field and stop.spot.field.eager),
        (stop for box in gold for stop in stops if stop.spot.click and stop.spot.rect.contains(box)),
        (stop for stop in stops if layer and stop.spot.role == "chosen"),
        (stop for stop in stops if layer and stop.spot.click),
        (stop for stop in stops if layer),
    )
    return next((stop for some in wanted for stop in some), None)


def nearest(stops: Iterable[Stop], pixel: Pixel) -> Stop | None:
    return min(stops, key=lambda stop: math.dist(stop.pixel, pixel), default=None)


def same_control(stops: Sequence[Stop], old: Stop) -> Stop | None:
    """The same control in a new frame: found by its id, or else by its place."""
    named = [stop for stop in stops if stop.spot.id == old.spot.id != ""]
    placed = [stop for stop in stops if stop.spot.rect == old.spot.rect]
    return nearest(named or placed, old.pixel)


def next_towards(stops: Iterable[Stop], start: Stop, direction: Direction) -> Stop | None:
    """The next stop in that direction. One in the same row or column is worth going farther for."""
    along, here = abs(direction[1]), start.spot.rect
    across, sign = 1 - along, sum(direction)

    def gap(stop: Stop, axis: int) -> int:
        box = stop.spot.rect
        return max(box.topleft[axis] - here.bottomright[axis], here.topleft[axis] - box.bottomright[axis])

    def is_ahead(stop: Stop) -> bool:
        box = stop.spot.rect
        nested = not (stop.is_map or start.is_map) and (box.contains(here) or here.contains(box))
        clear = gap(stop, along) > -min(box.size[along], here.size[along]) / 2
        return (clear or nested) and sign * (stop.pixel[along] - start.pixel[along]) > 0

    def cost(stop: Stop) -> float:
        aside = abs(stop.spot.rect.center[across] - here.center[across])
        apart = gap(stop, across)
        return max(0, gap(stop, along)) + (4 * apart + here.size[along] if apart >= 0 else 0) + aside / 50

    return min(filter(is_ahead, stops), key=cost, default=None)


def list_at(canvas: Canvas, pixel: Pixel, direction: Direction | None = None) -> Hotspot | None:
    """The list that a pixel is in, if it scrolls that way."""
    for spot in reversed(canvas.hotspots):
        sideways = spot.rect.width > _SIDEWAYS * spot.rect.height
        if (
            spot.scroll
            and spot.rect.collidepoint(pixel)
            and (direction is None or sideways == bool(direction[0]))
        ):
            return spot
    return None
