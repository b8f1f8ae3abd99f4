"""Reads a temperament: a shipped one by name, or a table of its numbers."""

from functools import cache

from game.content.library.library import read_entries
from game.content.reading.bundled import ASSETS
from game.content.reading.structs import read_struct
from game.content.reading.toml_table import TomlTable
from game.model.temperament import Temperament

_KEY = "temperament"
_STEADY = Temperament()


@cache
def shipped_temperaments() -> dict[str, Temperament]:
    tables = read_entries(ASSETS / "data" / "temperaments.toml")
    return {name: read_struct(entry, Temperament, {"name": name}) for name, entry in tables.items()}


def read_temperament(owner: TomlTable, usual: Temperament = _STEADY) -> Temperament:
    if _KEY not in owner:
        return usual
    if isinstance(owner.raw(_KEY), dict):
        return read_struct(owner.table(_KEY), Temperament)
    return shipped_temperaments()[owner.match(_KEY, owner.raw(_KEY), shipped_temperaments())]
