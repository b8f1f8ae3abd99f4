"""Reads Tiled maps, Universal VTT files and plain pictures."""
