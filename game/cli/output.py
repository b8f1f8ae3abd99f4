"""Writes the file that `-o` names, without replacing an input or a file of another kind."""

import os
from collections.abc import Callable
from pathlib import Path

from game.content.reading.errors import BadFileError
from game.content.reading.files import read_bytes, was_read
from game.content.savage.imports.reading import import_file
from game.play.battle.opening import open_file
from game.play.user.storage import write_atomically
from game.rules.savage.character.sheet import Character

# For each suffix: what a command writes there, and how to tell that a file holds it.
_KINDS: dict[str, tuple[str, Callable[[Path], bool]]] = {
    ".png": ("a PNG picture", lambda path: read_bytes(path).startswith(b"\x89PNG")),
    ".pdf": ("a PDF made by Inchwise", lambda path: b"/Creator (Inchwise)" in read_bytes(path)),
    ".txt": ("a stat block", lambda path: bool(import_file(path))),
    ".toml": ("a Savage Worlds character", lambda path: isinstance(open_file(path), Character)),
}


def write_output(path: Path, data: bytes) -> None:
    """Call it after the command has read everything that it needs."""
    if os.path.isfile(path) and path.stat().st_size:
        kind, holds_kind = _KINDS[path.suffix.lower()]
        if was_read(path):
            raise BadFileError(path, "", "not replaced, because this command reads it; choose another name")
        try:
            same_kind = holds_kind(path)
        except BadFileError:
            same_kind = False
        if not same_kind:
            raise BadFileError(path, "", f"not replaced, because it is not {kind}; choose another name")
    write_atomically(path, data)
