"""Rewrites Tiled's JSON formats as the XML that they mirror, so that one pass serves both."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content.maps.tiled.place import Place

# Element.extend is given lists throughout: it turns any error inside a generator into a TypeError.

_Table = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}


def as_element(place: Place, table: _Table, tag: str) -> Element:
    """Files from before Tiled 1.0 do not say what they are, and are taken for the `tag` expected."""
    match table.get("type", tag):
        case "map" if "layers" in table:
            root = _element(place, "map", table)
            root.extend([_tileset(place, each) for each in _tables(place, table, "tilesets")])
            root.extend([_layer(place, each) for each in _tables(place, table, "layers")])
        case "tileset":
            root = _tileset(place, table)
        case "template":
            root = Element("template")
            root.extend([_tileset(place, each) for each in _tables(place, table, "tileset")])
            root.extend([_object(place, each) for each in _tables(place, table, "object")])
        case _:
            raise place.error(f"this JSON is not a Tiled {tag}")
    return root


def _tables(place: Place, table: _Table, key: str) -> list[_Table]:
    """The tables under a key, which may hold one, a list of them, or nothing."""
    value = table.get(key) or []
    found = value if isinstance(value, list) else [value]
    if not all(isinstance(each, dict) for each in found):
        raise place.error(f'"{key}" must hold JSON objects')
    return found


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def property_text(value: object) -> str:
    """A property's value as text. A list's items are joined by commas."""
    if isinstance(value, list):
        return ",".join(
            property_text(item.get("value") if isinstance(item, dict) else item) for item in value
        )
    return "" if value is None else "a class" if isinstance(value, dict) else _text(value)


def _element(place: Place, tag: str, table: _Table, without: str = "") -> Element:
    nested = ("data", "chunks", "layers", "objects", "tiles", "tilesets", "properties", without)
    node = Element(tag, {k: _text(v) for k, v in table.items() if v is not None and k not in nested})
    properties = SubElement(node, "properties")
    if isinstance(old := table.get("properties"), dict):  # before Tiled 1.2
        listed = [{"name": name, "value": value} for name, value in old.items()]
    else:
        listed = _tables(place, table, "properties")
    for each in listed:
        texts = {key: property_text(each.get(key)) for key in ("name", "value", "propertytype")}
        SubElement(properties, "property", texts)
    if table.get("image"):
        SubElement(
            node, "image", {new: _text(table[key]) for key, new in _IMAGE_KEYS.items() if key in table}
        )
    return node


def _tileset(place: Place, table: _Table) -> Element:
    node = _element(place, "tileset", table, without="type")
    node.extend([_element(place, "tileoffset", each) for each in _tables(place, table, "tileoffset")])
    for tile in _tiles(place, table):
        child = _element(place, "tile", tile)
        for shapes in _tables(place, tile, "objectgroup"):
            child.append(_layer(place, {**shapes, "type": "objectgroup"}))
        frames = SubElement(child, "animation")
        frames.extend([_element(place, "frame", each) for each in _tables(place, tile, "animation")])
        node.append(child)
    return node


def _tiles(place: Place, tileset: _Table) -> list[_Table]:
    if isinstance(tileset.get("tiles"), list):
        return _tables(place, tileset, "tiles")
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    tiles: dict[str, _Table] = {}
    for by_id in _tables(place, tileset, "tiles"):
        tiles = {key: {**tile, "id": key} for key in by_id for tile in _tables(place, by_id, key)}
    for by_id in _tables(place, tileset, "tileproperties"):
        for key, properties in by_id.items():
            tiles.setdefault(key, {"id": key})["properties"] = properties
    return list(tiles.values())


def _layer(place: Place, table: _Table) -> Element:
    tag = _LAYER_TAGS[place.choice("type of layer", _text(table.get("type", "")), _LAYER_TAGS)]
    node = _element(place, tag, table, without="type")
    node.extend([_layer(place, each) for each in _tables(place, table, "layers")])
    node.extend([_object(place, each) for each in _tables(place, table, "objects")])
    if tag == "layer":
        data = SubElement(node, "data", encoding=node.get("encoding") or "csv")
        data.set("compression", node.get("compression", ""))
        data.text = _tile_text(table)
        for chunk in _tables(place, table, "chunks"):
            data.append(_element(place, "chunk", chunk))
            data[-1].text = _tile_text(chunk)
    return node


def _tile_text(table: _Table) -> str:
    data = table.get("data", "")
    return ",".join(map(str, data)) if isinstance(data, list) else str(data)


def _object(place: Place, table: _Table) -> Element:
    node = _element(place, "object", table)
    for shape in ("ellipse", "capsule", "point", "text"):
        if table.get(shape):
            SubElement(node, shape)
    for shape in ("polygon", "polyline"):
        if shape in table:
            points = (f"{point.get('x')},{point.get('y')}" for point in _tables(place, table, shape))
            SubElement(node, shape, points=" ".join(points))
    return node
