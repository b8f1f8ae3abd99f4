"""Reads a Tiled map from its file."""

from pathlib import Path

from shapely.errors import ShapelyError

from game.content.maps.tiled.art.layout import lay_out
from game.content.maps.tiled.model import TiledMap
from game.content.maps.tiled.place import Place
from game.content.maps.tiled.terrain.layer_scanner import LayerScanner
from game.content.maps.tiled.terrain.map_marks import warn_of_properties
from game.content.maps.tiled.terrain.placements import layers_of
from game.content.maps.tiled.terrain.scenario_marks import Marking, Markings
from game.content.maps.tiled.xml.parsed import Parsed
from game.content.reading.files import recording_reads
from game.core.terrain import LIGHTS

_MOST_WARNINGS = 50


def read_map(path: Path, markings: tuple[Marking, ...] = ()) -> TiledMap:
    """Raises BadFileError for any file that cannot be used."""
    place = Place(path, "", {})
    try:
        return _read(place, markings)
    except RecursionError:
        raise place.error("its groups or values are nested too deeply") from None
    except MemoryError:
        raise place.error("there is not enough memory to read it") from None
    except (ArithmeticError, ValueError, ShapelyError) as error:
        # Numbers that are each in range can still defeat the geometry together.
        raise place.error(f"cannot be read as a Tiled map ({error})") from error


def _read(place: Place, markings: tuple[Marking, ...]) -> TiledMap:
    with recording_reads() as read:
        parsed = Parsed(place)
    values = parsed.properties
    warn_of_properties({name: (text, place) for name, text in values.items()}, ("light", "cells_per_tile"))
    light = place.choice("light", values["light"], LIGHTS) if "light" in values else None
    scanner = LayerScanner(parsed, Markings(markings))
    art = lay_out(parsed, scanner.tokens)
    warnings = list(place.warnings)
    if (more := len(warnings) - _MOST_WARNINGS) > 0:
        warnings[_MOST_WARNINGS:] = [f"and {more:,} more"]
    return TiledMap(
        size=parsed.cells,
        terrain=scanner.terrain,
        light=light,
        name=values.get("name") or values.get("title"),
        figures=tuple(scanner.figures),
        zones=tuple(scanner.zones),
        art=art,
        warnings=tuple(warnings),
        markings=markings,
        layers=layers_of(parsed),
        sources=tuple(read.items()),
    )
