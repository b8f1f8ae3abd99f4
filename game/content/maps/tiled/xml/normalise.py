"""The pass in front of pytmx: rewrites any Tiled map as a small, checked subset that pytmx reads rightly.

The result is finite, self-contained and flat. Each layer has an `order`, the `group` that it was in, and
its whole offset in `x` and `y`; its opacity, tint and visibility include its groups'. Images and grids of
tiles go round pytmx, which takes a tile at a time: it is given one row of the different tiles on each layer.
"""

import base64
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from numpy.typing import NDArray

from game.content.maps.tiled.art.blending import MODES, NORMAL
from game.content.maps.tiled.art.images import check_size
from game.content.maps.tiled.art.sprites import WHITE, Colour, Sprite
from game.content.maps.tiled.extent import Extent, painted_extent
from game.content.maps.tiled.place import Place, quoted
from game.content.maps.tiled.xml import documents, tile_data
from game.content.maps.tiled.xml.objects import Objects
from game.content.maps.tiled.xml.project import with_project
from game.content.maps.tiled.xml.properties import copy_marks, custom
from game.content.maps.tiled.xml.tile_data import Block, Gids
from game.content.maps.tiled.xml.tilesets import Numbering, TileImage, UsedTiles

_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_FURTHEST = 1_000_000
_ORDERS = ("right-down", "right-up", "left-down", "left-up")


class Normalised(NamedTuple):
    root: Element
    extent: Extent
    cells_per_tile: float
    background: Colour | None
    looks: list[TileImage]  # by the tiles' ids
    grids: dict[int, NDArray[np.intp]]  # by a tile layer's order: places in its row of tiles
    images: dict[int, Sprite]  # by an image layer's order


class _Layer(NamedTuple):
    place: Place
    node: Element
    order: int = -1
    group: int = -1
    x: float = 0.0
    y: float = 0.0
    opacity: float = 1.0
    tint: Colour = WHITE
    visible: bool = True


def normalise(place: Place) -> Normalised:
    source = documents.load(place, "map")
    place = with_project(place)
    root = _header(place, source)
    values = custom({node.attrib["name"]: node.get("value") for node in root.iter("property")})
    cells_per_tile = place.number("cells_per_tile", values.get("cells_per_tile", "1"), least=0.01)
    layers: list[_Layer] = []
    _flatten(_Layer(place, source), layers)
    extent, blocks = _tiles(place, source, [n for n in layers if n.node.tag == "layer"], cells_per_tile)
    root.attrib |= {"width": str(extent.width), "height": str(extent.height)}

    catalogue = UsedTiles()
    numbering, objects = Numbering(place, source, catalogue), Objects(catalogue)
    grids, images = {}, {}
    for layer in layers:
        target = _layer(layer)
        if layer.node.tag == "layer":
            grid = extent.assemble(layer.place, blocks.pop(layer.order))
            grids[layer.order] = _write_tiles(layer.place, grid, numbering, target)
        elif layer.node.tag == "objectgroup":
            order = layer.node.get("draworder") or "topdown"
            target.set("draworder", layer.place.choice("draworder", order, ("topdown", "index")))
            objects.write(layer.place, layer.node, target, numbering)
        elif layer.node.tag == "imagelayer" and (image := _write_image(layer, catalogue, target)):
            images[layer.order] = image
        root.append(target)
    numbering.check_unused()
    looks = _write_tileset(catalogue, objects, SubElement(root, "tileset", firstgid="1"))
    colour = source.get("backgroundcolor")
    background = place.colour("backgroundcolor", colour) if colour else None
    return Normalised(root, extent, cells_per_tile, background, looks, grids, images)


def _header(place: Place, source: Element) -> Element:
    if (orientation := source.get("orientation", "orthogonal")).strip().lower() != "orthogonal":
        raise place.error(f"the orientation is {quoted(orientation)}; only orthogonal maps can be used")
    root = Element("map", {k: str(place.integer(source, k, least=1)) for k in ("tilewidth", "tileheight")})
    check_size(place, "a tile", *map(int, root.attrib.values()))
    root.set("renderorder", place.choice("renderorder", source.get("renderorder") or _ORDERS[0], _ORDERS))
    copy_marks(place, root, source)
    return root


