"""Reads a scenario's sides, and who controls each."""

from pathlib import Path
from typing import get_args

from game.content.reading.text import fold
from game.content.reading.toml_table import TomlTable
from game.model.setup import CONTROLLERS, PERSON, USUAL_LEVEL, Role, Side


def described_sides(entry: TomlTable) -> dict[str, TomlTable]:
    described: dict[str, TomlTable] = {}
    for side in entry.tables("side"):
        side.allow(("id", "name", "role", "controller"))
        if not side.text("id") or fold(side.text("id")) in described:
            raise side.error("", 'each side needs an "id" of its own')
        described[fold(side.text("id"))] = side
    return described


def read_side(side_id: str, entry: TomlTable | None, first: bool) -> Side:
    """Unless it says otherwise, the first side is the players' and the computer runs the rest."""
    entry = entry or TomlTable(Path(), "", {})
    roles: tuple[Role, ...] = get_args(Role)
    role: Role = "players" if first else "gm"
    controller = entry.choice("controller", CONTROLLERS, PERSON if first else USUAL_LEVEL)
    name = entry.text("name") or side_id[:1].upper() + side_id[1:]
    return Side(side_id, name, entry.choice("role", roles, role), controller, role_chosen="role" in entry)
