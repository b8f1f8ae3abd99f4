"""The scenarios in the user's folder: listing them, and writing a draft as one."""

import os
from pathlib import Path
from typing import Any

from game.content import library
from game.content.bundled import MAPS, map_path
from game.content.drafts import Draft, scenarios_folder
from game.play.saves import save_path
from game.play.storage import write_atomically

_LAST = ("grid", "options", "side", "objective", "zone", "terrain", "figure", "pin", "tokens")


def own_scenarios() -> list[Path]:
    """Newest first."""
    found = (path for path in scenarios_folder().glob("*.toml") if os.path.isfile(path))
    return sorted(found, key=lambda path: (-path.stat().st_mtime, path))


def scenario_path(title: str) -> Path:
    return scenarios_folder() / f"{save_path(title).stem}.toml"


def write_scenario(draft: Draft, path: Path) -> None:
    import tomlkit  # slow to import

    written = _repointed(draft.written, draft.scenario.file.parent, path.parent)
    if reference := draft.scenario.setup.map:
        tiled = map_path(reference)
        by_name = tiled.parent == MAPS and not os.path.exists(path.parent / tiled.name)
        written["map"] = tiled.name if by_name else _seen_from(path.parent, tiled)
    keys = sorted(written, key=lambda key: _LAST.index(key) if key in _LAST else -1)
    write_atomically(path, tomlkit.dumps({key: written[key] for key in keys}).encode())


def _repointed(value: Any, old: Path, new: Path, key: str = "") -> Any:
    """A copy in which each character file is named from the new folder."""
    if isinstance(value, dict):
        return {name: _repointed(item, old, new, name.casefold()) for name, item in value.items()}
    if isinstance(value, list):
        return [_repointed(item, old, new) for item in value]
    if key == "character" and isinstance(value, str) and not library.look_up("characters", value):
        return _seen_from(new, old / value.strip().replace("\\", "/"))
    return value


def _seen_from(folder: Path, file: Path) -> str:
    """What lies inside the folder moves with it, and anything else stays where it is."""
    folder, file = folder.resolve(), file.resolve()
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()
