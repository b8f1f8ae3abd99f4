"""Statistics over many battles."""

import math
from collections import Counter
from statistics import NormalDist

from game.model.components import Figure
from game.play.simulation.batch_battles import Encounter, Ending

_Z = NormalDist().inv_cdf(0.975)


class Tally:
    def __init__(self, encounter: Encounter) -> None:
        self.setup = encounter.setup
        self.figures = {
            who: part for who, parts in encounter.pieces.items() for part in parts if isinstance(part, Figure)
        }
        self.battles = 0
        self.wins = Counter[str | None]()  # None is a draw
        self.lengths = Counter[tuple[int, str | None]]()  # by rounds and winner
        self.down, self.dead = Counter[str](), Counter[str]()
        self.losses = {side.id: Counter[int]() for side in self.setup.sides}  # by how many went down
        self.deaths = Counter[str]()  # by side, the battles in which any of its figures died

    def add(self, ending: Ending) -> None:
        self.battles += 1
        self.wins[ending.winner] += 1
        self.lengths[ending.rounds, ending.winner] += 1
        self.down.update(ending.down)
        self.dead.update(ending.dead)
        self.deaths.update({self.figures[who].side for who in ending.dead if who in self.figures})
        for side, losses in self.losses.items():
            losses[len(ending.down.intersection(self.members(side)))] += 1

    def members(self, side: str) -> list[str]:
        return [who for who, figure in self.figures.items() if figure.side == side]

    def share(self, count: int) -> float:
        return count / self.battles if self.battles else 0.0

    def interval(self, count: int) -> tuple[float, float]:
        """Wilson's 95% interval for the share, which is sound even for a side that has never won."""
        room = self.battles + _Z**2
        middle = (count + _Z**2 / 2) / room
        spread = _Z * math.sqrt(count * (1 - self.share(count)) + _Z**2 / 4) / room
        return middle - spread if count else 0.0, middle + spread if count < self.battles else 1.0

    @property
    def rounds(self) -> dict[int, int]:
        """How many battles lasted each number of rounds, shortest first."""
        counts = Counter[int]()
        for (rounds, _), count in self.lengths.items():
            counts[rounds] += count
        return dict(sorted(counts.items()))

    @property
    def mean_rounds(self) -> float:
        return self.share(sum(rounds * count for rounds, count in self.rounds.items()))

    @property
    def at_round_limit(self) -> int:
        return self.lengths[self.setup.options.max_rounds, None]
