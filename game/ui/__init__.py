"""Private. The window: scenes, board layers, panels and animation."""
