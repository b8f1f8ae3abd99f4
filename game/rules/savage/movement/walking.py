"""To be deleted."""

from game.rules.tactics.systems.movement import walker
from game.rules.tactics.systems.position import no_landing

__all__ = ["no_landing", "walker"]
