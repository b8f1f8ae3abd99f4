"""The Characters screen, and the editors of characters and warbands."""
