"""The user's folder, and writing a file without ever damaging the one it replaces."""

import contextlib
import os
import secrets
import shutil
from pathlib import Path

from game.content.errors import BadFileError, reason
from game.content.home import home

__all__ = ["home", "write_atomically"]


def write_atomically(path: Path, data: bytes) -> None:
    try:
        target = Path(os.path.realpath(path))  # a link keeps pointing at the file
        if target.exists() and not target.is_file():
            raise BadFileError(path, "", "cannot be written: it is a folder or a device")
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace(target, data)
    except (OSError, ValueError) as error:
        raise BadFileError(path, "", f"cannot be written ({reason(error)})") from None


def _replace(target: Path, data: bytes) -> None:
    # Not from tempfile, whose files only their owner may read.
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # there may be no old file, or no modes on this disk
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
