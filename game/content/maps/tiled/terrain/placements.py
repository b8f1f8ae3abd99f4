"""Where each tile lies on each layer, so that one can be pointed at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.maps.tiled.affine import Affine
from game.content.maps.tiled.terrain.outlines import mended, outline, transformed
from game.content.maps.tiled.terrain.scenario_marks import Subject, TileKey, compared
from game.content.maps.tiled.terrain.tracing import edges_of, enclosed
from game.content.maps.tiled.xml.parsed import Node, Parsed
from game.core.grid.geometry import Point, cell_at


@dataclass(frozen=True, eq=False)
class MapLayer:
    """A layer of tiles or of objects, or a group."""

    name: str
    groups: tuple[str, ...]  # that it lies within
    visible: bool
    _node: Node = field(repr=False)
    _map: Parsed = field(repr=False)

    @cached_property
    def _grid(self) -> np.ndarray:
        return np.asarray(self._node.data if self._map.sort_of(self._node) == "tiles" else [[0]])

    @cached_property
    def _to_inches(self) -> Affine:
        return Affine().scaled(*self._map.step).then(self._map.to_inches(self._node))

    @cached_property
    def _objects(self) -> list[tuple[TileKey | None, BaseGeometry]]:
        found = []
        for node in self._node if self._map.sort_of(self._node) == "objects" else ():
            tile = self._map.tiles.get(node.gid)
            shape = (
                transformed(shapely.box(0, 0, *tile.size), tile.as_object(node)) if tile else outline(node)
            )
            found.append((tile and tile.key, mended(transformed(shape, self._map.to_inches(self._node)))))
        return found

    @cached_property
    def _gids(self) -> dict[int, TileKey]:
        return {gid: self._map.tiles[gid].key for gid in np.unique(self._grid).tolist() if gid}

    @property
    def tiles(self) -> set[TileKey]:
        return {*self._gids.values(), *(key for key, _ in self._objects if key)}

    def tiles_at(self, point: Point) -> Iterator[TileKey]:
        """The uppermost first."""
        x, y = cell_at(self._to_inches.inverse().apply(*point))
        if 0 <= y < self._grid.shape[0] and 0 <= x < self._grid.shape[1] and (gid := self._grid[y, x]):
            yield self._gids[int(gid)]
        yield from (key for key, shape in self._objects[::-1] if key and shapely.intersects_xy(shape, *point))

    def shapes_of(self, subjects: Sequence[Subject]) -> list[BaseGeometry]:
        """The outlines of those tiles or of this layer, in inches."""
        wanted = set(map(compared, subjects))
        whole = not wanted.isdisjoint(map(compared, (self.name, *self.groups)))
        filled = np.isin(
            self._grid, [gid for gid, key in self._gids.items() if whole or compared(key) in wanted]
        )
        shapes = [shape for key, shape in self._objects if whole or (key and compared(key) in wanted)]
        if filled.any():
            shapes.append(transformed(enclosed(filled, edges_of(filled)), self._to_inches))
        return shapes


def layers_of(parsed: Parsed) -> tuple[MapLayer, ...]:
    """The map's layers, uppermost first, as Tiled lists them."""
    found: dict[str, MapLayer] = {}
    for node in parsed.layers:
        if parsed.sort_of(node) != "image":
            groups = (*group.groups, group.name) if (group := found.get(node.group)) else ()
            found[node.order] = MapLayer(node.name or "", groups, bool(node.visible), node, parsed)
    return tuple(reversed(found.values()))


def tiles_at(layers: Sequence[MapLayer], point: Point) -> list[TileKey]:
    """Those that can be seen come first, from the top down."""
    in_order = sorted(layers, key=lambda layer: not layer.visible)
    return list(dict.fromkeys(key for layer in in_order for key in layer.tiles_at(point)))
