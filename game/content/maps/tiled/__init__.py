"""Reads maps made in Tiled: their terrain, figures, zones and art."""

from game.content.maps.tiled.art.sprites import MapArt
from game.content.maps.tiled.model import MapFigure, TiledMap, Zone
from game.content.maps.tiled.reader import read_map

__all__ = ["MapArt", "MapFigure", "TiledMap", "Zone", "read_map"]
