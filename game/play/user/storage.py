"""The user's folder, and writing a file without ever damaging the one it replaces."""

import contextlib
import os
import re
import shutil
import time
from itertools import count
from pathlib import Path

from game.content.reading.errors import BadFileError, reason
from game.content.reading.home import home

__all__ = ["delete_file", "home", "move_file", "unused_name", "write_atomically"]

_DRAFT = re.compile(r"\.[0-9a-f]{16}\.part")
_STRAY_AFTER = 60  # seconds; a newer temporary file may still be being written by another window
_tidied: dict[Path, float] = {}


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f' {number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_atomically(path: Path, data: bytes) -> None:
    try:
        target = Path(os.path.realpath(path))  # a link keeps pointing at the file
        if target.exists() and not target.is_file():
            raise BadFileError(path, "", "cannot be written: it is a folder or a device")
        if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise BadFileError(path, "", "cannot be written: it is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        _tidy(target.parent)
        _replace(target, data)
    except (OSError, ValueError) as error:
        raise BadFileError(path, "", f"cannot be written ({reason(error)})") from None


def move_file(path: Path, new: Path) -> None:
    try:
        new.parent.mkdir(parents=True, exist_ok=True)
        path.replace(new)
    except (OSError, ValueError) as error:
        raise BadFileError(path, "", f"cannot be renamed ({reason(error)})") from None


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFileError(path, "", f"cannot be deleted ({reason(error)})") from None


def _replace(target: Path, data: bytes) -> None:
    # Not from tempfile, whose files only their owner may read.
    draft = target.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # there may be no old file, or no modes on this disk
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):  # it is gone if all went well
            draft.unlink()
    _sync(target.parent)


def _sync(folder: Path) -> None:
    """Flushes the folder, so that a rename survives a power cut. Windows cannot, and is skipped."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _tidy(folder: Path) -> None:
    """Removes the temporary files that a killed process left."""
    now = time.time()
    if now - _tidied.get(folder, 0) < _STRAY_AFTER:
        return
    _tidied[folder] = now
    with contextlib.suppress(OSError):
        for name in filter(_DRAFT.fullmatch, os.listdir(folder)):
            with contextlib.suppress(OSError):
                if now - (folder / name).lstat().st_mtime > _STRAY_AFTER:
                    (folder / name).unlink()
