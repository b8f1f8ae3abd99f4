"""The systems of the board: position, movement, reach, range, cover and templates."""
