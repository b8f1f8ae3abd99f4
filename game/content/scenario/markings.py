"""Reads a scenario's marks: which of its map's tiles and layers are terrain."""

from typing import Annotated

from msgspec import Struct

from game.content.maps.tiled import TiledMap
from game.content.maps.tiled.terrain.map_marks import NOTHING
from game.content.maps.tiled.terrain.scenario_marks import Marking, Subject, TileKey, compared
from game.content.reading.errors import suggest
from game.content.reading.structs import read_struct
from game.content.reading.text import printable, shown
from game.content.reading.toml_table import TomlTable
from game.core.schema import between, one_of
from game.core.terrain import KINDS

_MOST = 2000


class MarkTable(Struct, frozen=True):
    kind: Annotated[str, one_of((*KINDS, NOTHING))]
    layer: str = ""
    tileset: str = ""
    tiles: tuple[Annotated[int, between(0, 2**32 - 1)], ...] = ()


def read_markings(entry: TomlTable) -> tuple[Marking, ...]:
    return tuple(marking for table in entry.tables("mark", _MOST) for marking in _read_mark(table))


def _read_mark(entry: TomlTable) -> list[Marking]:
    mark = read_struct(entry, MarkTable)
    if ("layer" in entry) == ("tileset" in entry or "tiles" in entry):
        raise entry.error("", 'give either "layer", or "tileset" and "tiles"')
    if "layer" in entry:
        return [Marking(mark.layer, mark.kind)]
    entry.need("tileset", "tiles")
    return [Marking(TileKey(mark.tileset, number), mark.kind) for number in mark.tiles]


def warn_of_markings(entry: TomlTable, tiled: TiledMap | None) -> None:
    """Warns of marks that match nothing, as when a layer or a tileset has been renamed in Tiled."""
    markings, layers = read_markings(entry), tiled.layers if tiled else ()
    if not markings:
        return
    if not layers:
        entry.warn('"mark" has no effect except on a Tiled map')
        return
    known = {
        "layer": [layer.name for layer in layers],
        "tileset": sorted({key.tileset for layer in layers for key in layer.tiles}),
    }
    for noun, name in dict.fromkeys(_named(marking.subject) for marking in markings):
        if compared(name) not in map(compared, known[noun]):
            hint = suggest(name, list(map(printable, known[noun])))
            entry.warn(f"a mark is ignored, since the map uses no {noun} {shown(name)}; {hint}")


def _named(subject: Subject) -> tuple[str, str]:
    return ("layer", subject) if isinstance(subject, str) else ("tileset", subject.tileset)
