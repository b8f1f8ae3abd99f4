"""The per-frame world: each passing effect is an entity with a timer."""

import itertools
import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from game.core.grid.geometry import Point
from game.model.world import Processor, World

E = TypeVar("E")


@dataclass
class Timer:
    seconds: float
    age: float = 0.0


@dataclass(frozen=True)
class Slide:
    who: str
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Missile:
    start: Point
    end: Point
    colour: str


@dataclass(frozen=True)
class Floater:
    text: str
    colour: str
    at: Point
    row: int  # above others that are still showing


@dataclass(frozen=True)
class Cue:
    """A stretch of time that something else is drawn by: dice tumbling, a card turning, a template flying."""

    name: object


class Ageing(Processor):
    def process(self, world: World, seconds: float) -> None:
        for name, timer in world.each(Timer):
            timer.age += seconds
            if timer.age >= timer.seconds:
                world.remove(name)


class Effects:
    def __init__(self) -> None:
        self._world, self._serial = World(systems=[Ageing()]), itertools.count()
        self.begun: deque[object] = deque(maxlen=32)  # started since sounds were last played

    def __bool__(self) -> bool:
        return bool(self._world.each(Timer))

    def start(self, effect: object, seconds: float) -> float:
        self._world.spawn(str(next(self._serial)), effect, Timer(seconds))
        self.begun.append(effect)
        return seconds

    def advance(self, seconds: float) -> None:
        self._world.process(self._world, seconds)

    def each(self, kind: type[E]) -> Iterator[tuple[E, float]]:
        """Each running effect of that kind, with its progress from 0 to 1."""
        for name, effect in self._world.each(kind):
            timer = self._world.get(name, Timer)
            yield effect, timer.age / timer.seconds

    def progress(self, cue: object) -> float:
        """A cue's progress from 0 to 1; 1 if it is not running."""
        return min((progress for effect, progress in self.each(Cue) if effect.name == cue), default=1.0)


def eased(progress: float) -> float:
    return (1 - math.cos(math.pi * min(1.0, max(0.0, progress)))) / 2


def along(points: tuple[Point, ...], progress: float) -> Point:
    reached = progress * (len(points) - 1)
    leg = min(int(reached), len(points) - 2)
    (ax, ay), (bx, by), share = points[leg], points[leg + 1], reached - leg
    return (ax + (bx - ax) * share, ay + (by - ay) * share)
