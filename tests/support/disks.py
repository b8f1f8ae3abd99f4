"""A disk that fails, for as long as a test says."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from game.play.saves.save_paths import autosave_path


def _failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def full_disk():
    return patch("os.fsync", _failing(errno.ENOSPC))


@contextmanager
def read_only(folder):
    """By a mock, since modes do not bind an administrator."""
    opened = Path.open

    def refuse(path, mode="r", *args, **keys):
        if mode[0] != "r" and path.is_relative_to(folder):
            _failing(errno.EACCES)()
        return opened(path, mode, *args, **keys)

    with patch.object(Path, "open", refuse):
        yield


def autosaved():
    """The save in autosave.json, without its mark."""
    return autosave_path().read_bytes().replace(b'"replaceable":true,', b"", 1)


def contents(folder):
    """But for locks, which hold nothing."""
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }
