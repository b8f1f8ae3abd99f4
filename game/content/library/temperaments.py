"""Reads a temperament: a shipped one by name, or a table of its numbers."""

from functools import cache

from game.content.library.library import read_shelf
from game.content.reading.bundled import ASSETS
from game.content.reading.toml_table import TomlTable
from game.model.temperament import Temperament

_KEY = "temperament"
_STEADY = Temperament()


@cache
def shipped_temperaments() -> dict[str, Temperament]:
    shelf = read_shelf(ASSETS / "data" / "temperaments.toml")
    return {name: _read(entry, name) for name, entry in shelf.items()}


def read_temperament(owner: TomlTable, usual: Temperament = _STEADY) -> Temperament:
    if _KEY not in owner:
        return usual
    if isinstance(owner.raw(_KEY), dict):
        return _read(owner.table(_KEY), "")
    return shipped_temperaments()[owner.match(_KEY, owner.raw(_KEY), shipped_temperaments())]


def _read(entry: TomlTable, name: str) -> Temperament:
    entry.allow(Temperament.__struct_fields__[1:])
    return Temperament(
        name,
        caution=entry.number("caution", 1.0, 0, 10),
        panic=entry.number("panic", 0.0, 0, 10),
        drive=entry.number("drive", 1.0, 0.1, 10),
        melee=entry.number("melee", 1.0, 0.1, 10),
        waits=entry.whole("waits", 0),
    )
