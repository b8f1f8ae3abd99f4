"""Where a battle is autosaved: in its own file once a person has played in it, and in autosave.json.

autosave.json is a copy of the last battle of any window, marked as replaceable. An unmarked one may be a
battle's only file, so it is moved among the unfinished battles instead of being replaced.
"""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.reading.errors import BadFileError
from game.content.reading.files import read_bytes
from game.play.saves import saves
from game.play.saves.save_paths import SUFFIX, autosave_path, saves_in, unfinished_folder
from game.play.user.guarded_file import Fingerprint, GuardedFile, fingerprint
from game.play.user.locks import exclusive
from game.play.user.storage import delete_file, move_file, write_atomically

_MARK = b'{"replaceable":true,'


class Source(NamedTuple):
    """The file that a battle is resumed from."""

    path: Path
    seen: Fingerprint | None

    @classmethod
    def of(cls, path: Path) -> "Source":
        """Fingerprints the file. Call this before loading, since another window may write at any time."""
        try:
            save = read_bytes(path) if path.suffix.lower() == SUFFIX else None
        except BadFileError:
            save = None
        if save and save.startswith(_MARK):
            save = b"{" + save.removeprefix(_MARK)
        return cls(path, None if save is None else fingerprint(save))


def unfinished_battles() -> list[Path]:
    """The files of unfinished battles, newest first."""
    return saves_in(unfinished_folder())


def is_replaceable(path: Path) -> bool:
    with suppress(OSError):
        if path == autosave_path():
            with path.open("rb") as file:
                return file.read(len(_MARK)) == _MARK
    return False


def forget_copy_of(save: Fingerprint | None) -> None:
    """Deletes autosave.json if it copies that save, so that Continue cannot bring a deleted battle back."""
    if is_replaceable(autosave_path()) and Source.of(autosave_path()).seen == save:
        delete_file(autosave_path())


class BattleFiles:
    def __init__(self, title: str, source: Source | None) -> None:
        inside = source and Path(os.path.realpath(source.path)).parent == unfinished_folder().resolve()
        self.own = GuardedFile(
            unfinished_folder() / source.path.name if source and inside else None,
            source.seen if source else None,
            unfinished_battles,
            partial(saves.unused_path, unfinished_folder(), title, SUFFIX),
        )
        self._stored: bytes | None = None

    def store(self, save: bytes, played: bool, over: bool) -> None:
        with exclusive():
            _keep_unmarked_autosave()
            written, is_new = None, save != self._stored
            if over:
                self.own.delete()
            elif (played or self.own.find() or self.own.path) and not (written := self.own.write(save)):
                return
            if is_new or written:
                write_atomically(autosave_path(), _MARK + save[1:])
            if written:  # given equal times, Continue opens the battle's own file
                with suppress(OSError):
                    status = written.stat()
                    os.utime(autosave_path(), ns=(status.st_atime_ns, status.st_mtime_ns))
        self._stored = save


def _keep_unmarked_autosave() -> None:
    path = autosave_path()
    if os.path.isfile(path) and not is_replaceable(path):
        title = saves.glance(path).name or "Earlier autosave"
        move_file(path, saves.unused_path(unfinished_folder(), title, SUFFIX))
