"""Writes the file that `-o` names, without replacing an input or a file of another kind."""

import os
from collections.abc import Callable
from pathlib import Path

from game.content.reading.errors import BadFileError
from game.content.reading.files import read_bytes, was_read
from game.content.savage.imports.importing import import_file
from game.play.battle.opening import open_file
from game.play.user.storage import write_atomically
from game.rules.savage.character.sheet import Character

_PNG_HEADER = 24  # bytes, up to the end of the width and height


def _is_earlier_picture(path: Path, new: bytes) -> bool:
    """Version 0.1.0 did not sign its pictures, so one of the very same size counts too."""
    old = read_bytes(path)
    return b"tEXtSoftware\0Inchwise" in old[:100] or old[:_PNG_HEADER] == new[:_PNG_HEADER]


# For each suffix: what a command writes there, and whether a file holds that, given the new contents.
_KINDS: dict[str, tuple[str, Callable[[Path, bytes], bool]]] = {
    ".png": ("a picture made by Inchwise", _is_earlier_picture),
    ".pdf": ("a PDF made by Inchwise", lambda path, _: b"/Creator (Inchwise)" in read_bytes(path)),
    ".txt": ("a stat block", lambda path, _: bool(import_file(path))),
    ".toml": ("a Savage Worlds character", lambda path, _: isinstance(open_file(path), Character)),
}


def write_output(path: Path, data: bytes) -> None:
    """Writes the file. Call this after the command has read everything that it needs."""
    if os.path.isfile(path) and path.stat().st_size:
        kind, holds_kind = _KINDS[path.suffix.lower()]
        if was_read(path):
            raise BadFileError(path, "", "not replaced, because this command reads it; choose another name")
        try:
            same_kind = holds_kind(path, data)
        except BadFileError:
            same_kind = False
        if not same_kind:
            raise BadFileError(path, "", f"not replaced, because it is not {kind}; choose another name")
    write_atomically(path, data)
