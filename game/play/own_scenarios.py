"""The scenarios in the user's folder: listing them, and writing a draft as one."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from game.content.bundled import MAPS, map_path
from game.content.drafts import Draft, Written, scenarios_folder, updated
from game.content.entries import Entry, open_toml
from game.content.errors import BadFileError
from game.content.files import find_file
from game.content.rulebooks import find_character
from game.play.gathering import Gathering
from game.play.saves import save_path
from game.play.storage import write_atomically

_LAST = ("grid", "options", "side", "objective", "zone", "mark", "terrain", "figure", "pin", "copy", "tokens")


def own_scenarios() -> list[Path]:
    """Newest first."""
    found = (path for path in scenarios_folder().glob("*.toml") if os.path.isfile(path))
    return sorted(found, key=lambda path: (-path.stat().st_mtime, path))


def scenarios_on(map_file: Path) -> Iterator[Entry]:
    """Those of the user's scenarios that are set on a map, newest first."""
    for file in own_scenarios():
        with contextlib.suppress(BadFileError, OSError, ValueError):
            entry = open_toml(file)
            if map_file.samefile(find_file(file.parent, entry.text("map"))):
                yield entry


def scenario_path(title: str) -> Path:
    return scenarios_folder() / f"{save_path(title).stem}.toml"


def write_scenario(draft: Draft, path: Path) -> None:
    import tomlkit  # slow to import

    scenario, gathering, written = draft.scenario, Gathering(path), dict(draft.written)
    if reference := scenario.setup.map:
        tiled = map_path(reference)
        by_name = tiled.parent == MAPS and not os.path.exists(path.parent / tiled.name)
        written["map"] = tiled.name if by_name else gathering.map(tiled, scenario.map)
    figures = [
        _repointed(figure, scenario.file, scenario.setup.rules, gathering)
        for figure in draft.tables("figure")
    ]
    written = updated(written, figure=figures, copy=gathering.tables)
    keys = sorted(written, key=lambda key: _LAST.index(key) if key in _LAST else -1)
    write_atomically(path, tomlkit.dumps({key: written[key] for key in keys}).encode())


def _repointed(figure: Written, old: Path, rules: str, gathering: Gathering) -> Written:
    """With its character's file named from the new folder."""
    if not isinstance(word := figure["character"], str):
        return figure
    try:
        character = find_character(word.replace("\\", "/"), old, "", rules=rules)
    except BadFileError:  # it has gone or is broken, and the scene must be saved all the same
        character = None
    return figure | {"character": gathering.character(word, old.parent, rules, character)}
