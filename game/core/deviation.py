"""Where a missed template goes."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from game.core.board import Board
from game.core.geometry import Base, advance, bearing
from game.core.templates import Template, lay

CLOCK = 12
DISTANCE_DIE = 6


class Deviation(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One description feeds both the roll and the odds."""

    dice: int = 1
    multiplier: int = 1
    cap: float | None = None

    def inches(self, pips: int) -> float:
        return min(float(pips * self.multiplier), math.inf if self.cap is None else self.cap)

    def outcomes(self) -> Iterator[tuple[float, int, float]]:
        """Every (inches, hour, chance)."""
        rolls = product(range(1, DISTANCE_DIE + 1), repeat=self.dice)
        for inches, ways in Counter(self.inches(sum(roll)) for roll in rolls).items():
            for hour in range(1, CLOCK + 1):
                yield inches, hour, ways / DISTANCE_DIE**self.dice / CLOCK


def clock_angle(aimed: Template, hour: int) -> float:
    """Twelve is straight on, away from the attacker; three is the attacker's right."""
    return aimed.angle + math.tau * (hour % CLOCK) / CLOCK


def deviate(board: Board, attacker: Base | None, aimed: Template, inches: float, hour: int) -> Template:
    tip = advance(aimed.tip, clock_angle(aimed, hour), inches)
    if aimed.is_blast:
        return Template(aimed.shape, board.carry(aimed.origin, tip), aimed.angle, aimed.radius)
    if attacker is None:
        return Template(aimed.shape, aimed.origin, bearing(aimed.origin, tip))
    return lay(board, aimed.shape, attacker, tip)
