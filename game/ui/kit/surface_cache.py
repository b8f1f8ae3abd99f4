"""A cache of surfaces, limited by memory and not by count, since their sizes vary widely."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

import pygame

P = ParamSpec("P")


class SurfaceCache:
    """A full cache drops its least recently used quarter."""

    def __init__(self, megabytes: float, on_drop: Callable[[], object] = lambda: None) -> None:
        self._most, self._bytes, self._on_drop = megabytes * 2**20, 0, on_drop
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def allow(self, megabytes: float) -> None:
        """Raises the limit to that size, if it is lower."""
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
            self._bytes -= _bytes_of(self._pictures.pop(key))
        self._pictures[key] = picture
        self._bytes += _bytes_of(picture)
        if self._bytes > self._most:
            while self._bytes > 0.75 * self._most and len(self._pictures) > 1:
                self._bytes -= _bytes_of(self._pictures.popitem(last=False)[1])
            self._on_drop()
        return picture

    def get_or_make(self, make: Callable[..., pygame.Surface], *recipe: Hashable) -> pygame.Surface:
        """Returns `make(*recipe)`. The key is `recipe` alone, so two functions must not share arguments."""
        picture = self.get(recipe)
        return self.put(recipe, make(*recipe)) if picture is None else picture

    def cached(self, make: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
        """A decorator, like `lru_cache`."""

        @wraps(make)
        def recall(*arguments: P.args, **named: P.kwargs) -> pygame.Surface:
            picture = self.get(key := (make, arguments, *named.items()))
            return self.put(key, make(*arguments, **named)) if picture is None else picture

        return recall


def _bytes_of(picture: pygame.Surface) -> int:
    return picture.width * picture.height * 4 + 1024  # the surface and its key cost something too
