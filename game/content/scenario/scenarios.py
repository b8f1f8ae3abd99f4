"""Reads a scenario, or a map as one."""

import os
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct, structs

from game.content.library import library
from game.content.library.character_lookup import FILE_FORMATS, find_character, read_rules
from game.content.maps.map_files import MAP_KINDS, is_picture, open_map
from game.content.maps.pictures.grids import read_grid
from game.content.maps.tiled import TiledMap, Zone
from game.content.reading.bundled import MAPS, map_reference
from game.content.reading.errors import BadFileError
from game.content.reading.files import find_file
from game.content.reading.structs import keys_of, read_struct
from game.content.reading.text import printable
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.scenario.copies import resolve_copies
from game.content.scenario.figures import PlacedFigure, check_places, name_figures, read_figure
from game.content.scenario.markings import read_markings, warn_of_markings
from game.content.scenario.objectives import read_objectives
from game.content.scenario.options import read_options
from game.content.scenario.pins import read_pins
from game.content.scenario.riders import seat_riders
from game.content.scenario.sides import read_sides, usual_side
from game.content.scenario.terrain import read_terrain
from game.content.scenario.zones import read_zones
from game.core import limits
from game.core.board import Board
from game.core.terrain import Light
from game.engine.contracts.recruits import Recruit
from game.model.pins import PinnedTemplate
from game.model.setup import Setup
from game.rules.catalogue import RULE_SETS

MAP_SUFFIXES = tuple(MAP_KINDS)
_ONE_SIDE = "a battle needs figures on at least two sides"
# Each of these has a reader of its own.
_PARTS = (
    "format", "rules", "map", "grid", "options", "side", "terrain", "figure", "zone", "objective", "pin",
    "tokens", "mark", "copy", "saved_by",
)  # fmt: skip


class ScenarioTable(Struct, frozen=True):
    """The plain values at the top of a scenario file."""

    name: str = ""
    description: str = ""
    briefing: str = ""
    size: tuple[int, int] = (0, 0)
    light: Light | None = None
    map_figures: bool = True


@dataclass(frozen=True, eq=False)
class Scenario:
    file: Path
    setup: Setup
    board: Board
    recruits: tuple[Recruit, ...]
    description: str = ""
    map: TiledMap | None = None
    warnings: tuple[str, ...] = ()
    zones: tuple[Zone, ...] = ()  # its own, and the map's for any other side
    pins: tuple[PinnedTemplate, ...] = ()


def shipped_scenarios() -> list[Path]:
    return sorted(MAPS.glob("*.toml"))


def read_scenario(path: Path) -> Scenario:
    return read_map_alone(path) if path.suffix.lower() in MAP_SUFFIXES else scenario_from(open_toml(path))


def read_map_alone(path: Path) -> Scenario:
    return _assemble(TomlTable(path, "", {}), path)


def scenario_from(entry: TomlTable, tiled: TiledMap | None = None) -> Scenario:
    """Reads a scenario's table. Pass `tiled` if its map has been read already."""
    entry.allow((*keys_of(ScenarioTable), *_PARTS))
    entry = resolve_copies(entry).entry
    if ("size" in entry) == ("map" in entry):
        raise entry.error("", 'give either "size", for a blank mat, or "map"')
    return _assemble(entry, _find_map(entry) if "map" in entry else None, tiled)


def _find_map(entry: TomlTable) -> Path:
    """Looks beside the scenario and then, for a bare file name, among the shipped maps."""
    written = entry.path_text("map")
    beside = find_file(entry.file.parent, written)
    for path in (beside, *[find_file(MAPS, written)] * ("/" not in written)):
        if os.path.isfile(path):  # Path.is_file raises for a name that is too long
            return path
    raise entry.error("map", f"no such file: {beside}")


