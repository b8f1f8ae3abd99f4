"""Scans a map's layers for terrain, figures and zones."""

from collections import defaultdict

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.maps.tiled.affine import Affine
from game.content.maps.tiled.model import MapFigure, Zone
from game.content.maps.tiled.place import Place
from game.content.maps.tiled.terrain.collect import SQUARE, Footprint, Terrain, merge
from game.content.maps.tiled.terrain.map_marks import (
    FIGURE,
    UNMARKED,
    ZONE,
    Mark,
    kind_named,
    misspelling,
    piece_for,
    read_mark,
    warn_of_name,
)
from game.content.maps.tiled.terrain.outlines import mended, outline, transformed
from game.content.maps.tiled.terrain.scenario_marks import Markings
from game.content.maps.tiled.xml.parsed import Node, Parsed, Tile
from game.content.maps.tiled.xml.properties import custom
from game.core import limits
from game.core.grid.geometry import cell_at
from game.core.terrain import KINDS, Piece


class LayerScanner:
    """Reads hidden layers and objects too, since authors hide marks to keep them out of the art."""

    def __init__(self, parsed: Parsed, markings: Markings) -> None:
        self._map, self._markings = parsed, markings
        self._board = shapely.box(0, 0, *parsed.cells)
        self._terrain = Terrain(parsed.place)
        self.figures: list[MapFigure] = []
        self.tokens: list[Node] = []  # the objects that the figures came from
        self.zones: list[Zone] = []
        self._zone_cells = 0
        inherited: dict[str, Mark] = {}
        for layer in parsed.layers:
            place = parsed.place_of(layer)
            own = read_mark(place, layer.type, custom(layer.properties), layer.name)
            own = markings.over(layer.name or "", own)
            mark = inherited[layer.order] = own.over(inherited.get(layer.group, UNMARKED))
            if self._read_layer(layer, mark) and not mark.kind:
                warn_of_name(place, layer.name)
        self.terrain = self._terrain.finish()

    def _read_layer(self, layer: Node, mark: Mark) -> bool:
        """Reads a layer. True if it holds things, and none of them is marked."""
        match self._map.sort_of(layer):
            case "tiles":
                gids = sorted(set().union(*layer.data) - {0})
                footprints = {gid: self._footprint(self._map.tiles[gid], layer, mark) for gid in gids}
                to_inches = Affine().scaled(*self._map.step).then(self._map.to_inches(layer))
                self._terrain.add_tiles(layer.data, footprints, to_inches)
                return bool(gids) and not any(footprints.values())
            case "objects":
                to_inches = self._map.to_inches(layer)
                marked = [self._object(node, to_inches, mark) for node in layer]
                return bool(marked) and not any(marked)
            case "image" if mark.kind in KINDS:
                self._map.place_of(layer).warn("an image layer is not terrain; draw objects over it")
        return False

    def _footprint(self, tile: Tile, layer: Node, outer: Mark) -> Footprint:
        own = self._markings.over(tile.key, _tile_mark(tile))
        if own.kind in (FIGURE, ZONE):
            self._map.place_of(layer).warn(f"a {own.kind} on a tile layer is ignored; place it as an object")
        mark = own.over(outer)
        if shapes := _collisions(tile, mark):
            placing = tile.in_grid(self._map.step).scaled(*(1 / side for side in self._map.step))
            placed = [(piece, transformed(shape, placing)) for piece, shape in shapes]
            return tuple((piece, None if mended(shape).equals(SQUARE) else shape) for piece, shape in placed)
        return ((piece, None),) if (piece := piece_for(mark)) else ()

    def _object(self, node: Node, to_inches: Affine, outer: Mark) -> bool:
        place = self._map.place_of(node)
        tile = self._map.tiles.get(node.gid)
        values = custom(node.properties)
        if tile:  # pytmx has mixed in the tile's properties, which rank lower
            values = {name: text for name, text in values.items() if tile.properties.get(name) != text}
        own = read_mark(place, node.type, values)
        if tile:
            below = self._markings.over(tile.key, _tile_mark(tile))
            own = Mark(own.kind or below.kind, below.values | own.values)
            placing = tile.as_object(node).then(to_inches)
            shape = mended(transformed(shapely.box(0, 0, *tile.size), placing))
        else:
            shape = mended(transformed(outline(node), to_inches))
        mark = own.over(outer)
        if node.shape == "text" and not own.kind:
            return False  # a label
        if mark.kind == FIGURE and (own.kind or mark.text("character")):
            self._figure(place, node, mark, shape)
        elif mark.kind == ZONE and (own.kind or mark.text("side")):
            self._zone(place, mark, shape)
        elif tile and (shapes := _collisions(tile, mark)):
            for piece, part in shapes:
                self._piece(place, piece, mended(transformed(part, placing)))
        elif whole := piece_for(mark):
            self._piece(place, whole, shape)
        else:
            if not own.kind and (own.text("character") or own.text("side")):
                meant = FIGURE if own.text("character") or mark.kind == FIGURE else ZONE
                place.warn(f'it is ignored; give it the class "{meant}" if it should be one')
            elif not mark.kind and not node.type and kind_named(node.name):
                warn_of_name(place, node.name)
            return bool(own.kind)
        return True

    def _piece(self, place: Place, piece: Piece, shape: BaseGeometry) -> None:
        if not shape.length:
            place.warn(f"a {piece.traits.label} needs a line or an area, so this point is ignored")
        elif not shape.intersects(self._board):
            place.warn(f"this {piece.traits.label} lies off the map and is ignored")
        else:
            self._terrain.add(piece, shape)

    def _figure(self, place: Place, node: Node, mark: Mark, shape: BaseGeometry) -> None:
        if len(self.figures) == limits.FIGURES:
            raise place.error(f"the map has more than the limit of {limits.FIGURES} figures")
        character, side = (_required(place, mark, name) for name in ("character", "side"))
        left, top, right, bottom = shape.bounds
        # A small object stands where its middle is; a large one is named by its top-left cell.
        x, y = at = cell_at((min((left + right) / 2, left + 0.5), min((top + bottom) / 2, top + 0.5)))
        width, height = self._map.cells
        if not (0 <= x < width and 0 <= y < height):
            raise place.error(f"the figure stands at [{x}, {y}], off the {width}×{height} map")
        self.figures.append(MapFigure(node.name, character, side, at, place.name))
        self.tokens.append(node)

    def _zone(self, place: Place, mark: Mark, shape: BaseGeometry) -> None:
        side = _required(place, mark, "side")
        left, top, right, bottom = np.clip(shape.bounds, 0, np.array(self._map.cells * 2) - 1).astype(int)
        ys, xs = np.mgrid[top : bottom + 1, left : right + 1]
        inside = shapely.intersects_xy(shape, xs + 0.5, ys + 0.5)
        self._zone_cells += int(inside.sum())
        if self._zone_cells > limits.ZONE_CELLS:
            raise place.error(
                f"the zones cover more than the limit of {limits.ZONE_CELLS:,} cells between them"
            )
        if inside.any():
            self.zones.append(Zone(side, tuple(zip(xs[inside].tolist(), ys[inside].tolist(), strict=True))))
        else:
            place.warn("this zone covers no cell's centre and is ignored")


def _required(place: Place, mark: Mark, name: str) -> str:
    if not (text := mark.text(name)):
        like = misspelling(mark.values, name)
        raise place.error(f'a {mark.kind} needs the property "{name}"' + (f', not "{like}"' if like else ""))
    return text


def _tile_mark(tile: Tile) -> Mark:
    return read_mark(tile.place, tile.class_name, tile.properties)


def _collisions(tile: Tile, mark: Mark) -> list[tuple[Piece, BaseGeometry]]:
    """The terrain among a tile's collision shapes, in its own pixels. A shape may have its own kind."""
    found: dict[Piece, list[BaseGeometry]] = defaultdict(list)
    for node in tile.shapes:
        own = read_mark(tile.place._replace(name=node.place), node.type, custom(node.properties))
        if (piece := piece_for(own.over(mark))) and (shape := mended(outline(node))).length:
            found[piece].append(shape)
    return [(piece, merge(shapes)) for piece, shapes in found.items()]
