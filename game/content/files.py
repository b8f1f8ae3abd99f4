"""Reads a file's bytes or text within the size limit, however it was saved."""

import codecs
from pathlib import Path

from game.content.errors import BadFileError
from game.core import limits


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadFileError(path, "", "this is a folder, not a file")
        too_big = path.stat().st_size > limits.FILE_BYTES
        with path.open("rb") as file:
            data = b"" if too_big else file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadFileError(path, "", "no such file") from None
    except (OSError, ValueError) as error:
        raise BadFileError(path, "", f"cannot be read ({getattr(error, 'strerror', error)})") from None
    if too_big or len(data) > limits.FILE_BYTES:
        raise BadFileError(path, "", f"larger than the limit of {limits.FILE_BYTES // 2**20} MB")
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFileError(path, f"line {line}", "not UTF-8 text; save it as UTF-8") from None
