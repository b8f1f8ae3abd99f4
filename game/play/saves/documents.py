"""What the game's JSON files share: a format number, and errors that name the field."""

from pathlib import Path
from typing import Any

import msgspec

from game.content.reading.errors import BadFileError, too_new
from game.content.reading.text import shown
from game.play.migrations.upgrade import FORMAT, upgraded


class NewerFileError(BadFileError):
    """The file has a newer format than this version reads, and may be undamaged."""


def decode_as(layout: Any, text: str | bytes | msgspec.Raw, file: Path | str, root: str = "") -> Any:
    try:
        return msgspec.json.decode(text, type=layout)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at ")
        place = place.replace("`", "").replace("$", root).lstrip(".")
        raise BadFileError(file, place, f"damaged, or from a newer Inchwise ({cause[:200]})") from None
    except msgspec.DecodeError as error:
        raise BadFileError(file, "", f"damaged, or not JSON ({error})") from None
    except RecursionError:
        raise BadFileError(file, "", "damaged: its values are nested too deeply") from None


def decode_upgraded(layout: Any, text: bytes | msgspec.Raw, version: int, file: Path | str, root: str) -> Any:
    """Like `decode_as`, for a part of a file that an older release may have written."""
    if version < FORMAT:
        text = msgspec.json.encode(upgraded(decode_as(Any, text, file), version, file, root))
    return decode_as(layout, text, file, root)


def require_format(version: object, newest: int, file: Path | str) -> None:
    if type(version) is not int or version < 1:
        raise BadFileError(file, "format", f"damaged: {shown(version)} is not a format number")
    if version > newest:
        raise NewerFileError(file, "format", too_new(version, newest))
