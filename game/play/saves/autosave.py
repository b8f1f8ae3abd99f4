"""The autosave: packed between frames, and written to the disk by another thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.content.reading.errors import BadFileError
from game.engine.battle import Battle
from game.play.saves import finished, saves
from game.play.saves.packing import Packer, Parts
from game.play.saves.save_paths import SUFFIX, saves_folder
from game.play.saves.unfinished import BattleFiles, Source
from game.play.user.guarded_file import GuardedFile

Store = Callable[[bytes], None]  # runs on the writer's thread, so must use nothing that changes

writer = ThreadPoolExecutor(1, "autosave")  # one, so that writes keep their order


def wait_for_writes() -> None:
    writer.submit(int).result()


class Autosave:
    """Saves a battle in the background. A subclass says where the bytes go."""

    def __init__(self, battle: Battle, file: GuardedFile) -> None:
        self._battle, self.file, self._packer = battle, file, Packer()
        self._last: Callable[[], None] | None = None
        self._writing: Future[None] | None = None
        self._latest: Parts = []
        self._asked: list[Parts] = []  # the last two states in which a person was asked
        self._fault: BaseException | None = None

    def keep(self, asked: bool = False, played: bool = False) -> None:
        """Queues a save and returns at once. If the disk falls behind, only the newest is written.

        `asked`: a person is being asked now. `played`: a person has played in the battle.
        """
        parts = self._latest = self._packer.pack(self._battle)
        if asked and parts not in self._asked[-1:]:
            self._asked = [*self._asked[-1:], parts]
        ended = None if self._battle.pending else finished.path_for(self._battle)
        self._last = partial(self._write, parts, self._store(played), ended)
        self._send()

    def finish(self) -> None:
        """Waits for the last queued save to be written, and tries once more if that failed."""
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
        """Saves, under a new name, the last state before this one in which a person was asked."""
        earlier = [parts for parts in self._asked if parts != self._latest]
        if not earlier:
            return None
        title = f"{self._battle.table.setup.name[:40]}, before the error"
        return saves.write_new(saves_folder(), title, SUFFIX, saves.with_checksum(earlier[-1]))

    def _send(self) -> None:
        if self._writing:
            self._writing.cancel()  # does nothing once the write has begun
        self._writing = writer.submit(self._last) if self._last else None

    def _store(self, played: bool) -> Store:
        raise NotImplementedError

    def _write(self, parts: Parts, store: Store, ended: Path | None) -> None:
        try:
            save = saves.with_checksum(parts)
            if ended:  # first, since `store` deletes the battle's unfinished file
                finished.store(ended, save)
            store(save)
        except Exception as error:  # `trouble` passes it to the window's thread
            self._fault = error
        else:
            self._fault = None


class BattleAutosave(Autosave):
    """The autosave of any battle outside a campaign."""

    def __init__(self, battle: Battle, source: Source | None = None) -> None:
        self._files = BattleFiles(battle.table.setup.name, source)
        super().__init__(battle, self._files.own)

    def _store(self, played: bool) -> Store:
        return partial(self._files.store, played=played, over=not self._battle.pending)
