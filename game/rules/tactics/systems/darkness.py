"""To be deleted: these are in `cover`."""

from game.rules.tactics.systems.cover import view_refusal

__all__ = ["view_refusal"]
