"""Warbands: lists of characters that fight together, shipped or the user's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from msgspec import Struct, structs

from game.content.library.character_lookup import FILE_FORMATS, find_character, read_under
from game.content.reading.bundled import ASSETS
from game.content.reading.files import toml_files
from game.content.reading.home import home
from game.content.reading.structs import read_struct
from game.content.reading.text import printable
from game.content.reading.toml_table import TomlTable, open_toml
from game.content.scenario.deployment import deploy
from game.content.scenario.scenarios import Scenario
from game.core.schema import between
from game.engine.contracts.recruits import Recruit
from game.model.setup import PERSON, Side
from game.rules.catalogue import USUAL_RULES
from game.rules.savage.character.sheet import Character

SHIPPED = ASSETS / "data" / "warbands"
MOST_MEMBERS = 16
_STOCK_SIDES = (Side("blue", "Blue", "players", PERSON), Side("red", "Red", "gm", "rush"))


@dataclass(frozen=True, eq=False)
class Warband:
    file: Path
    name: str
    description: str
    members: tuple[Character, ...]
    warnings: tuple[str, ...] = ()


class MemberTable(Struct, frozen=True):
    """A [[member]], but for its `character`."""

    name: str = ""
    count: Annotated[int, between(1, MOST_MEMBERS)] = 1


def own_folder() -> Path:
    return home() / "library" / "warbands"


def warband_files() -> list[Path]:
    """Every warband's file, the user's first."""
    return toml_files(own_folder(), SHIPPED)


def read_warband(path: Path) -> Warband:
    return warband_from(open_toml(path))


def warband_from(entry: TomlTable) -> Warband:
    entry.allow(("format", "name", "description", "member"))
    members = read_members(entry, "member")
    name = entry.text("name") or printable(entry.file.stem)
    return Warband(entry.file, name, entry.text("description"), members, tuple(entry.warnings))


def member_tables(entry: TomlTable, key: str) -> list[TomlTable]:
    """A member is written as a table, or as just a library id."""
    tables = ({"character": item} if isinstance(item, str) else item for item in entry.items(key))
    return [entry.child(key, number, table) for number, table in enumerate(tables, 1)]


def read_members(entry: TomlTable, key: str) -> tuple[Character, ...]:
    members: list[Character] = []
    for member in member_tables(entry, key):
        count = read_struct(member, MemberTable, also=("character",)).count
        members += [read_member(member)] * count
        if len(members) > MOST_MEMBERS:
            raise member.error("", f"past the limit of {MOST_MEMBERS} figures")
    if not members:
        raise entry.error(key, "list at least one figure")
    return tuple(members)


def read_member(member: TomlTable) -> Character:
    member.need("character")
    if isinstance(member.raw("character"), str):
        found = find_character(
            member.path_text("character"), member.file, member.at("character"), member.warnings
        )
    else:
        found = read_under(USUAL_RULES, member.table("character"), "Unnamed")
    character: Character = structs.replace(found, name=member.text("name") or found.name)
    return character


def with_forces(scenario: Scenario, *forces: tuple[Side, Sequence[Character]]) -> Scenario:
    """The scenario without its own figures, and with each force in its zone."""
    setup = structs.replace(scenario.setup, sides=tuple(side for side, _ in forces))
    recruits = [Recruit("", "", side.id, (0, 0), member) for side, members in forces for member in members]
    return deploy(replace(scenario, setup=setup, recruits=()), recruits)


def with_warbands(scenario: Scenario) -> Scenario:
    """Deploys two stock warbands, so that a map with no figures can be played."""
    rules, own = scenario.setup.rules, scenario.setup.sides
    sides = own if [side.id for side in own] == [side.id for side in _STOCK_SIDES] else _STOCK_SIDES
    forces = (
        (side, [find_character(word, scenario.file, "", rules=rules) for word in words])
        for side, words in zip(sides, FILE_FORMATS[rules].stock, strict=True)
    )
    description = scenario.description or "It has no figures of its own, so two stock warbands are deployed."
    return replace(with_forces(scenario, *forces), description=description)
