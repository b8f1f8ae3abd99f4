"""The worth of an attack: the exact odds of each amount of damage, times what the figure would lose by it."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.core.dice import odds
from game.core.dice.rolls import DamageRoll
from game.rules.saga.attacks.striking import ways_of
from game.rules.saga.harm.damage import Durability, Share, dealt

_FIT = (1.0, 0.93, 0.86, 0.68, 0.42, 0.0)  # the share of a figure's worth left at each step of the track
_LAST_POINT = 0.2  # the share of a figure's worth left with one hit point


class Body(NamedTuple):
    worth: float  # when unhurt
    most: int  # hit points
    durability: Durability

    def left(self, damage: int = 0, steps: int = 0) -> float:
        """The worth left after this harm. The last hit points count most, to favour finishing a foe."""
        points = self.durability.hit_points - damage
        step = min(max(0, self.durability.step + steps), len(_FIT) - 1)
        if points <= 0:
            return 0.0
        return self.worth * _FIT[step] * (_LAST_POINT + (1 - _LAST_POINT) * math.sqrt(points / self.most))

    def step_worth(self, steps: int) -> float:
        """The worth of moving that many steps along the track, in either direction."""
        return abs(self.left(steps=steps) - self.left())


@lru_cache(maxsize=16_384)
def loss(body: Body, roll: DamageRoll, share: Share) -> float:
    blows = ((dealt(rolled, share), chance) for rolled, chance in odds.damage_totals(roll))
    return body.left() - sum(chance * body.left(blow, body.durability.passes(blow)) for blow, chance in blows)


def expected(body: Body, roll: DamageRoll, share: Callable[[int], Share | None]) -> float:
    """An attack's expected worth. `share` gives the share of damage for each face of the d20."""
    return sum(chance * loss(body, roll, way) for way, chance in ways_of(share).items())
