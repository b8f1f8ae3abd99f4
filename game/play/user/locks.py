"""Locks between the windows that share a user's folder. The system frees those of a killed process."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.reading.errors import BadFileError, reason
from game.content.reading.home import home

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LONGEST_WAIT = 10  # seconds


def locks_folder() -> Path:
    return home() / "locks"


@contextmanager
def exclusive() -> Iterator[None]:
    """A re-entrant lock that makes other windows wait, so a file cannot change between check and write."""
    from filelock import FileLock  # slow to import

    lock = FileLock(locks_folder() / "writing.lock", is_singleton=True)
    if not _acquire(lock, _LONGEST_WAIT):
        raise BadFileError(home(), "", "cannot be written: another window is still writing there")
    try:
        yield
    finally:
        lock.release()


class Claim:
    """Marks a file as in use, until it is released or the process ends."""

    def __init__(self, lock: BaseFileLock) -> None:
        self._lock = lock

    def release(self) -> None:
        if self._lock.is_locked:
            with suppress(BadFileError, OSError), exclusive():
                self._lock.release()
                os.unlink(self._lock.lock_file)
            self._lock.release()


def claim(path: Path) -> Claim | None:
    """Claims a path, which need not exist; None if this window or another has claimed it already."""
    from filelock import FileLock

    name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]
    lock = FileLock(locks_folder() / f"{name}.lock", thread_local=False)
    with exclusive():
        return Claim(lock) if _acquire(lock, 0) else None


def is_claimed(path: Path) -> bool:
    with exclusive():
        if free := claim(path):
            free.release()
    return free is None


def _acquire(lock: BaseFileLock, seconds: float) -> bool:
    try:
        locks_folder().mkdir(parents=True, exist_ok=True)
        lock.acquire(seconds, poll_interval=0.005)
    except TimeoutError:
        return False
    except (OSError, ValueError) as error:
        raise BadFileError(home(), "", f"cannot be written ({reason(error)})") from None
    return True
