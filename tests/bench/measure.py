"""A row of the benchmark's table, and timing two pieces of work side by side."""

import time
from importlib import import_module
from typing import NamedTuple


class Row(NamedTuple):
    """A figure with its target: `most` or `least`. The detail gives what the figure was made from."""

    what: str
    figure: float
    most: float | None = None
    least: float | None = None
    unit: str = "×"
    detail: str = ""

    @property
    def met(self):
        return self.figure <= self.most if self.least is None else self.figure >= self.least


def rows_of(name):
    return list(import_module(f"tests.bench.{name}").rows())


def side_by_side(*works, rounds=15, number=1):
    """Each one's best time for a call, in ms of CPU. They take turns, so a busy spell slows them all."""
    times = [[] for _ in works]
    for _ in range(rounds):
        for work, taken in zip(works, times, strict=True):
            start = time.process_time()
            for _ in range(number):
                work()
            taken.append(1000 * (time.process_time() - start) / number)
    return [min(taken) for taken in times]
