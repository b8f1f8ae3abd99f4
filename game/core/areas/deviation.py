"""Where a missed template goes."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, product
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from game.core.areas.templates import Template, lay
from game.core.board import Board
from game.core.grid.geometry import Base, advance, bearing

CLOCK = 12
DISTANCE_DIE = 6
_CLOSE_CALL = 0.05  # inches from a wall


class Deviation(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How far a missed template deviates. Both the roll and the odds are read from this."""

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
    """The direction of a clock hour: twelve is past the aim, and three is to the attacker's right."""
    return aimed.angle + math.tau * (hour % CLOCK) / CLOCK


def deviate(board: Board, attacker: Base | None, aimed: Template, inches: float, hour: int) -> Template:
    tip = advance(aimed.tip, clock_angle(aimed, hour), inches)
    if aimed.is_blast:
        return Template(aimed.shape, board.carry(aimed.origin, tip), aimed.angle, aimed.radius)
    if attacker is None:
        return Template(aimed.shape, aimed.origin, bearing(aimed.origin, tip))
    return lay(board, aimed.shape, attacker, tip)


def strays(board: Board, attacker: Base | None, aimed: Template, miss: Deviation) -> dict[Template, float]:
    """Every place that a miss may land, with its chance, hour by hour."""
    outcomes = sorted(miss.outcomes(), key=itemgetter(1))
    most, found = max(inches for inches, _, _ in outcomes), defaultdict[Template, float](float)
    for hour, rolls in groupby(outcomes, key=itemgetter(1)):
        # One wall test serves every distance that a Blast may deviate towards this hour.
        furthest = deviate(board, attacker, aimed, most, hour)
        room, angle = math.dist(aimed.origin, furthest.origin), clock_angle(aimed, hour)
        for inches, _, chance in rolls:
            if not aimed.is_blast or abs(inches - room) < _CLOSE_CALL:
                found[deviate(board, attacker, aimed, inches, hour)] += chance
            elif inches > room:
                found[furthest] += chance
            else:
                found[replace(aimed, origin=advance(aimed.origin, angle, inches))] += chance
    return found
