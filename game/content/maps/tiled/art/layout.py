"""Lays out a map's art as Tiled does."""

import math
from collections.abc import Iterable

from game.content.maps.tiled.affine import Affine
from game.content.maps.tiled.art.sprites import LooseArt, MapArt, Sprite, Stamp, TileArt
from game.content.maps.tiled.xml.parsed import Node, Parsed, Tile
from game.core.grid.geometry import Point

_PATTERN = 256  # a small repeating image is laid in sheets at least this wide


def lay_out(parsed: Parsed, tokens: Iterable[Node]) -> MapArt:
    token_ids = {id(node) for node in tokens}
    step_x, step_y = parsed.step
    drawn = [layer for layer in parsed.layers if parsed.sort_of(layer) != "group"]
    left, right = _margins([layer.x for layer in drawn])
    top, bottom = _margins([layer.y for layer in drawn])
    size = (left + parsed.extent.width * step_x + right, top + parsed.extent.height * step_y + bottom)
    layers: list[TileArt | LooseArt] = []
    for layer in drawn:
        if not layer.visible or not float(layer.opacity):
            continue
        x, y = parsed.origin(layer)
        origin = (left + x, top + y)
        match parsed.sort_of(layer):
            case "tiles":
                layers.append(_tiles(parsed, layer, origin))
            case "objects":
                layers.append(_objects(parsed, layer, origin, token_ids))
            case "image" if int(layer.order) in parsed.images:
                layers.append(_image(parsed, layer, origin, size))
    width, height = (
        n * side / parsed.cells_per_tile for n, side in zip(parsed.cells, parsed.step, strict=True)
    )
    shown = tuple(layer for layer in layers if layer.stamps)
    return MapArt(
        parsed.place.file, size, (left, top, width, height), parsed.cells, shown, background=parsed.background
    )


def _margins(offsets: list[float]) -> tuple[int, int]:
    return math.ceil(-min([0, *offsets])), math.ceil(max([0, *offsets]))


def _shaded(sprite: Sprite, layer: Node, opacity: float = 1.0) -> Sprite:
    red, green, blue, alpha = bytes.fromhex(layer.tint)
    return sprite._replace(tint=(red, green, blue, alpha), opacity=float(layer.opacity) * opacity)


def _stamp(tile: Tile, layer: Node, placing: Affine, opacity: float = 1.0, token: bool = False) -> Stamp:
    sprite, *frames = (_shaded(each, layer, opacity) for each in (tile.look.sprite, *tile.look.frames))
    return Stamp(sprite, placing, token, tuple(frames), tile.look.rhythm)


def _tiles(parsed: Parsed, layer: Node, origin: Point) -> TileArt:
    stamps = {}
    for gid in set().union(*layer.data) - {0}:
        tile = parsed.tiles[gid]
        stamps[gid] = _stamp(tile, layer, tile.in_grid(parsed.step).moved(*origin))
    across, down = parsed.render_order.split("-")
    rows = tuple(map(tuple, layer.data))
    return TileArt(rows, stamps, parsed.step, across == "left", down == "up", layer.mode)


def _objects(parsed: Parsed, layer: Node, origin: Point, token_ids: set[int]) -> LooseArt:
    nodes = [node for node in layer if node.gid and node.visible]
    if layer.draworder == "topdown":
        nodes.sort(key=lambda node: node.y)
    stamps = []
    for node in nodes:
        tile = parsed.tiles[node.gid]
        placing = tile.as_object(node).moved(*origin)
        stamps.append(_stamp(tile, layer, placing, node.opacity, id(node) in token_ids))
    return LooseArt(tuple(stamps), layer.mode)


def _image(parsed: Parsed, layer: Node, origin: Point, picture: tuple[int, int]) -> TileArt:
    """A grid of copies of the image; just one, unless it repeats."""
    image = parsed.images[int(layer.order)]
    x, width, columns = _repeats(origin[0], image.rect[2], picture[0] if "x" in layer.repeat else None)
    y, height, rows = _repeats(origin[1], image.rect[3], picture[1] if "y" in layer.repeat else None)
    stamp = Stamp(_shaded(image._replace(rect=(0, 0, width, height)), layer), Affine(dx=x, dy=y))
    return TileArt(((1,) * columns,) * rows, {1: stamp}, (width, height), mode=layer.mode)


def _repeats(start: float, side: int, across: int | None) -> tuple[float, int, int]:
    """Where the copies start, how long each is and how many there are."""
    if across is None:
        return start, side, 1
    side *= math.ceil(_PATTERN / side)
    return start % side - side, side, across // side + 2
