"""A campaign's progress: one file, which holds the camp and any fight that is under way."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.content.reading.errors import BadFileError, lacking
from game.content.reading.files import read_bytes, read_text
from game.engine.battle import Battle
from game.model.components import Figure
from game.model.record import Value
from game.model.setup import LEVEL_HINTS, USUAL_LEVEL
from game.play.migrations.upgrade import FORMAT
from game.play.saves import saves
from game.play.saves.documents import decode_as, decode_upgraded, require_format
from game.play.saves.save_paths import SUFFIX, copies_folder, progress_path, progress_paths
from game.play.user.guarded_file import GuardedFile, fingerprint_of
from game.play.user.storage import unused_name, write_atomically
from game.rules.savage.character.advances import Career

_KIND = "inchwise campaign"
_Count = Annotated[int, msgspec.Meta(ge=0)]


class Member(Value, frozen=True):
    career: Career
    earned: _Count = 0  # Advances
    settled: _Count = 0  # how many of the Advances taken can no longer be undone, having seen a fight


class CampaignState(Value, frozen=True):
    party: dict[str, Member]
    won: _Count = 0
    defeats: _Count = 0
    beaten: bool = False  # whether the last fight was lost
    supplies: _Count = 0
    level: str = USUAL_LEVEL


class _File(msgspec.Struct):
    """The progress file, loosely typed so that its kind and format are checked first."""

    kind: Any = None
    format: Any = None
    standing: msgspec.Raw = msgspec.Raw(b"null")
    camp: msgspec.Raw = msgspec.Raw(b"null")
    fight: msgspec.Raw = msgspec.Raw(b"null")


def progress_file(campaign: Path, path: Path | None = None) -> GuardedFile:
    """The campaign's progress file; a new one if `path` is None. Call this before reading `path`."""
    return GuardedFile(
        path or progress_path(campaign),
        fingerprint_of(path) if path else None,
        partial(progress_paths, campaign),
        partial(unused_name, copies_folder(campaign), "copy", SUFFIX),
    )


def set_aside(file: GuardedFile) -> None:
    """Keeps one backup of the progress that a fresh start replaces."""
    if path := file.find():
        write_atomically(path.with_suffix(".before"), read_bytes(path))


def encode_progress(standing: CampaignState, camp: bytes, fight: bytes | None) -> bytes:
    """The progress file's bytes. `camp` and `fight` are encoded saves."""
    parts = (msgspec.json.encode(standing), camp, fight or b"null")
    return msgspec.json.encode(_File(_KIND, FORMAT, *map(msgspec.Raw, parts)))


def read_progress(path: Path) -> tuple[CampaignState, Battle, Battle | None]:
    file: _File = decode_as(_File, read_text(path), path)
    if file.kind != _KIND:
        raise BadFileError(path, "kind", "this JSON is not the progress of an Inchwise campaign")
    require_format(file.format, FORMAT, path)
    standing: CampaignState = decode_upgraded(CampaignState, file.standing, file.format, path, "standing")
    if standing.level not in LEVEL_HINTS:
        raise BadFileError(path, "standing.level", lacking("level", standing.level, LEVEL_HINTS))
    camp = saves.decode(bytes(file.camp), path)
    if set(standing.party) != {who for who, _ in camp.table.world.each(Figure)}:
        raise BadFileError(path, "standing.party", "damaged: these are not the figures in the camp")
    try:
        for member in standing.party.values():
            member.career.character  # noqa: B018 - so that a fault shows while the file can be named
    except (KeyError, ValueError):
        raise BadFileError(path, "standing.party", "damaged: a character lacks a Trait") from None
    return standing, camp, None if bytes(file.fight) == b"null" else saves.decode(bytes(file.fight), path)
