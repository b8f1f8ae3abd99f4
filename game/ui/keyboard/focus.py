"""The focus ring: keys move it among the hotspots, and press what it is on as the mouse would."""

from collections.abc import Callable, Sequence
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect

from game.ui.keyboard import stops
from game.ui.keyboard.stops import Direction, Pixel, Stop
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Hotspot
from game.ui.kit.typing import Typing
from game.ui.screen import MAP, Host, Screen

_DIRECTIONS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGES = {pygame.K_PAGEUP: 3, pygame.K_PAGEDOWN: -3}
_ZOOMS = {
    **dict.fromkeys((pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), -1),
}
_JUMPS = (pygame.K_n, pygame.K_b, pygame.K_c)
_PRESSES = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META | pygame.KMOD_ALT
_FIRST_REPEAT, _REPEAT = 0.35, 0.07
_GRACE = 0.3  # seconds in which a press was still meant for whatever had the focus before


class Focus:
    def __init__(
        self, host: Host, typing: Typing, send: Callable[[pygame.Event], None], redraw: Callable[[], None]
    ) -> None:
        """`send` takes the mouse events that the keys stand for."""
        self._host, self._typing, self._send, self._redraw = host, typing, send, redraw
        self.on = False  # the keys have the pointer, until the mouse moves
        self.stop: Stop | None = None
        self._screen: Screen | None = None
        self._left: WeakKeyDictionary[Screen, Stop] = WeakKeyDictionary()  # under a dialog
        self._layer: str | None = None
        self._opener: Stop | None = None  # of the open menu
        self._held: set[int] = set()
        self._button: int | None = None  # the key that is holding the mouse button down on the map
        self._repeat: tuple[pygame.Event, float] | None = None
        self._grace = 0.0

    @property
    def on_map(self) -> bool:
        return bool(self.stop and self.stop.is_map and self._host.top.cursor)

    @property
    def pointer(self) -> Pixel | None:
        cursor = self._host.top.cursor
        return cursor.pixel if cursor and self.on_map else self.stop.pixel if self.stop else None

    def take(self, event: pygame.Event) -> bool:
        """Returns whether the event has been dealt with."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.on, self.stop, self._repeat = False, None, None
        elif event.type == pygame.KEYUP:
            self._release(event.key)
        elif event.type == pygame.TEXTINPUT and self._typing.caret and self.stop and not self.stop.spot.field:
            if event.text == " ":  # it has pressed a button
                return True
            self.stop = self._field()
        elif event.type == pygame.KEYDOWN:
            return self._key(event)
        return False

    def update(self, seconds: float) -> bool:
        """Repeats a held key. Returns whether another frame is needed soon."""
        self._grace -= seconds
        if self._repeat:
            event, wait = self._repeat
            self._repeat = (event, wait - seconds if wait > seconds else _REPEAT)
            if wait <= seconds:
                self._move(event)
        return self._repeat is not None or self._grace > 0

    def follow(self, canvas: Canvas) -> bool:
        """Finds the focus in the frame just drawn, and rings it. Returns whether the pointer moved."""
        if not self.on:
            return False
        top, old, layer = self._host.top, self.stop, stops.layer_of(canvas)
        found, name = stops.stops_of(canvas), layer.id if layer else None
        new_turn = bool(top.cursor and top.cursor.follow())
        if top is not self._screen:
            if self._screen and old:
                self._left[self._screen] = old
            old = self._left.pop(top, None)
        elif name != self._layer and layer:
            self._opener, old = old, None
        elif (name != self._layer and old is not self._opener) or (new_turn and not layer):
            old = None
        stop = (old and stops.same_control(found, old)) or None
        if stop is None and old and not top.cursor:
            stop = stops.nearest(filter(lambda it: it.is_control, found), old.pixel)
        if stop is None:
            stop = stops.first_stop(canvas, found) or (
                None if top.cursor else next(iter(stops.tab_order(canvas)), None)
            )
            at_table = top.cursor or (self._screen and self._screen.cursor)
            if at_table and stop and not stop.is_map and not (layer and layer.role == "veil"):
                self._grace = _GRACE
        self.stop, self._screen, self._layer = stop, top, name
        self._mark(canvas)
        return self.pointer != canvas.pointer

    def _mark(self, canvas: Canvas) -> None:
        cursor = self._host.top.cursor
        if cursor and self.on_map:
            _ring(canvas, canvas.points(cursor.box))
            _uncover(canvas, cursor.pixel)
        elif self.stop:
            _ring(canvas, canvas.points(self.stop.spot.rect).clamp(canvas.rect.inflate(-6, -6)))

    def _key(self, event: pygame.Event) -> bool:
        key, top, spot = event.key, self._host.top, self.stop.spot if self.stop else None
        on_control = spot is not None and spot.id != MAP
        typing = self._typing.caret is not None and (spot is None or spot.field is not None)
        if event.mod & pygame.KMOD_ALT or (key in top.own_keys and not on_control and not typing):
            return False
        if key == pygame.K_TAB or (key in _DIRECTIONS and not (typing and _DIRECTIONS[key][0])):
            if key not in self._held:  # a text field turns on the system's own repeat
                self._held.add(key)
                self._repeat = (event, _FIRST_REPEAT)
                self._move(event)
        elif key in _PAGES:
            self._page(_PAGES[key])
        elif key in _PRESSES and key in self._held:
            pass
        elif typing:
            return False
        elif key in _PRESSES and self.stop:
            self._held.add(key)
            self._press(event)
        elif key == pygame.K_ESCAPE and on_control:
            return self._back_out()
        elif top.cursor and not self._typing.caret and not event.mod & _COMMAND:
            return self._map_key(event)
        else:
            return False
        return True

    def _wake(self) -> bool:
        """Returns whether the ring has only now appeared."""
        if self.on and self.stop:
            return False
        field = self._field()
        self.on, self._screen = True, None
        self._left.clear()
        self._redraw()
        self.stop, self._grace = field or self.stop or next(iter(stops.tab_order(self._host.canvas)), None), 0
        return field is None

    def _field(self) -> Stop | None:
        caret, found = self._typing.caret, stops.stops_of(self._host.canvas)
        return next((it for it in found if caret and it.spot.field and it.spot.id == caret.id), None)

    def _go(self, stop: Stop | None) -> None:
        if stop:
            self.stop, self._grace = stop, 0
            self._typing.begin(stop.spot.field)

    def _move(self, event: pygame.Event) -> None:
        woken, cursor = self._wake(), self._host.top.cursor
        if self.stop is None or (woken and not self.on_map):
            return
        if event.key == pygame.K_TAB:
            order = stops.tab_order(self._host.canvas)
            if here := stops.same_control(order, self.stop) or stops.nearest(order, self.stop.pixel):
                step = -1 if event.mod & pygame.KMOD_SHIFT else 1
                self._go(order[(order.index(here) + step) % len(order)])
        elif cursor and self.on_map:
            cursor.step(_DIRECTIONS[event.key], event.mod)
            self._cursor_moved()
        else:
            self._go(self._next(self.stop, _DIRECTIONS[event.key]))

    def _next(self, start: Stop, direction: Direction) -> Stop | None:
        """At the edge of a list, the list scrolls first."""
        canvas = self._host.canvas
        if (box := stops.list_at(canvas, start.pixel, direction)) and box.scroll:
            rows = _within(canvas, box)
            if ahead := stops.next_towards(rows, start, direction):
                return ahead
            box.scroll(-sum(direction))
            self._redraw()
            scrolled = _within(self._host.canvas, box)
            if _names(scrolled) != _names(rows):
                if start.spot.id and _names(scrolled).count(start.spot.id) == 1:
                    start = scrolled[_names(scrolled).index(start.spot.id)]
                    return stops.next_towards(scrolled, start, direction) or start
                turned = direction[0] and scrolled and scrolled[0 if direction[0] > 0 else -1]
                return turned or stops.nearest(scrolled, start.pixel)
        return stops.next_towards(stops.stops_of(self._host.canvas), start, direction)

    def _page(self, notches: int) -> None:
        canvas = self._host.canvas
        box = stops.list_at(canvas, self.stop.pixel) if self.stop else None
        if scroll := box.scroll if box else next((it.scroll for it in canvas.hotspots if it.scroll), None):
            scroll(notches)

    def _map_key(self, event: pygame.Event) -> bool:
        cursor, found = self._host.top.cursor, stops.stops_of(self._host.canvas)
        area = next((stop for stop in found if stop.is_map), None)
        if not (cursor and area and event.key in (*_JUMPS, *_ZOOMS, pygame.K_i)):
            return False
        self._wake()
        self._go(area)
        if event.key in _ZOOMS:
            cursor.zoom(_ZOOMS[event.key])
        elif event.key in _JUMPS:
            cursor.jump(event.key, bool(event.mod & pygame.KMOD_SHIFT))
        self._cursor_moved()
        if event.key == pygame.K_i:
            self._mouse(pygame.BUTTON_RIGHT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        return True

    def _cursor_moved(self) -> None:
        cursor = self._host.top.cursor
        assert cursor
        _uncover(self._host.canvas, cursor.pixel)
        if cursor.is_dragging():  # any other drag would pan the map from under it
            self._send(pygame.Event(pygame.MOUSEMOTION, pos=cursor.pixel, rel=(0, 0), buttons=(1, 0, 0)))

    def _press(self, event: pygame.Event) -> None:
        cursor = self._host.top.cursor
        if not (cursor and self.on_map):
            if self._grace <= 0:
                self._layer = None if self._layer == "prompt" else self._layer  # the next is a new one
                self._mouse(pygame.BUTTON_LEFT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        elif self._layer == "prompt":  # the map can be looked at, but the answer is given there
            self._go(stops.first_stop(self._host.canvas, stops.stops_of(self._host.canvas)))
        elif self._button is None and (event.key == pygame.K_SPACE or not cursor.finish(event)):
            self._button = event.key
            self._mouse(pygame.BUTTON_LEFT, pygame.MOUSEBUTTONDOWN)

    def _release(self, key: int) -> None:
        self._held.discard(key)
        if self._repeat and self._repeat[0].key == key:
            self._repeat = None
        if key == self._button:
            self._button = None
            if self.on_map:
                self._cursor_moved()
                self._mouse(pygame.BUTTON_LEFT, pygame.MOUSEBUTTONUP)

    def _mouse(self, button: int, *kinds: int) -> None:
        if pixel := self.pointer:
            for kind in kinds:
                self._send(pygame.Event(kind, pos=pixel, button=button))

    def _back_out(self) -> bool:
        """Moves the focus from a menu to the button that opened it, or from a panel to the map."""
        canvas = self._host.canvas
        layer = stops.layer_of(canvas)
        if layer and layer.click:
            layer.click()
            self.stop = self._opener
            return True
        area = next((stop for stop in stops.stops_of(canvas) if stop.is_map), None)
        if layer is None:
            self._go(area)
        return layer is None and area is not None


def _within(canvas: Canvas, box: Hotspot) -> list[Stop]:
    return [stop for stop in stops.stops_of(canvas) if box.rect.collidepoint(stop.pixel)]


def _names(rows: Sequence[Stop]) -> list[str]:
    return [spot.id or (tip.title if spot.tip and (tip := spot.tip()) else "") for spot, _ in rows]


def _uncover(canvas: Canvas, pixel: Pixel) -> None:
    """Makes that pixel count as the map, even where a card lies over it."""
    canvas.hotspots.append(Hotspot(pygame.Rect(pixel, (1, 1)), MAP, role="pointer only"))


def _ring(canvas: Canvas, box: FRect) -> None:
    """White between two dark lines shows on any ground, and to any eye."""
    for grown, width, colour in ((10, 6, palette.NIGHT), (7, 3, "#ffffff")):
        rim = canvas.pixels(box.inflate(grown, grown))
        pygame.draw.rect(canvas.surface, colour, rim, canvas.px(width), canvas.px(5 + grown / 2))
