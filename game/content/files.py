"""Reads a file's bytes or text within the size limit, however it was saved."""

import codecs
import stat
from pathlib import Path

from game.content.errors import BadFileError, reason
from game.core import limits


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise BadFileError(path, "", "this is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):  # reading one might never end
            raise BadFileError(path, "", "this is a pipe or a device, not a file")
        if status.st_size > limits.FILE_BYTES:
            raise BadFileError(path, "", f"larger than the limit of {limits.FILE_BYTES // 2**20} MB")
        return path.read_bytes()
    except FileNotFoundError:
        raise BadFileError(path, "", "no such file") from None
    except (OSError, ValueError) as error:
        raise BadFileError(path, "", f"cannot be read ({reason(error)})") from None


def read_text(path: Path) -> str:
    data = read_bytes(path)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFileError(path, f"line {line}", "not UTF-8 text; save it as UTF-8") from None
