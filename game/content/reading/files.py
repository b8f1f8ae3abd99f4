"""Finds a file, and reads its bytes or text within the size limit, however it was saved."""

import os
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path, PurePosixPath

from game.content.reading.errors import BadFileError, reason
from game.core import limits

Version = tuple[int, int] | None  # when a file was written, and its size; None if it is missing
Sources = tuple[tuple[Path, Version], ...]

_recorders: ContextVar[tuple[dict[Path, Version], ...]] = ContextVar("noted", default=())


def version_of(path: Path) -> Version:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_size)


@contextmanager
def recording_reads() -> Iterator[dict[Path, Version]]:
    """Collects every file that is read inside the block, with its version just before reading."""
    read: dict[Path, Version] = {}
    token = _recorders.set((*_recorders.get(), read))
    try:
        yield read
    finally:
        _recorders.reset(token)


def record_read(path: Path) -> None:
    for read in _recorders.get():
        read.setdefault(path, version_of(path))


def was_read(path: Path) -> bool:
    """Whether the file has been read, under any name, since `recording_reads` began."""
    return any(os.path.exists(each) and path.samefile(each) for read in _recorders.get() for each in read)


def find_file(folder: Path, written: str) -> Path:
    """Finds a path written on any system: with backslashes, other capitals or other forms of accents."""
    path = folder
    for part in PurePosixPath(written.replace("\\", "/")).parts:
        with suppress(OSError, ValueError):
            if not os.path.exists(path / part):
                alike = [name for name in os.listdir(path) if _caseless(name) == _caseless(part)]
                part = alike[0] if len(alike) == 1 else part
        path /= part
    if not os.path.exists(path):
        record_read(path)  # its arrival would be a change
    return path


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


def read_bytes(path: Path) -> bytes:
    record_read(path)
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
    """Reads UTF-8, UTF-16 with a byte-order mark, or else Windows-1252."""
    from bs4 import UnicodeDammit  # slow to import

    # It tries these in order. A statistical detector misreads short UTF-8 files.
    return UnicodeDammit(read_bytes(path), user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Sorted by name. Hidden files are left out: macOS leaves one beside each file that it copies."""
    found = sorted(folder.glob("[!.]*"))
    return [path for path in found if path.suffix.lower() == suffix and os.path.isfile(path)]


def toml_files(*folders: Path) -> list[Path]:
    return [path for folder in folders for path in files_in(folder, ".toml")]
