"""A Tiled map's art, as plain data."""
