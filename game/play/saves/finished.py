"""The last few finished battles, kept automatically so that they can be replayed."""

import re
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from game.engine.battle import Battle
from game.play.saves import saves
from game.play.saves.save_paths import SUFFIX, saves_folder, saves_in
from game.play.user.storage import write_atomically
from game.rules.tactics.missions.victory import BattleEnded

KEPT = 10
_MARKED = 500  # how many of the last events go into the name's checksum
_MARK = re.compile(r" [0-9a-f]{8}$")


def folder() -> Path:
    return saves_folder() / "finished"


def finished_battles() -> list[Path]:
    """The files of finished battles, newest first."""
    return saves_in(folder())


def title_of(path: Path) -> str:
    return _MARK.sub("", path.stem)


def path_for(battle: Battle) -> Path:
    """A finished battle's file, named from its ending so that healing or reloading makes no second copy."""
    events = battle.table.events
    end = next(
        (at for at in reversed(range(len(events))) if isinstance(events[at], BattleEnded)), len(events)
    )
    mark = zlib.crc32(msgspec.json.encode(events[max(0, end - _MARKED) : end]), end)
    return folder() / f"{saves.save_path(battle.table.setup.name).stem} {mark:08x}{SUFFIX}"


def store(path: Path, save: bytes) -> None:
    write_atomically(path, save)
    others = [other for other in finished_battles() if other != path and _MARK.search(other.stem)]
    for old in others[KEPT - 1 :]:
        with suppress(OSError):  # one too many does no harm
            old.unlink()
