"""Private. Saga d20 characters as sheets, and being edited."""
