"""Paints the map's art and terrain."""
