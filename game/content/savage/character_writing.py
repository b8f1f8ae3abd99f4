"""Writes a character as the table that reads back as that character."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct

from game.content.editing.toml_values import inline
from game.content.library import library
from game.content.library.temperaments import shipped_temperaments
from game.content.library.tokens import PREFIX
from game.content.reading.errors import BadFileError
from game.content.reading.structs import write_struct
from game.content.reading.text import keyword, printable
from game.content.reading.toml_table import FORMAT, TomlTable
from game.content.savage.abilities import edge_table
from game.content.savage.edge_names import edge_named
from game.content.savage.gear import read_armor, read_shield, read_weapon
from game.content.savage.powers import power_table, whole_power_table
from game.model.temperament import Temperament
from game.rules.savage.character.sheet import ATTRIBUTES, Character, Edge

Written = dict[str, Any]
_LISTS = {"edge": "edges", "hindrance": "hindrances", "ability": "abilities"}
_WIDTH = 100


def character_toml(character: Character, build: Written | None = None) -> str:
    """A whole character file."""
    table = {"format": FORMAT, **character_table(character)}
    return as_toml(table | ({"build": build} if build else {}))


def self_contained_toml(character: Character) -> str:
    """A file that spells out all its gear, Edges and powers, so that no library can alter them."""
    spelled: Written = {
        "weapons": [gear_table(weapon) for weapon in character.weapons],
        "worn": [write_struct(armor) for armor in character.worn],
        "shield": character.shield and write_struct(character.shield),
        "powers": [whole_power_table(power) for power in character.powers],
        **_edge_lists(character.edges, edge_table),
    }
    table = {key: spelled.get(key, value) for key, value in character_table(character).items()}
    return as_toml({"format": FORMAT, **table})


def character_table(character: Character) -> Written:
    table = write_struct(character)
    dice = {keyword(name): str(die) for name, die in character.traits.items()}
    table["attributes"] = {name: dice.pop(name) for name in ATTRIBUTES if name in dice}
    table["skills"] = dict(sorted(dice.items()))
    if character.miniature.startswith(PREFIX):
        del table["miniature"]
    table.pop("edges", None)
    table |= _edge_lists(character.edges, _edge)
    table["weapons"] = [library_id("weapons", read_weapon, weapon) for weapon in character.weapons]
    table["worn"] = [library_id("armor", read_armor, armor) for armor in character.worn]
    table["powers"] = [power_table(power) for power in character.powers]
    if character.shield:
        table["shield"] = library_id("shields", read_shield, character.shield)
    if character.off_hand is not None:
        table["off_hand"] = character.weapons[character.off_hand].name
    if "temperament" in table:
        table["temperament"] = temperament_table(character.temperament)
    table["notes"] = table.pop("notes", [])
    table["picture"] = character.miniature if character.miniature.startswith(PREFIX) else ""
    return {key: value for key, value in table.items() if value not in ([], {}, "")}


def temperament_table(temperament: Temperament) -> str | Written:
    shipped = shipped_temperaments().get(temperament.name) == temperament
    return temperament.name if shipped else write_struct(temperament)


def gear_table(item: Struct) -> Written:
    abilities = [edge_table(edge) for edge in getattr(item, "abilities", ())]
    return write_struct(item) | ({"abilities": abilities} if abilities else {})


def library_id(
    category: library.Category, read: Callable[[TomlTable], Struct], item: Struct
) -> str | Written:
    """The item's id if the library has exactly this item, or else its table."""
    table = gear_table(item)
    for word, entry in library.entries(category).items():
        with suppress(BadFileError):
            if entry.raw("name") == table["name"] and read(entry.without_warnings()) == item:
                return word
    return table


def _edge_lists(edges: tuple[Edge, ...], write: Callable[[Edge], str | Written]) -> Written:
    return {key: [write(edge) for edge in edges if edge.kind == kind] for kind, key in _LISTS.items()}


def _edge(edge: Edge) -> str | Written:
    with suppress(BadFileError):
        if edge_named(edge.name, edge.kind) == edge:
            return edge.name
    return edge_table(edge)


def as_toml(table: Mapping[str, Any]) -> str:
    """The table as TOML, one line to a key. Only the build gets a heading."""
    lines = [_line(key, value) for key, value in table.items() if key != "build"]
    if "build" in table:
        lines += ["", "[build]", *(_line(key, value) for key, value in table["build"].items())]
    return "\n".join(lines) + "\n"


def _line(key: str, value: object) -> str:
    line = f"{key} = {inline(value, printable)}"
    if len(line) > _WIDTH and isinstance(value, list):
        return "\n".join((f"{key} = [", *(f"  {inline(each, printable)}," for each in value), "]"))
    return line
