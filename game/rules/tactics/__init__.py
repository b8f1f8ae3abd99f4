"""Private. Position, movement, range, reach, cover and areas, for every rule set."""
