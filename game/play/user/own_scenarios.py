"""The scenarios in the user's folder: listing them, and writing a draft as one."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from game.content.editing.drafts import Draft, scenarios_folder, updated
from game.content.reading.bundled import MAPS, map_path
from game.content.reading.errors import BadFileError
from game.content.reading.files import find_file, toml_files
from game.content.reading.toml_table import TomlTable, open_toml, parse_toml
from game.content.reading.user_id import user_id, user_id_path
from game.content.scenario.copies import character_in
from game.play.saves.saves import save_path
from game.play.user.locks import exclusive
from game.play.user.scenario_bundle import ScenarioBundle
from game.play.user.storage import write_atomically

_HEADED = (
    "grid",
    "options",
    "side",
    "objective",
    "zone",
    "mark",
    "terrain",
    "figure",
    "pin",
    "copy",
    "tokens",
)


def own_scenarios() -> list[Path]:
    """The user's scenario files, newest first."""
    return sorted(toml_files(scenarios_folder()), key=lambda path: (-path.stat().st_mtime, path))


def scenarios_on(map_file: Path) -> Iterator[TomlTable]:
    """Those of the user's scenarios that are set on a map, newest first."""
    for file in own_scenarios():
        with contextlib.suppress(BadFileError, OSError, ValueError):
            entry = open_toml(file)
            if map_file.samefile(find_file(file.parent, entry.text("map"))):
                yield entry


def scenario_path(title: str) -> Path:
    return find_file(scenarios_folder(), f"{save_path(title).stem}.toml")


def write_scenario(draft: Draft, path: Path) -> None:
    """Writes the draft, keeping the comments and layout of the file that it was opened from."""
    from game.content.editing.toml_edits import rewritten  # slow to import

    scenario, written = draft.scenario, dict(draft.written)
    bundle = ScenarioBundle(path, scenario.file, scenario.setup.rules)
    if reference := scenario.setup.map:
        tiled = map_path(reference)
        by_name = tiled.parent == MAPS and not os.path.exists(find_file(path.parent, tiled.name))
        written["map"] = tiled.name if by_name else bundle.map(tiled, scenario.map)
    figures = draft.tables("figure")
    characters = bundle.characters(character_in(TomlTable(path, "", figure)) for figure in figures)
    figures = [
        figure | {"character": named} if isinstance(named, str) else figure
        for figure, named in zip(figures, characters, strict=True)
    ]
    signature = _signature() if figures or reference else None
    written = updated(written, saved_by=signature, figure=figures, copy=bundle.tables)
    if text := draft.source.text:  # ids first, so that each comment follows its own figure
        entry = parse_toml(path, text)
        as_opened = updated({key: entry.raw(key) for key in entry}, figure=draft.source.figures)
        text = rewritten(text, as_opened, _HEADED)
    write_atomically(path, rewritten(text, written, _HEADED).encode())


def _signature() -> str:
    with exclusive():
        if not user_id():
            write_atomically(user_id_path(), f"{os.urandom(8).hex()}\n".encode())
    return user_id()
