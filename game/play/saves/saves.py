"""Saves: versioned JSON that holds a whole battle, at any decision."""

import operator
import re
import zlib
from functools import cache, reduce
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from game.content.reading.errors import BadFileError
from game.content.reading.files import read_text
from game.content.reading.text import printable
from game.core.dice.rng import Rng
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE, Clock
from game.model.pins import PinnedTemplate
from game.model.record import Component, Record
from game.model.setup import Setup
from game.play.migrations.upgrade import FORMAT
from game.play.savage import guide  # noqa: F401 - it defines records that no rule set imports
from game.play.saves.documents import NewerFileError, decode_as, decode_upgraded, require_format
from game.play.saves.moved_maps import with_map_found
from game.play.saves.packing import Packer, Parts
from game.play.saves.save_paths import SUFFIX, saves_folder
from game.play.saves.save_validation import check_playable, check_replay, faults
from game.play.user.locks import exclusive
from game.play.user.storage import unused_name, write_atomically
from game.rules.catalogue import RULE_SETS
from game.rules.tactics.active_effects import ActiveEffect, ActiveEffects
from game.rules.tactics.fog import knowledge  # noqa: F401 - it defines records that no rule set imports

_KIND = "inchwise save"
# Names that a save may not take: the autosave's, and Windows devices.
_RESERVED = re.compile(r"(autosave|con|prn|aux|nul|(com|lpt)[0-9])(\.|$)", re.IGNORECASE)


class _Envelope(msgspec.Struct):
    """A save's outer object, loosely typed so that any JSON object gets a clear error."""

    kind: Any = None
    format: Any = None
    checksum: Any = None
    battle: msgspec.Raw = msgspec.Raw(b"null")


class _Named(msgspec.Struct):
    name: str


class _Part(msgspec.Struct):
    tag: str = msgspec.field(name="is")
    round: Any = 0


class _Outline(msgspec.Struct):
    setup: _Named
    pieces: dict[str, list[_Part]]
    stack: list[msgspec.Raw]


class Glance(NamedTuple):
    state: Literal["going", "finished", "newer", "damaged"]
    name: str = ""
    round: int = 0


def save_path(title: str) -> Path:
    """The path for a save with that title, which cannot name another folder, a device or the autosave."""
    stem = re.sub(r'[<>:"/\\|?*]', "_", printable(title)).strip(". ")[:60].rstrip(". ")
    stem = f"_{stem}" if _RESERVED.match(stem) else stem
    return saves_folder() / f"{stem or 'battle'}{SUFFIX}"


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    return unused_name(folder, save_path(title).stem, suffix)


def write_new(folder: Path, title: str, suffix: str, data: bytes) -> Path:
    """Writes under a name that no file has, safely against other windows, and returns the path."""
    with exclusive():
        write_atomically(path := unused_path(folder, title, suffix), data)
    return path


def glance(path: Path) -> Glance:
    """A save's state, name and round, read quickly. Only loading shows whether its parts agree."""
    try:
        outline = decode_as(_Outline, _verified_body(read_text(path), path)[0], path)
    except BadFileError as error:
        return Glance("newer" if isinstance(error, NewerFileError) else "damaged")
    clocks = (part for part in outline.pieces.get(TABLE, ()) if part.tag == Clock.__struct_config__.tag)
    number = next((clock.round for clock in clocks if isinstance(clock.round, int)), 0)
    return Glance("going" if outline.stack else "finished", outline.setup.name, number)


def records(base: type[Record]) -> list[type[Record]]:
    """Every kind of step, event or component that the game defines."""
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("game.")]
    return [found for kind in kinds for found in (kind, *records(kind))]


@cache
def layout() -> Any:
    effect = reduce(operator.or_, records(ActiveEffect))

    def any_of(base: type[Record]) -> Any:
        kinds = (ActiveEffects[effect] if kind is ActiveEffects else kind for kind in records(base))  # type: ignore[valid-type]
        return reduce(operator.or_, kinds)

    component, step, event = any_of(Component), any_of(Step), any_of(Event)
    fields = [
        ("setup", Setup),
        ("fortune", str),
        ("pieces", dict[str, tuple[component, ...]]),  # type: ignore[valid-type]
        ("start", dict[str, tuple[component, ...]]),  # type: ignore[valid-type]
        ("stack", tuple[step, ...]),  # type: ignore[valid-type]
        ("events", tuple[event, ...]),  # type: ignore[valid-type]
        ("pins", tuple[PinnedTemplate, ...]),
    ]
    return msgspec.defstruct("Saved", fields, forbid_unknown_fields=True)


def encode(battle: Battle) -> bytes:
    return with_checksum(Packer().pack(battle))


def with_checksum(parts: Parts) -> bytes:
    """The whole save file, with its checksum. Joining and summing, unlike encoding, let threads run."""
    body = b"".join(parts)
    head = f'{{"kind":"{_KIND}","format":{FORMAT},"checksum":{zlib.crc32(body)},"battle":'
    return b"".join((head.encode(), body, b"}"))


def decode(text: str | bytes, file: Path | str = "save") -> Battle:
    saved = decode_upgraded(layout(), *_verified_body(text, file), file, "battle")
    setup: Setup = saved.setup
    for place, cause in faults(setup, saved.pieces):
        raise BadFileError(file, f"battle.{place}", cause)
    try:
        rng = Rng(int(saved.fortune, 16))
        table = Table(RULE_SETS[setup.rules], setup, setup.lay_board(), saved.pieces, rng)
        table.events = list(saved.events)
        battle = Battle(table, saved.stack, saved.start)
        battle.pins = saved.pins
        check_playable(battle)
    except Exception as error:  # any rule may trip over parts that contradict each other
        raise BadFileError(file, "battle", "the save is damaged: its parts do not agree") from error
    return battle


def _verified_body(text: str | bytes, file: Path | str) -> tuple[bytes, int]:
    """The JSON of the battle, and its format."""
    envelope: _Envelope = decode_as(_Envelope, text, file)
    if envelope.kind != _KIND:
        raise BadFileError(file, "kind", "this JSON is not an Inchwise save")
    require_format(envelope.format, FORMAT, file)
    body = bytes(envelope.battle)
    if zlib.crc32(body) != envelope.checksum:
        # Perhaps an editor has only changed its spacing or its line ends.
        body = msgspec.json.encode(decode_as(Any, body, file))
    if zlib.crc32(body) != envelope.checksum:
        raise BadFileError(file, "checksum", "the save is damaged, or was edited after it was written")
    return body, envelope.format


def save(battle: Battle, path: Path) -> None:
    write_atomically(path, encode(battle))


def load(path: Path) -> Battle:
    battle = decode(read_text(path), path)
    battle.table.setup = with_map_found(battle.table.setup, path.parent)
    return battle


def require_replayable(battle: Battle, file: Path | str) -> None:
    try:
        check_replay(battle)
    except Exception as error:  # any event may fail on a start that does not match it
        raise BadFileError(file, "battle.start", "its log does not lead from its start to its end") from error
