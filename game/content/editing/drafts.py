"""A scenario being edited, kept as its file's tables so that whatever is not edited is saved as it was."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from game.content.library import library
from game.content.library.character_lookup import FILE_FORMATS
from game.content.library.file_format import FileFormat
from game.content.maps.pictures.grids import grid_table
from game.content.reading.bundled import map_path
from game.content.reading.errors import BadFileError
from game.content.reading.files import read_text
from game.content.reading.home import home
from game.content.reading.text import fold
from game.content.reading.toml_table import FORMAT, TomlTable, parse_toml
from game.content.scenario.copies import resolve_copies
from game.content.scenario.scenarios import MAP_SUFFIXES, Scenario, scenario_from
from game.engine.contracts.recruits import Recruit

Written = dict[str, Any]  # never changed in place: drafts share them

USUAL_SIZE = (24, 16)
_USUAL_SIDES = ("blue", "red")


class EditError(Exception):
    """An edit that cannot be made. Its text is a sentence for the user."""


class Source(Struct, frozen=True):
    """The file that a draft was opened from, whose comments and layout a save keeps."""

    text: str = ""
    figures: list[Written] = []  # as the draft first had them, each with its id
    doubts: tuple[str, ...] = ()  # of `Resolved`
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Draft:
    written: Written
    scenario: Scenario  # what it reads as
    source: Source = field(default_factory=Source)

    @property
    def file_format(self) -> FileFormat[Any]:
        return FILE_FORMATS[self.scenario.setup.rules]

    def tables(self, key: str) -> list[Written]:
        return list(self.written.get(key, ()))

    def recruit(self, who: str) -> Recruit:
        return next(recruit for recruit in self.scenario.recruits if recruit.id == who)

    def changed(self, /, **keys: object) -> Draft:
        """A draft with those keys set. The result is read as a file, so it can always be saved and opened."""
        written, old = updated(self.written, **keys), self.scenario
        try:
            new = scenario_from(TomlTable(old.file, "", written), old.map)
        except BadFileError as error:
            raise EditError(self._in_plain_words(error)) from None
        before, after = ((each.setup.size, each.setup.light, each.setup.terrain) for each in (old, new))
        return Draft(written, replace(new, board=old.board) if before == after else new, self.source)

    def reloaded(self) -> Draft:
        """The draft with its map read again."""
        try:
            return replace(self, scenario=scenario_from(TomlTable(self.scenario.file, "", self.written)))
        except BadFileError as error:
            if error.file != str(self.scenario.file) or not error.place.startswith("figure"):
                raise
            raise EditError(self._in_plain_words(error)) from None

    def named(self, name: str) -> Draft:
        """The draft renamed. No file is read, so it can be saved even when a file that it names has gone."""
        setup = structs.replace(self.scenario.setup, name=name)
        return Draft(updated(self.written, name=name), replace(self.scenario, setup=setup), self.source)

    def _in_plain_words(self, error: BadFileError) -> str:
        if error.file != str(self.scenario.file):
            return str(error)
        names = {recruit.id: recruit.name for recruit in self.scenario.recruits}
        text = f"{error.place}: {error.cause}." if re.match(r"figure \d", error.place) else f"{error.cause}."
        text = re.sub(r'figure \d+ \("(.*?)"\)', lambda found: names.get(found[1], "a new figure"), text)
        return text[:1].upper() + text[1:]


def updated(table: Written, **keys: object) -> Written:
    """A copy of the table with those keys set. A key that is None, false or empty is removed."""
    dropped = [key for key, value in keys.items() if value is None or value is False or value in ("", [], {})]
    return {key: value for key, value in (table | keys).items() if key not in dropped}


def scenarios_folder() -> Path:
    return home() / "scenarios"


def blank_draft(size: tuple[int, int] = USUAL_SIZE) -> Draft:
    return _draft_from(
        TomlTable(scenarios_folder() / "new.toml", "", {"name": "New scene", "size": list(size)})
    )


def open_draft(path: Path, prefer_own: bool = False) -> Draft:
    """Opens a scenario, or starts a new one on a map. `prefer_own` is for `resolve_copies`."""
    path = path.absolute()
    if path.suffix.lower() in (*MAP_SUFFIXES, ".json"):
        draft = _draft_from(TomlTable(path, "", {"map": path.name}))
        name = draft.scenario.setup.name
        return draft.named(name[:1].upper() + name[1:])
    text = read_text(path)
    entry, doubts, warnings = resolve_copies(parse_toml(path, text), prefer_own)
    draft = _draft_from(entry)
    return replace(draft, source=Source(text, draft.tables("figure"), doubts, warnings))


def _draft_from(entry: TomlTable) -> Draft:
    """Spells out the ids and sides that the file leaves to the reader, so that no edit shifts them."""
    scenario = scenario_from(entry)
    written: Written = {"format": FORMAT, "name": scenario.setup.name} | _keyed(entry)
    if scenario.setup.grid:
        written["grid"] = grid_table(scenario.setup.grid)
    on_map = scenario.map.figures if scenario.map and entry.flag("map_figures", True) else ()
    figures = [
        {"at": list(figure.at), "character": _beside_map(scenario, figure.character)} for figure in on_map
    ]
    figures += map(_keyed, entry.tables("figure"))
    if on_map:
        written["map_figures"] = False
    figures = [
        updated({"id": "", "side": ""} | table, id=one.id, side=one.side, leader=one.leader, rides=one.rides)
        for table, one in zip(figures, scenario.recruits, strict=True)
    ]
    given = {side.text("id"): _keyed(side) for side in entry.tables("side")}
    sides = [
        given.get(side.id, {}) | {"id": side.id, "name": side.name, "controller": side.controller}
        for side in scenario.setup.sides
    ]
    wanted = [*(zone.side for zone in scenario.zones), *_USUAL_SIDES]
    while len(sides) < len(_USUAL_SIDES):
        sides.append(new_side(wanted, sides))
    objectives = [
        updated(_keyed(table), kind=read.kind, side=read.side, figures=list(read.figures))
        for table, read in zip(entry.tables("objective"), scenario.setup.objectives, strict=True)
    ]
    return Draft(written, scenario).changed(
        objective=objectives,
        side=sides,
        terrain=[_keyed(piece) for piece in entry.tables("terrain")],
        zone=[_keyed(zone) for zone in entry.tables("zone")],
        figure=figures,
        tokens=_keyed(entry.table("tokens")),
    )


def new_side(wanted: Iterable[str], sides: Iterable[Written]) -> Written:
    side = unused(wanted, (side["id"] for side in sides))
    return {"id": side, "name": side.capitalize()}


def _beside_map(scenario: Scenario, character: str) -> str:
    """A map's `character` as the scenario must write it, since a map's paths start at its own folder."""
    path = map_path(scenario.setup.map or "").parent / character
    return (
        character
        if library.find_among(library.characters(scenario.setup.rules), character)
        else path.as_posix()
    )


def _keyed(entry: TomlTable) -> Written:
    return {key: entry.raw(key) for key in entry}


def unused(wanted: Iterable[str], taken: Iterable[str]) -> str:
    folded = set(map(fold, taken))
    return next(word for word in wanted if fold(word) not in folded)
