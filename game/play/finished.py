"""The last few finished battles, kept unasked so that they can be replayed."""

import re
import zlib
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

import msgspec

from game.engine.battle import Battle
from game.play import places, saves
from game.play.places import saves_folder
from game.rules.tactics.victory import BattleEnded

KEPT = 10
_MARK = re.compile(r" [0-9a-f]{8}$")


def folder() -> Path:
    return saves_folder() / "finished"


def finished_battles() -> list[Path]:
    """Newest first."""
    return saves.saved_games(folder())


def title_of(path: Path) -> str:
    return _MARK.sub("", path.stem)


def keep(battle: Battle) -> None:
    """The file is named for the fight, so healing afterwards or loading it again makes no second copy."""
    fight = tuple(takewhile(lambda event: not isinstance(event, BattleEnded), battle.table.events))
    title, mark = saves.save_path(battle.table.setup.name).stem, zlib.crc32(msgspec.json.encode(fight))
    path = folder() / f"{title} {mark:08x}{places.SUFFIX}"
    saves.save(battle, path)
    others = [other for other in finished_battles() if other != path and _MARK.search(other.stem)]
    for old in others[KEPT - 1 :]:
        with suppress(OSError):  # one too many does no harm
            old.unlink()
