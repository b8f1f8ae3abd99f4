"""Reads a scenario, or a Tiled map as one."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from game.content.bundled import MAPS, map_reference
from game.content.characters import find_character
from game.content.entries import Entry, fold, open_toml
from game.content.errors import BadFileError
from game.content.figures import Listed, check_places, enrol, read_figure
from game.content.terrain import read_piece
from game.content.tiled import TiledMap, read_map
from game.core import limits
from game.core.board import Board
from game.core.measure import Diagonals
from game.core.terrain import LIGHTS
from game.model.setup import CONTROLLERS, PERSON, Options, Role, Setup, Side
from game.rules.catalogue import RULE_SETS
from game.rules.savage.muster import Recruit

MAP_SUFFIXES = (".tmx", ".tmj")
_KEYS = (
    "format",
    "name",
    "description",
    "rules",
    "size",
    "map",
    "light",
    "options",
    "side",
    "terrain",
    "figure",
)


@dataclass(frozen=True)
class Scenario:
    file: Path
    setup: Setup
    board: Board
    recruits: tuple[Recruit, ...]
    description: str = ""
    map: TiledMap | None = None
    warnings: tuple[str, ...] = ()


def shipped_scenarios() -> list[Path]:
    return sorted(MAPS.glob("*.toml"))


def read_scenario(path: Path) -> Scenario:
    if path.suffix.lower() in MAP_SUFFIXES:
        return _assemble(Entry(path, "", {}), path, read_map(path))
    return scenario_from(open_toml(path))


def scenario_from(entry: Entry) -> Scenario:
    entry.allow(_KEYS)
    if ("size" in entry) == ("map" in entry):
        raise entry.error("", 'give either "size", for a blank mat, or "map"')
    if "size" in entry:
        return _assemble(entry, None, None)
    path = entry.file.parent / entry.text("map").replace("\\", "/")
    if not path.is_file():
        if not (MAPS / path.name).is_file() or path.name != entry.text("map"):
            raise entry.error("map", f"no such file: {path}")
        path = MAPS / path.name
    return _assemble(entry, path, read_map(path))


def _assemble(entry: Entry, map_path: Path | None, tiled: TiledMap | None) -> Scenario:
    size = tiled.size if tiled else entry.pair("size")
    if not all(1 <= extent <= limits.MAP_CELLS for extent in size):
        raise entry.error("size", f"a side must be from 1 to the limit of {limits.MAP_CELLS} cells")
    painted = tiled.terrain if tiled else ()
    if len(entry.items("terrain")) > limits.WALL_SEGMENTS:
        raise entry.error("terrain", f"past the limit of {limits.WALL_SEGMENTS:,} wall segments")
    terrain = painted + tuple(map(read_piece, entry.tables("terrain")))
    if sum(piece.segments for piece in terrain if piece.traits.hides) > limits.WALL_SEGMENTS:
        raise entry.error("terrain", f"past the limit of {limits.WALL_SEGMENTS:,} wall segments")
    listed = _read_figures(entry, map_path, tiled)
    described = _described_sides(entry)
    side_ids = {key: side.text("id") for key, side in described.items()}
    recruits = enrol(listed, side_ids)
    light = entry.choice("light", LIGHTS, None)
    setup = Setup(
        name=entry.text("name") or (tiled.name if tiled else None) or entry.file.stem,
        rules=entry.choice("rules", RULE_SETS, "savage"),
        size=size,
        sides=tuple(_side(side, described.get(key), not n) for n, (key, side) in enumerate(side_ids.items())),
        terrain=terrain,
        light=light or (tiled.light if tiled else None) or "day",
        options=_read_options(entry.table("options")),
        map=map_reference(map_path) if map_path else None,
        painted=len(painted),
    )
    board = setup.lay_board()
    warnings = (*(tiled.warnings if tiled else ()), *check_places(listed, board), *_idle_edges(recruits))
    return Scenario(entry.file, setup, board, recruits, entry.text("description"), tiled, warnings)


def _read_figures(entry: Entry, map_path: Path | None, tiled: TiledMap | None) -> list[Listed]:
    on_map = tiled.figures if tiled else ()
    if len(on_map) + len(entry.items("figure")) > limits.FIGURES:
        raise entry.error("figure", f"past the limit of {limits.FIGURES} figures")
    listed = []
    for figure in on_map:
        assert map_path
        character = find_character(figure.character, map_path, figure.place)
        listed.append(
            Listed(Recruit(figure.id, "", figure.side, figure.at, character), str(map_path), figure.place)
        )
    return listed + [read_figure(figure) for figure in entry.tables("figure")]


def _described_sides(entry: Entry) -> dict[str, Entry]:
    described: dict[str, Entry] = {}
    for side in entry.tables("side"):
        side.allow(Side.__struct_fields__)
        if not side.text("id") or fold(side.text("id")) in described:
            raise side.error("", 'each side needs an "id" of its own')
        described[fold(side.text("id"))] = side
    return described


def _side(side_id: str, entry: Entry | None, first: bool) -> Side:
    """Unless it says otherwise, the first side is the players' and the computer runs the rest."""
    entry = entry or Entry(Path(), "", {})
    roles: tuple[Role, ...] = get_args(Role)
    role: Role = "players" if first else "gm"
    controller = entry.choice("controller", CONTROLLERS, PERSON if first else "rush")
    name = entry.text("name") or side_id[:1].upper() + side_id[1:]
    return Side(side_id, name, entry.choice("role", roles, role), controller)


def _read_options(entry: Entry) -> Options:
    entry.allow(Options.__struct_fields__)
    modes: tuple[Diagonals, ...] = get_args(Diagonals)
    misses: tuple[Literal["deviate", "fizzle"], ...] = ("deviate", "fizzle")
    usual = Options()
    return Options(
        diagonals=entry.choice("diagonals", modes, usual.diagonals),
        deviation_cap=entry.flag("deviation_cap"),
        cone_miss=entry.choice("cone_miss", misses, usual.cone_miss),
        max_rounds=entry.whole("max_rounds", usual.max_rounds, 1, 10_000),
    )


def _idle_edges(recruits: tuple[Recruit, ...]) -> list[str]:
    idle = {edge.name for recruit in recruits for edge in recruit.character.edges if not edge.summary}
    return [f'the Edge "{name}" is not known, and does nothing in a fight' for name in sorted(idle)]


def require_opponents(scenario: Scenario) -> None:
    if len({recruit.side for recruit in scenario.recruits}) < 2:
        raise BadFileError(scenario.file, "figure", "a battle needs figures on at least two sides")
