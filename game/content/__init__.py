"""Private. Readers for scenarios, characters and maps."""
