"""Reads a scenario's marks: which of its map's tiles and layers are terrain."""

from game.content.maps.tiled import TiledMap
from game.content.maps.tiled.terrain.markings import Marking, Subject, TileKey, compared
from game.content.maps.tiled.terrain.marks import NOTHING
from game.content.reading.errors import suggest
from game.content.reading.text import printable, shown
from game.content.reading.toml_table import TomlTable
from game.core.terrain import KINDS

_MOST = 2000


def read_markings(entry: TomlTable) -> tuple[Marking, ...]:
    if len(entry.items("mark")) > _MOST:
        raise entry.error("mark", f"past the limit of {_MOST:,} marks")
    return tuple(marking for table in entry.tables("mark") for marking in _read_mark(table))


def _read_mark(entry: TomlTable) -> list[Marking]:
    entry.allow(("kind", "layer", "tileset", "tiles"))
    entry.need("kind")
    kind = entry.choice("kind", (*KINDS, NOTHING), NOTHING)
    if ("layer" in entry) == ("tileset" in entry or "tiles" in entry):
        raise entry.error("", 'give either "layer", or "tileset" and "tiles"')
    if "layer" in entry:
        return [Marking(entry.text("layer"), kind)]
    entry.need("tileset", "tiles")
    numbers = [each for each in entry.items("tiles") if type(each) is int and 0 <= each < 2**32]
    if len(numbers) < len(entry.items("tiles")):
        raise entry.wrong("tiles", "the tiles' IDs, such as [0, 17]")
    return [Marking(TileKey(entry.text("tileset"), number), kind) for number in numbers]


def doubt_markings(entry: TomlTable, tiled: TiledMap | None) -> None:
    """A layer or a tileset that is renamed in Tiled loses its marks."""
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
