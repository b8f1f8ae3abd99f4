"""A file that a window writes again and again, without ever replacing what another window wrote."""

import os
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from game.content.reading.files import version_of
from game.play.user.locks import exclusive
from game.play.user.storage import delete_file, write_atomically

Fingerprint = tuple[int, int]  # size and checksum


def fingerprint(data: bytes) -> Fingerprint:
    return len(data), zlib.crc32(data)


def fingerprint_of(path: Path) -> Fingerprint | None:
    """None if it cannot be read."""
    try:
        return fingerprint(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError):
        return None


class GuardedFile:
    """It is known by its contents, so it is followed when it is renamed."""

    def __init__(
        self,
        path: Path | None,
        seen: Fingerprint | None,
        siblings: Callable[[], Iterable[Path]],
        unused: Callable[[], Path],
    ) -> None:
        """`seen` is taken before the file is read. `siblings` lists where it may be renamed to."""
        self.path, self._seen, self._siblings, self._unused = path, seen, siblings, unused
        self.has_split = False  # another window changed the file, so this one has taken a new one

    def find(self) -> Path | None:
        """Where it is now, unless another window has changed or deleted it."""
        if self._seen is None:
            return None
        if self.path and fingerprint_of(self.path) == self._seen:
            return self.path
        for path in self._siblings():
            if _size(path) == self._seen[0] and fingerprint_of(path) == self._seen:
                self.path = path
                return path
        return None

    def write(self, data: bytes) -> Path | None:
        """Returns where, or None if there is nothing new and another window has gone on from here."""
        new = fingerprint(data)
        with exclusive():
            found, path = self.find(), self.path
            taken = not found and path is not None and os.path.lexists(path)
            if taken and new == self._seen:
                return None
            if taken or path is None:
                path = self._unused()
            write_atomically(path, data)
        self.path, self._seen = path, new
        self.has_split |= taken
        return path

    def delete(self) -> None:
        """Unless another window has changed it."""
        with exclusive():
            if path := self.find():
                delete_file(path)
        self.path = self._seen = None


def _size(path: Path) -> int | None:
    version = version_of(path)
    return version[1] if version else None
