"""Cells and bases, distances between them, and routes over the terrain."""
