"""The window. All drawing is in this package."""
