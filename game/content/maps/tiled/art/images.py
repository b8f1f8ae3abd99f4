"""Finds a map's images and takes their true size from their headers, without decoding them."""

import base64
import struct
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.maps.tiled.art.sprites import Colour, Sprite
from game.content.maps.tiled.place import Place
from game.content.maps.tiled.xml import documents
from game.content.reading.files import read_bytes
from game.core import limits

_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class Image(NamedTuple):
    source: Path | bytes
    width: int
    height: int
    transparent: Colour | None

    def cut(self, x: int, y: int, width: int, height: int) -> Sprite:
        return Sprite(self.source, (x, y, width, height), self.transparent)


class Images:
    """Measures each file once, however many tiles are cut from it."""

    def __init__(self) -> None:
        self._sizes: dict[Path | bytes, tuple[int, int]] = {}

    def read(self, place: Place, node: Element) -> Image:
        name = node.get("source", "")
        inside = not name or name.startswith("data:")
        what = "the image stored inside the file" if inside else f'the image "{name}"'
        check_size(place, what, *(place.integer(node, side, 0) for side in ("width", "height")))
        source = _stored(node) if inside else documents.find(place, "image", name)
        if source not in self._sizes:
            size = measure(source if isinstance(source, bytes) else read_bytes(source))
            if size is None or min(size) < 1:
                raise place.error(f"{what} is damaged, or not a PNG, JPEG, WebP, GIF or BMP")
            check_size(place, what, *size)
            self._sizes[source] = size
        trans = node.get("trans")
        colour = place.colour("the transparent colour", trans) if trans else None
        return Image(source, *self._sizes[source], colour)


def _stored(node: Element) -> bytes:
    """The bytes in a data element or a data: address. Empty if they are damaged."""
    try:
        return base64.b64decode(node.findtext("data") or node.get("source", "").partition(",")[2])
    except ValueError:
        return b""


def check_size(place: Place, what: str, width: int, height: int) -> None:
    if max(width, height) > limits.IMAGE_PIXELS:
        raise place.error(f"{what} is {width}×{height}; the limit is {limits.IMAGE_PIXELS:,} pixels a side")


def measure(data: bytes) -> tuple[int, int] | None:
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n"):
            return _pair(">II", data, 16)
        if data.startswith(b"GIF8"):
            return _pair("<HH", data, 6)
        if data.startswith(b"BM"):
            width, height = _pair("<HH" if data[14] == 12 else "<ii", data, 18)
            return width, abs(height)  # negative when stored top row first
        if data.startswith(b"\xff\xd8"):
            return _jpeg(data)
        if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            return _webp(data)
    except (struct.error, IndexError):
        pass
    return None


def _pair(layout: str, data: bytes, at: int) -> tuple[int, int]:
    first, second = struct.unpack_from(layout, data, at)
    return first, second


def _jpeg(data: bytes) -> tuple[int, int] | None:
    at = 2
    while (at := data.find(b"\xff", at)) >= 0:
        marker, length = _pair(">BH", data, at + 1)
        if marker in _JPEG_FRAMES:
            height, width = _pair(">HH", data, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    return None


def _webp(data: bytes) -> tuple[int, int]:
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        bits = int.from_bytes(data[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = _pair("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF
