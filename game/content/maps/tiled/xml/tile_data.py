"""Decodes a tile layer's data in any of Tiled's encodings, never unpacking more than the layer holds."""

import base64
import sys
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.content.maps.tiled.place import Place, quoted
from game.core import limits

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Gids = NDArray[np.uint32]
_GID_BYTES = 4


class Block(NamedTuple):
    """A rectangle of tiles: a whole layer, or one chunk of an infinite map's."""

    x: int
    y: int
    gids: Gids


def parts_of(place: Place, layer: Element) -> list[tuple[Element, int, int]]:
    """The elements that hold the layer's tiles, each with its declared width and height."""
    data = layer.find("data")
    if data is None:
        raise place.error("the tile data is missing")
    parts = [(chunk, chunk) for chunk in data.findall("chunk")] or [(data, layer)]
    return [
        (part, place.integer(sized, "width", least=0), place.integer(sized, "height", least=0))
        for part, sized in parts
    ]


def check_total(place: Place, tiles: int) -> None:
    if tiles * _GID_BYTES > limits.FILE_BYTES:
        raise place.error(f"the tile layers unpack to more than the limit of {limits.FILE_BYTES // 2**20} MB")


def decode(place: Place, layer: Element, infinite: bool) -> list[Block]:
    blocks = []
    for part, width, height in parts_of(place, layer):
        if infinite and not len(part) and not (part.text or "").strip():
            continue  # nothing is painted on this layer yet
        gids = _gids(place, layer.findall("data")[0], part, width * height)
        if len(gids) != width * height:
            raise _miscounted(place, len(gids), width * height)
        x, y = (place.integer(layer, axis, 0) + place.integer(part, axis, 0) for axis in "xy")
        blocks.append(Block(x, y, gids.reshape(height, width)))
    return blocks


def _miscounted(place: Place, found: int, count: int) -> Exception:
    fault = "short" if found < count else "long"
    return place.error(
        f"the tile data is too {fault}: {found:,} tiles where the layer's size needs {count:,}"
    )


def _gids(place: Place, data: Element, part: Element, count: int) -> Gids:
    encoding = place.choice("encoding", data.get("encoding") or "xml", ("xml", "csv", "base64"))
    text = (part.text or "").strip()
    if encoding == "base64":
        return np.frombuffer(_unpack(place, text, data.get("compression"), count), dtype="<u4")
    if encoding == "xml":
        words = [tile.get("gid", "0") for tile in part.findall("tile")]
    else:
        text = text.removesuffix(",")
        if text.count(",") > count:
            raise _miscounted(place, text.count(",") + 1, count)
        words = text.split(",") if text else []
    numbers = {word: _gid(place, word) for word in dict.fromkeys(words)}
    return np.array([numbers[word] for word in words], dtype=np.uint32)


def _gid(place: Place, word: str) -> int:
    digits = word.strip().removesuffix(".0")  # as some scripts write JSON
    if not (digits.isdecimal() and len(digits) <= 10 and int(digits) < 2**32):
        raise place.error(f"the tile data holds {quoted(digits)}, which is not a tile's number")
    return int(digits)


def _unpack(place: Place, text: str, compression: str | None, count: int) -> bytes:
    method = place.choice("compression", compression or "none", ("none", "zlib", "gzip", "zstd"))
    size = count * _GID_BYTES
    try:
        raw, complete = base64.b64decode("".join(text.split()), validate=True), True
        if method != "none":
            # 32 lets zlib take either header.
            stream = zstd.ZstdDecompressor() if method == "zstd" else zlib.decompressobj(32 + zlib.MAX_WBITS)
            raw, complete = stream.decompress(raw, size + 1), stream.eof
    except (ValueError, zlib.error, zstd.ZstdError) as error:
        raise place.error(f"the tile data is damaged ({error})") from None
    if len(raw) > size:
        raise place.error(
            f"the tile data is too large: it unpacks past the limit of the layer's size, {count:,} tiles"
        )
    if not complete or len(raw) % _GID_BYTES:
        raise place.error("the tile data is damaged (it is cut short)")
    return raw