def _flatten(group: _Layer, layers: list[_Layer]) -> None:
    for node in group.node:
        if node.tag not in _LAYERS:
            continue
        place = group.place._replace(name=f"layer {quoted(node.get('name', ''))}")
        tint = place.colour("tintcolor", node.get("tintcolor") or "#ffffff")
        red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, group.tint, strict=True))
        # Before Tiled 0.15 an image layer kept its offset in x and y.
        x, y = (place.real(node, axis) if node.tag == "imagelayer" else 0.0 for axis in "xy")
        layer = _Layer(
            place,
            node,
            order=len(layers),
            group=group.order,
            x=group.x + place.real(node, "offsetx", x),
            y=group.y + place.real(node, "offsety", y),
            opacity=group.opacity * place.number("opacity", node.get("opacity") or "1", 0, 1),
            tint=(red, green, blue, alpha),
            visible=place.flag(node, "visible", default=True) and group.visible,
        )
        if max(abs(layer.x), abs(layer.y)) > _FURTHEST:
            raise place.error(f"its offset is past the limit of {_FURTHEST:,} pixels")
        layers.append(layer)
        if node.tag == "group":
            _flatten(layer, layers)


def _tiles(
    place: Place, source: Element, layers: list[_Layer], cells_per_tile: float
) -> tuple[Extent, dict[int, list[Block]]]:
    """Every size is checked before the tiles that it counts are unpacked."""
    infinite = place.flag(source, "infinite")
    extent = Extent(0, 0, *(place.integer(source, side, least=1 - infinite) for side in ("width", "height")))
    if not infinite:
        extent.check(place, cells_per_tile)
    parts = [part for layer in layers for part in tile_data.parts_of(layer.place, layer.node)]
    tile_data.check_total(place, sum(width * height for _, width, height in parts))
    blocks = {layer.order: tile_data.decode(layer.place, layer.node, infinite) for layer in layers}
    if infinite:
        extent = painted_extent([b for each in blocks.values() for b in each], cells_per_tile) or extent
        extent.check(place, cells_per_tile)
        if not extent.width * extent.height:
            raise place.error("the map has no size and no tiles")
    tile_data.check_total(place, extent.width * extent.height * len(layers))
    return extent, blocks


def _layer(layer: _Layer) -> Element:
    target = Element(layer.node.tag, name=layer.node.get("name", ""), place=layer.place.name)
    for name in ("order", "group", "x", "y", "opacity", "visible"):
        target.set(name, str(getattr(layer, name)))
    target.set("tint", bytes(layer.tint).hex())
    copy_marks(layer.place, target, layer.node)
    if (mode := layer.node.get("mode") or NORMAL) not in MODES:
        layer.place.warn(f"the blend mode {quoted(mode)} is unknown, and drawn as normal")
    target.set("mode", mode if mode in MODES else NORMAL)
    return target


def _write_tiles(place: Place, grid: Gids, numbering: Numbering, target: Element) -> NDArray[np.intp]:
    gids = np.unique(grid)
    renumbered = np.array([numbering.renumber(place, gid) for gid in gids.tolist()], dtype="<u4")
    target.attrib |= {"width": str(len(gids)), "height": "1"}
    data = SubElement(target, "data", encoding="base64")
    data.text = base64.b64encode(renumbered.tobytes()).decode()
    return np.searchsorted(gids, grid)


def _write_image(layer: _Layer, catalogue: UsedTiles, target: Element) -> Sprite | None:
    SubElement(target, "image")
    node = layer.node.find("image")
    if node is None or not layer.visible or not (node.get("source") or len(node)):
        return None  # nothing to show, but its offset still widens the picture
    image = catalogue.images.read(layer.place, node)
    target.set("repeat", "".join(axis for axis in "xy" if layer.place.flag(layer.node, f"repeat{axis}")))
    return image.cut(0, 0, image.width, image.height)


def _write_tileset(catalogue: UsedTiles, objects: Objects, root: Element) -> list[TileImage]:
    looks = []
    for (tileset, number), gid in catalogue.used.items():
        tile = SubElement(root, "tile", id=str(gid - 1))
        looks.append(tileset.write(number, tile))
        if number in tileset.tiles and (shapes := tileset.tiles[number].find("objectgroup")) is not None:
            objects.write(tileset.place.at(f"tile {number}"), shapes, SubElement(tile, "objectgroup"), None)
    return looks
