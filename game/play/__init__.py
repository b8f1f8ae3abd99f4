"""Private. Controllers, undo, saves and simulation."""
