"""The battle screen, its own tools, and replays."""
