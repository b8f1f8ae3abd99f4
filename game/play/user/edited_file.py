"""The file that an editor has open, and whether anything else has changed it since."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from game.content.reading.errors import BadFileError
from game.content.reading.files import read_bytes
from game.play.user.locks import exclusive


class ChangedOnDiskError(BadFileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "", "it has changed since it was opened here")


class EditedFile(Struct, frozen=True):
    """A file as it was last read or written here."""

    name: bytes  # the path, which need not be valid Unicode
    digest: str

    @classmethod
    def at(cls, path: Path) -> "EditedFile":
        data = read_bytes(path) if os.path.isfile(path) else b""
        return cls(os.fsencode(path.absolute()), hashlib.sha256(data).hexdigest())

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.name))


@contextmanager
def unchanged(file: EditedFile | None) -> Iterator[None]:
    """Raises if the file has changed, and blocks other windows' writes meanwhile. A missing file passes."""
    with exclusive():
        if file and os.path.isfile(file.path) and EditedFile.at(file.path) != file:
            raise ChangedOnDiskError(file.path)
        yield
