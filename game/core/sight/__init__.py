"""Lines of sight, and how much of a base the terrain hides."""
