"""Measures a map's picture, and checks it against the limits before it is decoded."""

from __future__ import annotations

import io
import struct
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.maps.tiled.art.images import check_size, measure
from game.content.maps.tiled.place import Place
from game.content.reading.errors import BadFileError
from game.core import limits

if TYPE_CHECKING:
    from PIL.Image import Image

DAMAGE = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, struct.error)  # as Pillow has it
_ORIENTATION = 0x0112


def picture_size(data: bytes, file: Path, place: str = "") -> tuple[int, int]:
    """The picture's width and height, once it is turned upright."""
    size = measure(data)
    if not size or min(size) < 1:
        raise BadFileError(file, place, "the picture is damaged, or not a PNG, JPEG or WebP")
    check_size(Place(file, place, {}), "the picture", *size)
    try:
        image = unopened(data)
        if image.size != size:
            raise ValueError("it gives two different sizes")
        return size[::-1] if orientation(image) > 4 else size
    except DAMAGE as error:
        raise BadFileError(file, place, f"the picture is damaged ({error})") from None


def unopened(data: bytes) -> Image:
    """The image with only its header read."""
    import PIL.Image

    PIL.Image.MAX_IMAGE_PIXELS = limits.IMAGE_PIXELS**2 // 2  # it refuses at twice this: our limit
    try:
        with warnings.catch_warnings(action="ignore"):  # of its size, or of damaged notes
            return PIL.Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
    except (PIL.UnidentifiedImageError, PIL.Image.DecompressionBombError):
        raise ValueError("its header is not that of a sound PNG, JPEG or WebP") from None


def orientation(image: Image) -> int:
    """The EXIF orientation, from 1 to 8. From 5 up, the picture is on its side."""
    with warnings.catch_warnings(action="ignore"):
        held = image.getexif().get(_ORIENTATION) if image.format in ("JPEG", "MPO") else 1
    return held if isinstance(held, int) and 1 <= held <= 8 else 1
