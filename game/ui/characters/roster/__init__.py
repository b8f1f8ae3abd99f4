"""The Characters screen, and what hangs off it."""
