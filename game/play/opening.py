"""Opens any supported file as what it is."""

from pathlib import Path

from game.content.bundled import MAPS
from game.content.characters import read_character
from game.content.entries import open_toml
from game.content.errors import BadFileError
from game.content.files import read_bytes
from game.content.scenarios import MAP_SUFFIXES, Scenario, read_scenario, scenario_from
from game.engine.battle import Battle
from game.play import saves
from game.rules.savage.character import Character

_SCENARIO_KEYS = ("map", "figure", "terrain", "side", "options", "rules", "light", "description")


def locate(path: Path) -> Path:
    """A shipped scenario or map can be named from any folder, as "village" or "maps/village.toml"."""
    shipped = MAPS / (path.name if path.suffix else f"{path.name}.toml")
    try:
        return (
            shipped
            if path.parent in (Path(), Path("maps")) and not path.is_file() and shipped.is_file()
            else path
        )
    except OSError:
        return path


def open_file(path: Path) -> Scenario | Battle | Character:
    path = locate(path)
    suffix = path.suffix.lower()
    if suffix == saves.SUFFIX:
        return saves.load(path)
    if suffix in MAP_SUFFIXES:
        return read_scenario(path)
    if suffix != ".toml":
        read_bytes(path)  # a missing file is the likelier fault, and says so
        kinds = f"a scenario or character (.toml), a Tiled map ({', '.join(MAP_SUFFIXES)}) or a save (.json)"
        raise BadFileError(path, "", f"expected {kinds}")
    entry = open_toml(path)
    if isinstance(entry.raw("size"), list) or any(key in entry for key in _SCENARIO_KEYS):
        return scenario_from(entry)
    return read_character(entry)


def open_board(path: Path) -> Scenario | Battle:
    opened = open_file(path)
    if isinstance(opened, Character):
        raise BadFileError(
            path, "", 'this is a character; a scenario has a "size" such as [30, 20], or a "map"'
        )
    return opened


def open_scenario(path: Path) -> Scenario:
    opened = open_board(path)
    if isinstance(opened, Battle):
        raise BadFileError(path, "", "this is a save; expected a scenario or a map")
    return opened
