"""Reads maps made in Tiled: their terrain, figures, zones and art."""

from game.content.tiled.art import MapArt
from game.content.tiled.model import MapFigure, TiledMap, Zone
from game.content.tiled.reader import read_map

__all__ = ["MapArt", "MapFigure", "TiledMap", "Zone", "read_map"]
