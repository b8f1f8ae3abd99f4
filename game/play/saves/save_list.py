"""The battles in the user's folder: listing, renaming and deleting them."""

import os
from pathlib import Path
from typing import NamedTuple

from game.content.reading.errors import BadFileError
from game.content.reading.files import version_of
from game.content.reading.text import printable
from game.play.saves import finished, saves, unfinished
from game.play.saves.save_paths import autosave_path, saves_folder, saves_in, unfinished_folder, written_at
from game.play.user.guarded_file import Fingerprint, fingerprint_of
from game.play.user.locks import exclusive
from game.play.user.storage import delete_file, move_file


class Listed(NamedTuple):
    path: Path
    title: str
    glance: saves.Glance
    written: float  # seconds since the epoch
    seen: Fingerprint | None

    @property
    def is_autosave(self) -> bool:
        return self.path.parent == unfinished_folder() or self.path == autosave_path()


def _listed(path: Path, title: str) -> Listed:
    seen = fingerprint_of(path)
    return Listed(path, printable(title), saves.glance(path), written_at(path) / 1e9, seen)


def own_battles() -> list[Listed]:
    """Unfinished battles and named saves, newest first."""
    paths = saves_in(unfinished_folder(), saves_folder())
    return [_listed(path, path.stem) for path in paths if not unfinished.is_replaceable(path)]


def finished_battles() -> list[Listed]:
    return [_listed(path, finished.title_of(path)) for path in finished.finished_battles()]


def renamed_path(battle: Listed, title: str) -> Path:
    """The battle's path after a rename. A finished one becomes a named save, which is never pruned."""
    return (unfinished_folder() if battle.is_autosave else saves_folder()) / saves.save_path(title).name


def is_taken(battle: Listed, title: str) -> bool:
    """Whether another battle has that name. Some disks ignore case, so the battle itself may match."""
    path = renamed_path(battle, title)
    same = str(path).casefold() == str(battle.path).casefold() and version_of(path) == version_of(battle.path)
    return os.path.lexists(path) and not same


def rename(battle: Listed, title: str) -> None:
    with exclusive():
        _require_unchanged(battle)
        if is_taken(battle, title):
            raise BadFileError(renamed_path(battle, title), "", "another battle has this name")
        move_file(battle.path, renamed_path(battle, title))


def delete(battle: Listed) -> None:
    with exclusive():
        _require_unchanged(battle)
        delete_file(battle.path)
        unfinished.forget_copy_of(battle.seen)


def _require_unchanged(battle: Listed) -> None:
    if fingerprint_of(battle.path) != battle.seen:
        raise BadFileError(battle.path, "", "another window has changed it since it was listed")
