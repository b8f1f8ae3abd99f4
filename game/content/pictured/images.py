"""A map's one picture: measured and held to the limits before it is decoded."""

from __future__ import annotations

import io
import struct
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.errors import BadFileError
from game.content.tiled.images import check_size, measure
from game.content.tiled.place import Place

if TYPE_CHECKING:
    from PIL.Image import Image

DAMAGE = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, struct.error)  # as Pillow has it
_ORIENTATION = 0x0112


def picture_size(data: bytes, file: Path, place: str = "") -> tuple[int, int]:
    """The way up that it is shown."""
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
    """With only its header read. `Image.open` would apply a lower limit than ours."""
    from PIL import JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    readers: dict[bytes, Callable[[io.BytesIO], Image]] = {
        b"\x89P": PngImagePlugin.PngImageFile,
        b"\xff\xd8": JpegImagePlugin.JpegImageFile,
        b"RI": WebPImagePlugin.WebPImageFile,
    }
    if data[:2] not in readers:
        raise ValueError("it is not a PNG, JPEG or WebP")
    with warnings.catch_warnings(action="ignore"):  # of damaged notes, which do no harm
        return readers[data[:2]](io.BytesIO(data))


def orientation(image: Image) -> int:
    """How the camera was held, from 1 to 8. From 5 up, it was on its side."""
    with warnings.catch_warnings(action="ignore"):
        held = image.getexif().get(_ORIENTATION) if image.format == "JPEG" else 1
    return held if isinstance(held, int) and 1 <= held <= 8 else 1
