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
    """The file's size and checksum; None if it cannot be read."""
    try:
        return fingerprint(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError):
        return None


class GuardedFile:
    """A file that is recognised by its contents, so that it is still found after a rename."""

    def __init__(
        self,
        path: Path | None,
        seen: Fingerprint | None,
        siblings: Callable[[], Iterable[Path]],
        unused: Callable[[], Path],
    ) -> None:
        """Take `seen` before reading the file. `siblings` lists the paths that it may be renamed to."""
        self.path, self._seen, self._siblings, self._unused = path, seen, siblings, unused
        self.has_split = False  # another window changed the file, so this window now uses a new one

    def find(self) -> Path | None:
        """The file's present path; None if another window has changed or deleted the file."""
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
        """Writes the data and returns the path; None if the data is old and another window has the file."""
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
        """Deletes the file, unless another window has changed it."""
        with exclusive():
            if path := self.find():
                delete_file(path)
        self.path = self._seen = None


def _size(path: Path) -> int | None:
    version = version_of(path)
    return version[1] if version else None
