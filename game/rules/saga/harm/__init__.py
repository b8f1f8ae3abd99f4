"""Hit points, the condition track, and healing."""
