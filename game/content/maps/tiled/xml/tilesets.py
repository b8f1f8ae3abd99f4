"""Gathers the tiles that a map uses into one collection, each with its own image rectangle and shapes."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.maps.tiled.art.images import Image, Images
from game.content.maps.tiled.art.sprites import Rhythm, Sprite
from game.content.maps.tiled.place import Place, quoted
from game.content.maps.tiled.xml import documents
from game.content.maps.tiled.xml.properties import copy_marks
from game.content.reading.errors import BadFileError

_FLIPS = 0xE000_0000
_NUMBER = 0x0FFF_FFFF  # the bit between is a turn that only hexagonal maps use

# Where a tile object's position lies in its picture, as shares of the width and height.
ANCHORS = {
    "unspecified": (0.0, 1.0),
    **{"topleft": (0.0, 0.0), "top": (0.5, 0.0), "topright": (1.0, 0.0)},
    **{"left": (0.0, 0.5), "center": (0.5, 0.5), "right": (1.0, 0.5)},
    **{"bottomleft": (0.0, 1.0), "bottom": (0.5, 1.0), "bottomright": (1.0, 1.0)},
}
_LOOKS = {  # the default first
    "objectalignment": tuple(ANCHORS),
    "tilerendersize": ("tile", "grid"),
    "fillmode": ("stretch", "preserve-aspect-fit"),
}


class TileImage(NamedTuple):
    sprite: Sprite
    frames: tuple[Sprite, ...] = ()
    rhythm: Rhythm = ()


class Tileset:
    def __init__(self, place: Place, node: Element, images: Images) -> None:
        self.place = place = place.at(f"tileset {quoted(node.get('name', ''))}")
        self._node, self._images = node, images
        self.tiles = {place.integer(tile, "id", least=0): tile for tile in node.findall("tile")}
        self._look = {key: place.choice(key, node.get(key) or v[0], v) for key, v in _LOOKS.items()}
        offset = next(node.iterfind("tileoffset"), Element("tileoffset"))
        self._look |= {axis: str(place.real(offset, axis)) for axis in "xy"}
        self._sheet: Image | None = None
        if (image := node.find("image")) is not None:
            self._sheet = images.read(place, image)
            self._size = [place.integer(node, side, least=1) for side in ("tilewidth", "tileheight")]
            self._margin, self._spacing = (place.integer(node, k, 0, least=0) for k in ("margin", "spacing"))
            self._columns, self._rows = (
                max(0, (length - self._margin + self._spacing) // (tile + self._spacing))
                for length, tile in zip((self._sheet.width, self._sheet.height), self._size, strict=True)
            )
            if place.integer(node, "columns", 0) not in (0, self._columns):
                place.warn("its image has changed width since it was saved, so tiles may have shifted")

    def holds(self, number: int) -> bool:
        return 0 <= number < self._columns * self._rows if self._sheet else number in self.tiles

    def write(self, number: int, target: Element) -> TileImage:
        place = self.place.at(f"tile {number}")
        tile = self.tiles.get(number, Element("tile"))
        copy_marks(place, target, self._node, tile)
        sprite = self._cut(place, number)
        SubElement(target, "image", source="", width=str(sprite.rect[2]), height=str(sprite.rect[3]))
        target.attrib |= {**self._look, "look": target.attrib["id"]}
        target.attrib |= {"file": str(place.file), "place": place.name}
        target.attrib |= {"tileset": self._node.get("name", ""), "number": str(number)}
        frames = tile.findall("animation/frame")
        rhythm = tuple(place.integer(frame, "duration", 0, least=0) for frame in frames)
        return TileImage(sprite, tuple(self._frame(place, frame) for frame in frames), rhythm)

    def _frame(self, place: Place, frame: Element) -> Sprite:
        if not self.holds(shown := place.integer(frame, "tileid")):
            raise place.error(f"its animation shows tile {shown}, which is not in the tileset")
        return self._cut(place, shown)

    def _cut(self, place: Place, number: int) -> Sprite:
        if self._sheet:
            row, column = divmod(number, self._columns)
            width, height = self._size
            x, y = column * (width + self._spacing), row * (height + self._spacing)
            return self._sheet.cut(self._margin + x, self._margin + y, width, height)
        tile = self.tiles[number]
        if (node := tile.find("image")) is None:
            raise place.error("the tile has no image")
        image = self._images.read(place, node)
        x, y = (place.integer(tile, axis, 0, least=0) for axis in "xy")
        width = place.integer(tile, "width", 0, least=0) or image.width - x
        height = place.integer(tile, "height", 0, least=0) or image.height - y
        if not (x < x + width <= image.width and y < y + height <= image.height):
            raise place.error(f"its rectangle runs outside the image, which is {image.width}×{image.height}")
        return image.cut(x, y, width, height)


class UsedTiles:
    """The tiles in use, numbered afresh from 1: a template numbers tiles differently from its map."""

    def __init__(self) -> None:
        self.images = Images()
        self.used: dict[tuple[Tileset, int], int] = {}
        self._files: dict[Path, Tileset] = {}

    def marked(self, gid: int) -> Iterator[Element]:
        """The element that holds a used tile's own properties, if it has one."""
        for tileset, number in islice(self.used, (gid & _NUMBER) - 1, gid & _NUMBER) if gid else ():
            if number in tileset.tiles:
                yield tileset.tiles[number]

    def open(self, place: Place, node: Element) -> Tileset:
        if not (source := node.get("source")):
            return Tileset(place, node, self.images)
        path = documents.find(place, "tileset", source)
        if path not in self._files:
            inside = place.inside(path)
            self._files[path] = Tileset(inside, documents.load(inside, "tileset"), self.images)
        return self._files[path]


class Numbering:
    """The tile numbers (gids) of one map or template."""

    def __init__(self, place: Place, root: Element, catalogue: UsedTiles) -> None:
        self._place, self._catalogue = place, catalogue
        self._nodes = {
            place.at("tileset").integer(n, "firstgid", least=1): n for n in root.findall("tileset")
        }
        if len(self._nodes) < len(root.findall("tileset")):
            raise place.error("two tilesets have the same firstgid")
        self._firsts = sorted(self._nodes)
        self._opened: dict[int, Tileset] = {}

    def renumber(self, place: Place, gid: int) -> int:
        """The tile's number in the catalogue, with its flips."""
        if not (number := gid & _NUMBER):
            return 0
        if after := bisect_right(self._firsts, number):
            first = self._firsts[after - 1]
            if (tileset := self._open(first)).holds(number - first):
                used = self._catalogue.used
                return used.setdefault((tileset, number - first), len(used) + 1) | gid & _FLIPS
        raise place.error(f"tile number (gid) {number} is out of range: it is in none of the tilesets")

    def check_unused(self) -> None:
        """A broken tileset does no harm while none of its tiles is placed."""
        for first in self._firsts:
            try:
                self._open(first)
            except BadFileError as error:
                self._place.warn(f"an unused tileset cannot be read: {error}")

    def _open(self, first: int) -> Tileset:
        if first not in self._opened:
            self._opened[first] = self._catalogue.open(self._place, self._nodes[first])
        return self._opened[first]
