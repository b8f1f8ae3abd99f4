"""A store of pictures that is bounded by their memory, since their sizes differ a thousandfold."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

import pygame

P = ParamSpec("P")


class SurfaceCache:
    """When it is full, the quarter that has gone longest unused is dropped."""

    def __init__(self, megabytes: float, on_drop: Callable[[], object] = lambda: None) -> None:
        self._most, self._bytes, self._on_drop = megabytes * 2**20, 0, on_drop
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def allow(self, megabytes: float) -> None:
        """At least that much."""
        self._most = max(self._most, megabytes * 2**20)

    def clear(self) -> None:
        self._pictures.clear()
        self._bytes = 0
        self._on_drop()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    def get(self, key: Hashable) -> pygame.Surface | None:
        if (picture := self._pictures.get(key)) is not None:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: pygame.Surface) -> pygame.Surface:
        if key in self._pictures:
            self._bytes -= _weight(self._pictures.pop(key))
        self._pictures[key] = picture
        self._bytes += _weight(picture)
        if self._bytes > self._most:
            while self._bytes > 0.75 * self._most and len(self._pictures) > 1:
                self._bytes -= _weight(self._pictures.popitem(last=False)[1])
            self._on_drop()
        return picture

    def made(self, make: Callable[..., pygame.Surface], *recipe: Hashable) -> pygame.Surface:
        """The recipe alone is the key, so two makers must not take the same."""
        picture = self.get(recipe)
        return self.put(recipe, make(*recipe)) if picture is None else picture

    def keeping(self, make: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
        """As a decorator, in place of `lru_cache`."""

        @wraps(make)
        def recall(*arguments: P.args, **named: P.kwargs) -> pygame.Surface:
            picture = self.get(key := (make, arguments, *named.items()))
            return self.put(key, make(*arguments, **named)) if picture is None else picture

        return recall


def _weight(picture: pygame.Surface) -> int:
    return picture.width * picture.height * 4 + 1024  # the surface and its key cost something too
