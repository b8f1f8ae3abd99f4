"""The autosave: packed between frames, and written to the disk by another thread."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.errors import BadFileError
from game.content.files import read_bytes
from game.engine.battle import Battle
from game.play import finished, saves
from game.play.packing import Packer, Parts
from game.play.places import SUFFIX, autosave_path, saves_folder
from game.play.storage import write_atomically

Store = Callable[[bytes], None]  # runs on the writer's thread, so it is given nothing that changes

_writer = ThreadPoolExecutor(1, "autosave")  # one, so that writes keep their order


def wait_for_writes() -> None:
    _writer.submit(int).result()


class Autosave:
    """It keeps the battle that it replaces one file back."""

    def __init__(self, battle: Battle, resumed: bool) -> None:
        """`resumed`: the battle came from the autosave, so that holds no other to set aside."""
        self._battle, self._owns_file, self._packer = battle, resumed, Packer()
        self._last: Callable[[], None] | None = None
        self._writing: Future[None] | None = None
        self._latest: Parts = []
        self._asked: list[Parts] = []  # the last two moments at which a person was asked
        self._fault: BaseException | None = None

    def keep(self, asked: bool = False) -> None:
        """Returns at once. If the disk is slower than the play, only the newest moment is written."""
        parts = self._latest = self._packer.pack(self._battle)
        if asked and parts not in self._asked[-1:]:
            self._asked = [*self._asked[-1:], parts]
        ended = None if self._battle.pending else finished.path_for(self._battle)
        self._last = partial(self._write, parts, self._store(), ended)
        self._send()

    def finish(self) -> None:
        """Waits for the last moment kept to be on the disk, and tries once more if it is not."""
        wait_for_writes()
        if self._fault:
            self._send()
            wait_for_writes()

    @property
    def trouble(self) -> BadFileError | None:
        """Why the last write failed, if it did."""
        fault = self._fault
        if fault is None or isinstance(fault, BadFileError):
            return fault
        raise fault

    def keep_earlier(self) -> Path | None:
        """Saves the last moment but one at which a person was asked, under a name of its own."""
        earlier = [parts for parts in self._asked if parts != self._latest]
        if not earlier:
            return None
        title = f"{self._battle.table.setup.name[:40]}, before the error"
        path = saves.unused_path(saves_folder(), title, SUFFIX)
        write_atomically(path, saves.sealed(earlier[-1]))
        return path

    def _send(self) -> None:
        if self._writing:
            self._writing.cancel()  # unless it has begun
        self._writing = _writer.submit(self._last) if self._last else None

    def _write(self, parts: Parts, store: Store, ended: Path | None) -> None:
        try:
            store(save := saves.sealed(parts))
            if ended:
                finished.store(ended, save)
        except Exception as error:  # `trouble` passes it to the window's thread
            self._fault = error
        else:
            self._fault = None

    def _store(self) -> Store:
        return partial(self._replace, autosave_path())

    def _replace(self, path: Path, save: bytes) -> None:
        if not self._owns_file:
            _set_aside(path)
            self._owns_file = True
        write_atomically(path, save)


def _set_aside(path: Path) -> None:
    """As a copy, so that there is something to continue at every moment."""
    aside = path.with_stem("autosave of the battle before")
    with suppress(OSError):  # there is none yet; any other trouble shows when writing
        status = path.stat()
        try:
            save = read_bytes(path)
        except BadFileError:
            if path.is_file():
                path.replace(aside)
            return
        write_atomically(aside, save)
        os.utime(aside, ns=(status.st_atime_ns, status.st_mtime_ns))
