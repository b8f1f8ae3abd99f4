"""Finds a file, and reads its bytes or text within the size limit, however it was saved."""

import codecs
import os
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path, PurePosixPath

from game.content.errors import BadFileError, reason
from game.core import limits

Version = tuple[int, int] | None  # when a file was written, and its size; None if it is missing
Sources = tuple[tuple[Path, Version], ...]

_noted: ContextVar[tuple[dict[Path, Version], ...]] = ContextVar("noted", default=())


class NotTextError(BadFileError):
    pass


def version_of(path: Path) -> Version:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_size)


@contextmanager
def noting_reads() -> Iterator[dict[Path, Version]]:
    """Gathers every file that is read meanwhile, as it was just before."""
    read: dict[Path, Version] = {}
    token = _noted.set((*_noted.get(), read))
    try:
        yield read
    finally:
        _noted.reset(token)


def note_read(path: Path) -> None:
    for read in _noted.get():
        read.setdefault(path, version_of(path))


def find_file(folder: Path, written: str) -> Path:
    """Paths from other systems have backslashes, careless capitals and accents composed otherwise."""
    path = folder
    for part in PurePosixPath(written.replace("\\", "/")).parts:
        with suppress(OSError, ValueError):
            if not os.path.exists(path / part):
                alike = [name for name in os.listdir(path) if _caseless(name) == _caseless(part)]
                part = alike[0] if len(alike) == 1 else part
        path /= part
    if not os.path.exists(path):
        note_read(path)  # its arrival would be a change
    return path


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def read_bytes(path: Path) -> bytes:
    note_read(path)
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
        raise NotTextError(path, f"line {line}", "not UTF-8 text; save it as UTF-8") from None


def toml_files(*folders: Path) -> list[Path]:
    """Hidden files are left out: macOS leaves one beside each file that it copies."""
    found = (path for folder in folders for path in sorted(folder.glob("[!.]*")))
    return [path for path in found if path.suffix.lower() == ".toml" and os.path.isfile(path)]
