"""Finds a saved battle's map again after a move, or on another computer."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import structs

from game.content.editing.drafts import scenarios_folder
from game.content.maps.map_files import TILED, open_map
from game.content.maps.tiled import TiledMap
from game.content.reading.bundled import MAPS, map_path, map_reference
from game.content.reading.errors import BadFileError
from game.content.reading.files import find_file, read_text, toml_files
from game.content.reading.home import home
from game.content.reading.toml_table import open_toml
from game.model.setup import Setup
from game.play.saves.documents import decode_as
from game.play.user.guarded_file import fingerprint_of
from game.play.user.locks import exclusive
from game.play.user.storage import write_atomically

_PLACES_KEPT = 5
_DEEPEST = 8  # how many folders of an old path are tried under a new root


def linked(setup: Setup, file: Path) -> Setup:
    """The set-up with `file` as its map. The map's earlier paths are kept, to search later."""
    reference = map_reference(file)
    was = [place for place in (setup.map, *setup.map_was) if place and place != reference]
    checksum = None if is_shipped(reference) else _checksum(file)  # a release may repaint a shipped map
    return structs.replace(setup, map=reference, map_checksum=checksum, map_was=tuple(was[:_PLACES_KEPT]))


def with_map_found(setup: Setup, near: Path) -> Setup:
    """The set-up, pointing to where its map is now; unchanged if not found. `near` is the save's folder."""
    if setup.map is None:
        return setup
    here = map_path(setup.map)
    is_whole = is_shipped(setup.map) or here.suffix.lower() not in TILED  # a Tiled map may have lost a part
    if is_whole and os.path.isfile(here) and setup.map_checksum in (None, _checksum(here)):
        return setup
    found = _search(setup, Path(os.path.abspath(near)))
    return setup if found is None or found in _existing([here]) else linked(setup, found)


def open_for(setup: Setup, file: Path) -> TiledMap:
    """Opens the file as the art of a battle under way. Raises BadFileError if the size differs."""
    tiled = open_map(file, setup.grid)
    if tiled.size != setup.size:
        sizes = "it is {}×{} squares, and this battle's map is {}×{}".format(*tiled.size, *setup.size)
        raise BadFileError(file, "", sizes)
    return tiled


def map_name(setup: Setup) -> str:
    return _parts(setup.map or "")[-1].removeprefix("shipped:")


def remember(setup: Setup, file: Path) -> None:
    """Records where the player says that the map is, for every save that has lost it."""
    with exclusive():
        places = _remembered() | {_key(setup): map_reference(file)}
        write_atomically(_remembered_path(), msgspec.json.format(msgspec.json.encode(places)))


def _search(setup: Setup, near: Path) -> Path | None:
    references = [setup.map or "", *setup.map_was[:_PLACES_KEPT]]
    pointed = [map_path(place) for place in [_remembered().get(_key(setup))] if place]
    known = [map_path(place) for place in references]
    likely: list[Path] = []
    for reference in references:
        for file, is_its_copy in _in_scenarios(setup.name, reference, near):
            (known if is_its_copy else likely).append(file)
        likely += _by_path(reference, near)
    pointed, known, likely = (_existing(files) for files in (pointed, known, likely))
    if not pointed and {*known, *likely} <= {*_existing([map_path(references[0])])}:
        return None
    if setup.map_checksum is not None:
        same = [file for file in (*known, *likely) if _checksum(file) == setup.map_checksum]
        return next((file for file in (*same, *pointed, *known) if _opened(setup, file)), None)
    if found := next((file for file in (*pointed, *known) if _opened(setup, file)), None):
        return found
    # With no checksum a name is the only evidence, so the player chooses between different files.
    fitting = [file for file in likely if _has_its_terrain(setup, file)]
    return fitting[0] if len({_checksum(file) for file in fitting}) == 1 else None


def _in_scenarios(name: str, reference: str, near: Path) -> Iterator[tuple[Path, bool]]:
    """The maps and bundled copies of scenarios that may be this battle's, and whether that is certain."""
    wanted = _folded(reference)
    for scenario in toml_files(*dict.fromkeys((near, scenarios_folder()))):
        with suppress(BadFileError, OSError, ValueError):
            entry, folder = open_toml(scenario), scenario.parent
            copies = [(str(copy.raw("of")), copy.text("file")) for copy in entry.tables("copy")]
            for original, file in (*copies, (entry.text("map"),) * 2):
                parts = [part for part in _folded(original) if part != ".."]
                if parts[-1:] != wanted[-1:]:
                    continue
                certain = map_reference(find_file(folder, original)) == reference
                same_folders = len(parts) > 1 and parts == wanted[-len(parts) :]
                if certain or same_folders or (entry.text("name") or scenario.stem) == name:
                    yield find_file(folder, file), certain


def _by_path(reference: str, near: Path) -> Iterator[Path]:
    """Candidate paths: beside the save, or the old folders under a root that may have moved."""
    parts = _parts(reference)[-_DEEPEST:]
    yield find_file(near, parts[-1])
    roots = (near, near.parent, home(), home().parent, Path(os.path.expanduser("~")), MAPS.parent)
    for start in range(len(parts) - 1):
        for root in dict.fromkeys(roots):
            yield find_file(root, "/".join(parts[start:]))
    if len(parts) > 1:
        yield from (find_file(root, parts[-1]) for root in (near.parent, home()) if root.name == parts[-2])


def _existing(files: list[Path]) -> list[Path]:
    return [*dict.fromkeys(file.resolve() for file in files if os.path.isfile(file))]


def _opened(setup: Setup, file: Path) -> TiledMap | None:
    try:
        return open_for(setup, file)
    except BadFileError:
        return None


def _has_its_terrain(setup: Setup, file: Path) -> bool:
    """Whether the map has the saved terrain. Only shapes are compared, which every release reads alike."""
    tiled, saved = (
        _opened(setup, file),
        {(piece.line, piece.area) for piece in setup.terrain[: setup.painted]},
    )
    return tiled is not None and all((p.line, p.area) in saved for p in tiled.terrain if p.kind != "light")


def _checksum(file: Path) -> int | None:
    seen = fingerprint_of(file)
    return seen[1] if seen else None


def is_shipped(reference: str) -> bool:
    return map_path(reference) != Path(reference)


def _parts(reference: str) -> list[str]:
    """The parts of a path that may have been written on any operating system."""
    return [part for part in re.split(r"[\\/]", reference) if part] or [""]


def _folded(reference: str) -> list[str]:
    return _parts(reference.casefold())


def _key(setup: Setup) -> str:
    return (setup.map or "") + (f" #{setup.map_checksum:08x}" if setup.map_checksum is not None else "")


def _remembered_path() -> Path:
    return home() / "moved-maps.json"


def _remembered() -> dict[str, str]:
    """The map locations that the player has given; none if their file is damaged."""
    try:
        places: dict[str, str] = decode_as(dict[str, str], read_text(_remembered_path()), _remembered_path())
    except BadFileError:
        return {}
    return places
