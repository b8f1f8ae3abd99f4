"""Where a missed template goes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from msgspec import Struct

from game.core.board import Board
from game.core.geometry import EPSILON, Base, advance, bearing
from game.core.segments import clear_run
from game.core.templates import Template, lay

CLOCK = 12
DISTANCE_DIE = 6
_SHORT_OF_WALL = 0.01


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


def deviations(
    board: Board, attacker: Base | None, aimed: Template, inches: Sequence[float], hours: Sequence[int]
) -> list[tuple[complex, float]]:
    """The origin and angle that each ends with. A Blast stops short of a wall; the others swing about."""
    if aimed.is_blast:
        start, hour = complex(*aimed.origin), np.array(hours) % CLOCK
        headings = np.exp(1j * np.array([clock_angle(aimed, each) for each in range(CLOCK)]))
        room, wanted = clear_run(board, start, headings, max(inches))[hour], np.array(inches)
        carried = np.where(wanted < room - EPSILON, wanted, np.maximum(0, room - _SHORT_OF_WALL))
        return [(origin, aimed.angle) for origin in (start + headings[hour] * carried).tolist()]
    tips = [advance(aimed.tip, clock_angle(aimed, hour), far) for far, hour in zip(inches, hours, strict=True)]
    if attacker is None:
        return [(complex(*aimed.origin), bearing(aimed.origin, tip)) for tip in tips]
    laid = (lay(board, aimed.shape, attacker, tip) for tip in tips)
    return [(complex(*template.origin), template.angle) for template in laid]


def deviate(board: Board, attacker: Base | None, aimed: Template, inches: float, hour: int) -> Template:
    [(origin, angle)] = deviations(board, attacker, aimed, [inches], [hour])
    return Template(aimed.shape, (origin.real, origin.imag), angle, aimed.radius)
