"""The one module that calls esper.

esper keeps its current world in module globals, so every call here selects its own first.
"""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import esper
from msgspec.structs import replace

from game.model.record import Component

C = TypeVar("C")
S = TypeVar("S", bound=Component)
Snapshot = Mapping[str, tuple[Any, ...]]

_serial = itertools.count()
# A finalizer may run during another world's call, so it only lists the world here for later deletion.
_abandoned: list[str] = []
_dependents: dict[type, list[object]] = {}
_NOTHING: dict[type, Any] = {}


def depend(key: object, kinds: Iterable[type]) -> None:
    """Makes every world forget `derived[key]` whenever a component of one of these kinds changes."""
    for kind in kinds:
        _dependents.setdefault(kind, []).append(key)


class Processor(esper.Processor):
    """The base of every system."""


P = TypeVar("P", bound=Processor)


def in_order(systems: Iterable[P]) -> list[P]:
    """Sorts by priority as esper does, with names to settle ties."""
    return sorted(systems, key=lambda system: (-system.priority, type(system).__name__))


class World:
    """Entities by name. Components are shared, not copied, by a snapshot.

    A battle reads a component fifty times for each that it writes, so writes also keep an index by name.
    """

    def __init__(self, snapshot: Snapshot | None = None, systems: Iterable[Processor] = ()) -> None:
        self._key = f"inchwise-{next(_serial)}"
        self._entities: dict[str, int] = {}
        self._names: dict[int, str] = {}
        self._index: dict[str, dict[type, Any]] = {}
        self._queries: dict[type, list[tuple[str, Any]]] = {}
        self._unstarted: Iterable[Processor] | None = systems  # added on first use; most forks run none
        self.derived: defaultdict[object, dict[Any, Any]] = defaultdict(dict)  # see `depend`
        self.passing: dict[object, Any] = {}  # cached values, dropped on any change
        esper.switch_world(self._key)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._key)
        for name, components in (snapshot or {}).items():
            self._create(name, components)

    def _select(self) -> None:
        if esper.current_world != self._key:
            esper.switch_world(self._key)

    def _create(self, name: str, components: tuple[object, ...]) -> None:
        entity = self._entities[name] = esper.create_entity(*components)
        self._names[entity] = name
        self._index[name] = {type(component): component for component in components}

    def _changed(self, *kinds: type) -> None:
        if self.passing:
            self.passing = {}
        for kind in kinds:
            self._queries.pop(kind, None)
            for key in _dependents.get(kind, ()):
                self.derived.pop(key, None)

    def spawn(self, name: str, *components: object) -> None:
        self._select()
        self._changed(*self._index.get(name, ()), *map(type, components))
        self._create(name, components)

    def remove(self, name: str) -> None:
        self._select()
        entity = self._entities.pop(name)
        del self._names[entity]
        self._changed(*self._index.pop(name))
        esper.delete_entity(entity, immediate=True)

    def get(self, name: str, kind: type[C]) -> C:
        found: C = self._index[name][kind]
        return found

    def find(self, name: str, kind: type[C]) -> C | None:
        return self._index.get(name, _NOTHING).get(kind)

    def of(self, name: str, kind: type[S]) -> S:
        """The entity's component of that kind, or a default one if the entity has none."""
        found: S | None = self._index.get(name, _NOTHING).get(kind)
        return kind() if found is None else found

    def put(self, name: str, component: object) -> None:
        self._select()
        esper.add_component(self._entities[name], component)
        self._index[name][type(component)] = component
        self._changed(type(component))

    def change(self, name: str, kind: type[S], /, **fields: object) -> None:
        self.put(name, replace(self.of(name, kind), **fields))

    def drop(self, name: str, kind: type) -> None:
        if self.find(name, kind) is not None:
            self._select()
            esper.remove_component(self._entities[name], kind)
            del self._index[name][kind]
            self._changed(kind)

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        """Each (name, component) of that kind, in creation order; esper's order changes on a restore."""
        if (known := self._queries.get(kind)) is None:
            self._select()
            rows = sorted(esper.get_component(kind))
            known = self._queries[kind] = [(self._names[entity], found) for entity, found in rows]
        return known.copy()

    def process(self, *arguments: object) -> None:
        self._select()
        if self._unstarted:
            for system in in_order(self._unstarted):
                esper.add_processor(system, system.priority)
            self._unstarted = None
        esper.process(*arguments)

    def snapshot(self) -> Snapshot:
        return {name: tuple(components.values()) for name, components in self._index.items()}
