"""Finds a Tiled map's terrain, figures and zones."""
