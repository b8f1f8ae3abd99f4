"""Has pytmx read the normalised document, and answers questions about its tiles and objects."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game.content.maps.tiled.affine import Affine
from game.content.maps.tiled.place import Place
from game.content.maps.tiled.terrain.scenario_marks import TileKey
from game.content.maps.tiled.xml.normalise import normalise
from game.content.maps.tiled.xml.properties import custom
from game.content.maps.tiled.xml.tilesets import ANCHORS, TileImage

Node = Any  # a layer or an object of pytmx, which has no types


class Tile(NamedTuple):
    """A tile with its flips."""

    place: Place
    key: TileKey
    class_name: str
    properties: dict[str, str]
    look: TileImage
    shapes: tuple[Node, ...]  # its collision shapes
    flips: tuple[bool, bool, bool]  # horizontal, vertical, diagonal
    offset: tuple[float, float]
    anchor: tuple[float, float]
    fills_grid: bool
    keeps_aspect: bool

    @property
    def size(self) -> tuple[int, int]:
        return self.look.sprite.rect[2:]

    def fitted(self, width: float, height: float) -> Affine:
        """Maps the tile's own pixels into a box of that size, whose bottom left corner is the origin."""
        scale_x, scale_y = width / self.size[0], height / self.size[1]
        if self.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        placing = Affine(dx=-self.size[0] / 2, dy=-self.size[1] / 2).scaled(scale_x, scale_y)
        horizontal, vertical, diagonal = self.flips
        if diagonal:
            placing, width, height = placing.transposed(), height, width
        placing = placing.scaled(-1 if horizontal else 1, -1 if vertical else 1)
        return placing.moved(width / 2 + self.offset[0] * scale_x, -height / 2 + self.offset[1] * scale_y)

    def in_grid(self, step: tuple[int, int]) -> Affine:
        """Maps the tile's own pixels onto a tile layer, from its grid square's top left corner."""
        return self.fitted(*(step if self.fills_grid else self.size)).moved(0, step[1])

    def as_object(self, node: Node) -> Affine:
        width, height = node.width or self.size[0], node.height or self.size[1]
        placing = self.fitted(width, height).moved(-self.anchor[0] * width, (1 - self.anchor[1]) * height)
        return placing.turned(node.rotation).moved(node.x, node.y)


class Parsed:
    def __init__(self, place: Place) -> None:
        root, extent, self.cells_per_tile, self.background, self._looks, grids, self.images = normalise(place)
        # pytmx imports pygame, whose greeting would spoil a command's output.
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        import pytmx

        tmx = pytmx.TiledMap(invert_y=False)
        tmx.filename = str(place.file)
        tmx.parse_xml(root)
        self.place, self.extent = place, extent
        self.properties = custom(tmx.properties)
        self.step: tuple[int, int] = (tmx.tilewidth, tmx.tileheight)
        self.render_order: str = tmx.renderorder
        self.cells = extent.cells(self.cells_per_tile)
        # pytmx puts tile layers before image and object layers, and lists collision shapes among them.
        ours = [layer for layer in tmx.layers if hasattr(layer, "order")]
        self.layers: list[Node] = sorted(ours, key=lambda layer: int(layer.order))
        for order, grid in grids.items():
            self.layers[order].data = np.array(self.layers[order].data[0])[grid].tolist()
        self.tiles = {
            gid: self._tile(tmx.get_tile_properties_by_gid(gid), flags)
            for number in set(tmx.tiledgidmap.values())
            for gid, flags in tmx.map_gid(number)
        }
        self._sorts = {
            pytmx.TiledTileLayer: "tiles",
            pytmx.TiledObjectGroup: "objects",
            pytmx.TiledImageLayer: "image",
        }

    def sort_of(self, layer: Node) -> str:
        return self._sorts.get(type(layer), "group")

    def place_of(self, node: Node) -> Place:
        return self.place.at(node.place)

    def origin(self, layer: Node) -> tuple[float, float]:
        """Where a layer's own coordinates start, in pixels from the board's corner."""
        if self.sort_of(layer) == "tiles":
            return (layer.x, layer.y)
        return (layer.x - self.extent.x * self.step[0], layer.y - self.extent.y * self.step[1])

    def to_inches(self, layer: Node) -> Affine:
        x, y = self.origin(layer)
        return Affine(dx=x, dy=y).scaled(*(self.cells_per_tile / side for side in self.step))

    def _tile(self, values: dict[str, Any], flags: tuple[int, int, int]) -> Tile:
        return Tile(
            place=self.place.inside(Path(values["file"])).at(values["place"]),
            key=TileKey(values["tileset"], int(values["number"])),
            class_name=values["type"],
            properties=custom(values),
            look=self._looks[int(values["look"])],
            shapes=tuple(values.get("colliders", ())),
            flips=(bool(flags[0]), bool(flags[1]), bool(flags[2])),
            offset=(values["x"], values["y"]),
            anchor=ANCHORS[values["objectalignment"]],
            fills_grid=values["tilerendersize"] == "grid",
            keeps_aspect=values["fillmode"] == "preserve-aspect-fit",
        )
