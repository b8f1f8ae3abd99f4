"""Reads a scenario's sides, and who controls each."""

from msgspec import structs

from game.content.reading.structs import read_struct
from game.content.reading.text import fold
from game.content.reading.toml_table import TomlTable
from game.model.setup import PERSON, USUAL_LEVEL, Side


def usual_side(side_id: str, first: bool) -> Side:
    """The first side is the players', and the computer runs the rest."""
    name = side_id[:1].upper() + side_id[1:]
    return Side(side_id, name, "players", PERSON) if first else Side(side_id, name, "gm", USUAL_LEVEL)


def read_sides(entry: TomlTable) -> dict[str, Side]:
    """The sides that have a [[side]] table, by folded id."""
    sides: dict[str, Side] = {}
    for table in entry.tables("side"):
        usual = usual_side(table.text("id"), not sides)
        side = read_struct(table, Side, structs.asdict(usual))
        if not side.id or fold(side.id) in sides:
            raise table.error("", 'each side needs an "id" of its own')
        sides[fold(side.id)] = structs.replace(
            side, name=side.name or usual.name, role_chosen="role" in table
        )
    return sides