def _assemble(entry: TomlTable, map_path: Path | None, tiled: TiledMap | None = None) -> Scenario:
    written, rules = read_struct(entry, ScenarioTable, also=_PARTS), read_rules(entry)
    options = read_options(entry.table("options"), RULE_SETS[rules])
    markings = read_markings(entry)
    if (grid := read_grid(entry)) and not (map_path and is_picture(map_path)):
        raise entry.error("grid", 'only a "map" that is a plain picture takes a grid')
    if map_path and not (tiled and tiled.markings == markings and grid in (None, tiled.grid)):
        tiled = open_map(map_path, grid, markings)
    warn_of_markings(entry, tiled)
    size = tiled.size if tiled else written.size
    if not all(1 <= extent <= limits.MAP_CELLS for extent in size):
        raise entry.error("size", f"a side must be from 1 to the limit of {limits.MAP_CELLS} cells")
    listed = seat_riders(_read_figures(entry, rules, map_path, tiled if written.map_figures else None))
    described = read_sides(entry)
    ids = {key: side.id for key, side in described.items()}
    recruits = name_figures(listed, ids)
    painted = tiled.terrain if tiled else ()
    title = written.name or (tiled.name if tiled else None) or entry.file.stem
    setup = Setup(
        name=printable(title),
        rules=rules,
        size=size,
        sides=tuple(
            described.get(key) or usual_side(side, not n) for n, (key, side) in enumerate(ids.items())
        ),
        terrain=read_terrain(entry, painted, size),
        light=written.light or (tiled.light if tiled else None) or "day",
        options=options,
        map=map_reference(map_path) if map_path else None,
        painted=len(painted),
        grid=tiled.grid if tiled else None,
    )
    board = setup.lay_board()
    objectives = read_objectives(entry, setup.sides, recruits, board)
    setup = structs.replace(setup, objectives=objectives, briefing=written.briefing)
    zones = read_zones(entry, size, tiled.zones if tiled else ())
    pins = read_pins(entry)
    _warn_of_sides(entry, recruits)
    warnings = (*(tiled.warnings if tiled else ()), *check_places(listed, board), *entry.warnings)
    warnings += tuple(library.warnings())
    return Scenario(entry.file, setup, board, recruits, written.description, tiled, warnings, zones, pins)


def _read_figures(
    entry: TomlTable, rules: str, map_path: Path | None, tiled: TiledMap | None
) -> list[PlacedFigure]:
    on_map = tiled.figures if tiled else ()
    if len(on_map) + len(entry.items("figure")) > limits.FIGURES:
        raise entry.error("figure", f"past the limit of {limits.FIGURES} figures")
    listed = []
    for figure in on_map:
        assert map_path
        character = find_character(figure.character, map_path, figure.place, entry.warnings, rules)
        own_id, side = printable(figure.id).strip(), printable(figure.side).strip()
        listed.append(
            PlacedFigure(Recruit(own_id, "", side, figure.at, character), str(map_path), figure.place)
        )
    tokens = entry.table("tokens")
    return listed + [read_figure(figure, tokens, FILE_FORMATS[rules]) for figure in entry.tables("figure")]


def _warn_of_sides(entry: TomlTable, recruits: tuple[Recruit, ...]) -> None:
    fielded = {recruit.side for recruit in recruits} or {"blue", "red"}  # the stock warbands' sides
    for side in entry.tables("side"):
        if side.text("id") not in fielded:
            side.warn("no figure is on this side")
    if len(fielded) == 1:
        entry.warn(_ONE_SIDE)


def require_opponents(scenario: Scenario) -> None:
    if len({recruit.side for recruit in scenario.recruits}) < 2:
        raise BadFileError(scenario.file, "figure", _ONE_SIDE)


def is_unmarked(scenario: Scenario) -> bool:
    """Whether this is a Tiled map, opened by itself, that gave no terrain."""
    tiled = scenario.map
    return bool(tiled and tiled.layers and not scenario.setup.terrain and scenario.file == tiled.art.file)
