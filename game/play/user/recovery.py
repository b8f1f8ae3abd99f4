"""Drafts: autosaves of unsaved edits, which are offered back if their window ends without asking."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from game.content.reading.errors import BadFileError, reason
from game.content.reading.files import files_in, read_bytes
from game.content.reading.home import home
from game.play.migrations.upgrade import upgraded
from game.play.user import locks
from game.play.user.edited_file import EditedFile
from game.play.user.storage import write_atomically

T = TypeVar("T")
Kind = Literal["scene", "character", "Saga character", "warband"]


class Work(msgspec.Struct, frozen=True):
    """What a draft's file holds."""

    kind: Kind
    name: str
    file: EditedFile | None  # the file being edited, if there is one yet
    state: Any  # the editor's own; it is encoded on another thread, so it must never change
    format: Literal[1, 2] = 2


def drafts_folder() -> Path:
    return home() / "drafts"


def abandoned_drafts() -> list[Path]:
    """The drafts that belong to no running window, newest first."""
    files = files_in(drafts_folder(), ".json")
    if not files:
        return []
    with locks.exclusive():
        free = [path for path in files if not locks.is_claimed(path) and path.exists()]
        return sorted(free, key=lambda path: -path.stat().st_mtime_ns)


def read_work(path: Path) -> Work:
    try:
        work = msgspec.json.decode(read_bytes(path), type=Work)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadFileError(path, "", f"damaged: {error}") from None
    return Work(work.kind, work.name, work.file, upgraded(work.state, work.format, path, "state"))


class DraftKeeper:
    """Keeps one editor's draft, and holds a claim on it so that no other window touches it."""

    def __init__(self) -> None:
        self.path = drafts_folder() / f"{os.urandom(8).hex()}.json"
        self.trouble: Exception | None = None  # why the last write failed
        self._claim: locks.Claim | None = None
        self._work: Work | None = None
        self._writing: Future[None] | None = None

    def take_over(self, path: Path) -> None:
        """Adopts an abandoned draft."""
        self.path, self._claim = path, locks.claim(path)
        if not (self._claim and path.exists()):
            self.release()
            raise BadFileError(path, "", "another window has restored or discarded it")

    def state_as(self, work: Work, kind: type[T]) -> T:
        try:
            return msgspec.convert(work.state, kind, str_keys=True)
        except msgspec.ValidationError as error:
            raise BadFileError(self.path, "", f"damaged: {error}") from None

    def keep(self, work: Work | None) -> None:
        """Queues a write of the draft and returns at once. None means that nothing is unsaved."""
        if work != self._work:
            self._work = work
            self._send(lambda: self._write(work))

    def discard(self) -> None:
        if self._work or self._writing or self._claim:
            self._work = None
            self._send(lambda: self._write(None)).result()

    def abandon(self, work: Work) -> None:
        """Writes the draft now, and releases it so that it will be offered back."""
        self._send(lambda: self._write(work)).result()
        if self.trouble:
            raise self.trouble
        self.release()

    def release(self) -> None:
        if self._claim:
            self._claim.release()
        self._claim = None

    def _send(self, job: Callable[[], None]) -> Future[None]:
        from game.play.saves.autosave import writer  # late, so the menu need not import the engine

        if self._writing:
            self._writing.cancel()  # does nothing once the write has begun
        self._writing = writer.submit(job)
        return self._writing

    def _write(self, work: Work | None) -> None:
        try:
            if work:
                self._claim = self._claim or locks.claim(self.path)
                write_atomically(self.path, msgspec.json.encode(work))
            elif self._claim:
                self._remove()
        except Exception as error:
            self.trouble = error
        else:
            self.trouble = None

    def _remove(self) -> None:
        try:
            with suppress(FileNotFoundError):
                self.path.unlink()
        except OSError as error:
            raise BadFileError(self.path, "", f"cannot be deleted ({reason(error)})") from None
        finally:
            self.release()
