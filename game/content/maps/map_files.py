"""Opens a map of any kind as a `TiledMap`, so that other code need not tell the kinds apart."""

from pathlib import Path

from msgspec import structs

from game.content.maps.pictures.plain import read_picture_map
from game.content.maps.pictures.universal import read_universal
from game.content.maps.tiled import TiledMap, read_map
from game.content.maps.tiled.terrain.scenario_marks import Marking
from game.content.reading.files import recording_reads
from game.model.setup import Grid

TILED = (".tmx", ".tmj")
UNIVERSAL = (".dd2vtt", ".uvtt", ".df2vtt")
PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".jpe", ".webp")
MAP_KINDS = (
    dict.fromkeys(TILED, "Tiled map")
    | dict.fromkeys(UNIVERSAL, "Universal VTT")
    | dict.fromkeys(PICTURES, "Picture")
)


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURES


def open_map(path: Path, grid: Grid | None = None, markings: tuple[Marking, ...] = ()) -> TiledMap:
    """Reads a map. `grid` applies only to a plain picture, and `markings` only to a Tiled map."""
    if path.suffix.lower() not in (*PICTURES, *UNIVERSAL):
        return read_map(path, markings)
    with recording_reads() as read:
        opened = read_picture_map(path, grid) if is_picture(path) else read_universal(path)
    return structs.replace(opened, markings=markings, sources=tuple(read.items()))
