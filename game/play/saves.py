"""Saves: versioned JSON that holds a whole battle, at any decision."""

import operator
import re
import zlib
from functools import cache, reduce
from pathlib import Path
from typing import Any

import msgspec

from game.content.errors import BadFileError
from game.content.files import read_text
from game.core.fortune import Fortune
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.steps import Step
from game.engine.table import Table
from game.model.record import Component, Record
from game.model.setup import Setup
from game.play.storage import home, write_atomically
from game.rules.catalogue import RULE_SETS

FORMAT = 1
SUFFIX = ".json"
_KIND = "inchwise save"


def saves_folder() -> Path:
    return home() / "saves"


def autosave_path() -> Path:
    return saves_folder() / f"autosave{SUFFIX}"


def save_path(title: str) -> Path:
    """The title stays text: it cannot name another folder."""
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", title).strip(". ")[:60]
    return saves_folder() / f"{stem or 'battle'}{SUFFIX}"


def saved_games() -> list[Path]:
    """Newest first."""
    found = (path for path in saves_folder().glob(f"*{SUFFIX}") if path.is_file())
    return sorted(found, key=lambda path: -path.stat().st_mtime)


def records(base: type[Record]) -> list[type[Record]]:
    """Every kind of step, event or component that the game defines."""
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("game.")]
    return [found for kind in kinds for found in (kind, *records(kind))]


@cache
def _layout() -> Any:
    def any_of(base: type[Record]) -> Any:
        return reduce(operator.or_, records(base))

    component, step, event = any_of(Component), any_of(Step), any_of(Event)
    fields = [
        ("setup", Setup),
        ("fortune", str),
        ("pieces", dict[str, tuple[component, ...]]),  # type: ignore[valid-type]
        ("stack", tuple[step, ...]),  # type: ignore[valid-type]
        ("events", tuple[event, ...]),  # type: ignore[valid-type]
    ]
    return msgspec.defstruct("Saved", fields, forbid_unknown_fields=True)


def encode(battle: Battle) -> bytes:
    pieces, stack, fortune, events = battle.checkpoint()
    body = msgspec.json.encode(_layout()(battle.table.setup, f"{fortune:016x}", pieces, stack, events))
    return msgspec.json.encode(
        {"kind": _KIND, "format": FORMAT, "checksum": zlib.crc32(body), "battle": msgspec.Raw(body)}
    )


def decode(text: str | bytes, file: Path | str = "save") -> Battle:
    body = _verified_body(text, file)
    try:
        saved = msgspec.json.decode(body, type=_layout())
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at ")
        raise BadFileError(
            file, place.strip("`").replace("$", "battle"), f"the save is damaged: {cause}"
        ) from None
    setup: Setup = saved.setup
    if setup.rules not in RULE_SETS:
        raise BadFileError(file, "battle.setup.rules", f'"{setup.rules}" is not a rule set of this Inchwise')
    table = Table(
        RULE_SETS[setup.rules], setup, setup.lay_board(), saved.pieces, Fortune(int(saved.fortune, 16))
    )
    table.events = list(saved.events)
    return Battle(table, saved.stack)


def _verified_body(text: str | bytes, file: Path | str) -> bytes:
    try:
        document = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadFileError(file, "", f"not a save, or a damaged one ({error})") from None
    if not isinstance(document, dict) or document.get("kind") != _KIND:
        raise BadFileError(file, "kind", "this JSON is not an Inchwise save")
    version = document.get("format")
    if version != FORMAT:
        newer = isinstance(version, int) and version > FORMAT
        cause = f"{version} is from a newer Inchwise; this one reads format {FORMAT}"
        raise BadFileError(file, "format", cause if newer else "the save is damaged: no such format")
    # Encoding again makes the checksum blind to spacing and line ends.
    body = msgspec.json.encode(document.get("battle"))
    if zlib.crc32(body) != document.get("checksum"):
        raise BadFileError(file, "checksum", "the save is damaged, or was edited after it was written")
    return body


def save(battle: Battle, path: Path) -> None:
    write_atomically(path, encode(battle))


def load(path: Path) -> Battle:
    return decode(read_text(path), path)
