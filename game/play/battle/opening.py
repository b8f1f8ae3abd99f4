"""Opens any supported file: a scenario, a map, a save or a character."""

import os
import re
from pathlib import Path

from game.content.library.character_lookup import read_rules, read_under
from game.content.library.file_format import Sheet
from game.content.reading.bundled import MAPS
from game.content.reading.errors import BadFileError
from game.content.reading.files import read_bytes, read_text
from game.content.reading.toml_table import open_toml
from game.content.reading.warnings import Warnings
from game.content.savage import warbands
from game.content.savage.campaign_files import own_folder
from game.content.scenario.scenarios import MAP_SUFFIXES, Scenario, read_map_alone, scenario_from
from game.engine.battle import Battle
from game.play.saves import save_paths, saves

_SCENARIO_KEYS = ("map", "figure", "terrain", "side", "options", "light", "description")
_BARE = {"format", "rules"}
_FOLDERS = {"campaign": own_folder, "warband": warbands.own_folder}
_TILED_PARTS = {
    ".tsx": "tileset",
    ".tsj": "tileset",
    ".tx": "template",
    ".tj": "template",
    ".tiled-project": "project",
    ".world": "world",
}
_TILED_JSON = re.compile(r'"tilewidth"\s*:\s*[0-9]')  # Tiled also saves maps as .json


def locate(path: Path) -> Path:
    """The file that a path means. "village" or "maps/village.toml" finds a shipped one from any folder."""
    shipped = MAPS / (path.name if path.suffix else f"{path.name}.toml")
    bare = path.parent in (Path(), Path("maps"))
    return shipped if bare and not os.path.isfile(path) and os.path.isfile(shipped) else path


def open_file(path: Path, notes: Warnings | None = None) -> Scenario | Battle | Sheet:
    """The file's contents. A scenario carries its own warnings; `notes` collects a character's."""
    path = locate(path)
    suffix = path.suffix.lower()
    if suffix == save_paths.SUFFIX:
        text = read_text(path)
        return read_map_alone(path) if _TILED_JSON.search(text) else saves.load(path)
    if suffix in MAP_SUFFIXES:
        return read_map_alone(path)
    if suffix != ".toml":
        read_bytes(path)  # raises if the file is missing, which is the likelier fault
        if part := _TILED_PARTS.get(suffix):
            raise BadFileError(path, "", f"this is a Tiled {part}; open one of its maps (.tmx or .tmj)")
        kinds = f"a scenario or character (.toml), a map ({', '.join(MAP_SUFFIXES)}) or a save (.json)"
        raise BadFileError(path, "", f"expected {kinds}")
    entry = open_toml(path, notes)
    if "fight" in entry or "member" in entry:
        kind = "campaign" if "fight" in entry else "warband"
        raise BadFileError(
            path, "", f"this is a {kind}; put it in {_FOLDERS[kind]()} and choose it from the menu"
        )
    if (
        isinstance(entry.raw("size"), list)
        or any(key in entry for key in _SCENARIO_KEYS)
        or set(entry) <= _BARE
    ):
        return scenario_from(entry)
    character: Sheet = read_under(read_rules(entry), entry)
    return character


def open_board(path: Path) -> Scenario | Battle:
    opened = open_file(path)
    if not isinstance(opened, Scenario | Battle):
        raise BadFileError(
            path, "", 'this is a character; a scenario has a "size" such as [30, 20], or a "map"'
        )
    return opened


def open_scenario(path: Path) -> Scenario:
    opened = open_board(path)
    if isinstance(opened, Battle):
        raise BadFileError(path, "", "this is a save; expected a scenario or a map")
    return opened
