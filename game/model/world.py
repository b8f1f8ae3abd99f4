"""The one module that calls esper.

esper keeps its current world in module globals, so every call here selects its own first.
"""

import itertools
import weakref
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import esper
from msgspec.structs import replace

from game.model.record import Component

C = TypeVar("C")
S = TypeVar("S", bound=Component)
Snapshot = Mapping[str, tuple[Any, ...]]

_serial = itertools.count()
# A finalizer may run in the middle of another world's call, so it only leaves a name here.
_abandoned: list[str] = []


class Processor(esper.Processor):
    """The base of every system."""


class World:
    """Entities by name. Components are shared, not copied, by a snapshot."""

    def __init__(self, snapshot: Snapshot | None = None, systems: Iterable[Processor] = ()) -> None:
        self._key = f"inchwise-{next(_serial)}"
        self._entities: dict[str, int] = {}
        self._names: dict[int, str] = {}
        esper.switch_world(self._key)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._key)
        for order, system in enumerate(systems):
            esper.add_processor(system, priority=-order)
        for name, components in (snapshot or {}).items():
            self.spawn(name, *components)

    def _select(self) -> None:
        if esper.current_world != self._key:
            esper.switch_world(self._key)

    def spawn(self, name: str, *components: object) -> None:
        self._select()
        entity = self._entities[name] = esper.create_entity(*components)
        self._names[entity] = name

    def remove(self, name: str) -> None:
        self._select()
        entity = self._entities.pop(name)
        del self._names[entity]
        esper.delete_entity(entity, immediate=True)

    def get(self, name: str, kind: type[C]) -> C:
        self._select()
        return esper.component_for_entity(self._entities[name], kind)

    def find(self, name: str, kind: type[C]) -> C | None:
        self._select()
        return esper.try_component(self._entities.get(name, 0), kind)

    def of(self, name: str, kind: type[S]) -> S:
        """The component, or one at its defaults."""
        found = self.find(name, kind)
        return kind() if found is None else found

    def put(self, name: str, component: object) -> None:
        self._select()
        esper.add_component(self._entities[name], component)

    def change(self, name: str, kind: type[S], /, **fields: object) -> None:
        self.put(name, replace(self.of(name, kind), **fields))

    def drop(self, name: str, kind: type) -> None:
        if self.find(name, kind) is not None:
            esper.remove_component(self._entities[name], kind)

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        """In the order of creation: esper's own order changes after a restore."""
        self._select()
        return [(self._names[entity], found) for entity, found in sorted(esper.get_component(kind))]

    def process(self, *arguments: object) -> None:
        self._select()
        esper.process(*arguments)

    def snapshot(self) -> Snapshot:
        self._select()
        return {name: esper.components_for_entity(entity) for name, entity in self._entities.items()}
